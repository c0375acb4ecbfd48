// Distances to the parts of a room.

// To the nearest of the lines that run from a room's centre to the given sides (N, E, S, W).
float corridors(vec2 point, vec4 sides) {
    vec4 behind = min(vec4(point.yx, -point.yx), 0.0);
    vec4 squared = behind * behind + point.xyxy * point.xyxy + (1.0 - sides) * 9.0;
    return sqrt(min(min(squared.x, squared.y), min(squared.z, squared.w)));
}

// To a room's walls, with the measures of walled_meshes.py.
float roomWalls(vec2 point, vec4 openings) {
    vec2 away = abs(point);
    vec2 facing = mix(openings.wz, openings.yx, step(0.0, point));
    float open = away.x > away.y ? facing.x : facing.y;
    float ring = abs(roundedBox(point, vec2(0.405), 0.058)) - 0.05;
    return max(ring, open * (1.175 - min(away.x, away.y)) - 1.0);
}

// 0 for a room that is large on the screen, up to 1 for one so small that only its corridors can be read.
float smallness(float pixel) {
    return smoothstep(0.01, 0.024, pixel);
}
