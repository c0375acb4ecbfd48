// The baked land, in the sky's light. It is mirrored where the window is wider than it.

uniform sampler2D art;
uniform vec4 rect;
uniform vec4 picture;  // where it lies
uniform vec3 horizon;  // its middle, and the pixels to a unit
uniform vec2 weather;  // how far it takes the sky's colours, and the glory of a win

varying vec2 inRect;

void main() {
    vec2 pixel = rect.xy + inRect;
    vec2 share = (pixel - picture.xy) / picture.zw;
    vec4 land = texture2D(art, vec2(1.0 - abs(1.0 - abs(share.x)), 1.0 - share.y));
    float light = dot(land.rgb, vec3(0.3, 0.55, 0.15));
    land.rgb = mix(land.rgb, ramped(light / max(land.a, 0.01) * 1.35 - 0.1) * land.a, weather.x);
    float fresh = clamp((pixel.y - horizon.y) / horizon.z / 30.0, 0.0, 1.0) * max(0.5 - light, 0.0);
    land.rgb += weather.y * fresh * light * vec3(0.6, 1.7, 0.45);
    gl_FragColor = land;
}
