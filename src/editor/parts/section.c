// The Parts section: a list of the ship parts, and one of them to paint, to set and to look at.
#include "editor/parts/parts.h"
#include "editor/parts/sketch.h"
#include "editor/viewport/orrery.h"
#include "editor/widgets/needs.h"
#include "editor/widgets/rack.h"
#include "host/json.h"

enum { TURNS = 4, LOWEST_STRIP = 130 };

static const char FRESH[] =
    "{\"type\": \"frame\", \"specs\": {\"mass\": 100, \"cost\": 50},"
    " \"cells\": [\"+=+=+=+\", \"=u u u=\", \"+ + + +\", \"=u u u=\", \"+=+=+=+\"]}";
static const char TRIAL_FILE[] = "ships/part_on_trial.json";

// The part as the engine reads it.
typedef struct Reading {
    const Value *value;
    uint64_t preview;
    Arena arena;
    ShipRules rules;
    Part part;
    const char *fault; // NULL if it has no error
    ShipView *views[TURNS];
} Reading;

typedef struct PartsState {
    Rack rack;
    PartPainter painter;
    Reading reading;
    Viewport strip;
    bool inside, mirrored;
    double yaw, pitch;
} PartsState;

static const Value *fresh_part(Editor *editor) {
    return json_parse(editor->arena, span_of_text(FRESH), "", &(Error){0});
}

static const char *category_of(Editor *editor, const char *file) {
    return value_text_at(project_value(editor->project, file), "category", "Other");
}

static const RackKind PARTS = {"part", "parts", "Players' ships that have it would no longer open.",
                               fresh_part, category_of};

static void forget_reading(Reading *reading) {
    for (int i = 0; i < TURNS; i++)
        if (reading->views[i])
            shipview_destroy(reading->views[i]);
    arena_free(&reading->arena);
    *reading = (Reading){0};
}

static void read_part(Editor *editor, PartsState *state, const char *file) {
    Reading *reading = &state->reading;
    Preview preview = project_preview(editor->project);
    const Value *value = project_value(editor->project, file);
    if (value == reading->value && preview.serial == reading->preview)
        return;
    forget_reading(reading);
    *reading = (Reading){value, preview.serial};
    if (preview.content && preview.content->world.ships.rules.cell_size > 0)
        reading->rules = preview.content->world.ships.rules;
    else
        schema_defaults(&SHIP_RULES_SCHEMA, &reading->rules);
    Problems problems = {0};
    SchemaContext context = {&reading->arena, editor_catalogues(editor), &problems, file,
                             .rom = preview.rom};
    if (!part_read(&context, file_stem(&reading->arena, file), value, "", &reading->part))
        reading->fault = text_copy(&reading->arena, problems.first_error.message);
    problems_free(&problems);
    for (int i = 0; i < TURNS && !reading->fault; i++) {
        reading->views[i] = shipview_create();
        shipview_set_part(reading->views[i], &reading->rules,
                          (Placement){&reading->part, .turns = i, .mirror = state->mirrored});
    }
}

// -1, 0 or 1.
static int describe_stepper(Editor *editor, const char *noun, int size, const char *less,
                            const char *more) {
    static const UiStroke MINUS[] = {ICON_LINE(5, 12, 19, 12), {0}};
    int step = 0;
    ui_box (editor->ui, .key = noun, .row = true) {
        step -= editor_tool(editor, less, MINUS, ACTION_COUNT, size > 1);
        ui_text(editor->ui, ui_format(editor->ui, "%d %s", size, noun), SIZE_CAPTION,
                .figures = true);
        step += editor_tool(editor, more, ICON_PLUS, ACTION_COUNT, size < PART_MAX_SIDE);
    }
    return step;
}

