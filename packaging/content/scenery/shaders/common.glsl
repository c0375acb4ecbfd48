const float DEPTH = 240.0;  // of all that a camera sees

uniform vec3 viewRight, viewUp, viewBack;
uniform vec2 halfSize;  // of the picture, in the units of the solids
uniform float mirror;   // -1 while the reflection is drawn

varying vec2 inPicture;  // from 0 to 1

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

float random(vec2 seed) {
    vec3 mixed = fract(seed.xyx * vec3(0.1731, 0.1279, 0.1423));
    mixed += dot(mixed, mixed.zxy + 31.7);
    return fract((mixed.x + mixed.z) * mixed.y);
}

float smoothNoise(vec2 point) {
    vec2 cell = floor(point), share = smoothstep(0.0, 1.0, fract(point)), step = vec2(1.0, 0.0);
    return mix(
        mix(random(cell), random(cell + step), share.x),
        mix(random(cell + step.yx), random(cell + 1.0), share.x),
        share.y);
}

vec2 pictureSpot() {
    return (inPicture * 2.0 - 1.0) * halfSize;
}
