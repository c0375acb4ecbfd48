// A baked thing that stands in the room, with its shadow.

uniform sampler2D art;
uniform vec4 rect;
uniform vec3 still;  // how well it is lit, chill, and half the width of its shadow on the floor

varying vec2 inRect;

const float MARGIN = 0.15;

vec4 seen(vec2 at) {
    vec2 within = step(abs(at - 0.5), vec2(0.5));
    return texture2D(art, vec2(at.x, 1.0 - at.y)) * within.x * within.y;
}

void main() {
    vec2 at = inRect / rect.zw * (1.0 + 2.0 * MARGIN) - MARGIN, aside = vec2(0.28) / rect.z;
    vec4 body = 0.5 * (seen(at + aside) + seen(at - aside));  // twice, as it may be shown much smaller
    float below = 0.85 - 0.85 * smoothstep(0.6, 1.25, length((at - vec2(0.49, 0.93)) / vec2(still.z + 0.001, 0.11)));
    float around = 0.7 - 0.7 * smoothstep(-0.08, 0.16, roundedBox(at - vec2(0.5, 0.55), vec2(0.34), 0.24));
    vec3 colour = body.rgb * vec3(mix(still.x, 1.0, 0.15), still.x, still.x);
    gl_FragColor = vec4(chilled(colour * (1.0 + 0.7 * still.y), still.y), mix(still.z > 0.0 ? below : around, 1.0, body.a));
}
