// A shut gate: a dome of light with a lattice on it, clear enough to show the room under it.
uniform vec4 tint;  // alpha: how much of it still stands

void main() {
    const float RADIUS = 0.41;
    vec2 point = local.xz / RADIUS;
    float distance = length(local.xz) - RADIUS;
    vec3 facing = vec3(point, sqrt(max(1.0 - dot(point, point), 0.0)));
    vec3 onDome = vec3(facing.x, facing.y * 0.891 - facing.z * 0.454, facing.y * 0.454 + facing.z * 0.891);
    vec2 plan = onDome.xy / (1.0 + max(onDome.z, 0.0)) * 2.6;
    vec3 lines = abs(fract(vec3(plan.y, dot(plan, vec2(0.866, 0.5)), dot(plan, vec2(0.866, -0.5))) + 0.5) - 0.5);
    float lattice = covered(min(min(lines.x, lines.y), lines.z) * 0.22 - 0.002, cellPixel) * step(0.0, onDome.z);

    float rim = halo(facing.z, 0.9);
    float foot = halo(abs(onDome.z - 0.06), 0.1);
    float glint = halo(length(facing - vec3(-0.45, 0.55, 0.7)), 0.3);
    vec3 inside = tint.rgb * (0.05 + 0.9 * rim + 0.16 * lattice + 0.8 * foot) + 0.35 * (rim * rim + foot * foot + glint);
    vec4 outside = vec4(tint.rgb * 0.4 * halo(distance, 0.14), 0.0);
    gl_FragColor = mix(outside, vec4(inside, 0.06 + 0.5 * rim), covered(distance, cellPixel)) * tint.a;
}
