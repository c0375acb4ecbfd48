uniform vec3 horizon;  // its middle, and the pixels to a unit
uniform vec2 sun;      // its place from there
uniform vec3 sunlight;

varying vec2 inRect;

void main() {
    vec2 here = (inRect - horizon.xy) / horizon.z;
    float low = clamp(inRect.y / horizon.y, 0.0, 1.0);
    vec3 colour = ramped(low * (0.25 + 0.75 * low) * (0.97 - clamp(here.x * 0.00016, -0.1, 0.15)));
    vec2 fromSun = here - sun;
    float glow = 1.0 / (1.0 + length(fromSun * vec2(0.6, 1.0)) / 150.0);
    colour += (1.0 - colour) * min(sunlight * glow * glow * glow, 1.0);
    gl_FragColor = vec4(colour + (fract(dot(inRect, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1.0);
}
