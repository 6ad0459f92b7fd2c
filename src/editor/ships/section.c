// The Ships section: a list of the ready-made ships, and one of them to look at, name and build.
#include "editor/ships/yard.h"
#include "editor/viewport/orrery.h"
#include "editor/widgets/needs.h"
#include "editor/widgets/rack.h"

// The chosen ship as the last sound check has it.
typedef struct Showing {
    uint64_t preview;
    const Blueprint *ship; // NULL if that has none
    Arena arena;
    ShipStats stats;
    ShipView *view;
} Showing;

typedef struct ShipsState {
    Rack rack;
    Showing showing;
    Viewport viewport;
    bool is_listed, inside;
    double yaw, pitch;
} ShipsState;

static const ShipCatalogue *catalogue_of(Editor *editor) {
    const Content *content = project_preview(editor->project).content;
    return content ? &content->world.ships : NULL;
}

static const Value *lone_bridge(Editor *editor) {
    project_settle(editor->project);
    const ShipCatalogue *catalogue = catalogue_of(editor);
    for (int i = 0; catalogue && i < catalogue->parts.count; i++)
        if (catalogue->parts.items[i].kind == PART_BRIDGE) {
            Placement bridge = {&catalogue->parts.items[i]};
            Arena scratch = {0};
            const Value *ship =
                value_copy(editor->arena,
                           blueprint_write(&scratch, &(Blueprint){"", "", .parts = {&bridge, 1}}));
            arena_free(&scratch);
            return ship;
        }
    editor_refuse(editor, "A ship starts from a part of the type bridge, and Parts has none.");
    return NULL;
}

static bool is_unfinished(Editor *editor, const char *file) {
    return project_has(editor->project, editor_draft_of(editor, file));
}

static const char *detail_of(Editor *editor, const char *file) {
    int count = value_count(value_get(project_value(editor->project, file), "parts"));
    return is_unfinished(editor, file)
               ? "Unfinished"
               : ui_format(editor->ui, "%d part%s", count, count == 1 ? "" : "s");
}

static const RackKind SHIPS = {"ship", "ships", "Undo brings it back.", lone_bridge, detail_of};

static void forget_showing(Showing *showing) {
    if (showing->view)
        shipview_destroy(showing->view);
    arena_free(&showing->arena);
    *showing = (Showing){0};
}

// `file` may be NULL.
static void show(Editor *editor, Showing *showing, const char *file) {
    const ShipCatalogue *catalogue = catalogue_of(editor);
    uint64_t preview = project_preview(editor->project).serial;
    const Blueprint *ship = NULL;
    for (int i = 0; file && catalogue && i < catalogue->ships.count; i++)
        if (text_equal(ui_format(editor->ui, "ships/%s.json", catalogue->ships.items[i].id), file))
            ship = &catalogue->ships.items[i].blueprint;
    if (ship == showing->ship && preview == showing->preview)
        return;
    forget_showing(showing);
    *showing = (Showing){preview, ship};
    if (!ship)
        return;
    const Assembly *assembly = ship_assemble(&showing->arena, &catalogue->rules, ship, NULL);
    showing->stats = ship_stats(&showing->arena, assembly);
    showing->view = shipview_create();
    shipview_set(showing->view, assembly);
}

static void describe_view(Editor *editor, ShipsState *state) {
    Ui *ui = editor->ui;
    const ShipStats *stats = &state->showing.stats;
    ui_box (ui, .key = "bench", .grow = 1, .width = 1, .height = ui_height(ui)) {
        ui_box (ui, .key = "room", .row = true, .grow = 1, .height = 1)
            viewport_box (editor, &state->viewport, "view", 0)
                if (!state->showing.ship && project_is_checked(editor->project))
                    viewport_say(editor, ORRERY_BROKEN, INK_WARNING);
        viewport_bar (editor, "bar") {
            ui_text(ui,
                    state->showing.ship
                        ? ui_format(ui, "%s dry · %s", card_mass(ui, stats->dry_mass),
                                    card_money(ui, stats->cost))
                        : "",
                    SIZE_CAPTION, INK_MUTED, .grow = 1);
            state->inside ^= ui_button(ui, "Inside", BUTTON_QUIET, .chosen = state->inside,
                                       .tip = "Show its rooms");
        }
    }
}

