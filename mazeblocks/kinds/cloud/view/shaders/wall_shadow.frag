void main() {
    gl_FragColor = vec4(0.0, 0.0, 0.02, 0.6) * halo(max(roundedBox(local.xz, vec2(0.45, 0.04), 0.04), 0.0), 0.2);
}
