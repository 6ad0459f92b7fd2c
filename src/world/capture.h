// A moment of a game, taken quickly on the main thread, to be turned into bytes later on any. What
// changes from step to step is copied or frozen; what does not is borrowed, so whatever a capture
// was taken of must outlive it. That includes the VALUE fields of records.
#pragma once

#include "field/ground.h"
#include "rom/schema.h"

typedef struct Capture {
    SchemaContext context; // to make its trees with; it puts off the long lists
    Arena arena;
    struct CapturePiece *pieces; // stb_ds arrays
    struct CaptureLoan *loans;
    size_t *sized_starts; // of the runs that are being written
    int written;          // of the pieces
} Capture;

// The catalogues are those of its context.
Capture *capture_create(const Catalogue *catalogues);
// On the main thread.
void capture_destroy(Capture *capture);

// Each of these adds to the end of its bytes.
void capture_json(Capture *capture, const Value *tree);
// JSON that follows its own size; snapshot_read_state reads it.
void capture_state(Capture *capture, const Value *tree);
void capture_edits(Capture *capture, Ground *ground);
void capture_borrowed(Capture *capture, Span bytes);
// Around pieces that follow their size, as with buffer_begin_sized. They nest.
void capture_begin_sized(Capture *capture);
void capture_end_sized(Capture *capture);

// For something that it borrows and that might go sooner: `release` is called when it is destroyed.
void capture_hold(Capture *capture, void *thing, void (*release)(void *thing));

// Appends a few of its bytes, on any thread. Call it until it returns true.
bool capture_write_more(Capture *capture, Buffer *out);
// Writes it at once, and destroys it.
void capture_spend(Capture *capture, Buffer *out);