static void describe_unfinished(Editor *editor, const char *file) {
    ui_text(editor->ui,
            "As you left it, it cannot fly. Until it can, the game has the last version that "
            "could, and that is what is saved.",
            SIZE_CAPTION, INK_WARNING, .wrap = true);
    if (ui_button(editor->ui, "Go back to that version", .icon = GLYPH_UNDO)) {
        project_begin(editor->project, "Drop an unfinished ship", NULL);
        project_remove(editor->project, editor_draft_of(editor, file));
    }
}

static void describe_form(Editor *editor, ShipsState *state, const char *file) {
    static const FormGroup GROUPS[] = {{NULL, "format catalogue parts"}, {0}};
    Ui *ui = editor->ui;
    editor_side (editor, "form", FORM_BESIDE_VIEW) {
        ui_box (ui, .key = "head", .row = true, .gap = SPACE_TINY)
            rack_describe_head(editor, &state->rack, &SHIPS);
        if (ui_button(ui, "Build it in the shipyard", .icon = GLYPH_PENCIL))
            ships_open_yard(editor, file);
        if (is_unfinished(editor, file))
            describe_unfinished(editor, file);
        FormDesc desc = editor_form_desc(editor, &state->rack.form);
        desc.groups = GROUPS;
        desc.label_width = LABEL_BESIDE_VIEW;
        editor_sheet (editor, file)
            editor_file_form(editor, &desc, file);
    }
}

static void describe(Editor *editor, void *context) {
    ShipsState *state = context;
    state->is_listed = !need_describe(editor, NEED_SYSTEM) && !need_describe(editor, NEED_PARTS);
    if (!state->is_listed)
        return;
    const char *file = rack_describe(editor, &state->rack, &SHIPS);
    show(editor, &state->showing, file);
    if (need_describe(editor, NEED_SHIPS) || editor_describe_fault(editor, file))
        return;
    describe_view(editor, state);
    describe_form(editor, state, file);
}

static void take_event(Editor *editor, void *context, const Event *event, Action action,
                       bool for_ui) {
    ShipsState *state = context;
    viewport_orbit(viewport_handle(editor, &state->viewport, event, for_ui).dragged, &state->yaw,
                   &state->pitch);
    if (state->is_listed)
        rack_act(editor, &state->rack, &SHIPS, action);
}

static void draw(Editor *editor, void *context, Renderer *renderer, double scale) {
    (void)scale;
    ShipsState *state = context;
    show(editor, &state->showing, rack_chosen(editor, &state->rack, &SHIPS));
    ShipView *view = state->showing.view;
    if (!view) {
        viewport_clear(renderer);
        return;
    }
    Scene scene = viewport_studio(editor, &state->viewport, shipview_bounds(view, NULL),
                                  state->yaw + 0.35, state->pitch + 0.2);
    SceneMesh *meshes = NULL;
    shipview_add(view, &(ShipShow){POSE_IDENTITY, state->inside}, &meshes);
    scene.meshes = meshes;
    scene.mesh_count = array_count(meshes);
    renderer_draw_scene(renderer, &scene);
    arrfree(meshes);
}

static bool reveal(Editor *editor, void *context, FileSpot spot) {
    return rack_reveal(editor, &((ShipsState *)context)->rack, &SHIPS, spot);
}

static void aim_test(Editor *editor, void *context, PlayTest *test) {
    ShipsState *state = context;
    const char *file = rack_chosen(editor, &state->rack, &SHIPS),
               *map = orrery_map(editor, &(Buffer){0});
    state->viewport.held = KEY_NONE;
    if (file && map)
        test->game = (GameDesc){.map = file_stem(editor->arena, map),
                                .seed = test->game.seed,
                                .ship = file_stem(editor->arena, file)};
}

static void free_state(void *context) {
    ShipsState *state = context;
    forget_showing(&state->showing);
    rack_free(&state->rack);
}

const Section SHIPS_SECTION = {
    "Ships",
    "The ready-made ships that players start from, and that raiders fly",
    GLYPH_ROCKET,
    sizeof(ShipsState),
    .describe = describe,
    .event = take_event,
    .draw = draw,
    .reveal = reveal,
    .aim_test = aim_test,
    .free = free_state,
};
