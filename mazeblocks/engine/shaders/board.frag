// Shows the board's texture over the backdrop, and swells and dims the accent light's pool on it.

uniform sampler2D art;
uniform sampler2D backdrop;
uniform vec2 window;
uniform vec4 rect;
uniform vec3 pool;  // its centre and radius
uniform float pulse;
uniform float fade;  // pixels over which a zoomed board's cut edges fade

varying vec2 inRect;

void main() {
    vec4 colour = texture2D(art, vec2(inRect.x, rect.w - inRect.y) / rect.zw);
    vec2 away = (rect.xy + inRect - pool.xy) / pool.z;
    float lit = max(1.0 - dot(away, away), 0.0) * (1.0 - colour.g);  // what shines by itself stays as it is
    colour.rgb *= 1.0 + pulse * lit * vec3(0.16, 0.2, 0.17);
    vec2 toEdge = min(inRect, rect.zw - inRect);
    colour *= min(min(toEdge.x, toEdge.y) / fade, 1.0);
    vec3 behind = texture2D(backdrop, vec2(rect.x + inRect.x, window.y - rect.y - inRect.y) / window).rgb;
    gl_FragColor = vec4(colour.rgb + behind * (1.0 - colour.a), 1.0);
}
