uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec2 p3d_MultiTexCoord0;

varying vec3 local;
varying vec3 world;
varying vec3 normal;
varying float mark;

void main() {
    local = p3d_Vertex.xyz;
    world = (p3d_ModelMatrix * p3d_Vertex).xyz;
    normal = mat3(p3d_ModelMatrix) * p3d_Normal;
    mark = p3d_MultiTexCoord0.x;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
