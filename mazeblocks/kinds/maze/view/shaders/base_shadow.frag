void main() {
    float distance = roundedBox(local.xz - 0.07 * shadowFall, board.zw + 0.17, 0.24);
    gl_FragColor = vec4(0.0, 0.0, 0.01, 0.62) * halo(distance, 0.34);
}
