void main() {
    gl_FragColor = blockSurface(false);
}
