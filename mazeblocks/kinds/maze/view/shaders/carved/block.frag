// The solid part of a room: a dark top, an edge that catches the light, and the glow from its own trench.
uniform vec4 litNeighbours;  // the sides on which a lit neighbour shines on it

void main() {
    vec2 point = local.xz;
    float side = 1.0 - smoothstep(0.08, 0.3, normal.y);
    float bevel = (1.0 - side) * (1.0 - smoothstep(0.9, 0.995, normal.y));
    float key = dot(normal, keyLight);

    float top = 0.84 - 0.3 * dot(point, shadowFall) - 0.36 * hatching(point, cellPixel);
    vec3 colour = blockColour() * mix(top, (0.34 + 0.12 * key) + 1.1 * local.y, side);
    float edgeLight = 1.0 - 0.68 * state.z;
    colour = mix(colour, paletteRim, 0.14 * bevel * edgeLight) * roomLight();
    colour += (0.3 * paletteRim + 0.14) * bevel * edgeLight * keyOnEdge();
    colour = fogged(colour + accentSheen() * (0.1 + 0.14 * bevel) * (1.0 - side) * (1.0 - state.z));

    float fromTrench = max(trench(point, middleLine(point, openings)), 0.0);
    float fromRoute = max(middleLine(point, route) - HALF_WAY, 0.0);
    float edge = max(bevel, 0.16 * side) * smoothstep(0.1, 0.2, local.y);
    float ablaze = reachedBy(winGlow, point);
    float blue = (0.05 + 0.5 * halo(fromTrench, 0.4) * (1.0 - 0.5 * side) + 1.5 * edge * halo(fromTrench, 0.42)) * reachedBy(flood, point);
    vec4 towardsLit = max(vec4(point.yx, -point.yx) + 0.1, 0.0) * litNeighbours;
    blue += dot(towardsLit, towardsLit) * (0.3 + 1.3 * edge) + 0.035 * min(dot(litNeighbours, litNeighbours), 1.0);
    float amber = (0.95 * halo(fromRoute, 0.36) * (1.0 - 0.4 * side) + 1.8 * edge * halo(fromRoute, 0.3)) * ablaze;
    vec3 light = FLOOD * vec3(0.4, 0.8, 1.05) * blue * (1.0 - ablaze) + BLAZE * vec3(1.0, 0.72, 0.3) * amber;
    gl_FragColor = vec4(lightened(colour, light), 1.0);
}
