// Vapour has no glint: light wraps right round it, and it is brightest at the edge that faces the light.

uniform vec3 colour;
uniform vec3 shade;

void main() {
    vec3 facing = normalize(normal);
    float lit = smoothstep(-0.75, 1.05, dot(facing, keyLight));
    gl_FragColor = vec4(fogged(mix(shade, colour, lit)), 1.0);
}
