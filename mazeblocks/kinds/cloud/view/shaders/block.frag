// A block as a bead of coloured glass: lit from within, with a glint and its emblem on top.

uniform vec4 colour;  // alpha: how much it flashes
uniform sampler2D art;

const float ART_SPAN = 2.5;

void main() {
    vec3 facing = normalize(normal);
    vec3 view = normalize(eye - world);
    vec3 mirrored = reflect(-view, facing);
    float edge = 1.0 - max(dot(facing, view), 0.0);
    vec3 body = colour.rgb * (0.5 + 0.5 * max(dot(facing, keyLight), 0.0));
    body += colour.rgb * 0.5 * halo(length(facing - vec3(0.45, 0.5, -0.74)), 0.85);  // light that has come through
    vec4 emblem = texture2D(art, 0.5 + local.xz / ART_SPAN);
    body = body * (1.0 - emblem.a) + emblem.rgb;
    body += mix(colour.rgb, vec3(1.0), 0.5) * 0.45 * edge * edge * edge;
    body += 0.85 * smoothstep(0.9, 0.975, dot(mirrored, normalize(vec3(-0.62, 0.55, 0.56))));
    gl_FragColor = vec4(mix(body, vec3(1.0), 0.8 * colour.a), 1.0);
}
