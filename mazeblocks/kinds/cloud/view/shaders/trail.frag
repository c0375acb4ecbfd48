uniform vec4 tint;

void main() {
    float spot = length(vec2(local.x, (fract(local.z * 7.0) - 0.5) / 7.0)) - 0.026;
    gl_FragColor = premultiplied(tint) * covered(spot, pixelSize());
}
