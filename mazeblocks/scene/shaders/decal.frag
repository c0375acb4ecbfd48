uniform sampler2D art;
uniform vec4 tint;

void main() {
    gl_FragColor = texture2D(art, vec2(0.5 + local.x, 0.5 - local.z)) * premultiplied(tint);
}
