uniform sampler2D art;
uniform vec4 rect;
uniform vec4 tint;

varying vec2 inRect;

void main() {
    gl_FragColor = texture2D(art, inRect / rect.zw) * premultiplied(tint);
}
