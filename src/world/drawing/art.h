// What is shown of a drawing: its geos in order, each perhaps a cell of an animation. It lives in
// the arena of its file.
#pragma once

#include "rom/svg/svg.h"

typedef LIST(int) CellList;

typedef struct Animation {
    double period; // of a frame, in milliseconds
    LIST(CellList) frames;
} Animation;

typedef struct ArtCell {
    const Animation *animation;
    int index;
    const struct ArtCell *outer; // the cell that its animation is inside, or NULL
} ArtCell;

typedef struct ArtPart {
    const SvgNode *geo;
    double opacity;
    const ArtCell *cell; // NULL if it is always shown
} ArtPart;

typedef LIST(ArtPart) Art;

// Whether a cell is showing, so many seconds into play.
bool art_cell_shows(const ArtCell *cell, double seconds);
