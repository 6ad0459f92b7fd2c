#include "play/shipyard/card.h"

#include "base/random.h"
#include "play/shipview/shipview.h"
#include "ship/rating.h"
#include "ui/icons.h"

#include <string.h>

enum { DETAIL_PICTURE = 72 };

static const UiStroke ICON_LOCK[] = {
    ICON_RING(12, 8.5, 4.5),  ICON_LINE(6, 12, 18, 12),  ICON_LINE(6, 14, 18, 14),
    ICON_LINE(6, 16, 18, 16), ICON_LINE(6, 18, 18, 18),  ICON_LINE(6, 20, 18, 20),
    ICON_LINE(6, 12, 6, 20),  ICON_LINE(18, 12, 18, 20), {0}};
static const Color PICTURE_BACKDROP = {0.017F, 0.034F, 0.056F, 1};

const char *card_count(Ui *ui, double count) {
    const char *tail = "";
    for (count = round(count); count >= 1000 && isfinite(count);) {
        tail = ui_format(ui, ",%03.0f%s", fmod(count, 1000), tail);
        count = floor(count / 1000);
    }
    return ui_format(ui, "%.0f%s", count, tail);
}

const char *card_money(Ui *ui, double dollars) {
    return ui_format(ui, "$%s", card_count(ui, dollars));
}

const char *card_mass(Ui *ui, double kilograms) {
    if (kilograms < 1000)
        return ui_format(ui, "%.0f kg", kilograms);
    return kilograms < 1e5 ? ui_format(ui, "%.1f t", kilograms / 1000)
                           : ui_format(ui, "%s t", card_count(ui, kilograms / 1000));
}

void card_figure(Ui *ui, const char *label, const char *figure, UiInk ink, const char *tip) {
    ui_box (ui, .row = true, .gap = SPACE_SMALL, .tip = tip) {
        ui_text(ui, label, .size = SIZE_CAPTION, .ink = INK_MUTED, .grow = 1);
        ui_text(ui, figure, .size = SIZE_CAPTION, .ink = ink, .strong = true, .figures = true);
    }
}

UiTouch card_describe(Ui *ui, const Part *part, Card card) {
    UiBox box = {.width = card.width,
                 .pad = SPACE_TINY,
                 .gap = SPACE_TINY,
                 .align = ALIGN_CENTRE,
                 .outline = card.chosen ? INK_ACCENT : INK_NONE,
                 .radius = RADIUS_MEDIUM};
    UiTouch touch = {0};
    if (card.inert)
        ui_open(ui, box);
    else
        touch = ui_open_pressable(ui, part->name, box);
    double side = card.width - 8;
    ui_box (ui, .width = side, .height = side) {
        ui_picture(ui, part,
                   (UiBox){.anchor = ANCHOR_FILL,
                           .tint = &PICTURE_BACKDROP,
                           .radius = RADIUS_SMALL,
                           .faded = card.dimmed ? 0.6 : 0});
        if (card.locked)
            ui_box (ui, .anchor = ANCHOR_TOP_LEFT, .pad = SPACE_TINY)
                ui_icon(ui, ICON_LOCK, 16, card.dimmed ? INK_TEXT : INK_ACCENT, 0);
        if (card.note)
            ui_box (ui, .anchor = ANCHOR_BOTTOM_RIGHT, .pad_x = SPACE_TINY, .fill = INK_GLASS,
                    .radius = RADIUS_SMALL)
                ui_text(ui, card.note, .size = SIZE_CAPTION, .figures = true);
    }
    ui_text(ui, part->name, .size = SIZE_CAPTION, .ink = card.chosen ? INK_ACCENT : INK_TEXT,
            .wrap = true, .align = ALIGN_CENTRE, .width = side);
    if (card.caption)
        ui_text(ui, card.caption, .size = SIZE_CAPTION, .ink = card.dimmed ? INK_MUTED : INK_ACCENT,
                .wrap = true, .align = ALIGN_CENTRE, .width = side);
    ui_close(ui);
    return touch;
}

// Nothing, for a figure that the part lacks.
static void add_figure(Ui *ui, const char *label, double value, const char *unit) {
    const char *number = value < 100 ? ui_format(ui, "%.3g", value) : card_count(ui, value);
    if (value > 0)
        card_figure(ui, label, ui_format(ui, "%s%s", number, unit), INK_TEXT, NULL);
}

