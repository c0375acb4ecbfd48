// A crucible of melt in its iron cradle, from above. Its lip points right.

const vec2 POSE = vec2(0.0, -0.42);
const float CLAY = 0.0, IRON = 1.0, MELT = 2.0, LEVEL = 0.12;

float bowl(vec3 p) {
    float lip = 0.2 * smoothstep(0.2, 0.0, abs(p.y)) * step(0.0, p.x) * smoothstep(-0.15, 0.25, p.z);
    return length(p.xy) - 0.6 - lip + 0.35 * pow(min(p.z - 0.2, 0.0), 2.0);
}

vec2 shape(vec3 p) {
    float wall = bowl(p), around = length(p.xy);
    float clay = 0.5 * box(vec2(wall, p.z + 0.12), vec2(0.065, 0.38), 0.05);
    float ring = box(vec2(around - 0.67, p.z + 0.08), vec2(0.06, 0.06), 0.015);
    float bolts = length(vec3(wedge(p.xy, 18.0) - vec2(0.0, 0.7), p.z + 0.02)) - 0.026;
    vec3 q = vec3(p.x, abs(p.y), p.z);
    float axle = rod(q, vec3(0.0, 0.7, -0.08), vec3(0.0, 0.88, -0.08), 0.05, 0.05);
    float posts = box(q - vec3(0.0, 0.8, -0.25), vec3(0.17, 0.045, 0.2), 0.025);
    float lever = rod(p, vec3(-0.7, 0.0, -0.08), vec3(-0.93, 0.0, 0.05), 0.035, 0.03);
    lever = min(lever, rod(p, vec3(-0.93, -0.2, 0.05), vec3(-0.93, 0.2, 0.05), 0.032, 0.032));
    vec2 part = nearer(vec2(clay, CLAY), min(min(ring, bolts), min(min(axle, posts), lever)), IRON);
    return nearer(part, max(0.5 * wall, abs(p.z - LEVEL + 0.1) - 0.1), MELT);
}

float bump(vec3 p, float material) {
    return (material == CLAY ? 0.004 : 0.0012) * rough(p * 26.0);
}

Finish finish(vec3 p, float material) {
    if (material == IRON) return wroughtIron(p);
    float inside = -bowl(p);
    if (material == CLAY) {
        float heat = smoothstep(-0.03, 0.09, inside) * (0.55 + 0.3 * rough(p * 16.0));
        return Finish(vec3(0.06, 0.05, 0.05) * (0.4 + rough(p * 12.0)), 0.15, melt(heat) * heat);
    }
    vec2 swirl = turned(p.xy, 4.0 * length(p.xy));
    float slag = smoothstep(0.5, 0.66, rough(vec3(swirl * 8.0, 2.0)) + 0.3 * smoothstep(0.3, 0.05, inside) - 0.14);
    float heat = 0.85 + 0.75 * inside + 0.3 * (rough(vec3(swirl * 5.0, 7.0)) - 0.5);
    return Finish(vec3(0.0), 0.0, melt(heat * (1.0 - 0.5 * slag)));
}
