// A corridor's floor. `mark` is 1 on the shutter of a dead door, and -1 on the front of a sill.
void main() {
    vec2 point = local.xz;
    float line = middleLine(point, openings);
    float wall = trench(point, line);
    float end = towardsShutter(point);
    vec3 shade = mix(paletteBlock, paletteRim, 0.5);

    vec2 shifted = point - shadowFall * 0.058;
    float shadow = smoothstep(-0.012, 0.012, trench(shifted, middleLine(shifted, openings)));
    vec3 colour = mix(paletteFloor, shade, max(0.6 * shadow, 0.3 * smoothstep(-0.06, 0.01, wall)));
    colour = mix(colour, paletteBlock, 0.46 * dimUnlit);
    // An unpowered room is dim, but a fine line still draws its corridor.
    vec3 dim = mix(paletteBlock * 0.9, paletteRim, 0.16 + 0.75 * covered(abs(wall + 0.04) - 0.005, cellPixel));
    colour = mix(colour, dim, state.z) * floorLight();

    float ablaze = reachedBy(winGlow, point);
    float lit = max(reachedBy(flood, point), ablaze);
    line = mix(line, middleLine(point, route), ablaze);
    vec3 hue = mix(FLOOD, BLAZE, ablaze);
    float core = halo(line, 0.22) * (1.0 - smoothstep(0.2, 0.42, end));
    vec3 hot = mix(hue, mix(vec3(0.45, 0.97, 1.0), vec3(1.0, 1.0, 0.42), ablaze), core * (1.0 + 0.5 * ablaze));
    vec3 aside = mix(hue * hue * 0.8, colour, smoothstep(0.24, 0.5, line));  // doors off the route
    hot = mix(hot, aside, ablaze * smoothstep(0.15, 0.24, line));
    // The white line is what tells a lit floor from a pale one without colour.
    float width = max(0.016, 0.8 * cellPixel);
    hot = mix(hot, vec3(1.0), covered(length(vec2(line, max(end - 0.27, 0.0))) - width, cellPixel));
    colour = mix(colour, hot, lit) + 1.6 * lit * (1.0 - lit) * vec3(0.5, 0.6, 0.6);

    colour = mix(colour, mix(shade * 0.5 * lightHere, hue * hue * 0.5, lit), 0.55 * smoothstep(0.27, 0.43, end));
    colour = mix(colour, shade * 0.2, covered(0.388 - end, cellPixel));
    vec3 shutter = paletteShutter * (0.62 + 0.53 * normal.y) * (1.0 - 0.5 * state.z);
    vec3 solid = mark > 0.0 ? shutter : blockColour() * (0.2 + 1.6 * local.y);
    colour = mix(colour, solid * lightHere, abs(mark));
    gl_FragColor = vec4(mix(barelyFogged(colour), colour, lit * (1.0 - abs(mark))), 1.0);  // light shines through fog
}
