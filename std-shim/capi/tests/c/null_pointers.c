// Each pointer of each function, null.

#include "check.h"

#define NO(what, call) REFUSED(DG_NULL, what " is null", call)
#define NO_CAMERA(function, ...) NO("the camera", function(NULL, __VA_ARGS__))

static void no_query(void *user, const dg_query *query, dg_contact *contact) { (void)user, (void)query, (void)contact; }
static void no_mark(void *user, const dg_mark *mark) { (void)user, (void)mark; }
static void no_verdict(void *user, const dg_submission *submission) { (void)user, (void)submission; }
static void no_share(void *user, dg_name name, double share) { (void)user, (void)name, (void)share; }

static void commands(void) {
    const dg_vec3 at = {1, 0, 0};
    const dg_vec2 turn = {1, 0};
    NO_CAMERA(dg_camera_snap, &error);
    NO_CAMERA(dg_camera_shift_origin, at, &error);
    NO_CAMERA(dg_camera_warp, at, at, (dg_quat){0, 0, 0, 1}, &error);
    NO_CAMERA(dg_camera_request, 1, &error);
    NO_CAMERA(dg_camera_request_for, 1, 1, &error);
    NO_CAMERA(dg_camera_request_combat, 1, &error);
    NO_CAMERA(dg_camera_release, 1, &error);
    NO_CAMERA(dg_camera_next_blend, 1, &error);
    NO_CAMERA(dg_camera_switch_zone, 1, true, &error);
    NO_CAMERA(dg_camera_switch_modifier, 1, true, &error);
    NO_CAMERA(dg_camera_set_look, at, &error);
    NO_CAMERA(dg_camera_play, 1, &error);
    NO_CAMERA(dg_camera_stop, &error);
    NO_CAMERA(dg_camera_lock, 1, &error);
    NO_CAMERA(dg_camera_unlock, &error);
    NO_CAMERA(dg_camera_zoom, 1, &error);
    NO_CAMERA(dg_camera_shake, 1, 1, &error);
    NO_CAMERA(dg_camera_stop_shake, 1, &error);
    NO_CAMERA(dg_camera_impulse, at, 1, 1, &error);
    NO_CAMERA(dg_camera_fov_kick, 1, 1, &error);
    NO_CAMERA(dg_camera_recoil, turn, &error);
    NO_CAMERA(dg_camera_reorient, &error);
    NO_CAMERA(dg_camera_swap_shoulder, &error);
    NO_CAMERA(dg_camera_set_shoulder, DG_SHOULDER_LEFT, &error);
    NO_CAMERA(dg_camera_look_hint, at, 1, &error);
    NO_CAMERA(dg_camera_look_hint_at, 1, 1, &error);
    NO_CAMERA(dg_camera_end_look_hint, &error);
    NO_CAMERA(dg_camera_set_pitch_degrees, 1, &error);
    NO_CAMERA(dg_camera_add_mouse, turn, &error);
    NO_CAMERA(dg_camera_command, "snap", &error);
    NO("text", dg_camera_command(&camera, NULL, &error));

    dg_options options = {.size = sizeof options};
    NO_CAMERA(dg_camera_options, &options, &error);
    NO("options", dg_camera_options(&camera, NULL, &error));
    NO_CAMERA(dg_camera_set_options, &options, &error);
    NO("options", dg_camera_set_options(&camera, NULL, &error));
}

static void ticks(void) {
    NO_CAMERA(dg_camera_update, 0, &input, &world, &view, &error);
    NO("input", UPDATE(NULL, &world));
    NO("world", UPDATE(&input, NULL));
    NO("view", dg_camera_update(&camera, 0.1, &input, &world, NULL, &error));
    NO("a target", UPDATE((&(dg_input){.size = sizeof input, .target_count = 1}), &world));
    NO("a pose", UPDATE((&(dg_input){.size = sizeof input, .pose_count = 1}), &world));
    NO("world.meshes", UPDATE(&input, (&(dg_world){.size = sizeof world, .mesh_count = 1})));
    NO("world.ray", UPDATE(&input, (&(dg_world){.size = sizeof world, .sweep = no_query})));
    NO("world.sweep", UPDATE(&input, (&(dg_world){.size = sizeof world, .ray = no_query})));
    NO_CAMERA(dg_camera_update_drawing, 0, &input, &world, no_mark, NULL, &view, &error);
    NO("input", dg_camera_update_drawing(&camera, 0.1, NULL, &world, no_mark, NULL, &view, &error));
    NO("world", dg_camera_update_drawing(&camera, 0.1, &input, NULL, no_mark, NULL, &view, &error));
    NO("draw", dg_camera_update_drawing(&camera, 0.1, &input, &world, NULL, NULL, &view, &error));
    NO("view", dg_camera_update_drawing(&camera, 0.1, &input, &world, no_mark, NULL, NULL, &error));
    NO_CAMERA(dg_camera_sample_as_drawn, 0.5, &world, &view, &error);
    NO("world", dg_camera_sample_as_drawn(&camera, 0.5, NULL, &view, &error));
    NO("view", dg_camera_sample_as_drawn(&camera, 0.5, &world, NULL, &error));
    NO_CAMERA(dg_camera_sample, 0.5, &world, &view, &error);
    NO("world", dg_camera_sample(&camera, 0.5, NULL, &view, &error));
    NO("view", dg_camera_sample(&camera, 0.5, &world, NULL, &error));
    NO_CAMERA(dg_camera_view, &view, &error);
    NO("view", dg_camera_view(&camera, NULL, &error));
    NO_CAMERA(dg_camera_average_view, 0.1, &view.position, &view.forward, &error);
    NO("position", dg_camera_average_view(&camera, 0.1, NULL, &view.up, &error));
    NO("forward", dg_camera_average_view(&camera, 0.1, &view.up, NULL, &error));
    NO_CAMERA(dg_camera_verdicts, 0, no_verdict, NULL, &error);
    NO("visit", dg_camera_verdicts(&camera, 0, NULL, NULL, &error));
    NO_CAMERA(dg_camera_shares, no_share, NULL, &error);
    NO("visit", dg_camera_shares(&camera, NULL, NULL, &error));

    dg_clock clock;
    dg_frame frame = {.size = sizeof frame};
    OK(dg_clock_init(&clock, 60, &error));
    NO("the clock", dg_clock_init(NULL, 60, &error));
    NO("the clock", dg_clock_advance(NULL, 0, &frame, &error));
    NO("frame", dg_clock_advance(&clock, 0, NULL, &error));
}

