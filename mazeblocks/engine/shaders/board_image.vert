// As flat.vert, for the cached board. All that can be is worked out here, since a software renderer pays for
// each uniform that a fragment shader reads, at every pixel of every frame.

uniform vec2 window;
uniform vec4 rect;
uniform vec4 cached;  // the pixels that the texture stands for
uniform vec3 pool;    // the accent light's: its centre and radius

attribute vec4 p3d_Vertex;

varying vec2 inArt;
varying vec2 inWindow;
varying vec2 inPool;

void main() {
    vec2 pixel = rect.xy + p3d_Vertex.xy * rect.zw;
    inArt = vec2(pixel.x - cached.x, cached.y + cached.w - pixel.y) / cached.zw;
    inWindow = vec2(pixel.x, window.y - pixel.y) / window;
    inPool = (pixel - pool.xy) / pool.z;
    gl_Position = vec4(inWindow * 2.0 - 1.0, 0.0, 1.0);
}
