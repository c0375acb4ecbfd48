// The ring that the markers ride on. Angles are measured clockwise from its lowest point.

uniform float radius;
uniform vec3 colour;
uniform vec3 arcColour;
uniform float hinted;  // dashes run from this angle to the bottom
uniform float won;     // the ring is lit this far up each side

void main() {
    float pixel = pixelSize();
    float off = abs(length(local.xz) - radius);
    float angle = atan(-local.x, -local.z);
    float dash = abs(fract(angle * radius / 0.42) - 0.5) * 0.42;
    float onArc = step(0.0, angle * hinted) * step(abs(angle), abs(hinted) - 0.001);
    float lit = max(onArc * covered(length(vec2(max(dash - 0.07, 0.0), off)) - 0.06, pixel),
                    step(abs(angle), won - 0.001) * (covered(off - 0.045, pixel) + 0.4 * halo(off, 0.28)));
    vec4 line = vec4(colour, 1.0) * (0.7 * covered(off - 0.02, pixel) + 0.16 * halo(off, 0.28)) * (1.0 - 0.7 * onArc);
    gl_FragColor = mix(line, vec4(arcColour, 1.0), min(lit, 1.0));
}
