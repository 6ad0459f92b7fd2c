#include "ui/style.h"

#define SPACING(name, points, use) \
    { FIELD(UiSpacings, name, NUMBER), WITHIN(0, 64), DEFAULT(points), .help = (use) }
static const SchemaField SPACING_FIELDS[] = {
    SPACING(tiny, 4, "Between the lines of one item."),
    SPACING(small, 8, "Between neighbours."),
    SPACING(medium, 12, "Inside a row or a card."),
    SPACING(large, 18, "Between groups, and at the edge of the screen."),
    SPACING(huge, 28, "Inside a panel."),
};
static const Schema SPACING_SCHEMA = SCHEMA_OF(UiSpacings, SPACING_FIELDS);

#define TEXT_SIZE(name, points, use) \
    { FIELD(UiSizes, name, NUMBER), WITHIN(8, 64), DEFAULT(points), .help = (use) }
static const SchemaField SIZE_FIELDS[] = {
    TEXT_SIZE(caption, 13, "Hints and details."),
    TEXT_SIZE(body, 15, "Most text."),
    TEXT_SIZE(heading, 21, "The name of a panel."),
    TEXT_SIZE(title, 44, "The name of the game."),
};
static const Schema SIZE_SCHEMA = SCHEMA_OF(UiSizes, SIZE_FIELDS);

#define RADIUS(name, points, use) \
    { FIELD(UiRadii, name, NUMBER), WITHIN(0, 999), DEFAULT(points), .help = (use) }
static const SchemaField RADIUS_FIELDS[] = {
    RADIUS(small, 5, "Key caps and tooltips."),
    RADIUS(medium, 9, "Buttons and cards."),
    RADIUS(large, 16, "Panels."),
    RADIUS(round, 999, "Bars and notices."),
};
static const Schema RADIUS_SCHEMA = SCHEMA_OF(UiRadii, RADIUS_FIELDS);

#define INK(name, color, use) \
    { FIELD(UiInks, name, COLOR), DEFAULT(color), .help = (use) }
static const SchemaField INK_FIELDS[] = {
    INK(text, "#e9f2f6", "Most text."),
    INK(muted, "#9db2bf", "Text that matters less."),
    INK(backdrop, "#050b13", "Behind the menus, and text on an accent."),
    INK(shade, "#03080e99", "Dims what is behind a panel."),
    INK(panel, "#0d1923f7", "Panels."),
    INK(glass, "#08131ec4", "Instruments over the world."),
    INK(raised, "#a8d8f014", "Cards, buttons and fields."),
    INK(line, "#a8d8f02b", "Outlines and empty tracks."),
    INK(accent, "#43d6c0", "Menus and company screens."),
    INK(instrument, "#72bcff", "The HUD."),
    INK(warning, "#ffc062", "A status that needs attention."),
    INK(danger, "#ff8577", "A failure, or a step that cannot be undone."),
};
static const Schema INK_SCHEMA = SCHEMA_OF(UiInks, INK_FIELDS);

static const SchemaField STYLE_FIELDS[] = {
    {FIELD(UiStyle, spacing, RECORD), .record = &SPACING_SCHEMA, DEFAULT({}),
     .help = "Gaps and padding, in points."},
    {FIELD(UiStyle, text_size, RECORD), .record = &SIZE_SCHEMA, DEFAULT({}),
     .help = "Sizes of text, in points."},
    {FIELD(UiStyle, radius, RECORD), .record = &RADIUS_SCHEMA, DEFAULT({}),
     .help = "Corner radii, in points."},
    {FIELD(UiStyle, color, RECORD), .record = &INK_SCHEMA, DEFAULT({}),
     .help = "Colours, as #rrggbb or #rrggbbaa."},
};
const Schema UI_STYLE_SCHEMA = SCHEMA_OF(UiStyle, STYLE_FIELDS);

UiStyle ui_style_default(void) {
    UiStyle style = {0};
    schema_defaults(&UI_STYLE_SCHEMA, &style);
    return style;
}

bool ui_style_read(Rom *rom, UiStyle *style) {
    *style = (UiStyle){0};
    return rom_read(rom, "config/style.json", &UI_STYLE_SCHEMA, style);
}
