// Places a unit square on the part of `rect` that is shown. Everything is in pixels, from the top left.

uniform vec2 window;
uniform vec4 rect;
uniform vec4 shown;

attribute vec4 p3d_Vertex;

varying vec2 inRect;

void main() {
    vec2 pixel = shown.xy + p3d_Vertex.xy * shown.zw;
    inRect = pixel - rect.xy;
    gl_Position = vec4((pixel / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
