// The camera is orthographic, so a picture can be cropped anywhere.

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 coat;
attribute float finish;

varying vec3 position, normal;
varying vec4 paint;
varying float finishNumber;

void main() {
    position = p3d_Vertex.xyz;
    normal = p3d_Normal;
    paint = coat;
    finishNumber = finish;
    vec3 seen = position * vec3(1.0, 1.0, mirror);
    gl_Position = vec4(dot(seen, viewRight), dot(seen, viewUp), -2.0 * dot(seen, viewBack) / DEPTH, 1.0);
    inPicture = gl_Position.xy * 0.5 + 0.5;
}
