// The table's lights and fog, and what table.vert hands to every shader on it.

uniform vec3 eye;
uniform vec4 board;   // its middle (x, z) and half its size
uniform vec4 accent;  // the accent light's position and reach
uniform float cellPixel;  // the size of a pixel in the middle of the board, in cells
uniform vec3 accentColour;
uniform vec3 keyLight;  // towards it
uniform struct { vec4 color; } p3d_Fog;

uniform vec3 paletteBlock;
uniform vec3 paletteRim;
uniform vec3 paletteFloor;
uniform vec3 paletteShutter;
varying vec3 local;
varying vec3 world;
centroid varying vec3 normal;  // or a bevel thinner than a pixel is lit from outside itself, and sparkles
varying float mark;

const vec2 SHADOW_FALL = vec2(0.63, -0.5);       // per unit of height

float pixelSize() {
    return max(length(fwidth(local.xz)) * 0.75, 0.0001);
}

float accentStrength() {
    vec2 away = (world.xz - accent.xz) / accent.w;
    return 1.0 / (1.0 + 7.0 * dot(away, away));
}

vec3 fogged(vec3 colour) {
    vec2 place = (world.xz - board.xy) / (max(board.z, board.w) + 0.3);
    return mix(colour, p3d_Fog.color.rgb, clamp(0.08 + 0.13 * place.y + 0.05 * place.x * place.x, 0.0, 1.0));
}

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
    vec3 body = colour * (0.36 + 0.22 * key + 0.14 * sky + 0.24 * near * sky);
    vec3 shine = mix(colour, vec3(1.0), 0.6) * (0.42 * band + 0.75 * glint);
    shine += mix(accentColour, vec3(1.0), 0.45) * rim * (0.5 + 0.5 * near);
    // Where the surface turns within a pixel, a highlight would come and go in dashes, so it is evened out.
    return body + mix(shine, colour * 0.22, smoothstep(0.2, 0.75, length(fwidth(facing))));
}
