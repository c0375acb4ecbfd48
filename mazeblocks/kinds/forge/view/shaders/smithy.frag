// The smithy's wall and floor, lit by the hearth and by the grid. Everything is in pixels.

uniform sampler2D art;
uniform vec4 rect;
uniform vec4 grid;    // its centre and half its size
uniform vec3 fire;    // its place and reach
uniform vec2 room;    // where the floor begins, and the size of the stones' picture
uniform vec2 warmth;  // heat, chill
uniform vec3 gloom;

varying vec2 inRect;

void main() {
    vec2 p = inRect;
    float below = (p.y - room.x) / room.y, onFloor = step(0.0, below), depth = 1.0 / (0.32 + max(below, 0.0));
    vec2 onWall = vec2(p.x - grid.x, room.x - p.y) / room.y;
    vec3 relief = texture2D(art, fract(mix(onWall, vec2(0.4 * onWall.x, 0.5) * depth, onFloor))).rgb;

    vec2 toFire = (fire.xy - p) / fire.z * vec2(1.0, -1.0), toGrid = (grid.xy - p) / room.y * vec2(1.0, -1.0);
    float fromGrid = max(roundedBox(p - grid.xy, grid.zw, 20.0), 0.0) / room.y;
    float low = smoothstep(grid.y - 1.3 * grid.w, grid.y + grid.w, p.y);
    float firelight = raked(relief, vec3(toFire, 0.6)) * 1.5 / (1.0 + 1.3 * dot(toFire, toFire));
    float gridlight = raked(relief, vec3(toGrid, 0.45)) * (0.2 + 0.8 * low) / (1.0 + 22.0 * fromGrid * fromGrid);
    float warm = (firelight + gridlight) * warmth.x * (0.6 + 0.4 * warmth.x);
    vec3 light = warm * mix(vec3(0.62, 0.1, 0.04), vec3(0.72, 0.25, 0.085), warmth.x) + warm * warm * vec3(0.0, 0.04, 0.0);
    light += raked(relief, vec3(-0.4, 0.7, 0.6)) * (vec3(0.12, 0.12, 0.17) + warmth.y * vec3(0.06, 0.11, 0.19));
    vec3 colour = relief.b * light + 0.16 * gloom * (1.0 - warmth.y);

    colour *= 1.0 - 0.65 * halo(abs(below), 0.06);
    colour *= 1.0 - 0.7 * halo(fromGrid, 0.05);
    vec2 fromMiddle = p / rect.zw * 2.0 - 1.0;
    colour *= (1.0 - 0.5 * smoothstep(0.45, 1.05, -fromMiddle.y)) * (1.0 - 0.3 * fromMiddle.x * fromMiddle.x);

    vec2 drift = vec2(onWall.x + 0.03 * sin(onWall.y * 14.0), onWall.y) * 16.0, square = floor(drift);
    float chance = luck(square), ember = length(fract(drift) - 0.2 - 0.6 * vec2(fract(chance * 91.0), fract(chance * 37.0)));
    colour += glowing(0.6 + 2.0 * chance) * halo(ember, 0.085) * step(chance, 0.2 * min(warm, 1.0)) * (1.0 - onFloor);
    gl_FragColor = vec4(colour + (luck(p) - 0.5) / 255.0, 1.0);
}
