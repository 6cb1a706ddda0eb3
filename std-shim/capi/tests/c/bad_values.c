// Numbers, names, text and answers that make no sense.

#include "check.h"

#define BAD(cause, call) REFUSED(DG_BAD_VALUE, cause, call)
#define WITH(...) UPDATE((&(dg_input){.size = sizeof input, __VA_ARGS__}), &world)

static void numbers(double bad) {
    const dg_vec3 at = {0, bad, 0}, origin = {0, 0, 0};
    const dg_quat unturned = {0, 0, 0, 1};
    BAD("dt is", dg_camera_update(&camera, bad, &input, &world, &view, &error));
    BAD("the hero's position", WITH(.feet = at));
    BAD("facing", WITH(.facing = at));
    BAD("stick", WITH(.stick = {bad, 0}));
    BAD("mouse", WITH(.mouse = {bad, 0}));
    BAD("movement", WITH(.movement = {bad, 0}));
    BAD("aspect", WITH(.aspect = bad));
    BAD("real_dt", WITH(.real_dt = bad));
    BAD("up", WITH(.up = at));
    BAD("the platform's position", WITH(.platform = 1, .platform_position = at, .platform_rotation = unturned));
    const dg_camera_pose pose = {.size = sizeof pose, .rotation = unturned, .fov_y_degrees = bad};
    BAD("field of view", WITH(.poses = &pose, .pose_count = 1));
    const dg_target target = {.size = sizeof target, .rotation = unturned, .radius = bad};
    BAD("a target's radius", WITH(.targets = &target, .target_count = 1));
    BAD("alpha", dg_camera_sample(&camera, bad, &world, &view, &error));
    BAD("window", dg_camera_average_view(&camera, bad, &view.position, &view.forward, &error));
    BAD("mouse", dg_camera_add_mouse(&camera, (dg_vec2){1, bad}, &error));
    BAD("the warp's exit", dg_camera_warp(&camera, origin, at, unturned, &error));
    BAD("the origin's shift", dg_camera_shift_origin(&camera, at, &error));
    BAD("duration", dg_camera_request_for(&camera, view.camera, bad, &error));
    BAD("the zoom", dg_camera_zoom(&camera, bad, &error));
    BAD("the tick rate", dg_clock_init(&(dg_clock){0}, bad, &error));
    const dg_space space = {sizeof space, DG_AXIS_X, DG_AXIS_Y, DG_AXIS_Z, bad};
    BAD("metres", dg_camera_init(&camera, sizeof camera, &rig, &space, &error));

    // The good options before the bad one are not taken either.
    dg_options options = {.size = sizeof options, .invert_x = 1, .shake = bad};
    BAD("the shake's strength", dg_camera_set_options(&camera, &options, &error));
    if (!has_std) return;
    const dg_triangle triangle = {.size = sizeof triangle, .layers = DG_LAYER_SOLID, .corners = {at}};
    BAD("triangle 0", dg_mesh_bake(&triangle, 1, NULL, NULL, 0, &(size_t){0}, &error));
}

static void others(void) {
    BAD("has no length", dg_camera_set_look(&camera, (dg_vec3){0, 0, 0}, &error));
    BAD("the side is 2", dg_camera_set_shoulder(&camera, 2, &error));
    BAD("axes", dg_camera_init(&camera, sizeof camera, &rig, &(dg_space){sizeof(dg_space), 0, 2, 6, 1}, &error));
    BAD("axes", dg_camera_init(&camera, sizeof camera, &rig, &(dg_space){sizeof(dg_space), 0, 1, 4, 1}, &error));
    dg_space unity = {sizeof unity, DG_AXIS_X, DG_AXIS_Y, DG_AXIS_Z, 1};
    BAD("mirror", dg_space_set_gltf_axes(&unity, DG_AXIS_X, DG_AXIS_Y, DG_AXIS_Z, &error));
    BAD("glTF's axes", dg_space_set_gltf_axes(&unity, UINT32_MAX, DG_AXIS_Y, DG_AXIS_Z, &error));
    CHECK(unity.right == DG_AXIS_X && unity.up == DG_AXIS_Y && unity.forward == DG_AXIS_Z);
    unity.right = 256;
    BAD("axes", dg_camera_init(&camera, sizeof camera, &rig, &unity, &error));
    BAD("not aligned", dg_camera_snap((dg_camera *)((uintptr_t)&camera + 1), &error));
    REFUSED(DG_UNKNOWN_NAME, "no camera", dg_camera_request(&camera, dg_name_of("nobody"), &error));
    REFUSED(DG_UNKNOWN_NAME, "no zone", dg_camera_switch_zone(&camera, view.camera, true, &error));
    REFUSED(DG_UNKNOWN_NAME, "no entry", dg_rig_text_of(&rig, 7, NULL, 0, &(size_t){0}, &error));
    REFUSED(DG_UNKNOWN_NAME, "no preset \"top\"", dg_rig_preset(&rig, sizeof rig, "top", &error));
    REFUSED(DG_UNKNOWN_NAME, "unreal", dg_space_preset(&(dg_space){.size = sizeof(dg_space)}, "quake", &error));
    REFUSED(DG_BAD_TEXT, "not UTF-8", dg_rig_preset(&rig, sizeof rig, "\xff", &error));

    static dg_camera blank;
    REFUSED(DG_NOT_READY, "the camera has not", dg_camera_snap(&blank, &error));
    REFUSED(DG_NOT_READY, "the rig has not", dg_camera_set_rig(&camera, &(dg_rig){0}, &error));
    static dg_mesh no_mesh;
    const dg_world unloaded = {.size = sizeof world, .meshes = &no_mesh, .mesh_count = 1};
    REFUSED(DG_NOT_READY, "a mesh has not", UPDATE(&input, &unloaded));
    OK(dg_camera_init(&blank, sizeof blank, &rig, NULL, &error));
    REFUSED(DG_NOT_READY, "the rig has not", dg_camera_set_rig(&camera, (const dg_rig *)&blank, &error));
    REFUSED(DG_NOT_READY, "no tick", dg_camera_average_view(&blank, 0.1, &view.position, &view.forward, &error));

    // A long message is cut between characters.
    char name[402] = "";
    for (int i = 0; i < 200; i++) strcat(name, "\xc3\xa9");
    CHECK(dg_rig_preset(&rig, sizeof rig, name, &error) == DG_UNKNOWN_NAME);
    CHECK(strlen(error.message) == 250 && error.message[249] == '\xa9');
}

