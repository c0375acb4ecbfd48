// A whole room, painted flat, where it is too small on the screen for a trench to have depth.
void main() {
    vec2 point = local.xz;
    float pixel = cellPixel;
    float outline = roundedBox(point, vec2(0.47), mix(0.12, 0.03, state.y));
    float line = middleLine(point, openings);
    float end = towardsShutter(point);

    vec3 colour = blockColour() * (1.15 - 0.3 * dot(point, shadowFall) - 0.45 * hatching(point / 2.0, pixel / 2.0));
    colour = fogged(mix(paletteBlock * 0.25, colour + 0.08 * accentSheen() * (1.0 - state.z), covered(outline, pixel)) * roomLight());

    float ablaze = reachedBy(winGlow, point);
    float lit = max(reachedBy(flood, point), ablaze);
    vec3 hue = mix(FLOOD, BLAZE, ablaze);
    colour = lightened(colour, hue * lit * 0.5 * halo(line - HALF_WAY, 0.36));
    float middle = mix(line, middleLine(point, route), ablaze);
    vec3 hot = mix(hue, vec3(1.0), covered(length(vec2(middle, max(end - 0.2, 0.0))) - 0.55 * pixel, pixel));
    vec3 unlit = mix(paletteFloor * (0.86 - 0.26 * dimUnlit), paletteRim * 0.42, state.z);
    vec3 corridor = mix(barelyFogged(unlit * floorLight()), hot, lit);
    // A dead door stops well short, so that only joined corridors run on from room to room.
    corridor = mix(corridor, paletteShutter * 0.8 * lightHere, covered(0.33 - end, pixel));
    colour = mix(colour, corridor, covered(max(trench(point, line) + 0.01, end - 0.44), pixel));
    gl_FragColor = vec4(mix(paletteBlock * (0.3 + 1.2 * local.y) * lightHere, colour, step(0.5, normal.y)), 1.0);
}
