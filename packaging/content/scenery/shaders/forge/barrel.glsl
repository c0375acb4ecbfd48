// A quenching barrel, with tongs standing in it.

const vec2 POSE = vec2(0.0, 0.26);
const float WOOD = 0.0, IRON = 1.0, WATER = 2.0;

vec2 shape(vec3 p) {
    float around = length(p.xz), girth = 0.5 - 0.3 * pow(p.y + 0.33, 2.0);
    float seam = 0.012 * smoothstep(0.078, 0.095, abs(wedge(p.xz, 16.0).x) * 0.5 / max(around, 0.1));
    float staves = 0.8 * box(vec2(around - girth + 0.03 + seam, p.y + 0.35), vec2(0.03, 0.5), 0.012);
    float hoops = 0.8 * box(vec2(around - girth, abs(p.y + 0.35) - 0.31), vec2(0.014, 0.042), 0.008);
    float tongs = min(
        rod(p, vec3(-0.1, 0.0, 0.0), vec3(0.42, 0.86, -0.2), 0.024, 0.015),
        rod(p, vec3(0.04, 0.0, 0.0), vec3(0.2, 0.92, -0.2), 0.024, 0.015));
    float poker = rod(p, vec3(-0.15, 0.0, -0.1), vec3(-0.4, 0.6, -0.2), 0.018, 0.018);
    poker = min(poker, length(vec2(length(p.xy - vec2(-0.43, 0.67)) - 0.075, p.z + 0.2)) - 0.016);
    vec2 part = nearer(vec2(staves, WOOD), min(hoops, min(tongs, poker)), IRON);
    return nearer(part, box(vec2(around, p.y), vec2(0.42, 0.07), 0.0), WATER);
}

float bump(vec3 p, float material) {
    return material == WATER ? 0.002 * sin(length(p.xz) * 50.0) : 0.003 * rough(p * vec3(50.0, 6.0, 50.0));
}

Finish finish(vec3 p, float material) {
    if (material == WATER) return Finish(vec3(0.01, 0.025, 0.05), 0.3, vec3(0.0, 0.01, 0.025));
    if (material == IRON) return wroughtIron(p);
    return Finish(vec3(0.12, 0.055, 0.026) * (0.3 + 1.2 * rough(p * vec3(26.0, 2.0, 26.0))), 0.0, vec3(0.0));
}
