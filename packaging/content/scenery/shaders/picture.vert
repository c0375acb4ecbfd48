#version 120

attribute vec4 p3d_Vertex;
attribute vec2 p3d_MultiTexCoord0;

varying vec2 here;   // from 0 to 1
varying vec2 frame;  // from -1 to 1

void main() {
    here = p3d_MultiTexCoord0;
    frame = here * 2.0 - 1.0;
    gl_Position = vec4(frame, 0.0, 1.0);
}
