// A line with a dark edge. `mark` is the distance from its middle.

uniform vec4 tint;
uniform float halfWidth;

void main() {
    float pixel = pixelSize();
    float edge = abs(mark) - halfWidth;
    gl_FragColor = vec4(tint.rgb * covered(edge + 0.008, pixel), covered(edge - 0.008, pixel));
}
