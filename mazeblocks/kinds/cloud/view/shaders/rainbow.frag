uniform vec4 rect;
uniform float drawn;  // from its left foot to its right

varying vec2 inRect;

void main() {
    vec2 here = (inRect - vec2(rect.z / 2.0, rect.w)) / rect.w;
    float across = (1.0 - length(here)) / 0.15;  // from 0 at its red edge to 1 at its violet one
    float along = 0.5 + 0.5 * here.x;
    vec3 colour = clamp(abs(fract(vec3(0.0, 2.0 / 3.0, 1.0 / 3.0) + across * 0.95 - 0.12) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
    colour = smoothstep(0.0, 1.0, colour);
    float band = smoothstep(0.0, 0.2, across) * (1.0 - smoothstep(0.7, 1.0, across));
    float shown = clamp((drawn * 1.15 - along) / 0.15, 0.0, 1.0) * smoothstep(0.0, 0.2, -here.y);
    shown *= 1.0 - 0.7 * smoothstep(0.75, 0.9, along);  // the stars stand there;
    gl_FragColor = vec4(mix(colour, vec3(1.0), 0.34) * 0.64, 0.5) * band * shown;
}
