// Every reader of users' files, driven as far as the program would take what it read. `make fuzz`
// feeds these from libFuzzer, and a test replays tests/data/findings/READER through them.
#pragma once

#include "base/bytes.h"
#include "rom/mesh.h"

typedef struct Reader {
    const char *name;
    // Any bytes are fair. It returns, frees all that it took, and aborts on a broken promise.
    void (*read)(Span input);
    // Writes inputs to start from, made from the repository's own files.
    void (*sow)(const char *folder);
} Reader;

extern const Reader ROM_READER, MAPS_READER, SVG_READER, GLTF_READER, PARTS_READER, TAPES_READER,
    SAVES_READER, SOUNDS_READER;
// Ends with NULL.
extern const Reader *const READERS[];

#define require(condition) ((condition) ? (void)0 : broken_promise(#condition, __FILE__, __LINE__))
_Noreturn void broken_promise(const char *what, const char *file, int line);
// Its indices are in range and its corners are finite.
void require_drawable(const Mesh *mesh);

// Some inputs are a line that says where the rest belongs. This takes that line off.
const char *take_heading(Arena *arena, Span *input);
// `heading` may be NULL.
void sow_bytes(const char *folder, const char *heading, Span bytes);
// Sows the files that match a pattern from the top of the repository, with their paths as headings
// or without.
void sow_files(const char *folder, const char *pattern, bool headed);
