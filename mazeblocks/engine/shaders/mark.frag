// An outline round a cell: whole, only its corners, or dashed.

uniform vec4 tint;
uniform vec2 style;  // corners, dashes

void main() {
    vec2 away = abs(local.xz);
    float pixel = pixelSize();
    float along = min(away.x, away.y);
    float width = max(0.008 + 0.012 * style.x + 0.006 * style.y, 0.7 * pixel);
    float line = abs(roundedBox(local.xz, vec2(0.478), 0.13)) - width;
    line = max(line, style.x * (1.26 - along) - 1.0);
    line = max(line, style.y * (abs(fract(along / 0.14) - 0.5) * 0.14 + 0.958) - 1.0);
    vec4 colour = premultiplied(tint);
    gl_FragColor = mix(vec4(colour.rgb * 0.22 * halo(line, 0.06), 0.0), colour, covered(line, pixel));
}
