// A C++ game in Unreal's axes and centimetres, with its own physics. It bakes a rig file, ticks at 60 Hz under frames
// at 144, and collects debug lines. The camera is swung round a narrow hall, and must stay inside it.

#include <cstdio>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "dollygrip.h"

namespace {

// Calls a function of the library, and throws if it refuses.
template <typename Function, typename... Arguments> void call(Function function, Arguments... arguments) {
    dg_error error;
    if (function(arguments..., &error) != DG_OK) throw std::runtime_error(error.message);
}

template <typename Struct> Struct sized() {
    Struct value{};
    value.size = sizeof value;
    return value;
}

double dot(dg_vec3 a, dg_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

struct Plane {
    dg_vec3 normal;
    double offset;

    double height_of(dg_vec3 point) const { return dot(normal, point) - offset; }
};

struct Hall {
    std::vector<Plane> planes;

    // A ray is a sweep with no radius, so this serves for both.
    static void cast(void *user, const dg_query *query, dg_contact *contact) noexcept {
        if (!(query->layers & DG_LAYER_SOLID)) return;
        contact->layers = DG_LAYER_SOLID;
        contact->fraction = 1;
        for (const Plane &plane : static_cast<Hall *>(user)->planes) {
            const double gap = plane.height_of(query->from) - query->radius;
            const double closing = -dot(plane.normal, query->delta);
            if (-gap > contact->depth) {
                contact->kind = DG_CONTACT_INSIDE;
                contact->way_out = plane.normal;
                contact->depth = -gap;
            } else if (contact->kind != DG_CONTACT_INSIDE && gap < closing * contact->fraction) {
                contact->kind = DG_CONTACT_HIT;
                contact->normal = plane.normal;
                contact->fraction = gap / closing;
            }
        }
    }
};

std::vector<char> baked(std::string_view rig_file) {
    size_t length = 0;
    dg_error error;
    if (dg_rig_bake(rig_file.data(), rig_file.size(), nullptr, 0, &length, &error) != DG_SHORT_BUFFER) {
        throw std::runtime_error(error.message);
    }
    std::vector<char> bytes(length);
    call(dg_rig_bake, rig_file.data(), rig_file.size(), bytes.data(), bytes.size(), &length);
    return bytes;
}

void collect(void *user, const dg_mark *mark) noexcept {
    if (mark->figure == DG_FIGURE_LINE) static_cast<std::vector<dg_mark> *>(user)->push_back(*mark);
}

void play() {
    const std::vector<char> bytes = baked(R"(
        version = 1

        [[camera]]
        name = "explore"
        behaviour = { kind = "follow", distance = 3.5 }
        constraints = ["whiskers", "anticipate"]
    )");
    dg_rig rig;
    dg_camera camera;
    dg_clock clock;
    auto space = sized<dg_space>();
    call(dg_rig_load, &rig, sizeof rig, bytes.data(), bytes.size());
    call(dg_space_preset, &space, "unreal_gltf");
    call(dg_camera_init, &camera, sizeof camera, &rig, &space);
    call(dg_clock_init, &clock, 60.0);

    Hall hall{{{{0, 0, 1}, 0}, {{0, 1, 0}, -150}, {{0, -1, 0}, -150}}};
    auto world = sized<dg_world>();
    world.ray = world.sweep = Hall::cast;
    world.user = &hall;

    auto input = sized<dg_input>();
    auto view = sized<dg_view>();
    auto frame = sized<dg_frame>();
    std::vector<dg_mark> lines;
    input.facing = {1, 0, 0};
    for (int frames = 0; frames < 432; frames++) {
        call(dg_camera_add_mouse, &camera, dg_vec2{0.75, 0});
        call(dg_clock_advance, &clock, 1.0 / 144, &frame);
        for (uint32_t tick = 0; tick < frame.ticks; tick++) {
            input.feet.x += 300 * frame.step;
            lines.clear();
            call(dg_camera_update_drawing, &camera, frame.step, &input, &world, collect, &lines, &view);
        }
        call(dg_camera_sample, &camera, frame.alpha, &world, &view);
        for (const Plane &plane : hall.planes) {
            if (plane.height_of(view.position) < view.near_plane) throw std::runtime_error("the camera left the hall");
        }
    }
    std::printf("after %u ticks the camera is at %.0f, %.0f, %.0f cm, with %zu lines to draw\n", unsigned{view.tick},
                view.position.x, view.position.y, view.position.z, lines.size());
}

} // namespace

int main() try {
    play();
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
