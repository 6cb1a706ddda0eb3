#version 150

in vec3 world;
in vec3 local;
in vec3 facing;
in vec3 local_facing;
in vec3 paint;

uniform vec3 eye;
uniform bool orthographic;
uniform vec4 tint;
// 0 for the level, 1 for characters, 2 for lines, 3 for the sky, 4 for the level's sharp edges.
uniform int style;
// The level is cut away above this height.
uniform float ceiling;
// How far off the haze becomes thick.
uniform float haze;
// Where characters stand, for their shadows.
uniform vec3 feet[12];
uniform int standing;

out vec4 result;

const vec3 HAZE = vec3(0.62, 0.70, 0.79);
const vec3 SUN = vec3(0.48, 0.83, 0.28);

// A chequer of one metre with a line between its squares, which fades before it could shimmer.
float grid() {
    vec3 across = abs(local_facing);
    vec2 at = across.y > 0.6 ? local.xz : across.x > across.z ? local.zy : local.xy;
    at += 0.004;
    vec2 pixel = fwidth(at) + 1e-5;
    vec2 to_line = (0.5 - abs(fract(at) - 0.5)) / pixel;
    float line = 1.0 - min(min(to_line.x, to_line.y), 1.0);
    float square = mod(floor(at.x) + floor(at.y), 2.0) - 0.5;
    return 1.0 + (0.06 * square - 0.2 * line) * (1.0 - smoothstep(0.1, 0.5, max(pixel.x, pixel.y)));
}

void main() {
    vec3 to_eye = eye - world;
    float range = length(to_eye);
    to_eye /= range;
    // Distance means nothing to an orthographic lens, so nothing is hazed.
    if (orthographic) range = 12.0;
    if (style == 3) {
        result = vec4(mix(HAZE, to_eye.y < 0.0 ? vec3(0.25, 0.42, 0.70) : vec3(0.3, 0.34, 0.4), abs(to_eye.y)), 1.0);
        return;
    }
    if (style == 2) {
        result = vec4(paint, tint.a);
        return;
    }
    if (style == 4) {
        if (world.y > ceiling) discard;
        result = vec4(0.1, 0.11, 0.14, 0.65 * exp(-3.0 * range / haze));
        return;
    }
    // Triangles have no front or back.
    vec3 n = dot(facing, to_eye) < 0.0 ? -facing : facing;
    float light = 0.52 + 0.27 * dot(n, SUN) + 0.22 * dot(n, to_eye);
    vec3 colour = paint * tint.rgb;
    if (style == 0) {
        light *= grid();
        if (world.y > ceiling) discard;
        // Floors are darker and cooler than walls, so that the line between them shows.
        float floorness = smoothstep(0.6, 0.8, n.y);
        colour = mix(colour, colour * 0.3 + vec3(0.31, 0.34, 0.36), floorness);
        for (int i = 0; i < standing; i++) {
            vec3 gap = feet[i] - world;
            float under = step(-0.3, gap.y) * (1.0 - smoothstep(1.5, 3.0, gap.y));
            light *= 1.0 - 0.5 * floorness * under * (1.0 - smoothstep(0.25, 0.55, length(gap.xz)));
        }
        // What is near is brighter, as under a lamp.
        light *= 0.95 + 0.35 * exp(-range / 12.0);
    } else {
        light *= 1.25;
    }
    result = vec4(mix(colour * light, HAZE, 0.6 * (1.0 - exp(-range / haze))), tint.a);
}
