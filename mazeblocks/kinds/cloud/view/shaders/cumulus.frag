// A baked cloud holds its tone in red, the sun's glow on its underside in green, and its cover in blue.

uniform sampler2D art;

varying vec2 inArt;

void main() {
    vec3 baked = texture2D(art, inArt).rgb;
    vec3 colour = ramped(baked.r) + baked.g * ramp2 * vec3(0.55, 0.36, 0.2);
    gl_FragColor = vec4(colour, 1.0) * clamp(baked.b * 1.1 - 0.05, 0.0, 1.0);
}