static void describe_figures(Ui *ui, const Part *part, const ShipRules *rules) {
    const PartFigures *figures = &part->figures;
    static const char *const STORES[PART_KIND_COUNT][2] = {
        [PART_FUEL_TANK] = {"Fuel", ""},
        [PART_BATTERY] = {"Charge", ""},
        [PART_CARGO_BAY] = {"Cargo", " kg"},
        [PART_MAGAZINE] = {"Rounds", ""},
    };
    card_figure(ui, "Mass", card_mass(ui, part->specs.mass), INK_TEXT, NULL);
    if (part->kind == PART_FUEL_TANK)
        card_figure(ui, "Mass when full",
                    card_mass(ui, part->specs.mass + figures->capacity * rules->fuel_mass),
                    INK_TEXT, NULL);
    if (STORES[part->kind][0])
        add_figure(ui, STORES[part->kind][0], figures->capacity, STORES[part->kind][1]);
    add_figure(ui, "Thrust", rated_thrust(rules, part) / 1000, " kN");
    add_figure(ui, "Fuel use", rated_fuel_use(rules, part), " a second");
    if (figures->fuel_use > 0 && rules->fuel_mass > 0)
        add_figure(ui, "Exhaust speed",
                   rated_thrust(rules, part) / (rated_fuel_use(rules, part) * rules->fuel_mass),
                   " m/s");
    add_figure(ui, "Steers by", figures->gimbal, "°");
    add_figure(ui, "Crew", figures->crew, "");
    add_figure(ui, "Torque", figures->torque / 1000, " kN·m");
    add_figure(ui, "Charge", figures->charge, "");
    add_figure(ui, "Power made", figures->power, " a second");
    add_figure(ui, "Power used", figures->drain, " a second");
    add_figure(ui, "Leg reach", figures->reach, " m");
    add_figure(ui, "Drag", figures->drag * rules->parachute_scale, " m²");
    add_figure(ui, "Area", figures->area, " m²");
    add_figure(ui, "Parts at", figures->separation, " m/s");
    add_figure(ui, "Range", figures->range, " m");
    add_figure(ui, "Damage", figures->damage, "");
    add_figure(ui, "Reload", figures->reload, " s");
    add_figure(ui, "Blast radius", figures->blast, " m");
    add_figure(ui, "Hit points", part->specs.hit_points, "");
    add_figure(ui, "Survives a knock of", part->specs.crash_speed, " m/s");
}

void card_describe_details(Ui *ui, const Part *part, const ShipRules *rules) {
    ui_box (ui, .row = true, .gap = SPACE_MEDIUM) {
        ui_picture(ui, part,
                   (UiBox){.width = DETAIL_PICTURE,
                           .height = DETAIL_PICTURE,
                           .loose = true,
                           .tint = &PICTURE_BACKDROP,
                           .radius = RADIUS_SMALL});
        ui_box (ui, .grow = 1) {
            ui_text(ui, part->name, .strong = true, .wrap = true);
            ui_text(ui, ui_format(ui, "%s · %d × %d", part->category, part->width, part->height),
                    .size = SIZE_CAPTION, .ink = INK_MUTED);
            ui_text(ui, card_money(ui, part->specs.cost), .ink = INK_ACCENT, .strong = true);
        }
    }
    if (*part->description)
        ui_text(ui, part->description, .size = SIZE_CAPTION, .wrap = true);
    ui_box (ui, .key = "figures")
        describe_figures(ui, part, rules);
}

typedef struct Studio {
    CardPictures *pictures;
    Renderer *renderer;
    const ShipRules *rules;
    int most;
} Studio;

static void draw_picture(const Studio *studio, const Part *part, int tile) {
    ShipView *view = shipview_create();
    SceneMesh *meshes = NULL;
    shipview_set_part(view, studio->rules, (Placement){part});
    shipview_add(view, &(ShipShow){.pose = POSE_IDENTITY}, &meshes);
    Scene scene = shipview_studio(shipview_bounds(view, NULL), 1, 28 * DEGREE, 16 * DEGREE);
    scene.quality = QUALITY_LOW;
    scene.backdrop = PICTURE_BACKDROP;
    scene.meshes = meshes;
    scene.mesh_count = array_count(meshes);
    renderer_draw_tile(studio->renderer, &scene, tile);
    arrfree(meshes);
    shipview_destroy(view);
}

static int find_tile(void *context, const void *subject) {
    Studio *studio = context;
    CardPictures *pictures = studio->pictures;
    const Part *part = subject;
    // The address alone would not do, since another ROM's part may come to have it.
    uint64_t key = hash_bytes((uintptr_t)part, part->id, strlen(part->id));
    int tile = 0;
    for (int i = 0; i < SHEET_TILES && pictures->tiles[tile].key != key; i++)
        if (pictures->tiles[i].key == key || pictures->tiles[i].frame < pictures->tiles[tile].frame)
            tile = i;
    if (pictures->tiles[tile].key != key) {
        if (pictures->tiles[tile].frame == pictures->frame || studio->most-- <= 0)
            return -1;
        draw_picture(studio, part, tile);
    }
    pictures->tiles[tile].key = key;
    pictures->tiles[tile].frame = pictures->frame;
    return tile;
}

void card_draw_pictures(CardPictures *pictures, Ui *ui, Renderer *renderer, const ShipRules *rules,
                        int most) {
    pictures->frame++;
    ui_pictures(ui, find_tile, &(Studio){pictures, renderer, rules, most});
}
