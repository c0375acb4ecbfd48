// A room's floor. The walls' shadows are worked out from their outline, so they need no shadow map.

uniform vec4 openings;
uniform vec4 joined;
uniform vec4 route;        // the openings that the winning route uses
uniform vec4 floorColour;  // alpha: hatched, for a locked room
uniform vec3 trackColour;
uniform vec4 glowColour;   // alpha: the start reaches this room
uniform vec4 routeColour;

void main() {
    vec2 point = local.xz;
    float pixel = pixelSize();
    float small = smallness(cellPixel);
    float contact = halo(roomWalls(point, openings), 0.11);
    float nearShadow = 1.0 - smoothstep(-0.02, 0.045, roomWalls(point - shadowFall * 0.07, openings));
    float farShadow = 1.0 - smoothstep(-0.04, 0.085, roomWalls(point - shadowFall * 0.16, openings));
    float hatch = floorColour.a * covered(abs(fract((point.x + point.y) * 7.0) - 0.5) / 9.9 - 0.012, pixel);
    vec3 colour = floorColour.rgb * (0.72 - 0.2 * small + 0.4 * accentColour * accentStrength() + 0.5 * hatch) * evenLight;
    colour *= (1.0 - 0.5 * max(nearShadow, farShadow)) * (1.0 - 0.35 * contact);

    // A reached corridor is wider than a dark one, and the route wider still: none differs in colour alone.
    // One that meets no door stops short of its own, so only true paths run from room to room.
    vec4 along = (openings - joined) * vec4(point.yx, -point.yx);
    float end = max(max(along.x, along.y), max(along.z, along.w));
    float track = length(vec2(corridors(point, openings), max(end - 0.33, 0.0)));
    float fromRoute = corridors(point, route);
    float lit = glowColour.a;
    float beside = 1.0 - 0.45 * routeColour.a;  // side corridors are dimmer beside the route
    float width = mix(0.042, 0.052, lit) * (1.0 + 0.9 * small) + 0.2 * min(pixel, 0.1);
    float hub = length(point) - width - 0.012 * (1.0 - small) + 9.0 * step(dot(openings, openings), 0.5);
    colour *= 1.0 - 0.35 * covered(0.455 - max(abs(point.x), abs(point.y)), pixel);
    colour *= 1.0 - 0.7 * covered(0.492 - max(abs(point.x), abs(point.y)), pixel);  // the seam between sills
    colour = fogged(colour);  // what shines is not dimmed
    float own = 1.0 - routeColour.a * halo(fromRoute, 0.5);
    colour += glowColour.rgb * lit * own * beside * (0.2 * halo(track, 0.42) + 0.5 * halo(track, 0.13));
    vec3 line = mix(barelyFogged(trackColour * (1.0 + 0.25 * small) * lightHere), mix(glowColour.rgb, vec3(1.0), 0.9 * halo(min(track, hub + width), 1.6 * width)), lit * beside);
    colour = mix(colour, line, covered(min(track - width, hub), pixel));

    colour += routeColour.rgb * (0.2 * halo(fromRoute, 0.45) + 0.5 * halo(fromRoute, 0.16));
    float routeHub = hub - 0.008 + 9.0 * (1.0 - routeColour.a);
    line = mix(routeColour.rgb, vec3(1.0), 0.7 * halo(min(fromRoute, routeHub + width), 1.7 * width));
    colour = mix(colour, line, covered(min(fromRoute - 1.4 * width, routeHub), pixel));
    gl_FragColor = vec4(colour, 1.0);
}
