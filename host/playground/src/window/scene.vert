#version 150

in vec3 position;
in vec3 normal;
in vec3 colour;

uniform vec3 eye;
uniform mat3 to_view;
// One over half the frame's width and height, and the near plane. In perspective there is no far plane.
uniform vec3 lens;
uniform bool orthographic;
// Where the mesh's origin is, and how it is turned.
uniform vec3 place;
uniform mat3 turn;

const float ORTHOGRAPHIC_DEPTH = 2000.0;

out vec3 world;
out vec3 local;
out vec3 facing;
out vec3 local_facing;
out vec3 paint;

void main() {
    local = position;
    local_facing = normal;
    world = turn * position + place;
    facing = turn * normal;
    paint = colour;
    vec3 seen = to_view * (world - eye);
    vec2 depth = orthographic ? vec2(2.0 * (-seen.z - lens.z) / ORTHOGRAPHIC_DEPTH - 1.0, 1.0)
                              : vec2(-seen.z - 2.0 * lens.z, -seen.z);
    gl_Position = vec4(seen.xy * lens.xy, depth);
}
