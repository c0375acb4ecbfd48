uniform sampler2D art;
uniform vec4 rect;
uniform vec4 tint;

varying vec2 inRect;

void main() {
    gl_FragColor = texture2D(art, vec2(inRect.x, rect.w - inRect.y) / rect.zw) * premultiplied(tint);
}
