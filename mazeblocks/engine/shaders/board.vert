uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 board;    // its middle (x, z) and half its size
uniform vec3 evenLight;
uniform vec3 accentColour;
uniform vec4 accent;   // the accent light's position, and 1 over the board's size
uniform vec4 fogPlane;
uniform float fenced;  // 1 for an entity that is cut off at the board's edge
uniform vec2 pressed;  // a height, and the fraction that is lost of all that stands above it

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec2 p3d_MultiTexCoord0;

varying vec3 local;
varying vec3 world;
centroid varying vec3 normal;
varying float mark;
varying vec3 lightHere;
varying vec3 fromAccent;
varying float fogDepth;

void main() {
    // What reaches over the edge is pressed all but flat against it, which costs no test of each pixel.
    world = (p3d_ModelMatrix * p3d_Vertex).xyz;
    vec2 back = 0.99 * fenced * (clamp(world.xz, board.xy - board.zw, board.xy + board.zw) - world.xz);
    vec3 push = vec3(back.x, 0.0, back.y);
    world += push;
    local = p3d_Vertex.xyz + push * mat3(p3d_ModelMatrix) / dot(p3d_ModelMatrix[0].xyz, p3d_ModelMatrix[0].xyz);
    normal = mat3(p3d_ModelMatrix) * p3d_Normal;
    mark = p3d_MultiTexCoord0.x;
    fromAccent = (world - accent.xyz) * accent.w;
    lightHere = evenLight + 0.2 * accentColour / (0.37 + 7.0 * dot(fromAccent, fromAccent));  // as accentStrength
    fogDepth = dot(fogPlane, vec4(world, 1.0));
    float sunk = pressed.y * max(local.y - pressed.x, 0.0);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(local.x, local.y - sunk, local.z, 1.0);
}
