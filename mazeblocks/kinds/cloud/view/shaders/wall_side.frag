// A wall's thickness, which lies to the lower right on the screen however it is turned, and its shadow.

uniform sampler2D art;
uniform float strength;

void main() {
    vec4 side = texture2D(art, local.xz + 0.5 - onCard(local.xz, vec2(0.0125, -0.025))) * vec4(vec3(0.56, 0.5, 0.68) * evenLight, 1.0);
    vec2 fall = onCard(local.xz, 0.04 * shadowFall);
    float shadow = 0.6 * halo(max(roundedBox(local.xz - fall, vec2(0.43, 0.02), 0.02), 0.0), 0.095);
    gl_FragColor = vec4(mix(side.rgb, fogColour * side.a, fogAmount()), max(side.a, shadow)) * strength * strength;
}
