// A baked piece of metal with its shadow. The room's light plays over it as it slides, and it can glow.

uniform sampler2D art;
uniform vec4 piece;  // its size, its glow, chill, and how well it is lit

void main() {
    vec2 at = local.xz / piece.x + 0.5;
    vec4 body = texture2D(art, at, -0.4);
    float shadow = texture2D(art, at + vec2(-0.025, 0.055), 2.2).a * smoothstep(0.5, 0.44, max(abs(local.x), abs(local.z)));
    float bright = dot(body.rgb, vec3(0.33));
    float sheen = sin(2.3 * world.x - 1.7 * world.z + 5.0 * (local.x - local.z));
    vec3 colour = body.rgb * (piece.w + 0.22 * sheen * bright);
    colour = mix(colour, glowing(0.62 + 0.65 * bright) * body.a, piece.y);
    gl_FragColor = vec4(chilled(colour, 0.85 * piece.z), max(body.a, 0.62 * shadow));
}
