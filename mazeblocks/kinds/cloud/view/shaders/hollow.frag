// The floor of the hollow: a tile for each cell.

uniform vec3 halfSize;
uniform vec3 deep;
uniform vec3 shallow;

void main() {
    vec2 beyond = max(abs(fract(local.xz + halfSize.xy) - 0.5) - 0.378, 0.0);
    float tile = length(beyond) - 0.1;
    float low = 0.5 + (board.y - world.z) / (1.5 * board.w);
    float sunny = 0.1 * dot(world.xz - board.xy, keyLight.xz) / board.w;
    vec3 top = mix(deep, shallow, 0.05 + 0.25 * low * low + sunny + 0.1 * halo(-tile, 0.1));
    gl_FragColor = vec4(fogged(mix(deep * 0.72, 0.84 * top + 0.06 * accentSheen(), covered(tile, cellPixel * 1.2)) * evenLight), 1.0);
}
