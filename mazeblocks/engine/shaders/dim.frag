uniform float strength;

void main() {
    gl_FragColor = vec4(0.0, 0.0, 0.0, strength);
}
