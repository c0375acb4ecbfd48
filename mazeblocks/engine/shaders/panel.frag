uniform vec4 rect;
uniform vec4 fill;
uniform vec4 lowerFill;
uniform vec4 outline;
uniform vec2 edge;  // the corners' radius, and the outline's width

varying vec2 inRect;

void main() {
    float distance = roundedBox(inRect - rect.zw / 2.0, rect.zw / 2.0, edge.x);
    vec4 inside = premultiplied(mix(fill, lowerFill, inRect.y / rect.w));
    vec4 line = premultiplied(outline) * (1.0 - covered(distance + edge.y, 1.0)) * step(0.5, edge.y);
    gl_FragColor = (line + inside * (1.0 - line.a)) * covered(distance, 1.0);
}
