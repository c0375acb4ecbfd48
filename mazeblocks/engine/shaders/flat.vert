// Places a unit square on the part of `rect` that is shown. Everything is in pixels, from the top left.

uniform vec2 window;
uniform vec4 rect;
uniform vec4 shown;

attribute vec4 p3d_Vertex;

varying vec2 inRect;
varying vec2 inArt;     // for a texture that fills `rect`
varying vec2 inWindow;  // for one that fills the window

void main() {
    vec2 pixel = shown.xy + p3d_Vertex.xy * shown.zw;
    inRect = pixel - rect.xy;
    inArt = vec2(inRect.x, rect.w - inRect.y) / rect.zw;
    inWindow = vec2(pixel.x, window.y - pixel.y) / window;
    gl_Position = vec4(inWindow * 2.0 - 1.0, 0.0, 1.0);
}
