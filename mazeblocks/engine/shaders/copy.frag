uniform sampler2D art;

varying vec2 inArt;

void main() {
    gl_FragColor = texture2D(art, inArt);
}
