// A London-pattern anvil, spiked to an oak stump with two hoops.

const vec2 POSE = vec2(-0.1, 0.2);
const float BODY = 0.0, STUMP = 1.0, HOOP = 2.0;

float anvil(vec3 p) {
    float table = box(p - vec3(-0.22, 0.39, 0.0), vec3(0.6, 0.11, 0.17), 0.014);
    table = cut(table, dot(p.xy - vec2(-0.82, 0.41), vec2(-0.33, -0.944)), 0.02);
    float shelf = box(p - vec3(0.4, 0.36, 0.0), vec3(0.09, 0.095, 0.145), 0.018);
    float along = clamp((p.x - 0.4) / 0.58, 0.0, 1.0), radius = 0.135 * (1.0 - pow(along, 1.6)) + 0.008;
    float horn = 0.85 * (length(p - vec3(0.4 + 0.58 * along, 0.445 - radius + 0.02 * along * along, 0.0)) - radius);
    float waist = box(p - vec3(-0.03, 0.08, 0.0), vec3(0.55, 0.28, 0.27), 0.01);
    waist = cut(waist, -box(vec2(abs(p.x + 0.03) - 0.72, p.y - 0.095), vec2(0.52, 0.215), 0.21), 0.025);
    waist = cut(waist, 0.85 * (abs(p.z) - 0.115 - (p.y < 0.14 ? 1.9 : 1.2) * pow(p.y - 0.14, 2.0)), 0.025);
    waist = cut(waist, p.y - 0.6 + 0.6 * abs(p.x + 0.03), 0.02);
    waist = cut(waist, 0.2 - length(vec2(0.8 * (p.x + 0.03), p.y + 0.33)), 0.02);
    float whole = blend(blend(min(table, shelf), horn, 0.025), waist, 0.03);
    float hardy = box(p.xz - vec2(-0.6, 0.0), vec2(0.04), 0.006), pritchel = length(p.xz - vec2(-0.73, 0.05)) - 0.022;
    return cut(whole, -min(hardy, pritchel), 0.01);
}

vec2 shape(vec3 p) {
    vec3 q = p + vec3(0.03, 0.0, 0.0);
    float around = length(q.xz * vec2(1.0, 1.2)), girth = 0.63 + 0.3 * pow(max(-0.4 - p.y, 0.0), 2.0);
    float stump = 0.8 * box(vec2(around, p.y + 0.51), vec2(girth, 0.31), 0.025);
    float band = box(vec2(around - 0.63, p.y + 0.43), vec2(0.022, 0.115), 0.012);
    float hoop = box(vec2(around - 0.66, p.y + 0.72), vec2(0.025, 0.03), 0.012);
    float rivets = length(vec3(wedge(q.xz * vec2(1.0, 1.2), 22.0) - vec2(0.0, 0.68), p.y + 0.72)) - 0.02;
    float spikes = rod(vec3(abs(q.x), q.y, abs(q.z)), vec3(0.43, -0.11, 0.2), vec3(0.46, -0.21, 0.34), 0.025, 0.022);
    vec2 part = nearer(vec2(anvil(p), BODY), stump, STUMP);
    return nearer(part, 0.8 * min(min(band, hoop), min(rivets, spikes)), HOOP);
}

float bark(vec3 p) {
    return p.y > -0.215 ? noise(vec3(length(p.xz) * 60.0, p.xz * 4.0)) : rough(p * vec3(30.0, 2.5, 30.0));
}

float bump(vec3 p, float material) {
    if (material == STUMP) return 0.02 * bark(p);
    return 0.0012 * rough(p * 30.0) - 0.0022 * dents(p.xy * 13.0) * step(p.y, 0.43);
}

Finish finish(vec3 p, float material) {
    if (material == STUMP) return Finish(vec3(0.1, 0.045, 0.022) * (0.25 + 1.3 * bark(p)), 0.0, vec3(0.0));
    Finish iron = wroughtIron(p);
    float worn = max(smoothstep(0.455, 0.47, p.y), smoothstep(0.45, 0.9, p.x) * smoothstep(0.3, 0.44, p.y));
    iron.colour = mix(0.6 * iron.colour, vec3(0.17, 0.18, 0.21) * (0.7 + 0.6 * rough(p * vec3(4.0, 60.0, 60.0))), worn);
    iron.colour *= material == HOOP ? 0.45 : 1.0;
    return iron;
}
