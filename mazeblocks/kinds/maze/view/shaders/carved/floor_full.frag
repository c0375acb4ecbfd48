void main() {
    gl_FragColor = floorSurface(true);
}
