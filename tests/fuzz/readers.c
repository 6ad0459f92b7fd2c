#include "fuzz/readers.h"

#include "base/containers.h"
#include "base/random.h"
#include "base/text.h"
#include "host/file.h"
#include "support/check.h"

#include <glob.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Reader *const READERS[] = {&SVG_READER,   &GLTF_READER,   &TAPES_READER,
                                 &PARTS_READER, &MAPS_READER,   &ROM_READER,
                                 &SAVES_READER, &SOUNDS_READER, NULL};

void broken_promise(const char *what, const char *file, int line) {
    fprintf(stderr, "%s:%d: it is not true that %s\n", file, line, what);
    abort();
}

void require_drawable(const Mesh *mesh) {
    require(mesh->index_count % 3 == 0);
    EACH_OF (index, mesh->indices, mesh->index_count)
        require(*index < (uint32_t)mesh->vertex_count);
    EACH_OF (vertex, mesh->vertices, mesh->vertex_count)
        require(isfinite(vertex->position[0] + vertex->position[1] + vertex->position[2]));
}

const char *take_heading(Arena *arena, Span *input) {
    const char *end = memchr(input->data, '\n', input->size);
    Span line;
    if (!end || !span_take(input, (size_t)(end - input->data) + 1, &line))
        return "";
    return text_from_span(arena, (Span){line.data, line.size - 1});
}

void sow_bytes(const char *folder, const char *heading, Span bytes) {
    Arena arena = {0};
    Buffer seed = {0};
    if (heading)
        buffer_print(&seed, "%s\n", heading);
    buffer_add(&seed, bytes.data, bytes.size);
    const char *path =
        text_format(&arena, "%s/seed-%016" PRIx64, folder, hash_bytes(0, seed.data, seed.size));
    require(file_write_within(path, buffer_span(&seed), &(Error){0}));
    buffer_free(&seed);
    arena_free(&arena);
}

void sow_files(const char *folder, const char *pattern, bool headed) {
    glob_t found;
    require(glob(text_format(test_arena(), SOURCE_DIR "/%s", pattern), 0, NULL, &found) == 0);
    EACH_OF (path, found.gl_pathv, found.gl_pathc)
        sow_bytes(folder, headed ? *path + sizeof SOURCE_DIR : NULL, test_read(*path));
    globfree(&found);
}
