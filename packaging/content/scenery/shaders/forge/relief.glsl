// A surface that tiles, for the game to light: red and green are its slopes, and blue is how pale it is.
// VARIANT 0 is a wall of rough ashlar, and 1 a floor of riveted plates under drifts of sand.

float tiling(vec2 p, float period) {
    vec2 i = floor(p * period), f = smoothstep(0.0, 1.0, fract(p * period));
    vec4 at = mod(vec4(i, i + 1.0), period);
    vec2 low = vec2(hash(vec3(at.xy, period)), hash(vec3(at.zy, period)));
    vec2 both = mix(low, vec2(hash(vec3(at.xw, period)), hash(vec3(at.zw, period))), f.y);
    return mix(both.x, both.y, f.x);
}

float grit(vec2 p) {
    return 0.5 * tiling(p, 19.0) + 0.27 * tiling(p, 43.0) + 0.15 * tiling(p, 97.0) + 0.08 * tiling(p, 211.0);
}

// Each gives a height and a paleness.
vec2 stones(vec2 p) {
    vec2 q = p + 0.009 * (vec2(tiling(p, 17.0), tiling(p + 0.5, 14.0)) - 0.5);
    float courses = q.y * 8.0 + 0.2 * sin(q.y * TAU * 3.0), row = mod(floor(courses), 8.0);
    float along = (q.x + hash(vec3(row, 3.0, 1.0))) * 4.0;
    along += 0.2 * sin(along * TAU / 4.0 + row * 2.4) + 0.12 * sin(along * TAU / 2.0 + row);
    float luck = hash(vec3(mod(floor(along), 4.0), row, 5.0) * 3.7);
    vec2 within = (fract(vec2(along, courses)) - 0.5) / vec2(4.0, 8.0);
    float inside = -box(within, vec2(0.123, 0.0605), 0.016) - 0.007 * (grit(p) - 0.4);
    float stone = smoothstep(-0.001, 0.013, inside);
    float height = stone * (0.006 + 0.007 * grit(p) + 0.1 * (luck - 0.5) * within.x * 0.3);
    return vec2(height, mix(0.14, (0.42 + 0.36 * luck) * (0.7 + 0.6 * grit(p + 0.3)), smoothstep(-0.001, 0.005, inside)));
}

vec2 sand(vec2 p) {
    vec2 within = (fract(p * 3.0) - 0.5) / 3.0, tread = fract(p * 36.0) - 0.5;
    float inside = -box(within, vec2(0.165), 0.008), odd = mod(floor(p.x * 36.0) + floor(p.y * 36.0), 2.0);
    float rib = smoothstep(0.1, 0.0, box(turned(tread, TAU * (0.125 + 0.25 * odd)), vec2(0.36, 0.04), 0.04));
    float rivet = smoothstep(0.008, 0.003, length(abs(within) - 0.152));
    float plate = 0.003 * (smoothstep(0.0, 0.004, inside) + rivet) + 0.0008 * rib * step(0.026, inside);
    float drift = 0.55 * tiling(p, 3.0) + 0.3 * tiling(p, 7.0) + 0.15 * grit(p), grains = tiling(p, 380.0);
    float buried = smoothstep(0.5, 0.62, drift + 0.12 * (grains - 0.5));
    float ripples = 0.0006 * sin(TAU * (26.0 * p.y + 9.0 * p.x) + 22.0 * drift);
    float dune = 0.003 + 0.04 * (drift - 0.56) + ripples + 0.0005 * grains;
    float pale = (0.25 + 0.2 * grit(p)) * smoothstep(-0.002, 0.002, inside);
    return mix(vec2(plate, pale), vec2(dune, 0.6 + 0.22 * grains), buried);
}

vec2 surface(vec2 p) {
    return VARIANT == 0 ? stones(p) : sand(p);
}

void main() {
    vec2 p = 0.5 * frame + 0.5, here = surface(p), aside = vec2(0.0007, 0.0);
    vec2 slope = (here.x - vec2(surface(p + aside).x, surface(p + aside.yx).x)) / aside.x;
    gl_FragColor = vec4(0.5 + 0.5 * slope / sqrt(1.0 + dot(slope, slope)), here.y, 1.0);
}