static void describe_size(Editor *editor, const char *file) {
    const Value *value = project_value(editor->project, file);
    Sketch sketch;
    sketch_read(&sketch, value);
    int wider = describe_stepper(editor, "wide", sketch.columns / 2, "Narrower", "Wider");
    int taller = describe_stepper(editor, "high", sketch.rows / 2, "Shorter", "Taller");
    if (!wider && !taller)
        return;
    sketch_resize(&sketch, sketch.columns / 2 + wider, sketch.rows / 2 + taller);
    project_begin(editor->project, "Resize the part", NULL);
    project_set_value(editor->project, file, sketch_write(editor->arena, &sketch, value));
}

static void describe_looks(Editor *editor, PartsState *state) {
    Ui *ui = editor->ui;
    ui_box (ui, .key = "looks", .anchor = ANCHOR_TOP_RIGHT, .row = true, .pad = SPACE_TINY) {
        state->inside ^=
            ui_button(ui, "Inside", BUTTON_QUIET, .chosen = state->inside, .tip = "Show its rooms");
        if (ui_button(ui, "Mirrored", BUTTON_QUIET, .chosen = state->mirrored,
                      .tip = "Show it flipped left to right")) {
            state->mirrored ^= true;
            state->reading.value = NULL;
        }
    }
}

static void describe_bench(Editor *editor, PartsState *state, const char *file) {
    Ui *ui = editor->ui;
    Reading *reading = &state->reading;
    ui_box (ui, .key = "bench", .grow = 1, .width = 1, .height = ui_height(ui)) {
        ui_box (ui, .key = "painter", .row = true, .grow = 1, .height = 1)
            painter_describe(editor, &state->painter, file, reading->fault ? NULL : &reading->part);
        viewport_bar (editor, "bar")
            describe_size(editor, file);
        viewport_box (editor, &state->strip, "turns",
                      maths_max(LOWEST_STRIP, 0.4 * (ui_height(ui) - 290))) {
            if (reading->fault)
                viewport_say(editor, reading->fault, INK_DANGER);
            else
                ui_box (ui, .row = true, .anchor = ANCHOR_FILL, .align = ALIGN_END,
                        .pad = SPACE_TINY)
                    for (int i = 0; i < TURNS; i++)
                        ui_text(ui, ui_format(ui, "%d°", 90 * i), SIZE_CAPTION, INK_MUTED,
                                .grow = 1, .width = 1, .align = ALIGN_CENTRE);
            describe_looks(editor, state);
        }
    }
}

static void aim_test(Editor *editor, void *context, PlayTest *test) {
    PartsState *state = context;
    const char *file = rack_chosen(editor, &state->rack, &PARTS),
               *map = orrery_map(editor, &(Buffer){0});
    state->painter.canvas.held = state->strip.held = KEY_NONE;
    project_settle(editor->project);
    const Content *content = project_preview(editor->project).content;
    const Part *part = file && map && content ? ship_catalogue_part(&content->world.ships,
                                                                    file_stem(editor->arena, file))
                                              : NULL;
    if (!part)
        return;
    test->game = (GameDesc){.map = file_stem(editor->arena, map), .seed = test->game.seed};
    Arena scratch = {0};
    Blueprint ship;
    if (part_trial_ship(&scratch, &content->world.ships, part, &ship)) {
        Buffer text = {0};
        value_write(&text, blueprint_write(&scratch, &ship), VALUE_COMPACT);
        test->extra =
            (PackageChange){TRIAL_FILE, span_of_text(ui_format(editor->ui, "%s", text.data))};
        test->game.ship = file_stem(editor->arena, TRIAL_FILE);
        buffer_free(&text);
    } else {
        editor_say(editor, INK_WARNING,
                   "%s fits on no ready-made ship. Press %s to build one for it.", part->name,
                   shell_key_for(editor->shell, ACTION_SHIPYARD));
    }
    arena_free(&scratch);
}

