// Rays, ripples and sparks from the goal as the orb lands in it. They settle to a steady shine.
uniform float progress;

const float RAYS = 14.0;

void main() {
    float radius = length(local.xz);
    float turns = (atan(local.z, local.x + 0.00001) / 6.2832 + 0.5) * RAYS;
    float left = 1.0 - progress;
    float spread = 1.0 - left * left * left;
    float luck = fract(sin(floor(turns) * 12.99) * 437.58);
    float aside = (fract(turns) - 0.5) * radius * 6.2832 / RAYS;

    float rayLength = spread * mix(0.9, 1.25, mod(floor(turns), 2.0));
    float light = (0.9 + 1.2 * left) * halo(abs(aside), 0.05) * max(1.0 - radius / max(rayLength, 0.01), 0.0);
    light += (0.4 + left) * halo(abs(radius - 0.3 - 0.24 * spread), 0.022);
    light += (0.16 + left) * halo(abs(radius - 0.3 - 0.55 * spread), 0.016);
    light += (0.3 + 1.3 * left) * spread * halo(radius, 1.1);
    vec2 fromSpark = vec2(radius - 0.3 - (0.25 + 0.5 * luck) * spread, aside - (luck - 0.5) * 0.2);
    light += (1.2 + 2.0 * left) * halo(length(fromSpark), 0.012 + 0.022 * fract(luck * 7.0));
    light *= min(progress * 12.0, 1.0);
    gl_FragColor = vec4(vec3(1.0, 0.62, 0.16) * light + 0.2 * light * light, 0.0);
}
