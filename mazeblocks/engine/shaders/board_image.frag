// Shows the cached board over the backdrop. The cache is lit by the accent light's steady colour, and what
// its pulse adds or takes away is put on here.

uniform sampler2D art;
uniform sampler2D backdrop;
uniform vec3 pulse;  // the light's colour, less its steady one

varying vec2 inArt;
varying vec2 inWindow;
varying vec2 inPool;

void main() {
    vec4 colour = texture2D(art, inArt);
    float lit = max(1.0 - dot(inPool, inPool), 0.0) * (0.8 - 0.8 * colour.g);  // what shines stays as it is
    gl_FragColor = vec4(colour.rgb * (1.0 + lit * pulse) + texture2D(backdrop, inWindow).rgb * (1.0 - colour.a), 1.0);
}
