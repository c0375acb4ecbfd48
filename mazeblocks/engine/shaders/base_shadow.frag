void main() {
    float distance = roundedBox(local.xz - vec2(0.03, -0.06), board.zw + 0.17, 0.24);
    gl_FragColor = vec4(0.0, 0.0, 0.01, 0.62) * halo(distance, 0.34);
}
