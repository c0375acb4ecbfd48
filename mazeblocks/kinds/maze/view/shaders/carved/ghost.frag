// The plan of a room that is about to be painted.
void main() {
    float pixel = pixelSize();
    float block = roundedBox(local.xz, vec2(0.47), 0.1);
    vec3 colour = mix(mix(paletteBlock, paletteRim, 0.3), vec3(1.0), covered(trench(local.xz, middleLine(local.xz, openings)), pixel));
    gl_FragColor = vec4(colour, 1.0) * 0.86 * covered(block, pixel);
}
