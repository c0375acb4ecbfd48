// Two tones, a shadow map and lamps, fading downwards into the mist.

const int MOST_LAMPS = 24;
const float MASONRY = 1.0, COURSES = 2.0, METAL = 3.0, WATER = 4.0, TURF = 5.0, CRYSTAL = 6.0;

uniform sampler2D air, depths, shadows, reflection;
uniform vec3 sunRight, sunUp, sunBack, light, shade;
uniform vec2 mistHeights;
uniform float water, lampCount;
uniform vec4 lampPlaces[MOST_LAMPS], lampColours[MOST_LAMPS];

varying vec3 position, normal;
varying vec4 paint;
varying float finishNumber;

bool finished(float finish) {
    return abs(finishNumber - finish) < 0.5;
}

vec2 spiral(int tap, float taps, float twist) {
    float angle = float(tap) * 2.4 + twist;
    return vec2(cos(angle), sin(angle)) * sqrt((float(tap) + 0.5) / taps);
}

float sunlit(vec3 facing, float twist) {
    vec3 lifted = position + facing * 0.08;
    vec2 spot = vec2(dot(lifted, sunRight), dot(lifted, sunUp)) * 0.5 + 0.5;
    float depth = 0.5 - (dot(lifted, sunBack) + 0.04) / DEPTH, open = 0.0;
    for (int tap = 0; tap < 6; tap++)
        open += step(depth, texture2D(shadows, spot + spiral(tap, 6.0, twist) * 0.035 * length(sunUp)).r);
    return open / 6.0;
}

// How far this lies behind the two points to either side of it, which on any flat face is 0.
float sunken(float depth, vec2 offset) {
    vec2 pixel = vec2(dFdx(inPicture.x), dFdy(inPicture.y));
    offset = floor(offset / (2.0 * halfSize * pixel) + 0.5) * pixel;
    return DEPTH * (depth - 0.5 * (texture2D(depths, inPicture + offset).r + texture2D(depths, inPicture - offset).r));
}

// Darker in creases, and brighter along edges.
float relief(float twist) {
    float depth = gl_FragCoord.z, crease = 0.0;
    for (int tap = 0; tap < 5; tap++) {
        vec2 offset = spiral(tap, 5.0, twist) * 0.55;
        float behind = sunken(depth, offset);
        crease += saturate(behind / length(offset)) * (1.0 - smoothstep(0.6, 1.8, behind));
    }
    float edge = saturate(-sunken(depth, vec2(0.0, 0.04)) * 70.0 - 0.1);
    return (1.0 - 0.1 * crease) * (1.0 + 0.2 * edge);
}

float pattern(vec3 facing) {
    float row = position.z / 0.42 + 100.13, upright = step(abs(facing.z), 0.3);
    float along = (abs(facing.x) > abs(facing.y) ? position.y : position.x) / 0.85 + 0.5 * floor(row) + 100.0;
    if (finished(MASONRY))
        return 1.0 + upright * ((random(floor(vec2(along, row))) - 0.5) * 0.15 - 0.1 * step(fract(row), 0.09));
    if (finished(COURSES))
        return 1.0 + step(abs(facing.z), 0.97) * (0.2 * (0.5 - fract(row * 2.0)));
    if (finished(TURF))
        return 0.82 + 0.3 * smoothNoise(position.xy * 0.45 + 90.0);
    return 1.0;
}

vec3 lamplight(vec3 facing) {
    vec3 sum = vec3(0.0);
    for (int lamp = 0; lamp < int(lampCount); lamp++) {
        vec3 towards = lampPlaces[lamp].xyz - position;
        float left = saturate(1.0 - length(towards) / lampPlaces[lamp].w);
        sum += lampColours[lamp].rgb * left * left * saturate(0.25 + 0.9 * dot(facing, normalize(towards)));
    }
    return sum;
}

vec3 waterColour(vec3 sky, float sun) {
    vec2 spot = pictureSpot() + 60.0;
    float ripple = smoothNoise(spot * vec2(0.9, 7.0)) - 0.5;
    vec4 mirrored = texture2D(reflection, inPicture + vec2(ripple * 0.12, 0.0) / halfSize);
    float crest = smoothstep(0.26, 0.42, ripple) * smoothstep(0.5, 0.9, smoothNoise(spot * vec2(0.22, 0.5)));
    vec3 colour = sky * (0.84 + 0.16 * sun) * (1.0 - 0.6 * mirrored.a) + 0.52 * mirrored.rgb;
    return colour + light * crest * 0.13;
}

void main() {
    if (water > 0.0 && mirror < 0.0 && position.z < 0.06) discard;
    vec3 face = cross(dFdx(position), dFdy(position)) * mirror;
    vec3 facing = normalize(normal) * (dot(normal, face) < 0.0 ? -1.0 : 1.0);
    vec4 sky = texture2D(air, inPicture);
    float twist = 6.283 * fract(dot(gl_FragCoord.xy, vec2(0.5, 0.25)) + 0.125 * mod(floor(gl_FragCoord.y / 2.0), 2.0));
    float sun = sunlit(facing, twist), shaping = mirror > 0.0 ? relief(twist) : 1.0;
    float brightness = 0.84 * saturate(dot(facing, sunBack) * 1.25) * sun + 0.2 * saturate(facing.z * 0.8 + 0.25);

    vec3 lamps = lamplight(facing);
    vec3 colour = paint.rgb * pattern(facing) * shaping * (mix(shade, light, brightness) + lamps);
    colour *= 0.94 + 0.035 * clamp(position.z, -4.0, 5.0);
    if (finished(METAL)) {
        float sheen = 0.5 + 0.5 * sin(dot(position, vec3(0.75, 0.5, 0.3)));
        float glint = pow(saturate(dot(facing, normalize(sunBack + viewBack))), 18.0);
        colour = colour * (0.74 + 0.44 * sheen) + light * paint.rgb * glint * 0.3 * sun;
    }
    if (finished(CRYSTAL)) {
        float facet = 0.5 + 0.5 * dot(facing, sunBack);
        colour = paint.rgb * (0.2 + 0.6 * facet) + 0.25 * pow(facet, 5.0) + 0.9 * (shaping - 1.0) * paint.rgb;
    }

    // Nothing lit may be as bright as the board's floors.
    colour /= 1.0 + 0.75 * max(dot(colour, vec3(0.4, 0.45, 0.15)) - 0.36, 0.0);

    float height = position.z + (0.5 - sky.a) * 0.4 * (mistHeights.y - mistHeights.x);
    float clear = smoothstep(mistHeights.x, mistHeights.y, height) * (1.0 - 0.3 * smoothstep(0.55, 1.1, inPicture.y));
    colour = mix(mix(sky.rgb, colour, clear), paint.rgb, paint.a * sqrt(clear));
    if (finished(WATER)) colour = mix(waterColour(sky.rgb, sun) + lamps * 0.14, paint.rgb, paint.a);
    gl_FragColor = vec4(colour, 1.0);
}
