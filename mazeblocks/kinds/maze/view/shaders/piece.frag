// A sprite, on a square with room for it to grow: it must still be found on a large board.
uniform sampler2D art;
uniform vec4 tint;

void main() {
    vec2 point = local.xz / clamp(0.76 + 16.0 * cellPixel, 1.0, 1.3);
    float inside = step(max(abs(point.x), abs(point.y)), 0.5);
    gl_FragColor = texture2D(art, 0.5 + point, -0.6) * premultiplied(tint) * inside;
}
