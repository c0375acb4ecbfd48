void main() {
    gl_FragColor = flatSurface(false);
}
