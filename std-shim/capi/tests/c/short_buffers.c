// Buffers are on the heap and of the exact size, so that valgrind sees one byte too many.

#include "check.h"

static const char RIG_FILE[] = "version = 1\n[[camera]]\nname = 'only'";
static const dg_triangle TRIANGLE = {
    .size = sizeof TRIANGLE, .layers = DG_LAYER_SOLID, .corners = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
};

static dg_status snapshot(void *buffer, size_t capacity, size_t *length) {
    return dg_camera_snapshot(&camera, buffer, capacity, length, &error);
}
static dg_status text(void *buffer, size_t capacity, size_t *length) {
    return dg_rig_text_of(&rig, view.camera, buffer, capacity, length, &error);
}
static dg_status bake_rig(void *buffer, size_t capacity, size_t *length) {
    return dg_rig_bake(RIG_FILE, strlen(RIG_FILE), buffer, capacity, length, &error);
}
static dg_status bake_mesh(void *buffer, size_t capacity, size_t *length) {
    return dg_mesh_bake(&TRIANGLE, 1, NULL, buffer, capacity, length, &error);
}

static dg_status restore(const void *bytes, size_t length) { return dg_camera_restore(&camera, bytes, length, &error); }
static dg_status load_rig(const void *bytes, size_t length) {
    return dg_rig_load(&(dg_rig){0}, sizeof rig, bytes, length, &error);
}
static dg_status load_mesh(const void *bytes, size_t length) { return dg_mesh_load(&(dg_mesh){0}, bytes, length, &error); }

static char *filled(dg_status (*fill)(void *, size_t, size_t *), size_t *length) {
    size_t again = 0;
    REFUSED(DG_SHORT_BUFFER, "has 0 bytes", fill(NULL, 0, length));
    char *few = calloc(*length - 1, 1), *bytes = malloc(*length);
    REFUSED(DG_SHORT_BUFFER, "and needs", fill(few, *length - 1, &again));
    CHECK(again == *length && few[0] == 0);
    OK(fill(bytes, *length, &again));
    free(few);
    return bytes;
}

static void stored(dg_status (*fill)(void *, size_t, size_t *), dg_status (*load)(const void *, size_t)) {
    size_t length;
    char *bytes = filled(fill, &length);
    OK(load(bytes, length));
    const size_t lengths[] = {0, 1, 15, 16, length / 2, length - 1};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        // At an odd address, too.
        char *part = malloc(lengths[i] + 1);
        REFUSED(DG_BAD_BYTES, "cut short", load(memcpy(part + 1, bytes, lengths[i]), lengths[i]));
        free(part);
    }
    REFUSED(DG_BAD_VALUE, "no memory holds", load(bytes, SIZE_MAX));
    bytes[length / 2] ^= 1;
    REFUSED(DG_BAD_BYTES, "damaged", load(bytes, length));
    bytes[4] = 99;
    REFUSED(DG_UNSUPPORTED, "format version 99", load(bytes, length));
    bytes[0] = 'x';
    REFUSED(DG_BAD_BYTES, "starts with other bytes", load(bytes, length));
    free(bytes);
}

void short_buffers(void) {
    size_t length;
    char *name = filled(text, &length);
    CHECK(!strcmp(name, "third_person") && length == strlen(name) + 1);
    free(name);

    stored(snapshot, restore);
    if (has_std) {
        stored(bake_rig, load_rig);
        stored(bake_mesh, load_mesh);
    } else {
        REFUSED(DG_UNSUPPORTED, "`std`", bake_rig(NULL, 0, &length));
        REFUSED(DG_UNSUPPORTED, "`std`", bake_mesh(NULL, 0, &length));
    }
    REFUSED(DG_SHORT_BUFFER, "the camera has 8 bytes", dg_camera_init(&camera, 8, &rig, NULL, &error));
    REFUSED(DG_SHORT_BUFFER, "the rig has", dg_rig_preset(&rig, sizeof rig - 1, "arena", &error));
    REFUSED(DG_SHORT_BUFFER, "the rig has", dg_rig_load(&rig, sizeof rig - 1, "DGRG", 4, &error));
}
