// A ball drawn on a square that faces the camera, which keeps its edge smooth at any size.
uniform float halation;  // how strongly it glows

void main() {
    float radius = clamp(0.12 + 3.0 * cellPixel, 0.145, 0.2);  // it must still be found on a large board
    float distance = length(local.xz) - radius;
    vec2 point = local.xz / radius;
    vec3 facing = vec3(point, sqrt(max(1.0 - dot(point, point), 0.0)));
    float lit = max(dot(facing, normalize(vec3(0.45 * keyLight.xz, 1.0))), 0.0);
    lit = 3.0 * lit * lit * lit;
    vec3 ball = mix(vec3(0.03, 0.2, 0.75), vec3(0.07, 0.46, 1.0), min(lit, 1.0));
    ball = mix(ball, vec3(0.33, 0.78, 1.0), clamp(lit - 1.0, 0.0, 1.0));
    ball = mix(ball, vec3(0.94, 0.99, 1.0), smoothstep(2.1, 3.0, lit));
    ball = mix(ball, vec3(0.55, 0.91, 1.0), halo(facing.z, 1.0) * (0.85 - 0.3 * point.y));

    // Glow first, then a dark keyline that shows it on a pale floor, then the ball.
    vec4 colour = vec4(vec3(0.08, 0.36, 1.0) * halation * 0.5 * halo(distance, 0.36 - radius), 0.0);
    colour = mix(colour, vec4(0.02, 0.06, 0.3, 1.0), covered(distance - max(0.014, 1.2 * cellPixel), cellPixel));
    gl_FragColor = mix(colour, vec4(ball, 1.0), covered(distance, cellPixel));
}
