// What lets a program and a library of different ages work together.

#include "check.h"

// Version 1 as it was published. A new field goes after these, and no number here ever changes.
static void frozen(void) {
    const size_t pointer = sizeof(void *);
    CHECK(offsetof(dg_space, metres) == 16 && offsetof(dg_triangle, corners) == 16);
    CHECK(offsetof(dg_target, reserved) == 100 && offsetof(dg_camera_pose, fov_y_degrees) == 64);
    CHECK(offsetof(dg_input, poses) == 224 + pointer && offsetof(dg_world, user) == 8 + 3 * pointer);
    CHECK(offsetof(dg_query, radius) == 56 && offsetof(dg_contact, depth) == 72);
    CHECK(offsetof(dg_view, events) == 344 && offsetof(dg_view, occluders) == 600);
    CHECK(offsetof(dg_options, shake) == 80 && offsetof(dg_frame, dropped) == 24);
    CHECK(offsetof(dg_mark, reserved) == 76 && offsetof(dg_submission, verdict) == 20);
    CHECK(sizeof(dg_error) == 256 && sizeof(dg_mesh) == 256 && sizeof(dg_clock) == 128);
    CHECK(sizeof(dg_camera) == 16384 && sizeof(dg_rig) == 1024);
    CHECK(sizeof(dg_event) == 16 && sizeof(dg_occluder) == 8);
    const char *statuses[] = {"DG_OK",        "DG_NULL",         "DG_BAD_SIZE", "DG_SHORT_BUFFER",
                              "DG_BAD_VALUE", "DG_UNKNOWN_NAME", "DG_TOO_MANY", "DG_BAD_BYTES",
                              "DG_BAD_TEXT",  "DG_NOT_READY",    "DG_BUSY",     "DG_UNSUPPORTED"};
    for (dg_status status = 0; status < 12; status++) CHECK(!strcmp(dg_status_name(status), statuses[status]));
    CHECK(!strcmp(dg_status_name(-1), "not a status"));
    // A test vector of FNV-1a.
    CHECK(dg_name_of("foobar") == 0xbf9cf968 && dg_name_of("") == 0);
    CHECK(dg_api_version() == DG_API_VERSION && dg_behaviour_version() >= 1);
    CHECK(dg_api_revision() >= DG_API_REVISION);
}

static void unset_sizes(void) {
    const uint32_t sizes[] = {0, offsetof(dg_input, poses), sizeof input + 1, 0xcccccccc};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        REFUSED(DG_BAD_SIZE, "the size of input", UPDATE(&(dg_input){.size = sizes[i]}, &world));
    }
    REFUSED(DG_BAD_SIZE, "the size of world", UPDATE(&input, &(dg_world){0}));
    REFUSED(DG_BAD_SIZE, "the size of view", dg_camera_update(&camera, 0.1, &input, &world, &(dg_view){0}, &error));
    REFUSED(DG_BAD_SIZE, "the size of target", dg_target_init(&(dg_target){0}, 8, 1, view.up, &error));
}

static void newer_program(void) {
    struct { dg_target known; double later; } targets[2];
    struct { dg_input known; double later; } wide = {{.size = sizeof wide, .target_count = 2}, 0};
    struct { dg_view known; double later; } out = {{.size = sizeof out}, 7};
    dg_target plain[2];
    for (uint32_t i = 0; i < 2; i++) {
        OK(dg_target_init(&targets[i].known, sizeof *targets, i + 1, (dg_vec3){i, 0, -5}, &error));
        OK(dg_target_init(&plain[i], sizeof *plain, i + 1, (dg_vec3){i, 0, -5}, &error));
    }
    wide.known.targets = &targets[0].known;
    input.targets = plain;
    input.target_count = 2;

    dg_camera other = camera;
    uint64_t hashes[2];
    OK(dg_camera_update(&other, 1.0 / 60, &wide.known, &world, &out.known, &error));
    OK(UPDATE(&input, &world));
    OK(dg_camera_state_hash(&other, &hashes[0], &error));
    OK(dg_camera_state_hash(&camera, &hashes[1], &error));
    CHECK(hashes[0] == hashes[1] && out.known.position.z == view.position.z);
    CHECK(out.later == 0 && out.known.size == sizeof out);
    settle();

    targets[1].later = 1;
    REFUSED(DG_UNSUPPORTED, "a target sets a field that needs a newer library", UPDATE(&wide.known, &world));
    targets[1].known.size = sizeof *plain;
    REFUSED(DG_BAD_SIZE, "another size than the first", UPDATE(&wide.known, &world));
    wide.later = 1;
    REFUSED(DG_UNSUPPORTED, "input sets a field", UPDATE(&wide.known, &world));
    input.reserved = 1;
    REFUSED(DG_UNSUPPORTED, "input sets a field", UPDATE(&input, &world));
}

// A program built when `poses` was the last field has other things in the memory that follows it.
static void older_program(void) {
    dg_input whole = {.size = sizeof whole}, older = {.size = offsetof(dg_input, modifier_count)};
    older.pivot_height = older.boom_length = -1;
    older.modifier_count = 99;
    dg_camera other = camera;
    uint64_t hashes[2];
    OK(dg_camera_update(&other, 1.0 / 60, &older, &world, &view, &error));
    OK(UPDATE(&whole, &world));
    OK(dg_camera_state_hash(&other, &hashes[0], &error));
    OK(dg_camera_state_hash(&camera, &hashes[1], &error));
    CHECK(hashes[0] == hashes[1]);
    settle();
    older.size = sizeof older;
    REFUSED(DG_TOO_MANY, "modifier weights", UPDATE(&older, &world));
}

void growth(void) {
    frozen();
    unset_sizes();
    older_program();
    newer_program();
}
