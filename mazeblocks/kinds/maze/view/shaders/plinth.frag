// The slab that the rooms stand on: a lit rim of their material, round a dark well.
uniform sampler2D art;
uniform float trim;  // 1 for a scale of inlay

void main() {
    float side = 1.0 - smoothstep(0.08, 0.3, normal.y);
    float bevel = (1.0 - side) * (1.0 - smoothstep(0.9, 0.995, normal.y));
    float beyond = roundedBox(local.xz, board.zw, 0.1);
    vec2 material = texture2D(art, 0.5 * (local.xz + board.zw + vec2(0.0, local.y))).rg;
    vec2 past = abs(local.xz) - board.zw;
    float tick = max(abs(fract(8.0 * (past.x > past.y ? local.z : local.x)) - 0.5) / 8.0, abs(beyond - 0.11) - 0.025);
    float inlay = mix(material.g, covered(min(tick, abs(beyond - 0.08)) - 0.005, cellPixel), trim);
    vec3 colour = 2.0 * material.r * mix(paletteBlock, paletteInlay, inlay);
    colour *= mix(0.06 + (0.5 + 0.2 * inlay * trim) * smoothstep(0.0, 0.05, beyond), 0.44 + 0.9 * local.y, side);
    colour = mix(colour, paletteRim, 0.24 * bevel) * lightHere;
    colour += (0.3 * paletteRim + 0.08) * bevel * keyOnEdge();
    gl_FragColor = vec4(fogged(colour), 1.0);
}
