// Stripes on a room's block, which leave its corridor clear.
uniform vec4 tint;

void main() {
    float pixel = pixelSize();
    float block = max(roundedBox(local.xz, vec2(0.465), 0.1), 0.012 - trench(local.xz, middleLine(local.xz, openings)));
    float stripe = covered(abs(fract((world.x - world.z) * 5.0) - 0.5) / 7.0 - 0.016, pixel);
    gl_FragColor = mix(vec4(0.14 * tint.rgb * tint.rgb, 0.3), 0.42 * vec4(tint.rgb, 1.0), stripe) * covered(block, pixel);
}
