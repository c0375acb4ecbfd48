// Polished metal. `mark` is 1 on a flat top, which is shaded as a slight dome so that it has a sheen.

uniform vec4 tint;  // alpha: above 1, it glows

void main() {
    vec3 facing = normalize(normalize(normal) + mark * vec3(local.x, 0.0, local.z) * 1.0);
    vec3 mirrored = reflect(normalize(world - eye), facing);
    float key = max(dot(facing, keyLight), 0.0);
    float across = dot(mirrored, vec3(0.8, 0.1, -0.6));
    float bands = halo(abs(across + 0.52), 0.42) + 0.55 * halo(abs(across + 0.02), 0.16) + 0.7 * halo(abs(across - 0.75), 0.4);
    float sky = smoothstep(-0.6, 0.9, mirrored.y);
    float glint = pow(max(dot(mirrored, keyLight), 0.0), 10.0);
    float grain = sin((local.x + local.z) * 260.0) * sin((local.x + local.z) * 97.0) * halo(pixelSize(), 0.02);

    vec3 colour = tint.rgb * (0.17 + 0.24 * key + 0.22 * sky + 0.6 * bands) * (1.0 + 0.1 * grain * mark);
    colour += mix(tint.rgb, vec3(1.0), 0.65) * (0.3 * bands * bands + 0.42 * glint);
    colour += tint.rgb * vec3(0.3, 0.16, 0.08) * (1.0 - sky);  // the hearth, seen in its flanks
    gl_FragColor = vec4(mix(barelyFogged(colour * lightHere), tint.rgb * tint.a, clamp(tint.a - 1.0, 0.0, 1.0)), 1.0);
}
