// A carved room's shape, with the measures of carved_meshes.py, and the light in it.
uniform vec4 openings;  // north, east, south, west
uniform vec4 joined;
uniform vec4 route;     // the openings that a winning route uses
uniform vec4 shape;     // an elbow's corner (x, z), 1 for an elbow, 1 for a dead end
uniform vec3 flood;     // the door that the light comes in by (x, z), and how far it has run from there
uniform vec3 blaze;     // the same for the winning route
uniform vec4 state;     // selected, locked, asleep, and a shade of its own

const float HALF_WAY = 0.16;
const vec3 FLOOD = vec3(0.078, 0.706, 1.0);
const vec3 BLAZE = vec3(1.0, 0.675, 0.15);
const vec3 GRAPHITE = vec3(0.2, 0.2, 0.225);

// To the middle line of the corridor that has these sides.
float middleLine(vec2 point, vec4 sides) {
    vec4 behind = min(vec4(point.yx, -point.yx), 0.0);
    vec4 squared = behind * behind + point.xyxy * point.xyxy + (1.0 - sides) * 9.0;
    float straight = sqrt(min(min(squared.x, squared.y), min(squared.z, squared.w)));
    vec2 bend = 0.25 - point * shape.xy;
    return mix(straight, abs(length(max(bend, 0.0)) + min(max(bend.x, bend.y), 0.0) - 0.25), shape.z);
}

// To the trench's walls, given the distance to its middle line.
float trench(vec2 point, float line) {
    return min(line - HALF_WAY, length(point) - 0.235 + 9.0 * (1.0 - shape.w));
}

// 1 where a light that comes in by a door has got to, and 0 ahead of it.
float reachedBy(vec3 light, vec2 point) {
    vec2 fromDoor = abs(point - 0.5 * light.xy);
    return clamp((light.z - fromDoor.x - fromDoor.y) * 2.5, 0.0, 1.0);
}

// How far out along an arm that ends at a shutter.
float towardsShutter(vec2 point) {
    vec4 along = (openings - joined) * vec4(point.yx, -point.yx);
    return max(max(along.x, along.y), max(along.z, along.w));
}

vec3 blockColour() {
    vec3 colour = mix(paletteBlock * (1.0 + state.w), mix(paletteBlock, GRAPHITE, 0.8), state.y);
    return mix(colour, paletteRim, 0.24 * state.x) * (1.0 - 0.52 * state.z);
}

float hatching(vec2 point, float pixel) {
    return state.y * covered(abs(fract((point.x + point.y) * 9.0) - 0.5) / 12.7 - 0.011, pixel);
}

// Adds light that never clips.
vec3 lightened(vec3 colour, vec3 light) {
    return colour + (1.0 - colour) * light / (1.0 + 0.6 * light);
}
