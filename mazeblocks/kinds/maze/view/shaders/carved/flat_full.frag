void main() {
    gl_FragColor = flatSurface(true);
}
