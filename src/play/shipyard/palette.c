// The left panel: every part as a card, by category, with a search.
#include "play/shipyard/yard.h"

#include <stdlib.h>
#include <string.h>

enum { CARD_NARROWEST = 78, DETAILS_WIDTH = 270, LONGEST_SEARCH = 40 };

// In the order that a rocket is built. A ROM's other categories follow.
static const char *const USUAL_CATEGORIES[] = {"Command", "Fuel",      "Engines", "Staging",
                                               "Landing", "Structure", "Utility", "Weapons"};

typedef struct Shelf {
    const Part **parts;      // stb_ds array
    const char **categories; // likewise
    const Part *hovered;
} Shelf;

static void add_category(Shelf *shelf, const char *category) {
    array_each (known, shelf->categories)
        if (text_equal(*known, category))
            return;
    arrput(shelf->categories, category);
}

static int cheapest_first(const void *first, const void *second) {
    const Part *a = *(const Part *const *)first, *b = *(const Part *const *)second;
    if (a->specs.cost != b->specs.cost)
        return a->specs.cost < b->specs.cost ? -1 : 1;
    return strcmp(a->id, b->id);
}

static Shelf stock(const Shipyard *yard) {
    Shelf shelf = {0};
    list_each (part, yard->draft.origin.own_parts)
        arrput(shelf.parts, part);
    list_each (part, yard->catalogue->parts) {
        // In a file, its name would stand for the blueprint's own part.
        bool replaced = false;
        list_each (own, yard->draft.origin.own_parts)
            replaced |= text_equal(own->id, part->id);
        if (!replaced)
            arrput(shelf.parts, part);
    }
    if (shelf.parts)
        qsort(shelf.parts, arrlenu(shelf.parts), sizeof(const Part *), cheapest_first);
    EACH_OF (usual, &USUAL_CATEGORIES[0], COUNT_OF(USUAL_CATEGORIES))
        array_each (part, shelf.parts)
            if (text_equal((*part)->category, *usual))
                add_category(&shelf, *usual);
    array_each (part, shelf.parts)
        add_category(&shelf, (*part)->category);
    return shelf;
}

// A search looks through every category.
static bool is_wanted(const Shipyard *yard, Arena *scratch, const Part *part) {
    if (!yard->search.size)
        return !yard->category || text_equal(part->category, yard->category);
    const char *about = text_format(scratch, "%s\n%s\n%s", part->name, part->category, part->type);
    return strstr(text_lower(scratch, about), text_lower(scratch, yard->search.data));
}

static void describe_tab(Shipyard *yard, const char *category, double width) {
    Ui *ui = yard->shell->ui;
    const char *label = category ? category : "All";
    bool on = !yard->search.size && text_equal(label, yard->category ? yard->category : "All");
    UiBox box = {.width = width,
                 .pad = SPACE_TINY,
                 .fill = on ? INK_ACCENT : INK_RAISED,
                 .radius = RADIUS_SMALL};
    if (ui_open_pressable(ui, label, box).pressed) {
        yard->category = category;
        yard->search.size = 0;
    }
    ui_text(ui, label, .size = SIZE_CAPTION, .strong = on, .align = ALIGN_CENTRE,
            .ink = on ? INK_BACKDROP : INK_TEXT);
    ui_close(ui);
}

static void describe_tabs(Shipyard *yard, const Shelf *shelf, int columns, double width) {
    Ui *ui = yard->shell->ui;
    int count = array_count(shelf->categories) + 1;
    ui_box (ui, .key = "tabs", .gap = SPACE_TINY)
        for (int first = 0; first < count; first += columns)
            ui_box (ui, .row = true, .gap = SPACE_TINY)
                for (int i = first; i < int_min(first + columns, count); i++)
                    describe_tab(yard, i ? shelf->categories[i - 1] : NULL, width);
}

static void describe_card(Shipyard *yard, Shelf *shelf, const Part *part, double width) {
    const Held *held = array_count(yard->hand.held) == 1 ? yard->hand.held : NULL;
    bool chosen = held && held->placement.part == part && !hand_is_moving(&yard->hand);
    bool locked = yard_is_locked(yard, part);
    UiTouch touch = locked ? yard_describe_locked(yard, part, width)
                           : card_describe(yard->shell->ui, part, (Card){width, chosen});
    if (touch.hovered)
        shelf->hovered = part;
    if (locked)
        return;
    yard->drags_card |= touch.held;
    if (touch.pressed || (touch.held && !chosen)) {
        yard_take(yard, &(Placement){part}, 1);
        yard->faces_out = true;
    }
}

// Says whether it had any.
static bool describe_category(Shipyard *yard, Shelf *shelf, const char *category, int columns,
                              double width) {
    Ui *ui = yard->shell->ui;
    Arena scratch = {0};
    const Part **parts = NULL;
    array_each (part, shelf->parts)
        if (text_equal((*part)->category, category) && is_wanted(yard, &scratch, *part))
            arrput(parts, *part);
    int count = array_count(parts);
    if (count > 0) {
        ui_box (ui, .key = category, .gap = SPACE_TINY) {
            ui_text(ui, category, .size = SIZE_CAPTION, .ink = INK_MUTED, .strong = true);
            for (int first = 0; first < count; first += columns)
                ui_box (ui, .row = true, .gap = SPACE_TINY, .align = ALIGN_START)
                    for (int i = first; i < int_min(first + columns, count); i++)
                        describe_card(yard, shelf, parts[i], width);
        }
    }
    arrfree(parts);
    arena_free(&scratch);
    return count > 0;
}

void yard_describe_palette(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    const UiSpacings *spacing = &yard->shell->content->style.spacing;
    double panel = yard_panel_width(yard), room = panel - 2 * spacing->large + spacing->tiny;
    int columns = int_max((int)(room / CARD_NARROWEST), 1);
    double width = floor(room / columns - spacing->tiny);
    Shelf shelf = stock(yard);
    ui_box (ui, .key = "palette", .anchor = ANCHOR_TOP_LEFT, .y = yard_panel_top(yard),
            .width = panel, .height = ui_height(ui) - yard_panel_top(yard), .solid = true,
            .fill = INK_PANEL, .pad = SPACE_MEDIUM, .pad_x = SPACE_LARGE, .gap = SPACE_MEDIUM) {
        ui_box (ui, .key = "search", .row = true)
            ui_field(ui, "Search", &yard->search, LONGEST_SEARCH, "Search parts");
        if (columns > 2)
            describe_tabs(yard, &shelf, columns, width);
        const char *listing = yard->search.size ? yard->search.data : yard->category;
        ui_box (ui, .key = ui_format(ui, "cards %s", listing ? listing : ""), .scroll = true,
                .gap = SPACE_MEDIUM) {
            bool any = false;
            array_each (category, shelf.categories)
                any |= describe_category(yard, &shelf, *category, columns, width);
            if (!any)
                ui_text(ui, "No part has that name.", .ink = INK_MUTED, .wrap = true);
        }
    }
    if (shelf.hovered)
        ui_box (ui, .key = "details", .anchor = ANCHOR_LEFT, .x = panel + spacing->medium,
                .width = DETAILS_WIDTH, .pad = SPACE_MEDIUM, .gap = SPACE_MEDIUM, .fill = INK_PANEL,
                .outline = INK_LINE, .radius = RADIUS_MEDIUM, .shadow = true) {
            yard_describe_needs(yard, shelf.hovered);
            card_describe_details(ui, shelf.hovered, &yard->rules);
        }
    arrfree(shelf.parts);
    arrfree(shelf.categories);
}
