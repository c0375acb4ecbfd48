// A cell of the forge's floor. It glows at its edge: with the heat, or when a mould has its metal.

uniform vec4 floorColour;  // alpha: hatched, for a locked piece
uniform vec4 glowColour;   // alpha: how brightly

void main() {
    float pixel = pixelSize();
    float inside = -roundedBox(local.xz, vec2(0.45), 0.08);
    float hatch = floorColour.a * covered(abs(fract((local.x + local.z) * 7.0) - 0.5) / 9.9 - 0.012, pixel);
    vec3 colour = floorColour.rgb * (0.8 + 0.4 * accentStrength() + 0.5 * hatch + 0.2 * local.z);
    colour = fogged(colour * mix(0.55, 1.0, normalize(normal).y) + 0.05 * halo(abs(inside), 0.025));
    colour += glowColour.rgb * glowColour.a * (0.75 * halo(abs(inside - 0.008), 0.035) + 0.3 * halo(inside, 0.22));
    gl_FragColor = vec4(colour, 1.0);
}
