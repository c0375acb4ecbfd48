// A baked piece of metal, with its shadow. The room's light plays over it as it slides, and it can glow.
// In a round it rides on an iron slab, which is lit by the coals below.

uniform sampler2D art;
uniform vec4 piece;  // its size, its glow, chill, and how well it is lit
uniform vec4 slab;   // 1 if it has one, the hearth's heat, its own glow, and 1 if it is locked or 2 for a pivot

vec4 slabAt(vec2 p) {
    float isPivot = step(1.5, slab.w), isLocked = slab.w - 2.0 * isPivot;
    float edge = roundedBox(p, vec2(0.474), mix(0.075 - 0.06 * isLocked, 0.474, isPivot));
    float bevel = clamp(edge * 40.0 + 1.4, 0.0, 1.0), low = 0.5 - 0.5 * (world.z - board.y) / board.w;
    float towardsKey = dot(p, keyLight.xz);
    vec3 colour = mix(vec3(0.125, 0.105, 0.112), vec3(0.15, 0.12, 0.21), isPivot) * (1.0 + 0.6 * towardsKey);
    colour += isLocked * (0.05 + 0.09 * hatching(p, cellPixel));
    colour = fogged(colour * (1.0 + 2.5 * bevel * towardsKey) * lightHere + 0.07 * accentSheen());
    float underlit = 0.05 * (0.5 - p.y) + bevel * clamp(-2.0 * p.y - 0.4, 0.0, 0.55), rim = halo(-edge, 0.25);
    colour += vec3(1.0, 0.14, 0.02) * slab.y * (0.4 + 0.6 * low) * underlit;
    colour += vec3(1.0, 0.33, 0.06) * slab.z * (0.2 + 0.3 * rim) + 0.15 * piece.z * rim * rim;
    colour *= 1.0 - min(0.6, 3.0 * halo(length(p - 0.06 * shadowFall), 0.58 * piece.x));
    return vec4(colour, 1.0) * covered(edge, cellPixel);
}

vec4 shadowAt(vec2 at) {
    float uncut = clamp(8.0 - 16.0 * max(abs(local.x), abs(local.z)), 0.0, 1.0);
    return vec4(0.0, 0.0, 0.0, 0.62 * uncut * texture2D(art, at - 0.05 * shadowFall, 2.0).a);
}

// The branches are on uniforms, and spare a software renderer much of the work.
void main() {
    vec2 at = local.xz / piece.x + 0.5;
    vec4 body = texture2D(art, at, -0.4), under;
    float bright = dot(body.rgb, vec3(0.33));
    float sheen = abs(fract(0.37 * world.x - 0.27 * world.z + 0.8 * (local.x - local.z)) - 0.5) - 0.25;
    body.rgb *= piece.w + 0.9 * sheen * bright;
    body = shaded(body);
    if (piece.y > 0.0) body.rgb = mix(body.rgb, glowing(0.62 + 0.65 * bright) * body.a, piece.y);
    if (slab.x > 0.5) under = slabAt(local.xz); else under = shadowAt(at);
    body += under * (1.0 - body.a);
    gl_FragColor = vec4(chilled(body.rgb, 0.9 * piece.z), body.a);
}
