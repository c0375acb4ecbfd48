uniform sampler2D art;
uniform vec4 light;  // alpha: how much it flashes
uniform float strength;

void main() {
    vec4 colour = shaded(texture2D(art, local.xz + 0.5));
    gl_FragColor = mix(colour, colour.aaaa, 0.8 * light.a) * strength;
}
