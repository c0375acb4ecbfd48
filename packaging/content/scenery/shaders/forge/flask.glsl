// A box of rammed sand, from above, with a casting that is still hot: a cog, a key or a horseshoe.

const vec2 POSE = vec2(0.0, -0.36);
const float SAND = 0.0, IRON = 1.0, CASTING = 2.0;

float casting(vec2 p) {
    if (VARIANT == 0) {
        float cog = min(length(p) - 0.38, box(wedge(p, 9.0) - vec2(0.0, 0.38), vec2(0.07, 0.12), 0.025));
        return max(cog, 0.15 - length(p));
    }
    if (VARIANT == 1) {
        p = turned(p, 0.75);
        float key = min(abs(length(p + vec2(0.36, 0.0)) - 0.19) - 0.06, box(p - vec2(0.22, 0.0), vec2(0.4, 0.055), 0.03));
        return min(key, box(vec2(abs(p.x - 0.45) - 0.09, p.y + 0.12), vec2(0.05, 0.12), 0.015));
    }
    float shoe = cut(abs(length(p * vec2(1.1, 1.0)) - 0.38) - 0.1, 0.6 * p.y - abs(p.x), 0.04);
    return max(shoe, 0.028 - length(wedge(p * vec2(1.1, 1.0), 9.0) - vec2(0.0, 0.38)));
}

vec2 shape(vec3 p) {
    float walls = box(p.xy, vec2(0.72), 0.06), hollow = casting(p.xy);
    float sand = max(max(walls, -0.2 - p.z), 0.6 * (p.z - 0.06 + 0.07 * smoothstep(0.05, -0.01, hollow)));
    float sides = box(vec2(walls, p.z + 0.06), vec2(0.05, 0.17), 0.018);
    float handles = length(vec2(box(p.xy, vec2(0.92, 0.22), 0.09), p.z + 0.03)) - 0.028;
    float bolts = length(vec3(abs(p.xy) - 0.7, p.z - 0.1)) - 0.055;
    vec2 part = nearer(vec2(sand, SAND), min(min(sides, bolts), max(handles, -walls)), IRON);
    return nearer(part, cut(hollow, abs(p.z) - 0.035, 0.02), CASTING);
}

float bump(vec3 p, float material) {
    return 0.003 * rough(p * 40.0);
}

Finish finish(vec3 p, float material) {
    if (material == IRON) return wroughtIron(p);
    float hollow = casting(p.xy), heat = 0.8 - 0.14 * float(VARIANT);
    if (material == CASTING) return Finish(vec3(0.02), 0.3, melt(heat * (0.6 - 4.0 * hollow + 0.4 * rough(p * 9.0))));
    vec3 colour = vec3(0.085, 0.07, 0.055) * (0.6 + 0.8 * noise(p * 90.0));
    return Finish(colour, 0.0, colour * vec3(3.0, 0.6, 0.1) * heat * exp(-12.0 * hollow));
}
