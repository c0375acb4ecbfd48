// The plate under the pieces: grid lines between the cells, and the soft shadow of the block in each.

void main() {
    vec3 facing = normalize(normal);
    float pixel = pixelSize();
    vec2 inCell = fract(local.xz + board.zw) - 0.5;
    float beyond = roundedBox(local.xz, board.zw, 0.0);
    float lines = covered(0.5 - max(abs(inCell.x), abs(inCell.y)) - 0.004, pixel) * covered(beyond - 0.1, pixel);
    float trim = covered(abs(roundedBox(local.xz, board.zw + 0.115, 0.16)) - 0.003, pixel);

    vec2 caster = local.xz - shadowFall * 0.12;
    vec2 nearest = clamp(floor(caster + board.zw), vec2(0.0), 2.0 * board.zw - 1.0) + 0.5 - board.zw;
    float shadow = 1.0 - smoothstep(-0.05, 0.1, roundedBox(caster - nearest, vec2(0.46), 0.12));

    vec3 top = paletteBlock * (0.95 + 1.1 * accentColour * accentStrength()) * (1.0 - 0.68 * shadow);
    top += accentColour * (0.2 * lines + 0.14 * trim);
    vec3 side = paletteBlock * (0.55 + 1.5 * max(facing.y, 0.0) + 0.3 * dot(facing, keyLight));
    gl_FragColor = vec4(fogged(mix(side, top, smoothstep(0.97, 0.995, facing.y)) * evenLight), 1.0);
}
