// A room's three surfaces. `full` is a constant, so a board with no lamp and no frost pays for neither.
uniform vec4 litNeighbours;  // the sides on which a lit neighbour shines on it
uniform float trim;          // 1 for a line of inlay that follows the block's edge

// A locked room that is out of reach has a steel frame, since its hatching is lost in the dark.
vec3 withLockFrame(vec3 colour, float inside, float top) {
    return mix(colour, vec3(0.36, 0.38, 0.44) * evenLight, locked * (1.0 - inReach) * top * covered(inside - 0.05, cellPixel));
}

// The solid part: its material, an edge that catches the light, and the glow from its own trench.
vec4 blockSurface(bool full) {
    vec2 point = local.xz;
    float side = clamp(1.36 - 4.5 * (normal.y + max(normal.z, 0.0)), 0.0, 1.0);  // a far side would only fray its edge
    float bevel = clamp(10.45 - 10.5 * normal.y, 0.0, 1.0 - side);
    float fromTrench = max(trench(point, middleLine(point, openings)), 0.0);
    vec2 away = abs(point);
    float fromEdge = min(min(fromTrench, 0.47 - max(away.x, away.y)), 0.615 - 0.7 * (away.x + away.y));

    vec3 material = materialAt(point + vec2(0.0, local.y - 0.29));
    float inlay = mix(material.g, covered(abs(fromEdge - 0.052) - 0.004, cellPixel), step(fromEdge, 0.07) * trim);
    float top = 0.98 - 0.2 * dot(point, shadowFall) - 0.36 * hatching(point, cellPixel);
    float shade = mix(top, 0.3 + 1.1 * local.y, side);
    float edgeLight = bevel * (0.38 + 0.62 * inReach);
    vec3 colour = mix(blockColour, inlayColour, inlay) * (2.0 * material.r * shade) * roomLight();
    colour = withLockFrame(colour, 0.47 - max(away.x, away.y), 1.0 - side);
    colour += paletteRim * edgeLight * (0.16 + 0.52 * keyOnEdge());
    colour += accentSheen() * ((0.09 * material.r + 0.2 * bevel) * (1.0 - side) * inReach);

    float edge = bevel + side * (local.y - 0.1);
    float wash = (0.22 + 1.7 * edge) * halo(fromTrench, 0.27);
    vec4 towardsLit = max(vec4(point.yx, -point.yx) + 0.1, 0.0) * litNeighbours;
    float power = dot(towardsLit, towardsLit) * (0.1 + 1.3 * edge);
    vec3 hue = FLOOD * vec3(0.4, 0.8, 1.0);
    if (full) {
        float frozen = reachedBy(frost, point);
        float rime = smoothstep(0.56, 0.72, material.b) * (1.0 - side);
        float drip = (1.0 - 2.0 * abs(fract(point.x * 13.0) - 0.5)) * (0.25 + fract(floor(point.x * 13.0) * 0.618));
        rime = max(max(rime, 0.85 * bevel), side * step(0.02, fromTrench) * covered(0.26 - local.y - 0.13 * drip, 0.02));
        vec3 ice = GLAZE * (0.72 + 1.25 * material.b) * (0.3 + 0.7 * shade);
        ice = mix(ice, RIME * (0.72 + 0.32 * material.b), rime) * (0.5 + 0.5 * lightHere);
        colour = mix(colour, ice, frozen) + frozen * (1.0 - frozen) * RIME * 4.0 * material.b;
        power = (power + wash * reachedBy(mix(flood, lamp, hasLamp), point)) * (1.0 - frozen);
        hue = mix(hue, EMBER, hasLamp);
    } else {
        power += wash * reachedBy(flood, point);
    }

    float ablaze = reachedBy(winGlow, point);
    float amber = 1.8 * wash * clamp(2.0 - 5.0 * outAlong(point, offRoute), 0.0, 1.0);
    hue = mix(hue, BLAZE * vec3(1.0, 0.72, 0.3), ablaze);
    return vec4(lightened(fogged(colour), hue, mix(power, amber, ablaze)), 1.0);
}

