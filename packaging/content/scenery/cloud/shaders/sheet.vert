#version 120

attribute vec4 p3d_Vertex;
attribute vec2 p3d_MultiTexCoord0;

varying vec2 here;

void main() {
    here = p3d_MultiTexCoord0;
    gl_Position = vec4(here * 2.0 - 1.0, 0.0, 1.0);
}
