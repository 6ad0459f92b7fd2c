// The Inter typeface: measuring, and an atlas of glyphs drawn at each pixel size in use. Measures
// are proportional to size, so a screen has the same layout at every scale.
#pragma once

#include "base/bytes.h"
#include "render/overlay.h"

typedef struct Font Font;

typedef struct Face {
    double size;  // of the em
    bool strong;  // semibold
    bool figures; // every digit has one width, so that a changing number holds still
    bool code;    // no kerning and wide spaces, so that indents show and pieces of a line add up
} Face;

// Capitals are this share of the em tall, and lines are this far apart.
#define FONT_CAP_HEIGHT 0.727
#define FONT_LINE_HEIGHT 1.4

// Steps through a run of text. Set the first three members and call font_next until it is false.
typedef struct Pen {
    Face face;
    const char *at, *end;
    int code;       // the character just passed
    double x;       // where it is drawn
    double advance; // the width of the text so far
} Pen;

typedef struct Glyph {
    int u, v, width, height; // in the atlas
    int left, top;           // from the pen, on the baseline
} Glyph;

Font *font_create(void);
void font_destroy(Font *font);

bool font_next(Font *font, Pen *pen);
double font_measure(Font *font, Face face, Span text);
// Takes the first line that fits off `*rest`. It breaks at a space where there is one.
Span font_take_line(Font *font, Face face, Span *rest, double width);

// `face.size` is in pixels, and `fraction` is how far into a pixel the pen is. If the atlas is
// full the glyph is empty, and stays so until font_make_room.
Glyph font_glyph(Font *font, Face face, int code, double fraction);
// If the atlas has overflowed, empties and enlarges it and returns true: draw everything again.
bool font_make_room(Font *font);
void font_lend_atlas(const Font *font, Overlay *overlay);
