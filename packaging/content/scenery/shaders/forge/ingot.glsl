// A cast piece of the metal VARIANT. Each has its own outline, hallmark and finish.

const vec2 POSE = vec2(0.0, -0.26);
const vec3 KEY = vec3(-0.5, 0.7, 0.6);
const int IRON = 1, COPPER = 2, BRASS = 3, STEEL = 4, GOLD = 5, TIN = 6;

float polygon(vec2 p, float sides, float apothem, float rounding) {
    p = wedge(p, sides);
    float inner = apothem - rounding, edge = inner * tan(0.5 * TAU / sides);
    return length(p - vec2(clamp(p.x, -edge, edge), inner)) * sign(p.y - inner) - rounding;
}

float star(vec2 p) {
    p = wedge(p, 5.0);
    p = vec2(abs(p.x), p.y - 0.8);
    vec2 along = normalize(vec2(0.255, -0.45));
    vec2 away = p - along * clamp(dot(p, along), 0.0, 0.517);
    return length(away) * sign(along.x * p.y - along.y * p.x) - 0.085;
}

float outline(vec2 p) {
    if (VARIANT == IRON) return polygon(p, 4.0, 0.66, 0.12);
    if (VARIANT == COPPER) return length(p) - 0.75;
    if (VARIANT == BRASS) return polygon(p, 6.0, 0.71, 0.09);
    if (VARIANT == STEEL) return polygon(turned(p * vec2(1.1, 1.0), TAU / 8.0), 4.0, 0.65, 0.09) / 1.05;
    if (VARIANT == GOLD) return star(p + vec2(0.0, 0.06));
    return polygon(-p - vec2(0.0, 0.17), 3.0, 0.52, 0.13);
}

vec2 shape(vec3 p) {
    float edge = outline(p.xy), top = p.z - 0.14;
    float body = cut(0.9 * edge + 0.3 * (p.z + 0.14), top, 0.035);
    body = cut(body, 0.707 * (edge + top) + 0.105, 0.025);
    if (VARIANT == COPPER) top += 0.05 * smoothstep(-0.22, -0.27, edge) - 0.045 * smoothstep(-0.55, -0.61, edge);
    if (VARIANT == BRASS) top += 0.06 * smoothstep(0.29, 0.23, length(p.xy));
    if (VARIANT == STEEL) top += 0.022 * smoothstep(0.035, 0.0, abs(edge + 0.33));
    if (VARIANT == GOLD || VARIANT == TIN) top += 0.025 * smoothstep(-0.25, -0.29, edge);
    return vec2(max(max(body, 0.7 * top), -0.14 - p.z), 0.0);
}

float bump(vec3 p, float material) {
    float pitted = 0.0016 * noise(p * 9.0) + 0.0003 * noise(p * 45.0);
    return VARIANT == IRON ? pitted - 0.014 * dents(p.xy * 4.2 + 3.0) : pitted;
}

float lamp(vec3 mirrored, vec3 towards, float size) {
    return smoothstep(1.0 - size, 1.0 - 0.25 * size, dot(mirrored, normalize(towards)));
}

vec3 lit(vec3 p, vec3 facing, float material, float open, float seen) {
    vec3 colour = VARIANT == IRON ? vec3(0.17, 0.17, 0.185)
        : VARIANT == COPPER ? vec3(0.9, 0.235, 0.085)
        : VARIANT == BRASS ? vec3(0.52, 0.41, 0.1)
        : VARIANT == STEEL ? vec3(0.25, 0.47, 0.82)
        : VARIANT == GOLD ? vec3(1.5, 0.72, 0.05) : vec3(1.1, 1.1, 1.05);
    bool spun = VARIANT == COPPER || VARIANT == BRASS;
    float grain = spun ? rough(vec3(length(p.xy) * 75.0, p.xy)) : rough(vec3(p.x * 1.5, p.y * 70.0, 0.0));
    vec3 mirrored = reflect(normalize(vec3(0.25 * frame, -1.0)), facing);

    // A face mirrors a long window, which brushing smears: into spokes where it was spun, or else into bands.
    float across = dot(frame, vec2(0.85, -0.5)) + 1.5 * dot(facing.xy - vec2(0.0, 0.26), vec2(1.0, -0.6));
    across += 0.3 * (grain - 0.5);
    float bands = 1.9 * exp(-22.0 * pow(across + 0.2, 2.0)) + 0.75 * exp(-70.0 * pow(across - 0.32, 2.0));
    float angle = atan(p.y, p.x) + 0.3 * (grain - 0.5);
    if (spun) bands = 2.3 * pow(abs(sin(angle - 0.7)), 12.0) + 0.5 * pow(abs(sin(angle + 0.8)), 24.0);
    float face = smoothstep(0.88, 0.97, dot(facing, vec3(0.0, 0.257, 0.966)));
    vec3 onFace = vec3(0.36 + 0.2 * frame.y + bands) * (0.72 + 0.56 * grain);

    vec3 room = vec3(0.11) + vec3(0.5, 0.52, 0.58) * smoothstep(0.1, 0.9, mirrored.y);
    room += 4.5 * lamp(mirrored, vec3(-0.6, 0.7, 0.25), 0.2) + 1.3 * lamp(mirrored, vec3(0.9, 0.3, 0.2), 0.12);
    room += 0.7 * lamp(mirrored, vec3(-0.9, -0.2, 0.3), 0.15);
    vec3 fire = vec3(0.75, 0.17, 0.025) * lamp(mirrored, vec3(0.25, -0.8, -0.55), 0.3) * smoothstep(0.12, -0.16, p.z);
    vec3 light = mix(room, onFace, face) * mix(0.4, 1.0, seen) * open * open;
    return colour * light + 0.035 * light * light * mix(vec3(1.0), colour, 0.5) + fire * (0.2 + 0.5 * colour);
}
