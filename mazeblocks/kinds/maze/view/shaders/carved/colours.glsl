// What lights a room, and the colours that its block, its floor and its flat picture share.
uniform sampler2D art;  // red: the material's shade; green: its inlay; blue: ice
uniform vec2 swatch;    // where this room is on it
uniform vec3 blockColour;
uniform vec3 inlayColour;
uniform vec3 floorColour;
uniform vec3 shutterColour;
uniform float locked;
uniform float inReach;
uniform vec4 shuttered; // the openings that meet no other
uniform vec4 offRoute;  // those that a winning route does not use
uniform vec3 flood;     // the door that the orb's light comes in by (x, z), and how far it has run from there
uniform vec3 winGlow;   // the same for the winning route,
uniform vec3 lamp;      // for the lamp's light,
uniform vec3 frost;     // and for the frost
uniform float hasLamp;

const vec3 FLOOD = vec3(0.078, 0.706, 1.0);
const vec3 BLAZE = vec3(1.0, 0.675, 0.15);
const vec3 EMBER = vec3(1.0, 0.4, 0.14);
const vec3 GLAZE = vec3(0.11, 0.28, 0.44);
const vec3 RIME = vec3(0.8, 0.94, 1.0);
const vec3 SHUTTER_ICE = vec3(0.36, 0.58, 0.8);
const vec2 IN_VIEW = vec2(0.0, 0.024);  // the near wall hides some of the floor, so its middle seems to be here

// 1 where a light that comes in by a door has got to, and 0 ahead of it.
float reachedBy(vec3 light, vec2 point) {
    vec2 fromDoor = abs(point - 0.5 * light.xy);
    return clamp((light.z - fromDoor.x - fromDoor.y) * 2.5, 0.0, 1.0);
}

vec3 materialAt(vec2 point) {
    return texture2D(art, 0.5 * point + swatch).rgb;
}

float hatching(vec2 point, float pixel) {
    return locked * covered(abs(fract((point.x + point.y) * 9.0) - 0.5) / 12.7 - 0.011, pixel);
}

// Adds light that never clips.
vec3 lightened(vec3 colour, vec3 hue, float strength) {
    return colour + (1.0 - colour) * hue * (strength / (1.0 + 0.5 * strength));
}

// No lamp may make a room that is out of reach look as if it could move.
vec3 roomLight() {
    return mix(evenLight, lightHere, inReach);
}

// A pale floor must not outshine the lit corridor.
vec3 unlitFloor() {
    vec3 light = roomLight();
    return floorColour * min(light, 0.8 + 0.18 * light);
}

// To the nearest of the beads that line a lamp-lit corridor, so that it differs in greyscale too.
float beads(vec2 point) {
    vec2 bend = 0.25 - point * shape.xy;
    float curved = shape.z * step(0.0, min(bend.x, bend.y));
    vec2 away = mix(abs(point), bend, curved);
    away = vec2(max(away.x, away.y), min(away.x, away.y));
    vec2 inner = away - mix(0.104 + 0.02 * shape.w, 0.106, curved);
    vec2 outer = away - mix(vec2(0.34, 0.1), vec2(0.323, 0.134), curved);
    return sqrt(min(dot(inner, inner), dot(outer, outer)));
}

// Where the orb's light moves no rooms, it is only a road down the middle. `line` is the distance to that.
vec3 withRoad(vec3 colour, float line, float lit) {
    float wider = 0.5 * cellPixel;
    vec3 road = mix(vec3(0.03, 0.17, 0.55), mix(vec3(0.05, 0.56, 1.0), vec3(0.35, 0.9, 1.0), halo(line, 0.075)), covered(line - 0.046 - wider, cellPixel));
    road = mix(road, vec3(1.0), covered(line - 0.012, cellPixel));
    return mix(colour, road, lit * covered(line - 0.057 - wider, cellPixel));
}
