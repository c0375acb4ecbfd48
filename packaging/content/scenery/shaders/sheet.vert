attribute vec4 p3d_Vertex;

void main() {
    inPicture = p3d_Vertex.xy * 0.5 + 0.5;
    gl_Position = vec4(p3d_Vertex.xy, 0.0, 1.0);
}
