// What a won round has made. It lies along the picture's diagonal.

const vec2 POSE = vec2(0.0);
const float BLADE = 0.0, GILT = 1.0, GRIP = 2.0, STONE = 3.0;

vec3 upright(vec3 p) {
    return vec3(turned(p.xy, TAU / 8.0), p.z) / 1.3;
}

vec2 shape(vec3 p) {
    p = upright(p);
    float x = abs(p.x), width = (0.1 - 0.015 * p.y) * (1.0 - pow(max(p.y - 0.66, 0.0) / 0.31, 1.8));
    float blade = max(0.3 * (x - width) + 0.9 * abs(p.z), max(-0.46 - p.y, p.y - 0.97));
    blade = cut(blade, -rod(p, vec3(0.0, -0.4, 0.045), vec3(0.0, 0.5, 0.04), 0.03, 0.018), 0.005);
    float guard = 0.8 * box(vec3(p.x, p.y + 0.49 - 0.7 * x * x, p.z), vec3(0.29, 0.03, 0.04), 0.022);
    guard = blend(guard, length(vec3(x - 0.29, p.y + 0.43, p.z)) - 0.042, 0.02);
    guard = blend(guard, length(p - vec3(0.0, -0.48, 0.0)) - 0.072, 0.03);
    float pommel = length(p - vec3(0.0, -0.88, 0.0)) - 0.068;
    vec2 part = nearer(vec2(blade, BLADE), min(guard, pommel), GILT);
    part = nearer(part, rod(p, vec3(0.0, -0.82, 0.0), vec3(0.0, -0.52, 0.0), 0.036, 0.044), GRIP);
    return nearer(part, length(p - vec3(0.0, -0.48, 0.05)) - 0.04, STONE);
}

float bump(vec3 p, float material) {
    p = upright(p);
    return material == GRIP ? -0.006 * abs(sin(p.y * 60.0 + p.x * 25.0)) : 0.0;
}

Finish finish(vec3 p, float material) {
    if (material == GILT) return Finish(vec3(1.0, 0.58, 0.1), 0.85, vec3(0.08, 0.03, 0.0));
    if (material == GRIP) return Finish(vec3(0.2, 0.04, 0.03), 0.3, vec3(0.0));
    if (material == STONE) return Finish(vec3(0.05, 0.4, 1.0), 0.9, vec3(0.0, 0.1, 0.4));
    p = upright(p);
    float folds = 0.85 + 0.15 * sin(50.0 * rough(p * vec3(12.0, 5.0, 1.0)));
    return Finish(vec3(0.55, 0.72, 0.95) * folds, 0.95, vec3(0.5, 0.6, 0.75) * folds * step(p.x, 0.0) * (0.7 + 0.6 * sin(p.y * 7.0)));
}
