// `mark` is 1 on the lamps beside a door, and -1 on the block that the room stands on.

uniform vec3 metalColour;
uniform vec4 glowColour;   // alpha: the start reaches this room
uniform vec4 routeColour;  // alpha: the route runs through it

// Metal is mostly what it mirrors: a dark room, a bright band overhead, and the two lights.
vec3 metal(vec3 colour, vec3 facing) {
    vec3 mirrored = reflect(normalize(world - eye), facing);
    float key = max(dot(facing, keyLight), 0.0);
    float sky = smoothstep(-0.35, 0.95, mirrored.y);
    float across = mirrored.x * 3.2 + mirrored.z * 2.0 - 0.95;
    float band = (halo(abs(across + 0.16), 0.34) + 0.55 * halo(abs(across - 0.36), 0.18)) * sky;
    float glint = pow(max(dot(mirrored, keyLight), 0.0), 14.0);
    float rim = halo(length(mirrored - vec3(0.15, 0.62, -0.77)), 0.75);
    float near = accentStrength();
    vec3 body = colour * (0.36 + 0.22 * key + 0.14 * sky + 0.3 * accentColour * near * sky);
    vec3 shine = mix(colour, vec3(1.0), 0.6) * (0.42 * band + 0.75 * glint);
    shine += (0.55 * accentColour + dot(accentColour, vec3(0.22))) * rim * (0.5 + 0.5 * near);
    // Where the surface turns within a pixel, a highlight would come and go in dashes, so it is evened out.
    return body + mix(shine, colour * 0.22, smoothstep(0.2, 0.75, length(fwidth(facing))));
}

void main() {
    vec3 facing = normalize(normal);
    float pixel = cellPixel;
    float upright = 1.0 - facing.y;
    float height = smoothstep(0.06, 0.3, local.y);
    vec3 colour = metal(metalColour, facing) * mix(0.6, 1.0, height);
    colour += metalColour * upright * height * height * 0.16;
    colour = mix(colour, metalColour * (0.16 + 2.4 * local.y), max(-mark, 0.0));

    // Brushed along the wall. The grain fades out before it is fine enough to shimmer.
    float depth = roundedBox(local.xz, vec2(0.405), 0.058) + local.y;
    float grain = sin(depth * 310.0) * sin(depth * 127.0 + 1.0);
    colour *= (1.0 + 0.07 * grain * halo(pixel, 0.016)) * evenLight;

    vec3 light = mix(glowColour.rgb, routeColour.rgb, routeColour.a);
    float inward = max(-dot(facing.xz, normalize(local.xz)), 0.0);
    colour += light * glowColour.a * inward * 0.2;
    vec3 lamp = mix(mix(metalColour * 1.25, vec3(0.8, 0.92, 1.0), 0.5) * evenLight, mix(light, vec3(1.0), 0.4) * 1.2, glowColour.a);
    colour = mix(colour, lamp * mix(0.45, 1.0, height), max(mark, 0.0) * 0.85);
    colour = mix(colour, metalColour * (0.2 + 0.36 * height * facing.y) * evenLight, 0.8 * smallness(pixel));
    gl_FragColor = vec4(fogged(colour), 1.0);
}
