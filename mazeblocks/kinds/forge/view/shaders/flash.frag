// The flash of a blow, and the sparks that fly from it.

uniform vec4 tint;
uniform float progress;

const float SPARKS = 11.0;

void main() {
    float radius = length(local.xz);
    float turns = (atan(local.z, local.x + 0.00001) / 6.2832 + 0.5) * SPARKS;
    float luck = fract(sin(floor(turns) * 12.99 + floor(world.x - local.x + 0.5) * 3.7) * 437.58);
    float left = 1.0 - progress;
    float flown = (0.45 + 0.35 * luck) * (1.0 - left * left * left);
    vec2 fromSpark = vec2((radius - flown) * 0.3, (fract(turns) - 0.5) * radius * 6.2832 / SPARKS);
    float light = 1.3 * left * left * left * halo(radius, 0.85) + 2.2 * left * halo(length(fromSpark), 0.03);
    gl_FragColor = vec4(tint.rgb * vec3(1.0, 0.8, 0.55) * light, 0.0);
}
