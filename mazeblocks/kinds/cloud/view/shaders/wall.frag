uniform vec4 colour;  // alpha: how much it flashes
uniform vec2 finish;  // metal, porous

void main() {
    vec3 facing = normalize(normal);
    vec3 paint = colour.rgb * (0.42 + 0.4 * max(dot(facing, keyLight), 0.0) + 0.25 * facing.y);
    vec3 surface = mix(paint, metal(colour.rgb, facing), mix(0.25, 0.7, finish.x));
    vec2 pores = (local.xz + local.y * vec2(0.3, 1.0)) * 13.0;
    pores.x += 0.5 * floor(pores.y);
    surface *= 1.0 - 0.45 * finish.y * (1.0 - smoothstep(0.16, 0.3, length(fract(pores) - 0.5)));
    surface *= mix(0.65, 1.0, smoothstep(0.0, 0.16, local.y) + step(0.99, facing.y) * step(local.y, 0.1));
    gl_FragColor = vec4(mix(fogged(surface), vec3(1.0), 0.7 * colour.a), 1.0);
}
