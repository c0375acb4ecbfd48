// A room as a nudge shows it, on its way to where it belongs.
uniform vec4 tint;

void main() {
    float pixel = pixelSize();
    float path = covered(trench(local.xz, middleLine(local.xz, openings)), pixel);
    vec4 colour = mix(vec4(0.36 * tint.rgb * tint.rgb, 0.78), vec4(mix(tint.rgb, vec3(1.0), 0.3), 0.94), path);
    gl_FragColor = premultiplied(colour) * tint.a * covered(roundedBox(local.xz, vec2(0.47), 0.1), pixel);
}
