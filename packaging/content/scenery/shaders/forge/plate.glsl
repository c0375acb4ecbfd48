// A plate of black iron with a raised edge, and an eyelet in each corner.

const vec2 POSE = vec2(0.0, -0.02);

vec2 shape(vec3 p) {
    float edge = box(p.xy, vec2(0.99), 0.13);
    float plate = cut(edge, 0.8 * (abs(p.z) - 0.06 - 0.03 * smoothstep(-0.11, -0.06, edge)), 0.05);
    float eyelet = length(vec2(length(abs(p.xy) - 0.8) - 0.06, p.z - 0.07)) - 0.028;
    return nearer(vec2(plate, 0.0), eyelet, 1.0);
}

float bump(vec3 p, float material) {
    return 0.0008 * rough(p * 20.0) - 0.004 * dents(p.xy * 6.0);
}

Finish finish(vec3 p, float material) {
    float worn = max(material, smoothstep(-0.09, -0.04, box(p.xy, vec2(0.99), 0.13)));
    return Finish(vec3(0.02, 0.019, 0.023) * (0.7 + 0.6 * rough(p * 7.0)) * (1.0 + 2.2 * worn), 0.6, vec3(0.0));
}
