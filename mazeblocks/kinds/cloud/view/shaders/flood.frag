// The water spreads from the fields, and its waves are closer together far away.

uniform vec4 rect;
uniform vec3 horizon;  // its middle, and the pixels to a unit
uniform float flood;

varying vec2 inRect;

void main() {
    vec2 here = (rect.xy + inRect - horizon.xy) / horizon.z;
    float depth = 900.0 / (here.y + 24.0);
    float wave = sin(depth * 5.0 + 1.6 * sin(here.x * depth * 0.0022 + depth * 2.3));
    float spread = length((here - vec2(0.0, 62.0)) / vec2(620.0, 56.0)) + 0.04 * wave;
    float under = smoothstep(0.0, 30.0, here.y) * (1.0 - smoothstep(-0.03, 0.0, spread - 2.2 * flood * flood));
    vec3 water = mix(ramp3, ramp1, clamp(here.y / 110.0, 0.0, 1.0)) * vec3(0.6, 0.9, 1.15);
    gl_FragColor = vec4(water * (1.0 + max(0.45 - here.y / 340.0, 0.0) * smoothstep(0.8, 1.0, wave)), 1.0) * 0.8 * under;
}
