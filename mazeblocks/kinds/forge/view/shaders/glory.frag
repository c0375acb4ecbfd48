// Dims the grid of a won round, and fans light out from behind the sword.

uniform float glory;

void main() {
    vec2 p = local.xz / min(board.z, board.w);
    float far = length(p), angle = atan(p.y, p.x + 0.00001) + 0.4 * glory;
    float rays = smoothstep(-0.3, 1.3, sin(angle * 14.0) + 0.5 * sin(angle * 9.0 + 1.0));
    float light = halo(far, 1.6 * glory) * (0.95 + 0.5 * rays * min(3.0 * far, 1.0));
    float cover = glory * covered(roundedBox(local.xz, board.zw, 0.1), 0.05);
    gl_FragColor = cover * vec4(vec3(0.04, 0.015, 0.01) + light * mix(vec3(0.85, 0.26, 0.04), vec3(0.9, 0.6, 0.22), light), 0.84);
}
