// Choosing what is linked.

#include "check.h"

// From dg_rig_bake, which the build with no std lacks.
static unsigned char bytes[4096];
static size_t length;

static dg_status load(bool trusted, dg_rig *into, const dg_features *chosen) {
    return (trusted ? dg_rig_load_trusted : dg_rig_load_with)(into, sizeof *into, bytes, length, chosen, &error);
}

void features(void) {
    static dg_features chosen, blank;
    CHECK(dg_link_follow(&blank) == DG_NOT_READY && dg_link_follow(NULL) == DG_NULL);
    REFUSED(DG_SHORT_BUFFER, "the features", dg_features_init(&chosen, 8, &error));
    if (!has_std) return;

    const char text[] = "version = 1\nfade.on = false\n[[camera]]\nname = 'plain'\nguard = false";
    OK(dg_rig_bake(text, sizeof text - 1, bytes, sizeof bytes, &length, &error));
    for (int trusted = 0; trusted < 2; trusted++) {
        dg_rig lean;
        dg_camera other;
        dg_view seen = {.size = sizeof seen};
        OK(dg_features_init(&chosen, sizeof chosen, &error));
        REFUSED(DG_NOT_READY, "the features", load(trusted, &lean, &blank));
        REFUSED(DG_UNSUPPORTED, "dg_link_follow", load(trusted, &lean, &chosen));
        OK(dg_link_follow(&chosen));
        REFUSED(DG_UNSUPPORTED, "dg_link_direct", load(trusted, &lean, &chosen));
        OK(dg_link_direct(&chosen));
        OK(load(trusted, &lean, &chosen));

        OK(dg_camera_init(&other, sizeof other, &lean, NULL, &error));
        OK(dg_camera_update(&other, 0.01, &input, &world, &seen, &error));
        CHECK(seen.warnings == 0 && seen.position.z > 3.8 && seen.position.z < 3.9);
        OK(dg_camera_request(&other, dg_name_of("plain"), &error));
        OK(dg_camera_update(&other, 0.01, &input, &world, &seen, &error));
        CHECK(seen.warnings == DG_WARNING_NOT_LINKED);
    }
}
