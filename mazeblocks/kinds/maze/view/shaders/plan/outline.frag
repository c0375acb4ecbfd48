// A bold outline round a cell, with a dark edge that shows it on any floor.

uniform vec4 tint;
uniform vec3 style;  // the line, dashes, hatching

void main() {
    float pixel = pixelSize();
    vec2 away = abs(local.xz);
    float box = roundedBox(local.xz, vec2(0.472), 0.12);
    float line = abs(box) - max(0.019, pixel);
    line = max(line, style.y * (abs(fract(min(away.x, away.y) / 0.17) - 0.5) * 0.17 + 0.95) - 1.0) + 1.0 - style.x;
    float stripe = covered(abs(fract((local.x - local.z) * 5.0) - 0.5) / 7.0 - 0.016, pixel);
    vec4 colour = vec4(tint.rgb, 1.0);
    vec4 inside = style.z * mix(vec4(0.1 * tint.rgb * tint.rgb, 0.1), 0.36 * colour, stripe);
    vec4 edged = mix(inside * covered(box, pixel), vec4(0.0, 0.0, 0.0, 0.8), covered(line - 0.011, pixel));
    gl_FragColor = mix(edged, colour, covered(line, pixel));
}
