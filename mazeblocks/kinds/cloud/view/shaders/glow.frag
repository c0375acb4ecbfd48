// The light that a block spills.

uniform vec4 light;

void main() {
    gl_FragColor = vec4(light.rgb * 0.42, 0.1) * halo(length(local.xz) - 0.15, 0.47);
}
