// Lays the backdrop over the cut edges of a zoomed board, so that they fade.

uniform sampler2D backdrop;
uniform vec4 rect;
uniform float width;

varying vec2 inRect;
varying vec2 inWindow;

void main() {
    vec2 toEdge = min(inRect, rect.zw - inRect);
    gl_FragColor = vec4(texture2D(backdrop, inWindow).rgb, 1.0) * max(1.0 - min(toEdge.x, toEdge.y) / width, 0.0);
}
