uniform vec4 tint;

void main() {
    gl_FragColor = premultiplied(tint) * covered(length(local.xz) - 0.47, pixelSize());
}
