// The tower under the slab, whose arches fade into the mist.
void main() {
    float depth = -local.y;
    float arch = covered(roundedBox(vec2((fract(local.x * 2.5) - 0.5) / 2.5, depth - 1.15), vec2(0.115, 0.6), 0.115), cellPixel);
    vec3 colour = paletteBlock * mix(0.46, 0.12, arch) * (0.45 + 0.55 * smoothstep(0.25, 0.6, depth));
    gl_FragColor = vec4(fogged(colour * evenLight), 1.0) * (1.0 - smoothstep(0.5, 1.2, depth));
}
