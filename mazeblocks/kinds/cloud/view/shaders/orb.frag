// The sun, or a star.

uniform vec4 rect;
uniform float strength;

varying vec2 inRect;

void main() {
    gl_FragColor = vec4(1.0, 0.96, 0.84, 1.0) * strength * covered(length(inRect - rect.zw / 2.0) - rect.z / 2.0 + 1.0, 1.5);
}
