// The lights and the fog, as lights.py reads them from the scene, and what board.vert hands on.

uniform vec3 keyLight;      // towards it; zero while it is off
uniform vec3 keyColour;
uniform vec3 evenLight;     // the key light and the ambient light, on a level surface
uniform vec2 shadowFall;    // (x, z) per unit of height
uniform vec3 accentColour;  // without its pulse, which board_image.frag adds
uniform vec3 fogColour;

uniform vec3 eye;
uniform vec4 board;       // its middle (x, z) and half its size
uniform float cellPixel;  // the size of a pixel in the middle of the board, in cells
uniform vec3 paletteBlock;
uniform vec3 paletteInlay;
uniform vec3 paletteRim;

varying vec3 local;
varying vec3 world;
centroid varying vec3 normal;  // or a bevel thinner than a pixel is lit from outside itself, and sparkles
varying float mark;
varying vec3 lightHere;   // all the light that falls here: about 1 on an ordinary board
varying vec3 fromAccent;  // in board sizes
varying float fogDepth;

float pixelSize() {
    return max(length(fwidth(local.xz)) * 0.75, 0.0001);
}

// 1 right under the accent light, at the height that a theme hangs it.
float accentStrength() {
    return 1.0 / (0.37 + 7.0 * dot(fromAccent, fromAccent));
}

// The accent light's reflection, which shows its pool even on a surface too dark to be brightened.
vec3 accentSheen() {
    float near = accentStrength();
    return accentColour * near * near;
}

// The key light on a bevel, which catches it best when it is low and in front.
vec3 keyOnEdge() {
    return keyColour * clamp(0.25 + 1.5 * dot(normal.xz, keyLight.xz), 0.0, 1.0);
}

float fogAmount() {
    float clear = clamp(1.0 - fogDepth, 0.0, 1.0);
    return 1.0 - clear * clear;
}

vec3 fogged(vec3 colour) {
    return mix(colour, fogColour, fogAmount());
}

// For what the player must read: thin fog all but spares it, and thick fog still hides it.
vec3 barelyFogged(vec3 colour) {
    float amount = fogAmount();
    return mix(colour, fogColour, amount * amount);
}

// Lights and fogs a colour that is premultiplied by its alpha.
vec4 shaded(vec4 colour) {
    float amount = fogAmount();
    return vec4(mix(colour.rgb * lightHere, fogColour * colour.a, amount * amount), colour.a);
}
