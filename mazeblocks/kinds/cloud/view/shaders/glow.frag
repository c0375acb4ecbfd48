// The light that a block spills, and its shadow.

uniform vec4 light;

void main() {
    float shadow = 0.4 * halo(max(length(local.xz - onCard(local.xz, 0.07 * shadowFall)) - 0.26, 0.0), 0.2);
    gl_FragColor = vec4(light.rgb * 0.42, 0.1) * halo(length(local.xz) - 0.15, 0.47);
    gl_FragColor.a += shadow;
}
