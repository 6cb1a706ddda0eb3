#version 150

in vec3 position;
in vec3 normal;
in vec3 colour;

uniform vec3 eye;
uniform mat3 to_view;
// The reciprocal slopes of the frame's edges, and the near plane. There is no far plane.
uniform vec3 lens;
// Where the mesh's origin is, and its yaw in radians.
uniform vec4 place;

out vec3 world;
out vec3 local;
out vec3 facing;
out vec3 local_facing;
out vec3 paint;

void main() {
    float c = cos(place.w), s = sin(place.w);
    mat3 turn = mat3(c, 0.0, -s, 0.0, 1.0, 0.0, s, 0.0, c);
    local = position;
    local_facing = normal;
    world = turn * position + place.xyz;
    facing = turn * normal;
    paint = colour;
    vec3 seen = to_view * (world - eye);
    gl_Position = vec4(seen.xy * lens.xy, -seen.z - 2.0 * lens.z, -seen.z);
}