static void describe_form(Editor *editor, PartsState *state, const char *file) {
    Ui *ui = editor->ui;
    const Reading *reading = &state->reading;
    editor_side (editor, "form", FORM_BESIDE_VIEW) {
        ui_box (ui, .key = "head", .row = true, .gap = SPACE_TINY) {
            rack_describe_head(editor, &state->rack, &PARTS);
            if (ui_button(ui, "Test-fly", .icon = GLYPH_ROCKET, .disabled = reading->fault,
                          .tip =
                              editor_tip(editor, "Fly it on a ready-made ship", ACTION_PLAY_TEST)))
                editor_play(editor, NULL);
        }
        editor_sheet (editor, file) {
            const Value *edited =
                part_form(editor, &state->rack.form, project_value(editor->project, file),
                          reading->fault ? NULL : &reading->part);
            if (edited)
                project_set_value(editor->project, file, edited);
        }
    }
}

static void describe(Editor *editor, void *context) {
    PartsState *state = context;
    if (!rack_chosen(editor, &state->rack, &PARTS) && need_describe(editor, NEED_SYSTEM))
        return;
    const char *file = rack_describe(editor, &state->rack, &PARTS);
    if (!file)
        need_describe(editor, NEED_PARTS);
    if (!file || editor_describe_fault(editor, file)) {
        forget_reading(&state->reading);
        return;
    }
    read_part(editor, state, file);
    describe_bench(editor, state, file);
    describe_form(editor, state, file);
}

static void take_event(Editor *editor, void *context, const Event *event, Action action,
                       bool for_ui) {
    PartsState *state = context;
    const char *file = rack_chosen(editor, &state->rack, &PARTS);
    if (file && project_value(editor->project, file))
        painter_event(editor, &state->painter, file, event);
    viewport_orbit(viewport_handle(editor, &state->strip, event, for_ui).dragged, &state->yaw,
                   &state->pitch);
    rack_act(editor, &state->rack, &PARTS, action);
}

static void draw(Editor *editor, void *context, Renderer *renderer, double scale) {
    (void)scale;
    PartsState *state = context;
    Reading *reading = &state->reading;
    if (!reading->views[0]) {
        viewport_clear(renderer);
        return;
    }
    ShipBounds own = shipview_bounds(reading->views[0], NULL);
    double size = vec3_distance(own.low, own.high), aspect = viewport_aspect(&state->strip);
    double slot = size * maths_max(1, 1.25 * aspect / TURNS), width = TURNS * slot;
    Vec3 half = vec3(width / 2, width / aspect / 2, 0);
    Scene scene =
        viewport_studio(editor, &state->strip, (ShipBounds){vec3_scale(half, -1), half}, 0, 0);
    Quat turn = quat_multiply(quat_around(vec3(1, 0, 0), state->pitch + 0.2),
                              quat_around(vec3(0, 1, 0), -state->yaw - 0.35));
    SceneMesh *meshes = NULL;
    for (int i = 0; i < TURNS; i++) {
        ShipBounds bounds = shipview_bounds(reading->views[i], NULL);
        Vec3 at = vec3((i + 0.5) * slot - width / 2, -0.05 * half.y, 0);
        Pose pose = {vec3_sub(at, quat_rotate(turn, vec3_lerp(bounds.low, bounds.high, 0.5))),
                     turn};
        shipview_add(reading->views[i], &(ShipShow){pose, state->inside}, &meshes);
    }
    scene.meshes = meshes;
    scene.mesh_count = array_count(meshes);
    renderer_draw_scene(renderer, &scene);
    arrfree(meshes);
}

static bool reveal(Editor *editor, void *context, FileSpot spot) {
    return rack_reveal(editor, &((PartsState *)context)->rack, &PARTS, spot);
}

static void free_state(void *context) {
    PartsState *state = context;
    forget_reading(&state->reading);
    rack_free(&state->rack);
}

const Section PARTS_SECTION = {
    "Parts",
    "Paint ship parts, set their figures, and fly them",
    GLYPH_COG,
    sizeof(PartsState),
    .describe = describe,
    .event = take_event,
    .draw = draw,
    .reveal = reveal,
    .aim_test = aim_test,
    .free = free_state,
};
