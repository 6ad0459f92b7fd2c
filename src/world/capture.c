#include "world/capture.h"

#include "field/edits.h"

typedef enum PieceKind { PIECE_JSON, PIECE_EDITS, PIECE_BYTES, PIECE_BEGIN, PIECE_END } PieceKind;

typedef struct CapturePiece {
    PieceKind kind;
    ValueWriter json;
    FrozenEdits *edits;
    Span bytes;
} CapturePiece;

typedef struct CaptureLoan {
    void *thing;
    void (*release)(void *thing);
} CaptureLoan;

Capture *capture_create(const Catalogue *catalogues) {
    Capture *capture = MEMORY_NEW(Capture, 1);
    capture->context = (SchemaContext){&capture->arena, catalogues, .postpones = true};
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
    arrfree(capture->sized_starts);
    arena_free(&capture->arena);
    memory_free(capture);
}

void capture_json(Capture *capture, const Value *tree) {
    arrput(capture->pieces, ((CapturePiece){PIECE_JSON, .json = {tree, VALUE_COMPACT}}));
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

// Says whether the piece is finished.
static bool write_piece(Capture *capture, CapturePiece *piece, Buffer *out) {
    switch (piece->kind) {
    case PIECE_JSON:
        return value_write_more(&piece->json, out);
    case PIECE_EDITS:
        return edits_write_more(piece->edits, out);
    case PIECE_BYTES:
        buffer_add(out, piece->bytes.data, piece->bytes.size);
        break;
    case PIECE_BEGIN:
        arrput(capture->sized_starts, buffer_begin_sized(out));
        break;
    case PIECE_END:
        buffer_end_sized(out, arrpop(capture->sized_starts));
        break;
    }
    return true;
}

bool capture_write_more(Capture *capture, Buffer *out) {
    if (capture->written < array_count(capture->pieces))
        capture->written += write_piece(capture, &capture->pieces[capture->written], out);
    return capture->written == array_count(capture->pieces);
}

void capture_spend(Capture *capture, Buffer *out) {
    while (!capture_write_more(capture, out)) {
    }
    capture_destroy(capture);
}
