// What the forge's shaders share.

float luck(vec2 p) {
    vec3 q = fract(p.xyx * 0.1031);
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
}

float mottle(vec2 p) {
    vec2 i = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    vec2 low = vec2(luck(i), luck(i + vec2(1.0, 0.0))), high = vec2(luck(i + vec2(0.0, 1.0)), luck(i + 1.0));
    vec2 both = mix(low, high, f.y);
    return mix(both.x, both.y, f.x);
}

// From black at 0, through red and orange, to nearly white a little over 1.
vec3 glowing(float heat) {
    heat = max(heat, 0.0);
    float cubed = heat * heat * heat;
    return min(vec3(1.7 * heat, 0.08 * heat + 0.62 * cubed, 0.02 * heat + 0.2 * cubed * cubed), vec3(1.0, 0.96, 0.8));
}

vec3 chilled(vec3 colour, float chill) {
    return mix(colour, dot(colour, vec3(0.25, 0.5, 0.25)) * vec3(0.56, 0.68, 0.9), chill);
}

float hatching(vec2 p, float pixel) {
    return covered(abs(fract((p.x + p.y) * 7.0) - 0.5) / 9.9 - 0.012, pixel);
}

// A baked relief's light from a lamp that lies `towards` it, in the picture's directions with y up.
float raked(vec3 relief, vec3 towards) {
    return max(dot(vec3(2.0 * relief.xy - 1.0, 0.8), normalize(towards)), 0.0);
}
