// The mist that everything fades into: brightest behind the board. Alpha is how high its banks stand.

uniform vec3 corners, mist, glow;

float banks(vec2 point) {
    point += 40.0;
    return 0.55 * smoothNoise(point) + 0.28 * smoothNoise(point * 2.1) + 0.17 * smoothNoise(point * 4.3);
}

void main() {
    float bank = banks(pictureSpot() / vec2(8.0, 2.9));
    float away = length((inPicture * 2.0 - 1.0) / vec2(1.0, 1.35) * (halfSize.x > halfSize.y ? vec2(1.0) : vec2(0.55, 1.1)));
    away += (0.5 - bank) * 0.3;
    vec3 colour = mix(mist, corners, smoothstep(0.65, 1.6, away));
    gl_FragColor = vec4(mix(glow, colour, smoothstep(-0.15, 1.0, away)), bank);
}
