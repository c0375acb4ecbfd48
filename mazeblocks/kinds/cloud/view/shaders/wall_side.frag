// A wall's thickness and shadow, which lie to the lower right on the screen however it is turned.

uniform sampler2D art;
uniform float strength;

void main() {
    vec2 away = normalize(0.5 * dFdx(local.xz) - dFdy(local.xz));
    vec4 side = texture2D(art, local.xz + 0.5 - 0.028 * away) * vec4(0.56, 0.5, 0.68, 1.0);
    float shadow = 0.55 * halo(max(roundedBox(local.xz - 0.04 * away, vec2(0.43, 0.02), 0.02), 0.0), 0.095);
    gl_FragColor = vec4(side.rgb, max(side.a, shadow)) * strength * strength;
}
