#include "world/capture.h"

#include "field/edits.h"

typedef enum PieceKind { PIECE_JSON, PIECE_EDITS, PIECE_BYTES, PIECE_BEGIN, PIECE_END } PieceKind;

typedef struct CapturePiece {
    PieceKind kind;
    const Value *tree;
    FrozenEdits *edits;
    Span bytes;
} CapturePiece;

typedef struct CaptureLoan {
    void *thing;
    void (*release)(void *thing);
} CaptureLoan;

Capture *capture_create(const Catalogue *catalogues) {
    Capture *capture = MEMORY_NEW(Capture, 1);
    capture->context =
        (SchemaContext){&capture->arena, catalogues, .postponed = &capture->postponed};
    return capture;
}

void capture_destroy(Capture *capture) {
    array_each (loan, capture->loans)
        loan->release(loan->thing);
    array_each (piece, capture->pieces)
        if (piece->edits)
            edits_thaw(piece->edits);
    arrfree(capture->loans);
    arrfree(capture->pieces);
    arrfree(capture->postponed);
    arena_free(&capture->arena);
    memory_free(capture);
}

void capture_json(Capture *capture, const Value *tree) {
    arrput(capture->pieces, ((CapturePiece){PIECE_JSON, .tree = tree}));
}

void capture_state(Capture *capture, const Value *tree) {
    capture_begin_sized(capture);
    capture_json(capture, tree);
    capture_end_sized(capture);
}

void capture_edits(Capture *capture, Ground *ground) {
    arrput(capture->pieces, ((CapturePiece){PIECE_EDITS, .edits = ground_freeze_edits(ground)}));
}

void capture_borrowed(Capture *capture, Span bytes) {
    arrput(capture->pieces, ((CapturePiece){PIECE_BYTES, .bytes = bytes}));
}

void capture_begin_sized(Capture *capture) {
    arrput(capture->pieces, ((CapturePiece){PIECE_BEGIN}));
}

void capture_end_sized(Capture *capture) {
    arrput(capture->pieces, ((CapturePiece){PIECE_END}));
}

void capture_hold(Capture *capture, void *thing, void (*release)(void *thing)) {
    arrput(capture->loans, ((CaptureLoan){thing, release}));
}

// Up to the end of the sized run that `piece` is in, which it returns.
static const CapturePiece *write_run(const CapturePiece *piece, Buffer *out) {
    for (; piece->kind != PIECE_END; piece++) {
        if (piece->kind == PIECE_JSON) {
            value_write(out, piece->tree, VALUE_COMPACT);
        } else if (piece->kind == PIECE_EDITS) {
            edits_write_frozen(piece->edits, out);
        } else if (piece->kind == PIECE_BYTES) {
            buffer_add(out, piece->bytes.data, piece->bytes.size);
        } else {
            size_t start = buffer_begin_sized(out);
            piece = write_run(piece + 1, out);
            buffer_end_sized(out, start);
        }
    }
    return piece;
}

void capture_write(Capture *capture, Buffer *out) {
    // The trees' bulk is made and freed here, so that the main thread pays for neither.
    Arena scratch = {0};
    SchemaContext context = {&scratch, capture->context.catalogues};
    array_each (part, capture->postponed)
        *part->place = *part->make(&context, part->copy);
    capture_end_sized(capture);
    write_run(capture->pieces, out);
    arena_free(&scratch);
}

void capture_spend(Capture *capture, Buffer *out) {
    capture_write(capture, out);
    capture_destroy(capture);
}
