// Walks a hero through a baked level with a sliding door, and prints a hash of every tick and sample.
// courtyard.rs bakes the three files, plays the same scene in Rust, and prints the same hash.
//
//     courtyard RIG.dgr LEVEL.dgl DOOR.dgl

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dollygrip.h"

static dg_error error;

static void must(dg_status status) {
    if (status != DG_OK) {
        fprintf(stderr, "%s: %s\n", dg_status_name(status), error.message);
        exit(1);
    }
}

typedef struct {
    unsigned char bytes[1 << 16];
    size_t length;
} blob;

static void read_file(const char *path, blob *into) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(1);
    }
    into->length = fread(into->bytes, 1, sizeof into->bytes, file);
    fclose(file);
}

static uint64_t chained(uint64_t chain, uint64_t word) {
    return ((chain << 29 | chain >> 35) ^ word) * 0x9e3779b97f4a7c15u;
}

static uint64_t with_view(uint64_t chain, const dg_view *view) {
    const dg_vec3 at = view->position;
    const dg_quat turn = view->rotation;
    const double numbers[] = {at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w, view->fov_y_degrees};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        uint64_t bits;
        memcpy(&bits, &numbers[i], sizeof bits);
        chain = chained(chain, bits);
    }
    return chain;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fprintf(stderr, "usage: courtyard RIG.dgr LEVEL.dgl DOOR.dgl\n");
        return 2;
    }
    // The rig and the meshes read these bytes in place.
    static blob files[3], save;
    for (int i = 0; i < 3; i++) read_file(argv[i + 1], &files[i]);

    dg_rig rig;
    dg_mesh meshes[2];
    dg_camera camera;
    must(dg_rig_load(&rig, sizeof rig, files[0].bytes, files[0].length, &error));
    must(dg_mesh_load(&meshes[0], files[1].bytes, files[1].length, &error));
    must(dg_mesh_load(&meshes[1], files[2].bytes, files[2].length, &error));
    must(dg_camera_init(&camera, sizeof camera, &rig, NULL, &error));

    const dg_world world = {.size = sizeof world, .meshes = meshes, .mesh_count = 2};
    const dg_quat unturned = {0, 0, 0, 1};
    const dg_name ogre = dg_name_of("ogre");
    dg_vec3 feet = {0, 0, 0};
    dg_view view = {.size = sizeof view};
    uint64_t chain = 0;

    for (int tick = 0; tick < 600; tick++) {
        feet.z -= 1.0 / 16;
        if (tick == 200) must(dg_camera_request_for(&camera, dg_name_of("reveal"), 1, &error));
        if (tick == 330) must(dg_camera_lock(&camera, ogre, &error));
        if (tick == 450) {
            must(dg_camera_warp(&camera, feet, (dg_vec3){0, 0, -10}, unturned, &error));
            feet.z = -10;
        }
        must(dg_mesh_place(&meshes[1], (dg_vec3){1 - tick / 1024.0, 0, -2}, unturned, NULL, &error));

        dg_target target;
        must(dg_target_init(&target, sizeof target, ogre, (dg_vec3){2, 1, -35 + tick / 128.0}, &error));
        const dg_input input = {
            .size = sizeof input, .feet = feet, .stick = {tick < 90 ? 0.5 : 0, 0}, .targets = &target, .target_count = 1,
        };
        must(dg_camera_update(&camera, 1.0 / 60, &input, &world, &view, &error));
        chain = with_view(chain, &view);
        must(dg_camera_sample(&camera, 0.5, &world, &view, &error));
        chain = with_view(chain, &view);

        uint64_t hash;
        must(dg_camera_state_hash(&camera, &hash, &error));
        chain = chained(chain, hash);

        // Saving and loading the game changes nothing: courtyard.rs does neither.
        if (tick % 97 == 0) {
            must(dg_camera_snapshot(&camera, save.bytes, sizeof save.bytes, &save.length, &error));
            must(dg_camera_init(&camera, sizeof camera, &rig, NULL, &error));
            must(dg_camera_restore(&camera, save.bytes, save.length, &error));
        }
    }
    printf("%016" PRIx64 "\n", chain);
    return 0;
}
