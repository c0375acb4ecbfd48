uniform sampler2D art;
uniform vec4 tint;

varying vec2 inArt;

void main() {
    gl_FragColor = texture2D(art, inArt) * premultiplied(tint);
}
