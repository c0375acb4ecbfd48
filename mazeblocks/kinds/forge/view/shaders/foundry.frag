// The foundry's floor from above, and the channels that carry melt over it.

uniform sampler2D art;
uniform vec4 rect;
uniform vec4 grid;  // its centre and half its size, in pixels
uniform vec4 yard;  // pixels to a unit, 1 if it is upright, how far off the crucible is, and how much is poured
uniform vec3 gloom;

varying vec2 inRect;

const float AISLE = 0.87;

float fromRun(vec2 p, vec2 from, vec2 to) {
    return length(p - clamp(p, min(from, to), max(from, to)));
}

void main() {
    vec2 seen = (inRect - grid.xy) / yard.x;
    vec2 p = mix(seen, vec2(-seen.y, seen.x), yard.y);
    float trunk = yard.z, pixel = 1.0 / yard.x;
    vec3 relief = texture2D(art, fract(seen * vec2(0.42, -0.42) + vec2(0.0, 0.3))).rgb;

    // Melt runs from the crucible to the small moulds all along, and to the grid once that is filled.
    float running = fromRun(p, vec2(-trunk, 0.0), vec2(-trunk, AISLE));
    float onward = min(fromRun(p, vec2(-trunk, 0.0), vec2(-99.0, 0.0)), fromRun(p, vec2(-trunk, AISLE), vec2(-99.0, AISLE)));
    running = min(running, min(onward, fromRun(p, vec2(trunk - 0.2, AISLE), vec2(99.0, AISLE))) + 9.0 * yard.y);
    float feed = fromRun(p, vec2(-trunk, 0.0), vec2(0.0, 0.0)) + step(20.0, trunk);
    float hot = min(running, fromRun(p, vec2(-trunk, 0.0), vec2(0.4 - trunk + 0.3 * yard.w, 0.0)));
    float channel = min(running, feed);

    vec2 toCrucible = (mix(vec2(-trunk, 0.0), vec2(0.0, trunk), yard.y) - seen) * vec2(1.0, -1.0);
    float fromGrid = max(roundedBox(inRect - grid.xy, grid.zw, 20.0), 0.0) * pixel;
    float warm = raked(relief, vec3(toCrucible, 0.5)) * 1.3 / (1.0 + 2.2 * dot(toCrucible, toCrucible));
    warm += 0.6 * halo(hot, 0.42) + 0.7 * yard.w * halo(fromGrid, 0.87);
    vec3 light = warm * vec3(0.85, 0.33, 0.09) + raked(relief, vec3(-0.5, 0.6, 0.5)) * vec3(0.27, 0.35, 0.42);
    vec3 colour = relief.b * light * mix(vec3(0.8, 0.95, 1.1), vec3(1.0, 0.86, 0.68), smoothstep(0.4, 0.6, relief.b));
    colour = (colour + 0.25 * gloom) * (1.0 - 0.7 * halo(channel - 0.06, 0.05));

    float flow = mottle(p * 17.0), joint = smoothstep(0.0, 0.05, abs(fract((p.x + p.y) * 5.0) - 0.5));
    vec3 kerb = (vec3(0.11, 0.1, 0.1) + glowing(0.62) * halo(hot - 0.03, 0.045)) * (0.45 + 0.55 * joint) * (0.8 + 0.4 * flow);
    colour = mix(colour, kerb, covered(channel - 0.064, pixel));
    float melt = (1.0 - 330.0 * hot * hot + 0.25 * (flow - 0.5)) * (1.05 - 0.2 * min(abs(p.y), 1.6));
    colour = mix(colour, vec3(0.025) + glowing(melt), covered(channel - 0.034, pixel));

    colour *= 1.0 - 0.7 * halo(fromGrid, 0.1) * smoothstep(0.02, 0.05, hot);
    vec2 fromMiddle = inRect / rect.zw * 2.0 - 1.0;
    colour *= (1.0 - 0.62 * smoothstep(0.6, 0.95, abs(fromMiddle.y))) * (1.0 - 0.25 * fromMiddle.x * fromMiddle.x);
    gl_FragColor = vec4(colour + (luck(inRect) - 0.5) / 255.0, 1.0);
}
