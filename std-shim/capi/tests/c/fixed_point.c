// The calls that take no floats, beside those that do.

#include "check.h"

#define METRE ((int64_t)1 << 32)
#define DT (DG_FIXED_UNIT / 64)
#define TICK(input, world) dg_camera_update_fixed(&camera, DT, input, world, &seen, &error)
#define WITH(...) TICK((&(dg_fixed_input){.size = sizeof still, __VA_ARGS__}), &open)
#define BAD(cause, call) REFUSED(DG_BAD_VALUE, cause, call)
#define NO(what, call) REFUSED(DG_NULL, what " is null", call)

static const dg_fixed_input still = {.size = sizeof still};
static const dg_fixed_world open = {.size = sizeof open};
static dg_fixed_view seen = {.size = sizeof seen};

static bool near(double found, double expected, double bound) {
    return found - expected <= bound && expected - found <= bound;
}

static bool same_place(dg_fixed_point fixed, dg_vec3 at) {
    return (double)fixed.x / METRE == at.x && (double)fixed.y / METRE == at.y && (double)fixed.z / METRE == at.z;
}

// Every number here is exact in both forms, so the two cameras must agree to the bit.
static void same_as_floats(void) {
    dg_camera other;
    OK(dg_camera_init_fixed(&other, sizeof other, &rig, &error));
    OK(dg_camera_init(&camera, sizeof camera, &rig, NULL, &error));
    for (int tick = 0; tick < 40; tick++) {
        const dg_fixed_input fixed = {
            .size = sizeof fixed, .airborne = tick > 30, .feet = {tick * METRE / 32, 0, -tick * METRE / 16},
            .stick = {DG_FIXED_UNIT / 2, -DG_FIXED_UNIT / 4}, .movement = {0, DG_FIXED_UNIT},
            .aspect = DG_FIXED_ONE * 3 / 2, .pivot_height = DG_FIXED_ONE, .boom_length = 3 * DG_FIXED_ONE,
        };
        const dg_input floats = {
            .size = sizeof floats, .airborne = tick > 30, .feet = {tick / 32.0, 0, -tick / 16.0},
            .stick = {0.5, -0.25}, .movement = {0, 1}, .aspect = 1.5, .pivot_height = 1, .boom_length = 3,
        };
        OK(dg_camera_update_fixed(&other, DT, &fixed, &open, &seen, &error));
        OK(dg_camera_update(&camera, 1.0 / 64, &floats, &world, &view, &error));
        CHECK(same_place(seen.position, view.position) && seen.tick == view.tick && seen.camera == view.camera);
    }
    uint64_t hashes[2];
    OK(dg_camera_state_hash(&other, &hashes[0], &error));
    OK(dg_camera_state_hash(&camera, &hashes[1], &error));
    CHECK(hashes[0] == hashes[1]);

    OK(dg_camera_sample_fixed(&other, DG_FIXED_UNIT / 4, &open, &seen, &error));
    OK(dg_camera_sample(&camera, 0.25, &world, &view, &error));
    CHECK(same_place(seen.position, view.position) && same_place(seen.hero, view.hero));
    CHECK(near((double)seen.rotation.y / DG_FIXED_UNIT, view.rotation.y, 1e-8));
}

static void times(const dg_fixed_matrix *matrix, double vector[4]) {
    double sums[4] = {0};
    for (int i = 0; i < 16; i++) sums[i % 4] += vector[i / 4] * matrix->entries[i] / DG_FIXED_ONE;
    memcpy(vector, sums, sizeof sums);
}

// A point straight ahead on the far plane is the middle of the back of clip space.
static void matrices(void) {
    dg_fixed_matrix to_eye, to_clip;
    OK(dg_view_matrices_fixed(&seen, 10 * DG_FIXED_ONE, &to_eye, &to_clip, &error));
    const dg_vec3 eye = view.position, ahead = view.forward;
    double point[4] = {eye.x + 10 * ahead.x, eye.y + 10 * ahead.y, eye.z + 10 * ahead.z, 1};
    times(&to_eye, point);
    CHECK(near(point[0], 0, 1e-3) && near(point[1], 0, 1e-3) && near(point[2], -10, 1e-3));
    times(&to_clip, point);
    CHECK(near(point[2], 10, 1e-3) && near(point[3], 10, 1e-3));
    CHECK(near((double)to_clip.entries[5] / to_clip.entries[0], 1.5, 1e-4));
}

