// The iron slab that a piece of a round rides on, lit from the coals below.

uniform vec4 slab;  // the hearth's heat, its own glow, chill, and 1 if it is locked or 2 for a pivot

void main() {
    vec2 p = local.xz;
    float isPivot = step(1.5, slab.w), isLocked = slab.w - 2.0 * isPivot;
    float edge = roundedBox(p, vec2(0.474), mix(0.075 - 0.06 * isLocked, 0.474, isPivot));
    float bevel = smoothstep(-0.035, -0.012, edge), low = 0.5 - 0.5 * (world.z - board.y) / board.w;
    vec3 colour = mix(vec3(0.125, 0.105, 0.112), vec3(0.15, 0.12, 0.21), isPivot) * (1.0 + 0.4 * p.y);
    colour += isLocked * (0.05 + 0.09 * hatching(p, cellPixel));
    colour *= 1.0 + bevel * (1.5 * p.y - 0.6 * p.x);
    colour += glowing(slab.x * (0.25 + 0.4 * low)) * (0.05 * (0.5 - p.y) + 0.55 * bevel * smoothstep(-0.2, -0.47, p.y));
    colour += glowing(0.62 + 0.15 * slab.y) * slab.y * (0.2 + 0.3 * halo(-edge, 0.25));
    colour = chilled(colour, slab.z) + slab.z * vec3(0.1, 0.13, 0.18) * halo(-edge, 0.12);
    gl_FragColor = vec4(colour, 1.0) * covered(edge, cellPixel);
}
