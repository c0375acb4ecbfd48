// The fire in the hearth's mouth. It sinks with the heat, and leaves a thread of smoke.

uniform vec4 rect;
uniform vec2 warmth;  // heat, chill

varying vec2 inRect;

void main() {
    vec2 p = (inRect / rect.zw * 2.0 - 1.0) * vec2(1.0, -1.0);
    float heat = warmth.x, up = p.y + 0.36;
    float mouth = step(length(vec2(p.x, max(p.y - 0.14, 0.0))), 0.62) * step(-0.42, p.y);
    float sway = p.x + 0.22 * up * (mottle(vec2(p.x * 3.0, up * 4.5) + 9.0 * heat) - 0.5);
    float tongues = 0.6 * mottle(vec2(sway * 10.0, up * 1.8 + 3.0)) + 0.4 * mottle(vec2(sway * 23.0, up * 3.6));
    float reach = (0.2 + 0.95 * heat) * (0.35 + 0.95 * tongues) * max(1.0 - 2.2 * sway * sway, 0.02);
    float flame = 1.0 - up / reach, alive = step(0.01, heat);
    vec3 colour = vec3(0.025, 0.015, 0.015) + glowing(heat * 0.3 * halo(length(vec2(0.7 * p.x, up)), 1.7));
    float blaze = smoothstep(0.0, 0.1, flame) * (0.47 + 0.55 * flame + 0.17 * smoothstep(0.3, 0.36, flame)) * (0.6 + 0.4 * heat);
    colour = max(colour, alive * glowing(blaze)) + alive * glowing(0.5) * 0.16 * heat * halo(max(-flame, 0.0), 0.9);
    float thread = abs(p.x - 0.13 * up * sin(up * 9.0)) / (0.02 + 0.16 * up);
    colour += warmth.y * vec3(0.17, 0.2, 0.25) * halo(thread, 1.0) * halo(max(up, 0.0), 2.0);
    gl_FragColor = vec4(colour, 1.0) * mouth;
}
