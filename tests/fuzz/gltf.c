// An input is a .glb or, so that its JSON can change in length, that JSON, a NUL and the buffer.
#include "fuzz/readers.h"

#include "rom/gltf.h"
#include "rom/mesh_boxes.h"
#include "support/glb.h"

static void wrap(Span input, Buffer *out) {
    uint32_t text = (uint32_t)strnlen(input.data, input.size), padded = (text + 3) / 4 * 4;
    uint32_t data = text < input.size ? (uint32_t)input.size - text - 1 : 0;
    buffer_add(out, (uint32_t[]){0x46546C67, 2, 28 + padded + data, padded, 0x4E4F534A}, 20);
    buffer_add(out, input.data, text);
    buffer_add(out, "   ", padded - text);
    buffer_add(out, (uint32_t[]){data, 0x004E4942}, 8);
    buffer_add(out, input.data + input.size - data, data);
}

static void read_gltf(Span input) {
    Arena arena = {0};
    Buffer wrapped = {0};
    Mesh mesh;
    if (input.size > 0 && input.data[0] == '{') {
        wrap(input, &wrapped);
        input = (Span){arena_copy(&arena, wrapped.data, wrapped.size), wrapped.size};
    }
    if (gltf_read(&arena, input, "a.glb", &mesh, &(Error){0})) {
        require(mesh.index_count > 0);
        require_drawable(&mesh);
    }
    buffer_free(&wrapped);
    arena_free(&arena);
}

static void sow_gltf(const char *folder) {
    sow_bytes(folder, NULL, glb_arch());
    sow_files(folder, "tests/fuzz/seeds/*.gltf-input", false);
}

const Reader GLTF_READER = {"gltf", read_gltf, sow_gltf};
