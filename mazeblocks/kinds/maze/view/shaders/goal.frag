// The goal: a gold ring round a dark socket, with a glint that travels round it.
uniform float goalTurn;
uniform float opened;  // it widens from 0 to 1 to take the orb
uniform float sealed;  // 1 puts it out, except on a board so large that it would be lost

void main() {
    float small = smoothstep(0.016, 0.04, cellPixel);
    float size = clamp(0.68 + 9.0 * cellPixel, 0.74, 0.94) * (1.0 + 0.38 * opened - 0.14 * sealed * (1.0 - small));
    vec2 point = local.xz / size;
    float pixel = cellPixel / size;
    float radius = length(point);
    float across = (radius - 0.19) / 0.044;
    vec2 outwards = point / max(radius, 0.001);
    float alight = 1.0 - sealed;

    vec4 colour = vec4(vec3(1.0, 0.5, 0.06) * max(0.6 * alight, 1.3 * small) * halo(radius - 0.18, 0.26 + 0.22 * small), 0.0);
    vec3 socket = vec3(0.17, 0.055, 0.03) + vec3(1.0, 0.45, 0.05) * 1.3 * halo(radius, 0.19) + halo(radius, 0.075) * 1.6;
    socket = mix(vec3(0.07, 0.05, 0.06), socket, alight * covered(radius - 0.19, pixel));
    colour = mix(colour, vec4(socket, 1.0), covered(length(point + vec2(0.0, 0.007)) - 0.254, pixel));

    float crown = sqrt(max(1.0 - across * across, 0.0));
    float lit = 0.62 * crown + 0.38 * across * dot(outwards, vec2(-0.55, 0.83));
    float glint = max(dot(outwards, vec2(cos(goalTurn), -sin(goalTurn))), 0.0);
    glint *= glint * glint;
    vec3 ring = mix(vec3(0.72, 0.36, 0.03), vec3(1.0, 0.76, 0.24), smoothstep(0.0, 0.55, lit));
    ring = mix(ring, vec3(1.0, 0.95, 0.72), alight * (0.7 * smoothstep(0.52, 0.8, lit) + 0.6 * glint * glint * crown));
    gl_FragColor = mix(colour, vec4(ring * min(0.92 + small + alight, 1.0), 1.0), covered((abs(across) - 1.0) * 0.044, pixel));
}
