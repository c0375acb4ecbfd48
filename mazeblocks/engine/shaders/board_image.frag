// Shows the cached board over the backdrop. The cache is lit by the accent light's steady colour, and what
// its pulse adds or takes away is put on here.

uniform sampler2D art;
uniform sampler2D backdrop;
uniform vec4 rect;
uniform vec3 pool;            // its centre, and 1 over the square of its radius
uniform vec3 pulse;           // the light's colour, less its steady one
uniform float edgeSharpness;  // low for a zoomed board, whose cut edges fade

varying vec2 inRect;
varying vec2 inArt;
varying vec2 inWindow;

void main() {
    vec4 colour = texture2D(art, inArt);
    vec2 away = rect.xy + inRect - pool.xy;
    float lit = max(1.0 - dot(away, away) * pool.z, 0.0) * (1.0 - colour.g);  // what shines stays as it is
    colour.rgb *= 1.0 + 0.8 * lit * pulse;
    vec2 toEdge = min(inRect, rect.zw - inRect);
    colour *= min(min(toEdge.x, toEdge.y) * edgeSharpness, 1.0);
    gl_FragColor = vec4(colour.rgb + texture2D(backdrop, inWindow).rgb * (1.0 - colour.a), 1.0);
}
