// Round the floor, the hollow's shade creeps in between the cloud's billows.

uniform sampler2D art;  // red: how far a billow stands out; blue: the cloud's cover
uniform vec4 cloud;     // where that picture lies, from the middle of the board
uniform vec3 halfSize;  // and the margin round the cells
uniform vec3 deep;
uniform vec3 shallow;

void main() {
    vec2 share = (vec2(world.x - board.x, board.y - world.z) - cloud.xy) / cloud.zw;
    vec3 billow = texture2D(art, vec2(share.x, 1.0 - share.y)).rgb;
    float far = length(max(abs(local.xz) - halfSize.xy, 0.0)) / halfSize.z;
    float shade = 1.0 - smoothstep(-0.15, 1.0, far * clamp(2.8 * billow.r + 0.1, 1.0, 2.4));
    shade = max(shade * billow.b, 1.0 - smoothstep(0.05, 0.15, far));
    gl_FragColor = vec4(mix(shallow * vec3(1.1, 0.85, 1.05), fogged(deep * 0.72 * evenLight), shade * shade), 1.0) * shade;
}
