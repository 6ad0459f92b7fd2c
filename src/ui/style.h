// The look of every screen, as a few tokens: five spacings, four text sizes, four corner radii and
// the inks. A ROM's config/style.json changes those that it names. Lengths are in points.
#pragma once

#include "rom/rom.h"

typedef enum UiSpace {
    SPACE_NONE,
    SPACE_TINY,
    SPACE_SMALL,
    SPACE_MEDIUM,
    SPACE_LARGE,
    SPACE_HUGE,
} UiSpace;

typedef enum UiSize { SIZE_BODY, SIZE_CAPTION, SIZE_HEADING, SIZE_TITLE } UiSize;

typedef enum UiRadius {
    RADIUS_NONE,
    RADIUS_SMALL,
    RADIUS_MEDIUM,
    RADIUS_LARGE,
    RADIUS_ROUND,
} UiRadius;

typedef enum UiInk {
    INK_NONE,
    INK_TEXT,
    INK_MUTED,
    INK_BACKDROP,
    INK_SHADE,
    INK_PANEL,
    INK_GLASS,
    INK_RAISED,
    INK_LINE,
    INK_ACCENT,
    INK_INSTRUMENT,
    INK_WARNING,
    INK_DANGER,
    INK_COUNT,
} UiInk;

// Each set of tokens has names for files, and is indexed by its enum in code.
typedef union UiSpacings {
    struct {
        double none, tiny, small, medium, large, huge;
    };
    double at[SPACE_HUGE + 1];
} UiSpacings;

typedef union UiSizes {
    struct {
        double body, caption, heading, title;
    };
    double at[SIZE_TITLE + 1];
} UiSizes;

typedef union UiRadii {
    struct {
        double none, small, medium, large, round;
    };
    double at[RADIUS_ROUND + 1];
} UiRadii;

typedef union UiInks {
    struct {
        Color none, text, muted, backdrop, shade, panel, glass, raised, line;
        Color accent, instrument, warning, danger;
    };
    Color at[INK_COUNT];
} UiInks;

typedef struct UiStyle {
    UiSpacings spacing;
    UiSizes text_size;
    UiRadii radius;
    UiInks color;
} UiStyle;

extern const Schema UI_STYLE_SCHEMA;

// The built-in look, for when no ROM is open.
UiStyle ui_style_default(void);
// Says whether that added no error to the ROM's problems.
bool ui_style_read(Rom *rom, UiStyle *style);
