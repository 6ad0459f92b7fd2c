// A part's picture as letters that can be painted: corners, with cells at odd places and edges
// between them. Whatever is not painted keeps the letter that its file has.
#pragma once

#include "ship/part.h"

enum { SKETCH_SIDE = 2 * PART_MAX_SIDE + 1 };

typedef struct Sketch {
    char letters[SKETCH_SIDE][SKETCH_SIDE + 1]; // top row first
    int columns, rows;                          // of letters; each is odd, and at least 3
} Sketch;

// Takes whatever is there, sound or not.
void sketch_read(Sketch *sketch, const Value *part);
// The part with this picture, and without the consoles or the root that it has no place for.
const Value *sketch_write(Arena *arena, const Sketch *sketch, const Value *part);
// Sets a cell or an edge, and tidies the corners of an edge.
void sketch_set(Sketch *sketch, Spot at, char letter);
// In cells. It grows and shrinks at the right and the bottom.
void sketch_resize(Sketch *sketch, int width, int height);

// Of cells, as `points` and `root` have them.
Value *sketch_place(Arena *arena, Spot cell);
// Its index in a list of those, or -1.
int sketch_find_place(const Value *places, Spot cell);
