// What the cloud's shaders share.

// A ramp of four colours: the sky's from the zenith down, or the cloud's from shade to light.
uniform vec3 ramp0;
uniform vec3 ramp1;
uniform vec3 ramp2;
uniform vec3 ramp3;

vec3 ramped(float share) {
    vec3 steps = clamp(3.0 * share - vec3(0.0, 1.0, 2.0), 0.0, 1.0);
    return mix(mix(mix(ramp0, ramp1, steps.x), ramp2, steps.y), ramp3, steps.z);
}

float scatter(vec2 point) {
    vec2 mixed = fract(point * vec2(0.3183, 0.3679) + 0.17) * 23.0;
    return fract(mixed.x * mixed.y * (mixed.x + mixed.y));
}

// A direction on the screen, with y up, as it lies on a card that may be turned. `point` is a point of the card.
vec2 onCard(vec2 point, vec2 direction) {
    vec2 right = normalize(dFdx(point));
    return direction.x * right + direction.y * vec2(-right.y, right.x);
}
