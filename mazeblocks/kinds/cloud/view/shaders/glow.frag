// Under a block: its shadow, and the light that it spills.

uniform vec4 colour;

void main() {
    float shadow = 1.0 - smoothstep(0.55, 1.15, length(local.xz - SHADOW_FALL * 0.3));
    gl_FragColor = vec4(colour.rgb * 0.4 * halo(length(local.xz) - 0.5, 1.1) * (1.0 - shadow), 0.55 * shadow);
}
