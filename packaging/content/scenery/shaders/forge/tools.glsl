// Noise, and distances to solids. A picture spans -1 to 1; y is up, and z comes towards the viewer.

varying vec2 frame;

const float TAU = 6.2831853;

struct Finish {
    vec3 colour;
    float polish;  // 0 for stone or wood, 1 for bright metal
    vec3 glow;
};

float hash(vec3 p) {
    p = fract(p * 0.1031);
    p += dot(p, p.zyx + 31.32);
    return fract((p.x + p.y) * p.z);
}

float noise(vec3 p) {
    vec3 i = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    vec2 o = vec2(0.0, 1.0);
    vec4 near = vec4(hash(i), hash(i + o.yxx), hash(i + o.xyx), hash(i + o.yyx));
    vec4 far = vec4(hash(i + o.xxy), hash(i + o.yxy), hash(i + o.xyy), hash(i + o.yyy));
    vec4 both = mix(near, far, f.z);
    return mix(mix(both.x, both.y, f.x), mix(both.z, both.w, f.x), f.y);
}

float rough(vec3 p) {
    return 0.55 * noise(p) + 0.28 * noise(p * 2.1 + 5.0) + 0.17 * noise(p * 4.3 + 9.0);
}

// The shallow bowls that a hammer leaves.
float dents(vec2 p) {
    float nearest = 9.0;
    for (int cell = 0; cell < 9; cell++) {
        vec2 at = floor(p) + vec2(mod(float(cell), 3.0), float(cell / 3)) - 1.0;
        vec2 away = at + vec2(hash(vec3(at, 1.0)), hash(vec3(at, 7.0))) - p;
        nearest = min(nearest, dot(away, away));
    }
    return nearest;
}

vec2 turned(vec2 p, float angle) {
    return vec2(cos(angle) * p.x - sin(angle) * p.y, sin(angle) * p.x + cos(angle) * p.y);
}

// Folds the plane into one of `count` wedges, about the y axis.
vec2 wedge(vec2 p, float count) {
    float angle = (fract(atan(p.x, p.y) / TAU * count + 0.5) - 0.5) * TAU / count;
    return length(p) * vec2(sin(angle), cos(angle));
}

float blend(float a, float b, float reach) {
    float near = max(reach - abs(a - b), 0.0) / reach;
    return min(a, b) - 0.25 * near * near * reach;
}

float cut(float a, float b, float reach) {
    return -blend(-a, -b, reach);
}

float box(vec2 p, vec2 halfSize, float radius) {
    vec2 beyond = abs(p) - halfSize + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

float box(vec3 p, vec3 halfSize, float radius) {
    vec3 beyond = abs(p) - halfSize + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0) - radius;
}

float rod(vec3 p, vec3 from, vec3 to, float first, float last) {
    float along = clamp(dot(p - from, to - from) / dot(to - from, to - from), 0.0, 1.0);
    return length(p - mix(from, to, along)) - mix(first, last, along);
}

// Of two parts, each a distance and a material, the nearer.
vec2 nearer(vec2 part, float distance, float material) {
    return part.x < distance ? part : vec2(distance, material);
}

vec3 melt(float heat) {
    return vec3(1.6 * heat, 0.75 * pow(heat, 3.0), 0.16 * pow(heat, 7.0));
}

Finish wroughtIron(vec3 p) {
    return Finish(vec3(0.075, 0.072, 0.08) * (0.6 + 0.9 * rough(p * 14.0)), 0.7, vec3(0.0));
}
