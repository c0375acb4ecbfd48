uniform sampler2D air;

void main() {
    gl_FragColor = vec4(texture2D(air, inPicture).rgb, 1.0);
}
