uniform vec4 glow;  // its centre and radii
uniform vec3 night;
uniform vec3 haze;

varying vec2 inRect;

void main() {
    vec2 away = (inRect - glow.xy) / glow.zw;
    float near = max(1.0 - 0.62 * dot(away, away), 0.0);
    float dither = fract(dot(inRect, vec2(0.7549, 0.5698))) - 0.5;  // so dark a gradient would show bands
    gl_FragColor = vec4(mix(night, haze, near * near * near) + dither / 255.0, 1.0);
}
