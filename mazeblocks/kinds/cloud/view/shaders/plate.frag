// The floor of a cloud: a tile for each cell.

uniform vec3 colour;
uniform vec2 halfSize;

void main() {
    vec3 facing = normalize(normal);
    float pixel = pixelSize();
    float tile = roundedBox(fract(local.xz + halfSize) - 0.5, vec2(0.475), 0.09);
    tile = max(tile, roundedBox(local.xz, halfSize, 0.0));
    vec3 top = colour * (0.85 + 0.7 * accentStrength()) * mix(0.62, 1.0, covered(tile, pixel));
    top += accentColour * 0.09 * covered(abs(tile) - 0.004, pixel);
    top += accentColour * 0.2 * covered(abs(roundedBox(local.xz, halfSize + 0.17, 0.25)) - 0.004, pixel);
    vec3 side = colour * (0.6 + 0.45 * max(dot(facing, keyLight), 0.0));
    gl_FragColor = vec4(fogged(mix(side, top, smoothstep(0.97, 0.995, facing.y))), 1.0);
}
