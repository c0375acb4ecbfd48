// Marches to a model, which gives POSE (its yaw and tilt), shape(), bump() and lit().

vec3 posed(vec3 p) {
    p.yz = turned(p.yz, -POSE.y);
    p.xz = turned(p.xz, POSE.x);
    return p;
}

vec3 unposed(vec3 p) {
    p.xz = turned(p.xz, -POSE.x);
    p.yz = turned(p.yz, POSE.y);
    return p;
}

vec3 facingAt(vec3 p, float material) {
    vec3 slope = vec3(0.0);
    for (int corner = 0; corner < 4; corner++) {
        vec3 aside = vec3(corner == 0 || corner == 3, corner >= 2, corner == 1 || corner == 3) * 2.0 - 1.0;
        vec3 beside = p + 0.0012 * aside;
        slope += aside * (shape(beside).x + bump(beside, material));
    }
    return normalize(slope);
}

float openness(vec3 p, vec3 facing) {
    float shut = 0.0;
    for (float far = 0.02; far < 0.2; far *= 2.0) shut += max(1.0 - shape(p + facing * far).x / far - 0.15, 0.0);
    return clamp(1.0 - 0.36 * shut, 0.0, 1.0);
}

float unshadowed(vec3 p, vec3 light) {
    float seen = 1.0, far = 0.02;
    for (int stride = 0; stride < 22; stride++) {
        float clear = shape(p + light * far).x;
        seen = min(seen, 7.0 * clear / far);
        far += clamp(clear, 0.015, 0.12);
    }
    return smoothstep(0.0, 1.0, seen);
}

void main() {
    vec3 p = posed(vec3(frame, 1.5)), ahead = posed(vec3(0.0, 0.0, -1.0));
    float travelled = 0.0;
    vec2 part;
    for (int stride = 0; stride < 110; stride++) {
        part = shape(p);
        if (part.x < 0.0006 || travelled > 3.0) break;
        p += ahead * part.x * 0.85;
        travelled += part.x * 0.85;
    }
    gl_FragColor = vec4(0.0);
    if (part.x < 0.004) {
        vec3 facing = facingAt(p, part.y);
        float seen = unshadowed(p + 0.004 * facing, posed(normalize(KEY)));
        vec3 colour = lit(p, unposed(facing), part.y, openness(p, facing), seen);
        gl_FragColor = vec4(pow(1.0 - exp(-1.25 * max(colour, 0.0)), vec3(1.0 / 2.2)), 1.0);
    }
}
