// One layer of a piece's shadow, as dark as its `mark`.

void main() {
    gl_FragColor = vec4(0.0, 0.0, 0.0, mark);
}
