uniform vec4 tint;

void main() {
    gl_FragColor = vec4(tint.rgb * tint.a * halo(length(local.xz), 0.5), 0.0);
}
