// The line round both pieces of a fused pair.

uniform vec4 tint;

void main() {
    float pixel = pixelSize();
    float line = abs(roundedBox(local.xz, vec2(0.965, 0.465), 0.12)) - max(0.011, 0.6 * pixel);
    gl_FragColor = mix(vec4(tint.rgb * 0.25 * halo(line, 0.03), 0.0), vec4(tint.rgb, 1.0), covered(line, pixel));
}
