// The light on everything but the pieces: a warm key, a cold window, and a fire behind. A model gives finish().

const vec3 KEY = vec3(0.55, 0.65, 0.55);

vec3 lit(vec3 p, vec3 facing, float material, float open, float seen) {
    Finish surface = finish(p, material);
    vec3 mirrored = reflect(normalize(vec3(0.3 * frame, -1.0)), facing);
    vec3 key = normalize(KEY), window = normalize(vec3(-0.75, 0.45, 0.45));
    vec3 diffuse = vec3(1.25, 0.74, 0.42) * max(dot(facing, key), 0.0) * seen;
    diffuse += (vec3(0.13, 0.17, 0.28) * max(dot(facing, window), 0.0) + vec3(0.075, 0.05, 0.05)) * open;
    vec3 shine = vec3(5.0, 3.3, 2.0) * pow(max(dot(mirrored, key), 0.0), 7.0) * seen;
    shine += vec3(1.1, 1.45, 2.1) * pow(max(dot(mirrored, window), 0.0), 6.0) * open;
    shine += vec3(0.3, 0.27, 0.3) * smoothstep(-0.5, 0.6, mirrored.y) * open;
    float grazing = pow(1.0 - max(facing.z, 0.0), 2.5) * smoothstep(-0.9, 0.3, facing.y) * open;
    vec3 fire = vec3(2.2, 0.55, 0.08) * grazing * (0.03 + 0.2 * surface.polish + 0.9 * surface.colour);
    return surface.colour * mix(diffuse, 0.35 * diffuse + shine, surface.polish) + fire + surface.glow;
}
