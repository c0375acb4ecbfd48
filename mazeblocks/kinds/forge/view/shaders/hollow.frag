// A cell of a mould: sand in the colour of the metal that it wants, with that metal's shape pressed into it.

uniform sampler2D art;
uniform vec3 sand;
uniform vec4 hollow;  // 1 if it has one, how well its piece is seated, 1 if it is locked, and its glow

const float SIZE = 0.98;

void main() {
    vec2 p = local.xz, at = p / SIZE + 0.5;
    float edge = roundedBox(p, vec2(0.482), 0.05);
    float within = hollow.x * texture2D(art, at).a;
    float around = hollow.x * texture2D(art, at + vec2(-0.015, 0.03) * (1.0 - hollow.y), 2.4).a;
    vec3 colour = sand * (0.84 + 0.16 * luck(floor(p / cellPixel)) + 0.16 * p.y);
    colour *= 1.0 + smoothstep(-0.04, -0.01, edge) * (0.8 * p.y - 0.3 * p.x - 0.1);
    colour += hollow.z * 0.16 * hatching(p, cellPixel) + around * (0.4 * (0.2 + sand) + hollow.y * vec3(0.4, 0.16, 0.0));
    vec3 pressed = mix(sand * mix(0.04, 0.42, around * around), glowing(0.8 + 0.22 * around + 0.3 * hollow.w), hollow.y);
    colour = mix(colour, pressed, within) + glowing(0.75) * 0.45 * hollow.w;
    gl_FragColor = vec4(colour, 1.0) * covered(edge, cellPixel);
}
