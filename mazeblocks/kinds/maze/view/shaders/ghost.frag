// The plan of a room that is about to be painted.

uniform vec4 openings;
uniform vec4 tint;

void main() {
    float pixel = pixelSize();
    float plan = min(roomWalls(local.xz, openings) + 0.012, corridors(local.xz, openings) - 0.02);
    vec4 veil = vec4(0.03, 0.08, 0.2, 0.62) * covered(roundedBox(local.xz, vec2(0.46), 0.11), pixel);
    gl_FragColor = mix(veil, premultiplied(tint), covered(plan, pixel));
}
