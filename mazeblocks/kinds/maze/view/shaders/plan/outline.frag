// A bold outline round a cell, with a dark edge that shows it on any floor.

uniform vec4 tint;
uniform float dashed;

void main() {
    float pixel = pixelSize();
    vec2 away = abs(local.xz);
    float box = roundedBox(local.xz, vec2(0.472), 0.12);
    float line = abs(box) - max(0.019, pixel);
    line = max(line, dashed * (abs(fract(min(away.x, away.y) / 0.17) - 0.5) * 0.17 + 0.95) - 1.0);
    gl_FragColor = vec4(tint.rgb * covered(line, pixel), 0.8 * covered(line - 0.011, pixel) + 0.2 * covered(line, pixel));
}