// A wall across z = 2 m.
static void wall(void *user, const dg_fixed_query *query, dg_fixed_contact *contact) {
    const int64_t room = 2 * DG_FIXED_ONE - query->from.z / DG_FIXED_ONE - query->radius;
    const dg_fixed_vec3 out = {0, 0, -1};
    (void)user;
    contact->layers = DG_LAYER_SOLID;
    if (room < 0) {
        contact->kind = DG_CONTACT_INSIDE, contact->way_out = out, contact->depth = -room;
    } else if (query->delta.z > room) {
        contact->kind = DG_CONTACT_HIT, contact->normal = out, contact->fraction = room * DG_FIXED_UNIT / query->delta.z;
    }
}

static void nonsense(void *user, const dg_fixed_query *query, dg_fixed_contact *contact) {
    (void)user, (void)query;
    contact->kind = DG_CONTACT_HIT, contact->fraction = -1;
}

// Where the eye is along Z after a new camera's first tick.
static int64_t first_eye(const dg_fixed_world *level) {
    OK(dg_camera_init_fixed(&camera, sizeof camera, &rig, &error));
    OK(TICK(&still, level));
    return seen.position.z;
}

static void callbacks(void) {
    CHECK(first_eye(&open) > 3 * METRE);
    const int64_t walled = first_eye(&(dg_fixed_world){.size = sizeof open, .ray = wall, .sweep = wall});
    CHECK(walled > METRE && walled < 2 * METRE && seen.warnings == 0);
    first_eye(&(dg_fixed_world){.size = sizeof open, .ray = nonsense, .sweep = nonsense});
    CHECK(seen.warnings & DG_WARNING_BAD_ANSWER);
}

// The same wall as a mesh, which is then moved back a metre.
static void meshes(void) {
    const dg_triangle triangle = {
        .size = sizeof triangle, .layers = DG_LAYER_SOLID, .corners = {{-50, -9, 2}, {50, -9, 2}, {0, 50, 2}}};
    uint8_t bytes[1024];
    size_t length;
    dg_mesh mesh;
    const dg_fixed_world level = {.size = sizeof level, .mesh_count = 1, .meshes = &mesh};
    OK(dg_mesh_bake(&triangle, 1, NULL, bytes, sizeof bytes, &length, &error));
    OK(dg_mesh_load(&mesh, bytes, length, &error));
    CHECK(first_eye(&level) / METRE == 1);
    OK(dg_mesh_place_fixed(&mesh, (dg_fixed_point){0, 0, METRE}, (dg_fixed_quat){0}, &error));
    CHECK(first_eye(&level) / METRE == 2);
}

static void refusals(void) {
    dg_fixed_matrix matrix;
    NO("the camera", dg_camera_init_fixed(NULL, sizeof camera, &rig, &error));
    NO("input", TICK(NULL, &open));
    NO("world", TICK(&still, NULL));
    NO("world.sweep", TICK(&still, (&(dg_fixed_world){.size = sizeof open, .ray = wall})));
    NO("view", dg_camera_update_fixed(&camera, DT, &still, &open, NULL, &error));
    NO("a mesh", dg_mesh_place_fixed(NULL, seen.position, seen.rotation, &error));
    NO("projection", dg_view_matrices_fixed(&seen, 0, &matrix, NULL, &error));
    REFUSED(DG_BAD_SIZE, "the size of input", TICK(&(dg_fixed_input){0}, &open));
    REFUSED(DG_TOO_MANY, "targets", WITH(.target_count = DG_MOST_TARGETS + 1));
    BAD("dt is -1", dg_camera_update_fixed(&camera, -1, &still, &open, &seen, &error));
    BAD("stick", WITH(.stick = {DG_FIXED_UNIT + 1, 0}));
    BAD("aspect", WITH(.aspect = 1));
    const dg_fixed_target target = {.size = sizeof target, .radius = -1};
    BAD("a target's radius", WITH(.targets = &target, .target_count = 1));
    BAD("alpha", dg_camera_sample_fixed(&camera, -1, &open, &seen, &error));
    BAD("fov_y", dg_view_matrices_fixed(&(dg_fixed_view){.size = sizeof seen}, 0, &matrix, &matrix, &error));
}

void fixed_point(void) {
    same_as_floats();
    matrices();
    callbacks();
    if (has_std) meshes();
    settle();
    refusals();
}
