// Distances to shapes: negative inside, positive outside.

float roundedBox(vec2 point, vec2 halfSize, float radius) {
    vec2 beyond = abs(point) - halfSize + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// How much of this pixel the shape covers. `pixel` is a pixel's size in the shape's units.
float covered(float distance, float pixel) {
    return clamp(0.5 - distance / pixel, 0.0, 1.0);
}

// 1 at the shape, dying away over `reach`.
float halo(float distance, float reach) {
    float left = clamp(1.0 - distance / reach, 0.0, 1.0);
    return left * left;
}

vec4 premultiplied(vec4 colour) {
    return vec4(colour.rgb * colour.a, colour.a);
}
