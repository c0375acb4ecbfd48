// A baked plate, sunk into mist wherever the board or words lie over it.

uniform sampler2D art;
uniform vec4 rect;
uniform vec2 plate;  // its size as shown
uniform vec2 fold;  // how far its halves are moved towards each other
uniform vec4 board, spare;  // the centre and half size of each
uniform vec2 mistiness;  // how thick the mist is over those two
uniform vec2 hudCorner;
uniform vec3 corners, mist, glow;

varying vec2 inRect;

void main() {
    vec2 fromMiddle = inRect - 0.5 * rect.zw;
    vec3 colour = texture2D(art, 0.5 + vec2(1.0, -1.0) * (fromMiddle + sign(fromMiddle) * fold) / plate).rgb;

    float unit = min(rect.z, rect.w);
    float fromBoard = roundedBox(inRect - board.xy, board.zw, 0.3 * min(board.z, board.w)) / unit;
    vec3 air = mix(glow, mist, smoothstep(0.2, 1.5, length((inRect - board.xy) / (board.zw + 0.2 * unit))));
    air = mix(air, mist, 0.8 * smoothstep(0.4, 1.0, (inRect.y - board.y) / board.w));  // in the board's shadow
    colour = mix(colour, air, mistiness.x * (1.0 - smoothstep(-0.04, 0.08, fromBoard)));
    if (fold.x > 0.0) colour = mix(air, colour, smoothstep(0.0, 2.5 * fold.x, abs(fromMiddle.x)));  // over the seam

    float fromSpare = length((inRect - spare.xy) / spare.zw);
    colour = mix(colour, mist, 0.93 * mistiness.y * (1.0 - smoothstep(0.62, 1.45, fromSpare)));

    float fromCorner = length((0.5 * rect.zw - abs(fromMiddle)) / min(hudCorner, rect.zw * vec2(0.7, min(0.3, 0.3 * rect.z / rect.w))));
    colour = mix(colour, mix(corners, mist, 0.35), 0.74 * (1.0 - smoothstep(0.25, 1.15, fromCorner)));

    float dither = fract(dot(inRect, vec2(0.7549, 0.5698))) - 0.5;  // so dark a gradient would show bands
    gl_FragColor = vec4(colour + 1.5 * dither / 255.0, 1.0);
}
