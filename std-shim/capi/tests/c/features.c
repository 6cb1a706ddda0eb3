// Choosing what is linked.

#include "check.h"

// From dg_rig_bake, which the build with no std lacks.
static unsigned char bytes[4096];
static size_t length;

static dg_status load(bool trusted, dg_rig *into, const dg_features *chosen) {
    return (trusted ? dg_rig_load_trusted : dg_rig_load_with)(into, sizeof *into, bytes, length, chosen, &error);
}

static dg_status (*const links[])(dg_features *) = {
    dg_link_follow, dg_link_fixed, dg_link_supplied, dg_link_dynamic, dg_link_rail, dg_link_animated, dg_link_combat,
    dg_link_lock_on, dg_link_shoulder, dg_link_first_person, dg_link_free, dg_link_whiskers, dg_link_anticipate,
    dg_link_safe_zone, dg_link_distance_band, dg_link_orientation_band, dg_link_zoom, dg_link_pitch_curve,
    dg_link_autolook, dg_link_arc, dg_link_repel, dg_link_cone, dg_link_look_ahead, dg_link_reorient, dg_link_terrain,
    dg_link_hints, dg_link_ray_grid, dg_link_colliders, dg_link_keep_away, dg_link_confine, dg_link_fields,
    dg_link_influence_map, dg_link_potential, dg_link_histogram, dg_link_viewpoint, dg_link_direct,
    dg_link_proportional, dg_link_mpc, dg_link_flyby, dg_link_average, dg_link_custom, dg_link_blends, dg_link_zones,
    dg_link_sequences, dg_link_needs_sight, dg_link_handover, dg_link_modifiers, dg_link_own_tracking, dg_link_guard,
    dg_link_held_aim, dg_link_cylinder, dg_link_fades, dg_link_doorways, dg_link_shakes, dg_link_impulses,
    dg_link_fov_kicks, dg_link_recoil, dg_link_targets, dg_link_platforms, dg_link_history, dg_link_vehicle,
    dg_link_slider, dg_link_group, dg_link_two_shot, dg_link_bounds, dg_link_look_at, dg_link_orthographic,
    dg_link_other_subjects, dg_link_chunks,
};

void features(void) {
    static dg_features chosen, blank;
    OK(dg_features_init(&chosen, sizeof chosen, &error));
    for (size_t i = 0; i < sizeof links / sizeof *links; i++) {
        CHECK(links[i](&chosen) == DG_OK && links[i](&blank) == DG_NOT_READY && links[i](NULL) == DG_NULL);
    }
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
