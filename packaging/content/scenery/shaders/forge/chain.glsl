// Six links of a chain, which joins up with itself from top to bottom.

const vec2 POSE = vec2(0.35, 0.0);

float link(vec3 p) {
    p.y = mod(p.y, 2.0 / 3.0) - 1.0 / 3.0;
    return length(vec2(length(vec2(p.x, max(abs(p.y) - 0.1, 0.0))) - 0.115, p.z)) - 0.048;
}

vec2 shape(vec3 p) {
    return vec2(min(link(p), link(p.zyx + vec3(0.0, 1.0 / 3.0, 0.0))), 0.0);
}

float bump(vec3 p, float material) {
    return 0.0;
}

Finish finish(vec3 p, float material) {
    return Finish(vec3(0.1, 0.095, 0.1), 0.75, vec3(0.0));
}
