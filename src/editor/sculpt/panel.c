// The viewport, and the tools beside it.
#include "editor/sculpt/sculpt.h"

#include "field/planet.h"

enum { SWATCH = 14, ICON = 18 };

static const double RADII[] = {1.5, 2, 3, 4, 5, 6, 8, 10, 12},
                    STRENGTHS[] = {1, 2, 3, 5, 8, 12, 20};
static const double WIDEST_CELLS = 8; // keeps a dab within a frame, however fine the voxels

static const UiStroke ADD[] = {ICON_LINE(3, 19, 12, 7), ICON_LINE(12, 7, 21, 19), {0}};
static const UiStroke CARVE[] = {ICON_LINE(2, 8, 7, 8),
                                 ICON_LINE(7, 8, 12, 18),
                                 ICON_LINE(12, 18, 17, 8),
                                 ICON_LINE(17, 8, 22, 8),
                                 {0}};
static const UiStroke SMOOTH[] = {
    ICON_LINE(3, 16, 8, 11), ICON_LINE(8, 11, 16, 14), ICON_LINE(16, 14, 21, 9), {0}};
static const UiStroke FLATTEN[] = {ICON_LINE(3, 18, 21, 18),
                                   ICON_LINE(12, 4, 12, 13),
                                   ICON_LINE(8, 9, 12, 13),
                                   ICON_LINE(16, 9, 12, 13),
                                   {0}};

static const UiStroke MOVE[] = {
    ICON_LINE(12, 3, 12, 21), ICON_LINE(3, 12, 21, 12), ICON_DISC(12, 12, 4), {0}};

static const struct {
    const char *name;
    const UiStroke *icon;
    const char *hint;
} TOOLS[] = {
    {"Add", ADD, "Hold to heap ground; with Ctrl it carves"},
    {"Carve", CARVE, "Hold to dig; with Ctrl it heaps"},
    {"Smooth", SMOOTH, "Hold to soften bumps"},
    {"Flatten", FLATTEN, "Drag to level with where you began"},
    {"Paint", GLYPH_PENCIL, "Drag to lay a material"},
    {"Place", ICON_PLUS, "Click to place; Ctrl and the wheel turn it"},
    {"Move", MOVE, "Drag a prop; Ctrl and the wheel turn it"},
};

static int count_radii(const Sculpt *sculpt) {
    int count = COUNT_OF(RADII);
    while (count > 2 && RADII[count - 1] > WIDEST_CELLS * sculpt_body(sculpt)->land.voxel)
        count--;
    return count;
}

void sculpt_resize_brush(Sculpt *sculpt, int notches) {
    int index = 0;
    while (index + 1 < COUNT_OF(RADII) && RADII[index] < sculpt->radius)
        index++;
    sculpt->radius = RADII[int_clamp(index + notches, 0, count_radii(sculpt) - 1)];
}

static void describe_tools(Editor *editor, Sculpt *sculpt, const char *heading, int first,
                           int end) {
    Ui *ui = editor->ui;
    editor_heading(editor, heading);
    for (int row = first; row < end; row += 2)
        ui_box (ui, .row = true, .gap = SPACE_TINY)
            for (int i = row; i < row + 2; i++)
                ui_box (ui, .grow = 1, .width = 1) {
                    if (i == end)
                        continue;
                    bool chosen = (int)sculpt->tool == i;
                    if (editor_open_chip(editor, TOOLS[i].name, chosen, TOOLS[i].hint))
                        sculpt->tool = (SculptTool)i;
                    ui_icon(ui, TOOLS[i].icon, ICON, chosen ? INK_ACCENT : INK_MUTED, 0);
                    ui_text(ui, TOOLS[i].name, .ink = chosen ? INK_ACCENT : INK_TEXT);
                    ui_close(ui);
                }
}

static void describe_slider(Editor *editor, const char *label, const char *unit, double *value,
                            const double *stops, int count) {
    Ui *ui = editor->ui;
    card_figure(ui, label, ui_format(ui, "%g %s", *value, unit), INK_TEXT, NULL);
    ui_box (ui, .key = label, .row = true)
        ui_slider(ui, label, value, stops, count);
}

static void describe_materials(Editor *editor, Sculpt *sculpt) {
    const World *world = sculpt->orrery->world;
    const Body *body = sculpt_body(sculpt);
    const Archetype *kind = &world->content->system.archetypes.items[body->archetype];
    int count = SLOT_FIRST_ORE + kind->ores.count;
    sculpt->slot = int_min(sculpt->slot, count - 1);
    ui_box (editor->ui, .key = "materials", .scroll = true, .grow = 1, .height = 1)
        for (int slot = 0; slot < count; slot++) {
            const Material *material = world_material(world, sculpt->body, slot);
            bool repeats = false;
            for (int earlier = SLOT_SOIL + 1; earlier < slot; earlier++)
                repeats |= world_material(world, sculpt->body, earlier) == material;
            if (repeats)
                continue;
            const char *name = slot == SLOT_SOIL ? "Plain ground" : material->name;
            if (editor_open_chip(editor, name, slot == sculpt->slot,
                                 "Players can mine what is painted"))
                sculpt->slot = slot;
            ui_shape(editor->ui, .width = SWATCH, .height = SWATCH, .radius = RADIUS_SMALL,
                     .tint = slot == SLOT_SOIL ? &archetype_palette(kind, body->land.seed)->ground
                                               : &material->color);
            ui_text(editor->ui, name);
            ui_close(editor->ui);
        }
}

