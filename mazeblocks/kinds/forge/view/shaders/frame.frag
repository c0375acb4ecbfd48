// The iron frame. A round's has coals inside, and a rod that drains as it cools; a mould's has runners.

uniform vec4 state;  // heat, chill, 1 for a mould, and how far its melt has run

void main() {
    float pixel = cellPixel, heat = state.x, isMould = state.z;
    vec2 p = local.xz;
    float beyond = roundedBox(p, board.zw + 0.02, 0.1);
    float low = 0.5 - 0.5 * p.y / (board.w + 0.25);
    float ripple = sin(p.x * 4.3 + 2.0 * sin(p.y * 3.1)) * sin(p.y * 5.2 + p.x * 1.3);

    float melted = clamp(state.w - length(p), 0.0, 1.0);
    float bed = mix(heat * (0.14 + 0.62 * low * low + 0.16 * low + 0.1 * ripple), melted * (0.92 + 0.08 * ripple), isMould);
    vec3 inside = vec3(0.03, 0.022, 0.022) + glowing(bed);

    float upper = p.y / max(abs(p.y), board.w) * step(board.w, abs(p.y));
    float bevel = smoothstep(0.215, 0.26, beyond) - smoothstep(0.035, 0.0, beyond);
    vec3 iron = mix(vec3(0.135, 0.11, 0.11), vec3(0.125, 0.135, 0.155), isMould) * (1.0 + 0.08 * ripple);
    iron *= 1.0 + bevel * (0.45 + 0.9 * upper);

    float lit = mix(smoothstep(0.97 - 1.08 * heat, 1.1 - 1.08 * heat, low) * step(0.01, heat), melted, isMould);
    float rod = abs(beyond - 0.195), rodHeat = lit * (0.5 + 0.58 * heat);
    iron = mix(iron, vec3(0.03) + glowing(rodHeat * (1.0 - 600.0 * rod * rod)), covered(rod - 0.022, pixel));

    vec3 colour = chilled(mix(iron, inside, covered(beyond, pixel)), state.y);
    float cover = covered(beyond - 0.26, pixel);
    gl_FragColor = vec4(colour * cover + glowing(0.62 * rodHeat) * 0.4 * halo(rod, 0.2), cover);
}