static void texts(void) {
    if (!has_std) {
        REFUSED(DG_UNSUPPORTED, "`std`", dg_camera_command(&camera, "snap", &error));
        return;
    }
    const char *text = "version = 1\n[[camera]]\nname = 'wide'\nfov = 200";
    REFUSED(DG_BAD_TEXT, "line 4: camera[0].fov", dg_rig_bake(text, strlen(text), NULL, 0, &(size_t){0}, &error));
    REFUSED(DG_BAD_TEXT, "third_person", dg_camera_command(&camera, "snap; request third_persn", &error));
    const dg_triangle triangle = {.size = sizeof triangle};
    BAD("triangle 0 has no layers", dg_mesh_bake(&triangle, 1, NULL, NULL, 0, &(size_t){0}, &error));
}

static void limits(void) {
    dg_target targets[DG_MOST_TARGETS + 1];
    for (uint32_t i = 0; i <= DG_MOST_TARGETS; i++) dg_target_init(&targets[i], sizeof *targets, i + 1, view.up, NULL);
    REFUSED(DG_TOO_MANY, "64 targets", WITH(.targets = targets, .target_count = DG_MOST_TARGETS + 1));
    REFUSED(DG_TOO_MANY, "64 targets", WITH(.targets = targets, .target_count = UINT32_MAX));
    OK(WITH(.targets = targets, .target_count = DG_MOST_TARGETS));
    settle();
    targets[0].tier = 256;
    BAD("tier is 256", WITH(.targets = targets, .target_count = 1));

    for (int i = 1; i < DG_MOST_COMMANDS; i++) OK(dg_camera_next_blend(&camera, 1, &error));
    settle();
    if (has_std) REFUSED(DG_TOO_MANY, "16 commands", dg_camera_command(&camera, "zoom 2; snap", &error));
    OK(dg_camera_next_blend(&camera, 1, &error));
    settle();
    REFUSED(DG_TOO_MANY, "16 commands", dg_camera_snap(&camera, &error));
    OK(dg_camera_update(&camera, 0, &input, &world, &view, &error));
    OK(dg_camera_snap(&camera, &error));
}

static void answer(void *user, const dg_query *query, dg_contact *contact) {
    CHECK(query->size == sizeof *query && contact->size == sizeof *contact && contact->kind == DG_CONTACT_CLEAR);
    CHECK(dg_camera_snap(&camera, NULL) == DG_BUSY);
    *contact = *(dg_contact *)user;
}

static void answers(void) {
    dg_contact contacts[] = {
        {.kind = DG_CONTACT_CLEAR},
        {.kind = 9},
        {.kind = DG_CONTACT_HIT, .fraction = NAN, .normal = {0, 1, 0}},
        {.kind = DG_CONTACT_HIT, .fraction = 0.5},
        {.kind = DG_CONTACT_INSIDE, .way_out = {0, 1, 0}, .depth = -1},
    };
    for (size_t i = 0; i < sizeof contacts / sizeof *contacts; i++) {
        OK(UPDATE(&input, (&(dg_world){.size = sizeof world, .ray = answer, .sweep = answer, .user = &contacts[i]})));
        CHECK(!(view.warnings & DG_WARNING_BAD_ANSWER) == (i == 0));
    }
}

void bad_values(void) {
    numbers(NAN);
    numbers(-INFINITY);
    numbers(1e300);
    others();
    texts();
    limits();
    answers();
}
