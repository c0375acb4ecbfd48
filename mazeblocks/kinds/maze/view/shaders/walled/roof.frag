// A pane of glass, seen by little more than the light that slides across it.

void main() {
    float sheen = halo(abs(local.x - local.z * 0.8 + 0.3), 0.3) + 0.6 * halo(abs(local.x - local.z * 0.8), 0.07);
    gl_FragColor = premultiplied(vec4(0.6, 0.8, 1.0, 0.018 + 0.04 * sheen));
}
