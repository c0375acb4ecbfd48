// A cross-peen hammer, about to strike downwards. It fits a circle, so that its picture can be turned.

const vec2 POSE = vec2(-0.22, 0.12);
const float HEAD = 0.0, HAFT = 1.0, GRIP = 2.0;

vec2 shape(vec3 p) {
    vec3 q = p - vec3(0.6, 0.0, 0.0);
    float head = box(q, vec3(0.18, 0.38, 0.18), 0.02);
    head = cut(head, 0.707 * (abs(q.x) + abs(q.z)) - 0.25 + 0.05 * smoothstep(0.1, 0.16, abs(q.y)), 0.012);
    head = cut(head, dot(vec2(abs(q.x), q.y - 0.38), vec2(0.88, 0.47)) - 0.04, 0.03);
    head = cut(head, 0.707 * (length(q.xz) - q.y) - 0.385, 0.012);
    head = cut(head, 0.018 - length(vec2(q.y + 0.19, box(q.xz, vec2(0.18), 0.07))), 0.012);
    float haft = rod(p, vec3(-0.86, 0.0, 0.0), vec3(0.78, 0.0, 0.0), 0.066, 0.05);
    float grip = box(vec2(p.x + 0.56, length(p.yz)), vec2(0.27, 0.078), 0.015);
    float collar = box(vec2(p.x - 0.38, length(p.yz)), vec2(0.06, 0.072), 0.012);
    return nearer(nearer(vec2(min(head, collar), HEAD), haft, HAFT), grip, GRIP);
}

float bump(vec3 p, float material) {
    if (material == GRIP) return -0.008 * abs(sin(p.x * 36.0 + p.y * 14.0));
    return 0.0016 * rough(p * 24.0);
}

Finish finish(vec3 p, float material) {
    if (material == HAFT) return Finish(vec3(0.5, 0.24, 0.09) * (0.4 + rough(p * vec3(3.0, 70.0, 70.0))), 0.15, vec3(0.0));
    if (material == GRIP) return Finish(vec3(0.17, 0.04, 0.025), 0.25, vec3(0.0));
    Finish iron = wroughtIron(p);
    iron.colour *= 2.0 + 3.0 * smoothstep(0.2, 0.33, abs(p.y));
    return iron;
}
