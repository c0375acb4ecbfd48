#version 120

uniform sampler2D paint;  // its colours, and in alpha its outline
uniform vec2 finish;      // how glassy it is, and how flat its top

varying vec2 here;

float distanceOut(vec2 way) {
    float far = 0.0015;
    while (far < 1.0 && texture2D(paint, here + way * far).a > 0.3) far += 0.012;
    float near = max(far - 0.012, 0.0);
    for (int halving = 0; halving < 5; halving++) {
        float middle = (near + far) / 2.0;
        if (texture2D(paint, here + way * middle).a > 0.3) near = middle; else far = middle;
    }
    return far;
}

// The surface leans towards the nearer edges. For a disc, that makes a ball.
vec2 lean() {
    vec3 sum = vec3(0.0);
    for (float ray = 0.0; ray < 96.0; ray++) {
        vec2 way = vec2(cos(ray * 0.06545), sin(ray * 0.06545));
        sum += vec3(way, 1.0) / distanceOut(way);
    }
    vec2 slope = sum.xy / sum.z * 1.3;
    float steep = clamp(length(slope), 0.0001, 0.995);
    return normalize(slope + 0.00001) * pow(steep, finish.y);
}

void main() {
    vec2 slope = lean();
    vec3 facing = vec3(slope, sqrt(1.0 - dot(slope, slope)));
    vec3 colour = texture2D(paint, here).rgb;
    vec3 rich = colour * mix(colour, vec3(1.0), 0.15) * 0.85, pale = 1.0 - pow(1.0 - colour, vec3(2.6)) * 0.86;
    float key = dot(facing, normalize(vec3(-0.5, -0.62, 0.6)));
    vec3 matt = mix(rich * vec3(0.72, 0.72, 0.92), mix(colour, pale, smoothstep(0.6, 1.1, key)), smoothstep(-0.35, 0.75, key));

    // Glass is darkest where the light goes in, and glows where it comes out.
    float through = 1.0 - smoothstep(0.0, 1.25, length(slope - vec2(0.26, 0.56)));
    vec3 glass = mix(mix(rich, colour, smoothstep(0.0, 0.5, through)), pale, smoothstep(0.45, 1.05, through));
    glass = mix(glass, pale, 0.75 * smoothstep(0.8, 1.0, length(slope)));
    glass = mix(glass, vec3(1.0), 0.16 * smoothstep(0.72, 1.0, key));
    vec2 glint = mat2(0.77, -0.64, 0.64, 0.77) * (slope - vec2(-0.38, -0.47));
    glass = mix(glass, vec3(1.0), 0.92 * (1.0 - smoothstep(0.1, 0.135, length(glint * vec2(1.0, 0.55)))));
    gl_FragColor = vec4(mix(matt, glass, finish.x), 1.0);
}
