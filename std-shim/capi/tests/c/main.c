// Calls the library wrongly in each way that it can tell. Usage: refusals std|no_std

#include "check.h"

dg_rig rig;
dg_camera camera;
dg_input input;
dg_world world;
dg_view view;
dg_error error;
bool has_std;

static int checks, failures;
static dg_view settled_view;
static uint64_t settled_hash;

// After one more tick, so that it covers waiting commands and mouse movement too.
static uint64_t next_hash(void) {
    const dg_input still = {.size = sizeof still};
    const dg_world open = {.size = sizeof open};
    dg_view next = {.size = sizeof next};
    dg_camera copy = camera;
    uint64_t hash = 0;
    if (dg_camera_update(&copy, 0.01, &still, &open, &next, NULL) || dg_camera_state_hash(&copy, &hash, NULL)) abort();
    return hash;
}

void settle(void) {
    settled_view = view;
    settled_hash = next_hash();
}

void check(bool holds, const char *what, const char *file, int line) {
    checks++;
    if (holds) return;
    failures++;
    fprintf(stderr, "%s:%d: %s (last error: %s: %s)\n", file, line, what, dg_status_name(error.status), error.message);
}

void refused(dg_status found, dg_status expected, const char *cause, const char *call, const char *file, int line) {
    const bool unchanged = next_hash() == settled_hash && !memcmp(&view, &settled_view, sizeof view);
    check(found == expected && error.status == found && strstr(error.message, cause) && unchanged, call, file, line);
    memset(&error, 0, sizeof error);
}

int main(int argc, char **argv) {
    has_std = argc > 1 && !strcmp(argv[1], "std");
    void (*const tests[])(void) = {null_pointers, short_buffers, bad_values, growth, fixed_point, features, genres};
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        input = (dg_input){.size = sizeof input};
        world = (dg_world){.size = sizeof world};
        view = (dg_view){.size = sizeof view};
        OK(dg_rig_preset(&rig, sizeof rig, "third_person", &error));
        OK(dg_camera_init(&camera, sizeof camera, &rig, NULL, &error));
        OK(UPDATE(&input, &world));
        settle();
        tests[i]();
    }
    printf("%d checks, %d failed\n", checks, failures);
    return failures > 0;
}