static void describe_brush(Editor *editor, Sculpt *sculpt) {
    if (!sculpt_fits(editor, sculpt)) {
        ui_text(editor->ui,
                "This world was sculpted with another seed or other settings, so that work is left "
                "out. "
                "Put them back to have it again.",
                SIZE_CAPTION, INK_WARNING, .wrap = true);
        if (ui_button(editor->ui, "Sculpt it afresh", BUTTON_DANGER)) {
            project_begin(editor->project, "Sculpt afresh", NULL);
            clay_write_without(editor->project, sculpt->ground,
                               clay_open(editor->project, sculpt->ground, &(Error){0}),
                               sculpt->body);
        }
        return;
    }
    sculpt_resize_brush(sculpt, 0);
    describe_slider(editor, "Radius", "m", &sculpt->radius, RADII, count_radii(sculpt));
    if (sculpt->tool == SCULPT_PAINT)
        describe_materials(editor, sculpt);
    else
        describe_slider(editor, "Speed", "m/s", &sculpt->strength, STRENGTHS, COUNT_OF(STRENGTHS));
}

static void describe_worlds(Editor *editor, Sculpt *sculpt) {
    const System *system = &sculpt->orrery->world->system;
    const char *names[SYSTEM_MAX_BODIES];
    for (int body = BODY_HOME; body < system->bodies.count; body++)
        names[body] = ui_format(editor->ui, "%s (%s)", system->bodies.items[body].name,
                                body == BODY_HOME                                   ? "home"
                                : system->bodies.items[body].kind == BODY_KIND_MOON ? "moon"
                                                                                    : "planet");
    const char *picked =
        ui_form_pick(editor->ui, &sculpt->form, "World", names[sculpt->body],
                     (Catalogue){"worlds", {names + BODY_HOME, system->bodies.count - BODY_HOME}});
    for (int body = BODY_HOME; picked && body < system->bodies.count; body++)
        if (text_equal(picked, names[body]))
            sculpt_visit(sculpt, body);
}

static void describe_start(Editor *editor, Sculpt *sculpt) {
    Ui *ui = editor->ui;
    ui_text(ui, "Choose a world", SIZE_HEADING, .strong = true);
    ui_text(ui,
            "Sculpted ground fits one seed. Once you start, every new game on this map has that "
            "seed, and begins "
            "with your work.",
            .ink = INK_MUTED, .wrap = true);
    ui_box (ui, .key = "seed", .row = true) {
        ui_text(ui, ui_format(ui, "Seed %d", sculpt_seed(editor, sculpt)), .grow = 1,
                .figures = true);
        if (editor_tool(editor, "Another seed", ICON_DICE, ACTION_COUNT, true))
            sculpt->trial_seed = int_max(game_random_seed(), 1);
    }
    if (ui_button(ui, "Sculpt this seed", BUTTON_PRIMARY))
        sculpt_begin(editor, sculpt);
}

static const char *keys_hint(Editor *editor) {
    const Shell *shell = editor->shell;
    return ui_format(editor->ui,
                     "Right-drag orbits, middle-drag pans, and the wheel zooms. %s %s %s %s fly.",
                     shell_key_for(shell, ACTION_FORWARD), shell_key_for(shell, ACTION_LEFT),
                     shell_key_for(shell, ACTION_BACK), shell_key_for(shell, ACTION_RIGHT));
}

void sculpt_describe(Editor *editor, Sculpt *sculpt) {
    bool works = sculpt->ground && sculpt->orrery;
    viewport_box (editor, &sculpt->viewport, "view", 0) {
        if (sculpt->broken)
            viewport_say(editor, ORRERY_BROKEN, INK_WARNING);
        else if (works)
            viewport_hint(editor, TOOLS[sculpt->tool].hint);
    }
    editor_side (editor, "tools", SIDE_WIDTH) {
        orrery_pick_map(editor, &sculpt->form, &sculpt->chosen_map);
        if (!sculpt->ground)
            describe_start(editor, sculpt);
        if (works) {
            describe_worlds(editor, sculpt);
            describe_tools(editor, sculpt, "Ground", SCULPT_ADD, SCULPT_PLACE);
            describe_tools(editor, sculpt, "Props", SCULPT_PLACE, SCULPT_TOOL_COUNT);
        }
        ui_box (editor->ui, .key = "options", .grow = 1, .height = 1, .gap = SPACE_SMALL) {
            ui_shape(editor->ui, .height = 1, .fill = INK_LINE);
            if (works && sculpt->tool < SCULPT_PLACE)
                describe_brush(editor, sculpt);
            else if (works)
                sculpt_props_describe(editor, sculpt);
        }
        if (sculpt->tool != SCULPT_MOVE || sculpt->selected < 0)
            editor_note(editor, keys_hint(editor));
    }
}
