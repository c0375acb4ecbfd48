// The slab that the rooms stand on: a lit rim round a dark well.
void main() {
    float side = 1.0 - smoothstep(0.08, 0.3, normal.y);
    float bevel = (1.0 - side) * (1.0 - smoothstep(0.9, 0.995, normal.y));
    float well = 1.0 - smoothstep(0.0, 0.07, roundedBox(local.xz, board.zw, 0.1));
    vec3 colour = paletteBlock * mix(0.98 - 0.74 * well, 0.72 + 0.9 * local.y, side);
    colour = mix(colour, paletteRim, 0.16 * bevel) * lightHere;
    colour += (0.3 * paletteRim + 0.12) * bevel * keyOnEdge();
    gl_FragColor = vec4(fogged(colour), 1.0);
}
