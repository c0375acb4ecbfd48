// The top of a wall. It is of one colour, so that walls that meet are one.

uniform sampler2D art;
uniform vec4 light;  // a flash or gilding, and how much of it
uniform float strength;

void main() {
    vec4 colour = shaded(texture2D(art, local.xz + 0.5));
    gl_FragColor = vec4(mix(colour.rgb, light.rgb * colour.a, light.a), colour.a) * strength;
}
