// A sphere drawn on a square that faces the camera, which keeps its edge smooth at any size.

uniform vec4 tint;

const float RADIUS = 0.12;

void main() {
    float radius = RADIUS * (1.0 + min(14.0 * cellPixel, 1.0));  // it must still be found on a large board
    vec2 point = local.xz / radius;
    float distance = length(local.xz) - radius;
    float depth = sqrt(max(1.0 - dot(point, point), 0.0));
    vec3 ball = mix(tint.rgb * vec3(0.3, 0.55, 1.0), tint.rgb, depth) + 0.75 * halo(length(point - vec2(-0.25, 0.3)), 1.1);
    ball += 0.45 * halo(depth, 0.55) * tint.rgb + 0.8 * halo(length(point - vec2(-0.35, 0.42)), 0.3);
    vec3 glow = tint.rgb * vec3(0.5, 0.75, 1.0) * (0.3 * halo(distance, 0.5 - radius) + 0.4 * halo(distance, 0.09));
    gl_FragColor = mix(vec4(glow, 0.0), vec4(ball, 1.0), covered(distance, pixelSize()));
}
