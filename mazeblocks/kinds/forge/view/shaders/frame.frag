// The iron frame. A round's has coals inside, and a rod that drains as it cools; a mould's has runners.

uniform vec4 state;  // heat, chill, 1 for a mould, and how far its melt has run

void main() {
    float heat = state.x, isMould = state.z;
    vec2 p = local.xz, zigzag = abs(fract(p * 0.7 + p.yx * vec2(0.3, 0.2)) - 0.5) - 0.25;
    float low = 0.5 - 0.5 * p.y / (board.w + 0.25), ripple = 16.0 * zigzag.x * zigzag.y;
    float melted = clamp(state.w - length(p), 0.0, 1.0);
    float bed = mix(heat * (0.14 + (0.16 + 0.62 * low) * low + 0.1 * ripple), melted * (0.92 + 0.08 * ripple), isMould);
    vec4 colour = vec4(vec3(0.03, 0.022, 0.022) + glowing(bed), 1.0);

    if (any(greaterThan(abs(p), board.zw - 0.05))) {
        float beyond = roundedBox(p, board.zw + 0.02, 0.1), towardsKey = dot(sign(p) * step(board.zw, abs(p)), keyLight.xz);
        float bevel = smoothstep(0.215, 0.26, beyond) - (1.0 - smoothstep(0.0, 0.035, beyond));
        vec3 iron = mix(vec3(0.135, 0.11, 0.11), vec3(0.125, 0.135, 0.155), isMould);
        iron = fogged(iron * (1.0 + 0.06 * ripple + bevel * (0.45 + 1.5 * towardsKey)) * lightHere);
        float left = smoothstep(0.97 - 1.08 * heat, 1.1 - 1.08 * heat, low) * step(0.01, heat);
        float rod = abs(beyond - 0.195), rodHeat = mix(left, melted, isMould) * (0.5 + 0.58 * heat);
        iron = mix(iron, 0.03 + glowing(rodHeat * (1.0 - 600.0 * rod * rod)), covered(rod - 0.022, cellPixel));
        colour = mix(vec4(iron, 1.0), colour, covered(beyond, cellPixel)) * covered(beyond - 0.26, cellPixel);
        colour.rgb += vec3(0.38, 0.09, 0.01) * rodHeat * halo(rod, 0.2);
    }
    gl_FragColor = vec4(chilled(colour.rgb, state.y), colour.a);
}
