// Darkens the room behind a win's words, more so away from the grid.

uniform vec3 shade;  // the direction in which it deepens, and over how many pixels

varying vec2 inRect;

void main() {
    gl_FragColor = vec4(0.0, 0.0, 0.0, 0.82 * smoothstep(0.0, 1.0, dot(inRect, shade.xy) / shade.z));
}
