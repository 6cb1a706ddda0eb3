// Orthographic views and chunks.

#include "check.h"

static void orthographic(void) {
    dg_rig flat;
    dg_camera other;
    dg_view seen = {.size = sizeof seen};
    dg_input walker = {.size = sizeof walker, .feet = {0.3, 0, 0}};
    OK(dg_rig_preset(&flat, sizeof flat, "side_scroller", &error));
    OK(dg_camera_init(&other, sizeof other, &flat, NULL, &error));
    OK(dg_camera_update(&other, 0.01, &walker, &world, &seen, &error));
    CHECK(seen.orthographic_height == 12 && seen.position.x > 0.299 && seen.position.x < 0.301);
    // Forty-eight rows make a pixel of a quarter of a metre.
    OK(dg_camera_sample_snapped(&other, 1, 48, &world, &seen, &error));
    CHECK(seen.position.x == 0.25);
}

static void chunks(void) {
    static unsigned char baked[2048], joined[2][8192];
    const char text[] = "version = 1\n[[camera]]\nname = 'gate'\nblend_time = 0\n"
                        "behaviour = { kind = 'fixed', position = [0, 3, 9] }\n[[zone]]\nname = 'yard'\ncameras = 'gate'";
    size_t length;
    dg_rig base, village;
    dg_camera other;
    dg_view seen = {.size = sizeof seen};
    dg_input walker = {.size = sizeof walker, .feet = {100, 0, 0}};
    OK(dg_rig_bake(text, sizeof text - 1, baked, sizeof baked, &length, &error));
    OK(dg_rig_load(&village, sizeof village, baked, length, &error));
    OK(dg_rig_preset(&base, sizeof base, "third_person", &error));
    OK(dg_camera_init(&other, sizeof other, &base, NULL, &error));

    dg_chunk list[2] = {{.size = sizeof *list, .name = "east", .rig = &village, .origin = {100, 0, 0}}};
    REFUSED(DG_SHORT_BUFFER, "the buffer", dg_camera_set_chunks(&other, list, 1, NULL, 0, &length, &error));
    OK(dg_camera_set_chunks(&other, list, 1, joined[0], length, &length, &error));
    OK(dg_camera_update(&other, 0.01, &walker, &world, &seen, &error));
    CHECK(seen.camera == dg_name_of("east/gate") && seen.position.x > 99.99 && seen.position.z > 8.99);

    list[1] = list[0];
    REFUSED(DG_BAD_VALUE, "is reading", dg_camera_set_chunks(&other, NULL, 0, joined[0], 8192, &length, &error));
    REFUSED(DG_BAD_VALUE, "chunk 1", dg_camera_set_chunks(&other, list, 2, joined[1], 8192, &length, &error));
    OK(dg_camera_set_chunks(&other, NULL, 0, joined[1], 8192, &length, &error));
    OK(dg_camera_update(&other, 0.01, &walker, &world, &seen, &error));
    CHECK(seen.camera == dg_name_of("third_person"));
}

void genres(void) {
    orthographic();
    if (has_std) chunks();
}