// A corridor's floor. `mark` is 1 on the shutter of a dead door, and -1 on the front of a sill.
vec4 floorSurface(bool full) {
    vec2 point = local.xz;
    float line = middleLine(point - IN_VIEW, openings);
    float end = outAlong(point, shuttered);
    vec3 material = materialAt(point);

    vec2 shifted = point - shadowFall * 0.048 * (0.3 + 0.7 * inReach);
    float wall = trench(shifted, middleLine(shifted, openings));
    float shadow = 0.26 * covered(-wall, 0.02) + 0.1 * halo(-wall, 0.07);
    vec3 colour = unlitFloor() * (0.89 + 0.22 * material.r);
    vec3 shutter = shutterColour;
    vec3 sill = blockColour;
    float lit = reachedBy(flood, point);
    float middle = length(vec2(line, max(end - 0.28, 0.0)));
    float shining = 0.0;
    if (full) {
        float frozen = reachedBy(frost, point);
        float warm = reachedBy(lamp, point);
        float bead = beads(point - IN_VIEW) + step(0.27, end);
        vec3 ember = mix(vec3(1.0, 0.75, 0.52), vec3(1.0, 0.57, 0.32), smoothstep(0.02, 0.17, line));
        vec3 ice = mix(vec3(0.6, 0.82, 0.93), vec3(0.93, 1.0, 1.0), 2.0 * material.b);
        colour = mix(mix(colour, ice, frozen), ember, warm);
        colour = mix(colour, vec3(0.9, 0.36, 0.16), 0.55 * warm * covered(bead - 0.027, 0.02));
        colour = mix(colour, vec3(1.0, 0.97, 0.84), warm * covered(bead - 0.017, cellPixel));
        float narrow = max(hasLamp, frozen);
        colour = withRoad(colour * (1.0 - shadow * (1.0 - warm) * (1.0 - 0.4 * frozen)), middle, lit * narrow);
        colour += 1.2 * (warm * (1.0 - warm) + frozen * (1.0 - frozen));
        shutter = mix(shutter, SHUTTER_ICE, frozen);
        sill = mix(sill, GLAZE, frozen);
        lit *= 1.0 - narrow;
        shining = warm;
    } else {
        colour *= 1.0 - shadow;
    }

    float ablaze = reachedBy(winGlow, point);
    lit = max(lit, ablaze);
    float astray = ablaze * outAlong(point - IN_VIEW, offRoute);
    line = max(line, astray);
    vec3 hue = mix(FLOOD, BLAZE, ablaze);
    float core = halo(line, 0.22) * clamp(1.9 - 4.5 * end, 0.0, 1.0);
    vec3 hot = mix(hue + vec3(0.0, 0.085, 0.0), mix(vec3(0.45, 0.97, 1.0), vec3(1.0, 1.0, 0.42), ablaze), core * (1.0 + 0.5 * ablaze));
    hot = mix(hot, colour, clamp(7.0 * astray - 1.0, 0.0, 1.0));
    // The white line is what tells a lit floor from a pale one without colour.
    hot = mix(hot, vec3(1.0), covered(max(middle, line) - max(0.016, 0.8 * cellPixel), cellPixel));
    colour = mix(colour, hot, lit) + 1.6 * lit * (1.0 - lit) * vec3(0.5, 0.6, 0.6);

    colour = mix(colour, 0.2 * blockColour, covered(0.388 - end, cellPixel));
    vec3 solid = mark > 0.0 ? shutter * (0.62 + 0.53 * normal.y) : sill * (0.2 + 1.6 * local.y);
    colour = mix(colour, solid * roomLight(), abs(mark));
    return vec4(mix(barelyFogged(colour), colour, max(lit, shining) * (1.0 - abs(mark))), 1.0);  // light shines through fog
}

// A whole room, painted flat, where it is too small on the screen for a trench to have depth.
vec4 flatSurface(bool full) {
    vec2 point = local.xz;
    float pixel = cellPixel;
    float outline = roundedBox(point, vec2(0.47), mix(0.12, 0.03, locked));
    float line = middleLine(point, openings);
    float end = outAlong(point, shuttered);
    float middle = length(vec2(line, max(end - 0.2, 0.0)));

    vec3 colour = blockColour * (1.0 - 0.2 * dot(point, shadowFall) - 0.45 * hatching(point / 2.0, pixel / 2.0));
    colour = (colour + 0.04 * accentSheen() * inReach) * roomLight();
    colour = withLockFrame(colour, -outline, 1.0);
    float edge = covered(-outline - 0.018, pixel) * clamp(2.0 - 70.0 * pixel, 0.0, 1.0);  // a tiny room has no space for one
    colour += paletteRim * roomLight() * edge * (0.17 + 0.38 * inReach);
    vec3 corridor = barelyFogged(unlitFloor());
    vec3 shutter = 0.8 * shutterColour;
    float lit = reachedBy(flood, point);
    if (full) {
        float frozen = reachedBy(frost, point);
        float warm = reachedBy(lamp, point);
        vec2 corner = 0.47 - abs(point);
        float rime = min(corner.x + corner.y - 0.17, -outline - 0.02);
        colour = mix(colour, mix(GLAZE, RIME, covered(rime, pixel)), frozen);
        corridor = mix(mix(corridor, RIME, frozen), vec3(1.0, 0.66, 0.42), warm);
        corridor = mix(corridor, vec3(1.0, 0.97, 0.84), warm * covered(beads(point) - max(0.02, 0.9 * pixel), pixel));
        float narrow = max(hasLamp, frozen);
        corridor = withRoad(corridor, middle, lit * narrow);
        shutter = mix(shutter, SHUTTER_ICE, frozen);
        lit *= 1.0 - narrow;
    }
    colour = fogged(mix(paletteBlock * 0.16, colour, covered(outline, pixel)));

    float ablaze = reachedBy(winGlow, point);
    lit = max(lit, ablaze);
    vec3 hue = mix(FLOOD, BLAZE, ablaze) + vec3(0.12, 0.12, 0.0);
    colour = lightened(colour, hue, lit * 0.14 * halo(line - HALF_WAY, 0.2));
    middle = max(middle, ablaze * outAlong(point, offRoute));
    corridor = mix(corridor, mix(hue, vec3(1.0), covered(middle - max(0.014, 0.55 * pixel), pixel)), lit);
    // A dead door stops well short, so that only joined corridors run on from room to room.
    corridor = mix(corridor, shutter * roomLight(), covered(0.37 - end, pixel));
    colour = mix(colour, corridor, covered(max(trench(point, line) + 0.01, end - 0.44), pixel));
    return vec4(mix(paletteBlock * (0.15 + 1.0 * local.y) * lightHere, colour, step(0.5, normal.y)), 1.0);
}