static void set_up_and_saves(void) {
    char bytes[8192] = {0};
    size_t length;
    uint64_t hash;
    dg_mesh mesh;
    dg_space space = {.size = sizeof space};
    const dg_name name = view.camera;
    NO("the rig", dg_rig_preset(NULL, sizeof rig, "arena", &error));
    NO("name", dg_rig_preset(&rig, sizeof rig, NULL, &error));
    NO("the rig", dg_rig_load(NULL, sizeof rig, bytes, 1, &error));
    NO("bytes", dg_rig_load(&rig, sizeof rig, NULL, 1, &error));
    NO("the rig", dg_rig_text_of(NULL, name, bytes, sizeof bytes, &length, &error));
    NO("the buffer", dg_rig_text_of(&rig, name, NULL, sizeof bytes, &length, &error));
    NO("length", dg_rig_text_of(&rig, name, bytes, sizeof bytes, NULL, &error));
    NO("a mesh", dg_mesh_load(NULL, bytes, 1, &error));
    NO("bytes", dg_mesh_load(&mesh, NULL, 1, &error));
    NO("a mesh", dg_mesh_place(NULL, view.position, view.rotation, NULL, &error));
    NO("space", dg_space_preset(NULL, "unity", &error));
    NO("name", dg_space_preset(&space, NULL, &error));
    NO("space", dg_space_set_gltf_axes(NULL, DG_AXIS_X, DG_AXIS_Y, DG_AXIS_Z, &error));
    NO("target", dg_target_init(NULL, sizeof(dg_target), 1, view.position, &error));
    NO_CAMERA(dg_camera_init, sizeof camera, &rig, NULL, &error);
    NO("the rig", dg_camera_init(&camera, sizeof camera, NULL, NULL, &error));
    NO_CAMERA(dg_camera_set_rig, &rig, &error);
    NO("the rig", dg_camera_set_rig(&camera, NULL, &error));
    NO_CAMERA(dg_camera_state_hash, &hash, &error);
    NO("hash", dg_camera_state_hash(&camera, NULL, &error));
    NO_CAMERA(dg_camera_snapshot, bytes, sizeof bytes, &length, &error);
    NO("the buffer", dg_camera_snapshot(&camera, NULL, sizeof bytes, &length, &error));
    NO("length", dg_camera_snapshot(&camera, bytes, sizeof bytes, NULL, &error));
    NO_CAMERA(dg_camera_restore, bytes, 1, &error);
    NO("bytes", dg_camera_restore(&camera, NULL, 1, &error));
    NO("text", dg_rig_bake(NULL, 1, bytes, sizeof bytes, &length, &error));
    if (!has_std) return;
    const char *text = "version = 1\n[[camera]]\nname = 'only'";
    NO("the buffer", dg_rig_bake(text, strlen(text), NULL, sizeof bytes, &length, &error));
    NO("length", dg_rig_bake(text, strlen(text), bytes, sizeof bytes, NULL, &error));
    NO("a triangle", dg_mesh_bake(NULL, 1, NULL, bytes, sizeof bytes, &length, &error));
    NO("the buffer", dg_mesh_bake(NULL, 0, NULL, NULL, sizeof bytes, &length, &error));
    NO("length", dg_mesh_bake(NULL, 0, NULL, bytes, sizeof bytes, NULL, &error));
}

void null_pointers(void) {
    commands();
    ticks();
    set_up_and_saves();
    CHECK(dg_camera_snap(NULL, NULL) == DG_NULL);
    CHECK(dg_name_of(NULL) == 0);
}
