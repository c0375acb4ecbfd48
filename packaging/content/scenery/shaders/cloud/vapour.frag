#version 120
// Lights a relief. Sharp and blurred slopes are mixed, so that its balls read as one mass.
// Red is the tone, green the sun's glow on the underside, blue the cover, and alpha how far a billow stands out.

uniform sampler2D fine;
uniform sampler2D soft;
uniform sampler2D broad;
uniform vec4 frame;
uniform vec3 base;  // where the cloud frays out, how much lower that is in the middle, and over what height
uniform float grain;

varying vec2 here;

float scatter(vec2 point) {
    return fract(sin(dot(point, vec2(127.1, 311.7))) * 43758.5453);
}

float noise(vec2 point) {
    vec2 cell = floor(point), share = smoothstep(0.0, 1.0, fract(point));
    return mix(mix(scatter(cell), scatter(cell + vec2(1, 0)), share.x),
               mix(scatter(cell + vec2(0, 1)), scatter(cell + 1.0), share.x), share.y);
}

float wisps(vec2 point) {
    return 0.53 * noise(point) + 0.27 * noise(point * 2.1) + 0.13 * noise(point * 4.3) + 0.07 * noise(point * 8.7) - 0.5;
}

void main() {
    vec2 place = frame.xy + here * frame.zw;
    float foot = base.x + base.y * (1.0 - smoothstep(200.0, 340.0, abs(place.x)));
    float low = smoothstep(foot - base.z, foot, place.y);
    vec2 warp = vec2(wisps(place / 19.0), wisps(place / 19.0 + 40.0)) * grain;
    warp.x += 0.6 * base.z * low * wisps(place / vec2(90.0, 8.0));
    vec2 at = here + warp / frame.zw;
    vec4 sharp = texture2D(fine, at), near = texture2D(soft, at), far = texture2D(broad, at);
    vec3 facing = normalize(vec3((sharp.rg * 0.25 + near.rg * 0.75 + far.rg * 0.9 - 0.95) * 1.6, 0.6));

    float shadow = 0.0;
    for (float reach = 5.0; reach < 70.0; reach += 5.0) {
        float above = texture2D(soft, at + vec2(-0.84, -0.54) * reach / frame.zw).b - near.b;
        shadow += clamp(above * 16.0 - reach * 0.022, 0.0, 1.0) / 13.0;
    }
    float high = 1.0 - smoothstep(frame.y, base.x + 70.0, place.y);
    float sunlit = smoothstep(-0.2, 0.95, dot(facing, normalize(vec3(-0.72, -0.55, 0.38))));
    float tone = 0.21 + 0.2 * high + sunlit * (0.3 + 0.27 * high) * (1.0 - 0.75 * shadow);
    tone += 0.9 * (sharp.b - near.b) + 0.35 * (near.b - far.b) - place.x * 0.0002 - 0.13 * low;
    float underside = clamp(facing.y * 0.8 - facing.x * 0.55, 0.0, 1.0) * low * (1.0 - smoothstep(-500.0, 300.0, place.x));

    float cover = mix(sharp.a, smoothstep(0.25, 0.95, near.a), 0.25 + 0.75 * low);
    cover *= 1.0 - smoothstep(-0.26, 0.16, (place.y - foot) / base.z + 0.42 * wisps(place / vec2(110.0, 11.0)));
    gl_FragColor = vec4(tone, underside, cover, 0.5 + 9.0 * (near.b - far.b));
}
