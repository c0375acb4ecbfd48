void main() {
    gl_FragColor = blockSurface(true);
}
