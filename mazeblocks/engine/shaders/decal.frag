uniform sampler2D art;
uniform vec4 tint;

void main() {
    gl_FragColor = texture2D(art, 0.5 + local.xz) * premultiplied(tint);
}
