// A cell of a mould: sand in the colour of the metal that it wants, with that metal's shape pressed into it.

uniform sampler2D art;
uniform vec3 sand;
uniform vec4 hollow;  // 1 if it has one, how well its piece is seated, 1 if it is locked, and its glow

const float SIZE = 0.98;

void main() {
    vec2 p = local.xz, at = p / SIZE + 0.5;
    float edge = roundedBox(p, vec2(0.482), 0.05);
    float within = hollow.x * texture2D(art, at).a;
    float around = hollow.x * texture2D(art, at - 0.028 * shadowFall * (1.0 - hollow.y), 2.4).a;
    float towardsKey = dot(p, keyLight.xz);
    vec3 colour = sand * (0.84 + 0.16 * luck(floor(p / cellPixel)) + 0.25 * towardsKey);
    colour *= 1.0 + smoothstep(-0.04, -0.01, edge) * (1.35 * towardsKey - 0.1);
    colour += hollow.z * 0.16 * hatching(p, cellPixel) + around * (0.4 * (0.2 + sand) + hollow.y * vec3(0.4, 0.16, 0.0));
    colour = barelyFogged(mix(colour, sand * mix(0.04, 0.42, around * around), within) * lightHere);
    colour = mix(colour, glowing(0.8 + 0.22 * around + 0.3 * hollow.w), within * hollow.y) + glowing(0.75) * 0.45 * hollow.w;
    gl_FragColor = vec4(colour, 1.0) * covered(edge, cellPixel);
}
