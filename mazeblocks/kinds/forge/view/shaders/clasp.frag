// The line round a fused pair, and the two riveted straps across its seam.

uniform vec4 tint;

void main() {
    vec2 p = local.xz, onStrap = vec2(p.x, abs(p.y) - 0.33);
    float line = abs(roundedBox(p, vec2(0.96, 0.46), 0.07)) - max(0.01, 0.6 * cellPixel);
    float strap = roundedBox(onStrap, vec2(0.19, 0.062), 0.05);
    float rivet = length(vec2(abs(p.x) - 0.12, onStrap.y)) - 0.026;
    vec3 colour = tint.rgb * (0.42 + 0.55 * halo(abs(p.x + 0.03), 0.22) + 0.4 * smoothstep(-0.025, -0.008, strap));
    colour = mix(colour * (0.5 + 0.5 * smoothstep(0.0, 0.015, rivet)), 0.35 + 0.65 * tint.rgb, covered(rivet, cellPixel));
    vec4 under = mix(vec4(0.0, 0.0, 0.0, 0.7 * halo(strap, 0.07)), vec4(0.9 * tint.rgb, 1.0), covered(line, cellPixel));
    gl_FragColor = shaded(mix(under, vec4(colour, 1.0), covered(strap, cellPixel)));
}
