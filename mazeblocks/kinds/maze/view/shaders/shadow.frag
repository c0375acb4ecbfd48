uniform float strength;

void main() {
    gl_FragColor = vec4(0.0, 0.0, 0.0, strength) * (1.0 - smoothstep(-0.1, 0.22, roundedBox(local.xz, vec2(0.46), 0.12)));
}
