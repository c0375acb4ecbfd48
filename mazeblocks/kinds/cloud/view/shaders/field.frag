// One field: cracked furrows until its rain comes, then rows of crops, which flower on a win.

uniform vec4 rect;
uniform vec4 field;  // its centre, its width at the near edge, and its depth, in pixels
uniform vec3 row;    // how far it is from the middle of the row, the pixels to a unit, and its number
uniform vec3 soil;
uniform vec3 mirrored;  // the sky, as water shows it
uniform vec4 state;     // green, in bloom, flooded, parched

varying vec2 inRect;

const float ROWS = 6.0;

float narrowing(float depth) {
    return 0.82 + 0.18 * depth;
}

// From -0.5 to 0.5 across the field
float across(float x, float depth) {
    return ((x + row.x) / narrowing(depth) - row.x) / field.z;
}

vec4 over(vec4 under, vec3 colour, float cover) {
    return mix(under, vec4(colour, 1.0), cover);
}

float leaf(vec2 point, vec2 direction, float size) {
    float along = clamp(dot(point, direction) / size, 0.0, 1.0);
    return length(point - direction * size * along) - size * (0.02 + 0.8 * along * (1.0 - along));
}

vec4 hedge(vec4 colour, vec2 here) {
    float bushes = max(2.0, floor(field.z / row.y / 11.0)), side = across(here.x, 0.0) * bushes;
    for (float neighbour = -1.0; neighbour <= 1.0; neighbour++) {
        float bush = floor(side) + neighbour, chance = scatter(vec2(bush, row.z * 7.0));
        float radius = (4.5 + 5.5 * chance * chance * chance) * (0.85 + 0.25 * state.x);
        vec2 point = vec2((side - bush - 0.5) * field.z * 0.82 / bushes, here.y) / row.y + vec2(0.0, radius * 0.55);
        float lit = 0.5 - dot(point, vec2(0.32, 0.36)) / radius;
        vec3 leaves = mix(mix(soil * 0.42, mirrored * 0.4, 0.4), vec3(0.12, 0.46, 0.36), state.x) * (0.6 + 0.7 * lit);
        colour = over(colour, leaves, covered(length(point) - radius, 1.0 / row.y) * step(abs(bush + 0.5), bushes / 2.0));
    }
    return colour;
}

vec4 crops(vec4 colour, vec2 here, float furrows) {
    float first = max(0.0, ceil((here.y - row.y) / field.w * (ROWS + 0.2) - 0.75));
    for (float nearer = 0.0; nearer < 3.0; nearer++) {  // no plant reaches over more rows than these
        float number = first + nearer, depth = (number + 0.75) / (ROWS + 0.2);
        float side = (across(here.x, depth) / 0.92 + 0.5) * furrows, furrow = floor(side);
        float chance = scatter(vec2(furrow + row.z * 31.0, number));
        float grown = smoothstep(0.0, 0.6, state.x - 0.4 * chance) * step(0.0, side) * step(side, furrows) * step(number, ROWS - 0.5);
        float size = (6.5 + 4.0 * depth + 3.5 * chance) * (grown + 0.001) * (1.0 + 0.2 * state.y);
        vec2 point = vec2((side - furrow - 0.5) * field.z * 0.92 * narrowing(depth) / furrows, depth * field.w - here.y) / row.y;
        point.x += (chance - 0.5) * 0.4 * point.y;
        float plant = min(leaf(point, vec2(0.0, 1.0), size), leaf(vec2(abs(point.x), point.y), vec2(0.68, 0.73), size * 0.72));
        vec3 green = mix(vec3(0.1, 0.55, 0.36), vec3(0.72, 0.96, 0.5), clamp(point.y / size - 0.04 * point.x, 0.0, 1.0));
        colour = over(colour, green, covered(plant, 1.0 / row.y) * min(1.0, 8.0 * grown));
        float flower = length(point - vec2(0.0, size)) - (2.0 + depth) * state.y;
        vec3 petals = chance > 0.72 ? vec3(1.0, 0.92, 0.9) : vec3(1.0, 0.8, 0.25);
        colour = over(colour, petals, covered(flower, 1.0 / row.y) * grown * min(1.0, 4.0 * state.y));
    }
    return colour;
}

void main() {
    vec2 here = rect.xy + inRect - field.xy + vec2(0.0, field.w / 2.0);
    here.y += row.y * (2.6 * sin((here.x + row.x) / row.y * 0.016 + 1.0) + 1.2 * sin((here.x + row.x) / row.y * 0.041));
    float depth = here.y / field.w, side = across(here.x, depth);
    float furrows = max(2.0, floor(field.z / row.y / 15.0));
    float ridge = cos(6.2832 * (side / 0.92 + 0.5) * furrows + 2.6);
    vec3 dry = mix(soil, vec3(0.86, 0.6, 0.34), 0.7 * state.w) * (0.92 + 0.09 * ridge) * (1.12 - 0.3 * depth) * (0.9 + 0.16 * scatter(vec2(row.z, 3.0)));
    vec2 clods = vec2(side * field.z / row.y / 34.0 + row.z * 3.3, depth * 2.9);
    clods += 0.2 * sin(clods.yx * vec2(4.3, 3.1)) + 0.045 * sin(clods.yx * 17.0);
    clods.x += 0.5 * floor(clods.y);
    vec2 crack = abs(fract(clods) - 0.5);
    dry *= 1.0 - (0.34 + 0.35 * state.w) * smoothstep(0.455, 0.5, max(crack.x, crack.y - 0.008));
    vec3 ground = mix(dry, vec3(0.1, 0.42, 0.3) * (1.0 + 0.25 * ridge), state.x);
    vec2 inside = vec2(side * field.z, here.y - field.w / 2.0), halfSize = field.zw / 2.0 - vec2(1.5 * row.y, 0.0);
    float plot = roundedBox(inside, halfSize, 5.0 * row.y);

    vec4 colour = vec4(0.05, 0.3, 0.18, 0.2) * state.x * halo(max(plot, 0.0), 12.0 * row.y) * (1.0 - state.z);
    colour = hedge(colour, here);
    colour = over(colour, ground * 0.45, covered(roundedBox(inside - vec2(0.0, 2.5 * row.y), halfSize, 5.0 * row.y), 1.0));
    colour = over(colour, ground * (1.0 + 0.35 * covered(-plot - 1.5 * row.y, 1.0)), covered(plot, 1.0));
    colour = crops(colour, here, furrows);
    float wave = sin(here.y / row.y * 0.9 + 1.5 * sin((here.x + row.x) / row.y * 0.07));
    vec3 water = mix(mirrored, vec3(0.16, 0.36, 0.64), 0.6) * (1.0 + 0.25 * smoothstep(0.7, 1.0, wave));
    gl_FragColor = over(colour, water, min(0.8, 1.15 * state.z) * covered(plot - 4.0 * row.y, 6.0 * row.y));
}
