// The goal's disc, the ring that turns round it, and the ripple of a win.

uniform vec4 tint;
uniform float goalTurn;
uniform float ripple;  // runs from 0 to 1, and rests there

const float DISC = 0.115;
const float RING = 0.215;
const float TUBE = 0.024;

vec4 over(vec4 below, vec3 colour, float cover) {
    return mix(below, vec4(colour, 1.0), cover);
}

void main() {
    float size = 0.94 + min(8.0 * cellPixel, 0.7);  // it must still be found on a large board
    vec2 point = local.xz / size;
    float pixel = pixelSize() / size;
    float radius = length(point);
    float tube = max(TUBE, 0.8 * pixel);
    vec4 colour = vec4(tint.rgb * (0.3 * halo(radius, 0.46) + 0.16 * halo(abs(radius - RING), 0.08)), 0.0);

    colour = over(colour, tint.rgb * vec3(0.62, 0.5, 0.4), covered(length(point + vec2(0.0, 0.022)) - DISC, pixel));
    vec3 face = tint.rgb * (0.95 + point.y) + 0.6 * halo(radius, DISC * 1.15) + 0.25 * halo(abs(radius - DISC), 0.025);
    colour = over(colour, face, covered(radius - DISC, pixel));

    // Three arcs with round ends.
    float third = mod(atan(point.y, point.x + 0.00001) + goalTurn, 2.0944) - 1.0472;
    vec2 onRing = vec2(radius - RING, max(abs(third) - 0.8, 0.0) * RING) / tube;
    float crown = sqrt(max(1.0 - dot(onRing, onRing), 0.0));
    float lean = onRing.x * dot(point, vec2(-0.6, 0.8)) / max(radius, 0.01);
    vec3 arc = tint.rgb * (0.6 + 0.4 * crown + 0.2 * lean) + 0.45 * pow(crown, 6.0);
    colour = over(colour, arc, covered((length(onRing) - 1.0) * tube, pixel));

    float spread = 1.0 - (1.0 - ripple) * (1.0 - ripple);
    colour.rgb += tint.rgb * (1.0 - ripple) * 1.3 * halo(abs(radius * size - 0.2 - 0.68 * spread), 0.1);
    gl_FragColor = colour;
}
