// One cell's share of the line round a stack. It is open towards the stack's other cells.

uniform vec4 tint;
uniform vec4 joined;  // west, east, south, north
uniform vec2 stroke;  // its weight, and 1 for dashes

void main() {
    vec2 p = local.xz;
    vec2 open = mix(joined.xz, joined.yw, step(0.0, p));
    vec2 folded = abs(p) * (1.0 - open);
    float line = abs(roundedBox(folded, vec2(0.495), 0.09)) - max(0.014 * stroke.x, 0.6 * cellPixel);
    line = max(line, stroke.y * (abs(fract(min(abs(p.x), abs(p.y)) * 5.0) - 0.5) * 0.2 + 0.94) - 1.0);
    float own = step(max(abs(p.x) * open.x, abs(p.y) * open.y), 0.5);
    vec4 glow = vec4(tint.rgb * vec3(1.0, 0.6, 0.25) * 0.5 * halo(line, 0.1), 0.0);
    gl_FragColor = own * mix(glow, premultiplied(tint), covered(line, cellPixel));
}
