// A stone arch with a bed of coals. Its mouth is left open, for the game to paint the fire behind.

const vec2 POSE = vec2(0.0, 0.1);
const float STONE = 0.0, COAL = 1.0, SPRING = 0.14, MOUTH = 0.55, SILL = -0.36;

// The distance to the nearest stone, and a number that tells it from the others.
vec2 masonry(vec3 p) {
    float angle = atan(p.x, p.y - SPRING), radius = length(p.xy - vec2(0.0, SPRING));
    float wedges = angle / TAU * 22.0, course = (SPRING - p.y) / 0.25;
    float which, stone;
    if (p.y > SPRING) {
        which = floor(wedges + 0.5);
        float reach = which == 0.0 ? 0.145 : 0.105 + 0.025 * mod(which, 2.0);
        vec3 q = vec3((wedges - which) * radius * TAU / 22.0, radius - MOUTH - reach, p.z);
        stone = box(q, vec3(radius * TAU / 44.0 - 0.004, reach, 0.1 + reach), 0.025);
    } else {
        which = floor(min(course, 1.9));
        float reach = 0.13 - 0.025 * which;
        vec3 q = vec3(abs(p.x) - MOUTH - reach, (course - which - 0.5) * 0.25, p.z);
        stone = box(q, vec3(reach, 0.122, 0.1 + reach), 0.025);
        which += 20.0 + 3.0 * sign(p.x);
    }
    float sill = box(p - vec3(0.0, SILL - 0.05, 0.05), vec3(0.88, 0.05, 0.3), 0.022);
    float row = clamp(floor((SILL - 0.1 - p.y) / 0.165), 0.0, 2.0), along = p.x / 0.33 + 0.5 * row;
    vec3 q = vec3((fract(along) - 0.5) * 0.33, p.y - SILL + 0.1825 + 0.165 * row, p.z);
    float plinth = cut(box(q, vec3(0.163, 0.081, 0.27), 0.02), abs(p.x) - 0.82, 0.02);
    plinth = min(plinth, box(p - vec3(0.0, -0.68, 0.0), vec3(0.8, 0.26, 0.22), 0.0));
    return nearer(nearer(vec2(stone, which), sill, 40.0), plinth, 50.0 + floor(along) + 9.0 * row);
}

vec2 shape(vec3 p) {
    float heap = 0.6 * (length((p - vec3(0.0, SILL - 0.03, 0.0)) * vec3(0.3, 1.0, 0.7)) - 0.17);
    heap = max(heap + 0.035 * (noise(p * 17.0) - 0.5), SILL - p.y);
    return nearer(vec2(masonry(p).x + 0.008 * noise(p * 11.0), STONE), heap, COAL);
}

float bump(vec3 p, float material) {
    return 0.007 * rough(p * 26.0);
}

Finish finish(vec3 p, float material) {
    if (material == COAL) return Finish(vec3(0.012), 0.1, melt(1.1 * smoothstep(0.3, 0.85, noise(p * 17.0))));
    vec3 colour = vec3(0.1, 0.058, 0.045) * (0.55 + 0.7 * hash(vec3(masonry(p).y * 7.3))) * (0.5 + rough(p * 9.0));
    float soot = smoothstep(0.2, 0.9, p.y) * smoothstep(0.7, 0.0, abs(p.x));
    float fromMouth = max(length(vec2(p.x, max(p.y - SPRING, 0.0))) - MOUTH, SILL - p.y);
    vec3 firelit = vec3(9.0, 2.2, 0.3) * exp(-32.0 * fromMouth) + vec3(1.2, 0.3, 0.05) * exp(-8.0 * fromMouth);
    colour *= (1.0 - 0.6 * soot) * mix(0.3, 1.0, smoothstep(-0.9, -0.35, p.y));
    return Finish(colour * 0.7, 0.0, colour * firelit);
}
