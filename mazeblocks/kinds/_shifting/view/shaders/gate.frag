// A slit of light across the end of a moving line.

uniform vec4 tint;

void main() {
    float slit = roundedBox(local.xz, vec2(0.012, 0.45), 0.012);
    float glow = 0.55 * halo(slit, 0.2) * (1.0 - smoothstep(0.4, 0.5, abs(local.z)));
    gl_FragColor = mix(vec4(tint.rgb * glow, 0.0), vec4(mix(tint.rgb, vec3(1.0), 0.7), 1.0), covered(slit, pixelSize()));
}
