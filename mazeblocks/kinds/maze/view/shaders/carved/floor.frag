void main() {
    gl_FragColor = floorSurface(false);
}
