uniform sampler2D art;
uniform vec4 tint;

void main() {
    gl_FragColor = texture2D(art, local.xz + 0.5, -0.5) * premultiplied(tint);
}
