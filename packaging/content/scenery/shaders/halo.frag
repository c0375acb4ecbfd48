varying vec3 normal;  // where this is in its halo; z is 1 in a beam, which runs along x
varying vec4 paint;

void main() {
    float left = saturate(1.0 - length(normal.xy));
    float ball = left * left * (0.35 + 0.65 * left * left);
    float fan = pow(saturate(1.0 - normal.x), 1.6) * (1.0 - smoothstep(0.4, 1.0, abs(normal.y) / max(normal.x, 0.001)));
    gl_FragColor = vec4(paint.rgb * paint.a * mix(ball, fan, normal.z), 0.0);
}
