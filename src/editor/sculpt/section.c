// The Sculpt section. Its world is made again only when something changes that is not sculpting.
#include "editor/assets/assets.h"
#include "editor/sculpt/sculpt.h"
#include "editor/widgets/needs.h"

#include "base/random.h"
#include "field/brush.h"
#include "field/planet.h"
#include "space/generator.h"

static const Color RING = {1, 0.62F, 0.16F, 1};
static const double FIRST_RADIUS = 5, FIRST_STRENGTH = 5;

const Body *sculpt_body(const Sculpt *sculpt) {
    return sculpt->orrery ? &sculpt->orrery->world->system.bodies.items[sculpt->body] : NULL;
}

static Clay *clay_of(Editor *editor, const Sculpt *sculpt) {
    return sculpt->ground ? clay_open(editor->project, sculpt->ground, &(Error){0}) : NULL;
}

bool sculpt_fits(Editor *editor, const Sculpt *sculpt) {
    const Clay *clay = clay_of(editor, sculpt);
    return clay && sculpt->orrery &&
           landscape_fits(&clay->landscape, &sculpt->orrery->world->system, sculpt->body);
}

int sculpt_seed(Editor *editor, const Sculpt *sculpt) {
    double own = value_number_at(project_value(editor->project, sculpt->map), "seed", 0);
    return sculpt->trial_seed && !sculpt->ground ? sculpt->trial_seed
                                                 : (int)maths_clamp(own, 1, SEED_MAX);
}

static void find_files(Editor *editor, Sculpt *sculpt) {
    if (sculpt->radius == 0)
        *sculpt = (Sculpt){.radius = FIRST_RADIUS,
                           .strength = FIRST_STRENGTH,
                           .slot = SLOT_FIRST_ORE,
                           .in_hand = {.scale = 1, .solid = true, .link = {"", "", ""}},
                           .selected = -1,
                           .chosen_map = sculpt->chosen_map};
    sculpt->map = orrery_map(editor, &sculpt->chosen_map);
    const Value *map = sculpt->map ? project_value(editor->project, sculpt->map) : NULL;
    const char *ground = value_text_at(map, "ground", "");
    sculpt->ground =
        value_number_at(map, "seed", 0) > 0 && project_has(editor->project, ground) ? ground : NULL;
}

void sculpt_begin(Editor *editor, Sculpt *sculpt) {
    Project *project = editor->project;
    Arena *arena = editor->arena;
    const Value *map = project_value(project, sculpt->map);
    const char *file = value_text_at(map, "ground", "");
    project_begin(project, "Start sculpting", NULL);
    if (!project_has(project, file)) {
        file = project_free_name(project, "ground", file_stem(arena, sculpt->map), ".ground");
        clay_write_without(project, file, NULL, BODY_HOME);
    }
    map = value_with(arena, map, "seed", value_number(arena, sculpt_seed(editor, sculpt)));
    project_set_value(project, sculpt->map,
                      value_with(arena, map, "ground", value_text(arena, file)));
    sculpt->trial_seed = 0;
}

// Of all that the world is made from, but for what this section keeps up to date itself.
static uint64_t hash_sources(Editor *editor, const Sculpt *sculpt) {
    const char **files = NULL;
    uint64_t hash = hash_word(0, (uint64_t)sculpt_seed(editor, sculpt));
    project_list(editor->project, "", NULL, &files);
    array_each (file, files)
        if (!text_equal(*file, sculpt->map) &&
            !(sculpt->ground && text_equal(*file, sculpt->ground)))
            hash = hash_word(hash, project_file_serial(editor->project, *file));
    arrfree(files);
    Arena scratch = {0};
    Buffer text = {0};
    buffer_set(&text, sculpt->map);
    value_write(&text,
                value_with(&scratch, project_value(editor->project, sculpt->map), "props", NULL),
                VALUE_COMPACT);
    hash = hash_bytes(hash, text.data, text.size);
    buffer_free(&text);
    arena_free(&scratch);
    return hash;
}

static void make_world(Editor *editor, Sculpt *sculpt) {
    int seed = sculpt_seed(editor, sculpt);
    if (sculpt->orrery && sculpt->orrery->world->system.seed != seed)
        sculpt->body = 0;
    orrery_destroy(sculpt->orrery);
    sculpt->orrery = orrery_read(editor, sculpt->map);
    sculpt->broken = !sculpt->orrery;
    if (sculpt->broken)
        return;
    sculpt->orrery->map->seed = seed;
    orrery_start(sculpt->orrery, seed, true);
    sculpt_visit(sculpt, sculpt->body);
}

static void follow_project(Editor *editor, Sculpt *sculpt) {
    uint64_t serial = hash_word(project_serial(editor->project) + 1, (uint64_t)sculpt->trial_seed);
    if (sculpt->chosen_map.size)
        serial = hash_bytes(serial, sculpt->chosen_map.data, sculpt->chosen_map.size);
    if (serial == sculpt->serial)
        return;
    find_files(editor, sculpt);
    sculpt->serial = serial;
    if (!sculpt->map)
        return;
    uint64_t sources = hash_sources(editor, sculpt);
    Clay *clay = clay_of(editor, sculpt);
    if (sources != sculpt->made_from || sculpt->broken || (clay && clay->is_new)) {
        // A stroke that is under way was made on a world that has gone.
        array_clear(sculpt->touched_places);
        stroke_end(editor, sculpt);
        make_world(editor, sculpt);
    }
    sculpt->made_from = sources;
    if (clay && sculpt->orrery) {
        clay->is_new = false;
        clay_show(clay, sculpt->orrery->world);
    }
    sculpt_props_read(editor, sculpt);
}

static void describe(Editor *editor, void *state) {
    Sculpt *sculpt = state;
    follow_project(editor, sculpt);
    if (sculpt->map)
        sculpt_describe(editor, sculpt);
    else
        need_describe(editor, NEED_SYSTEM);
}

static bool has_world(Editor *editor, Sculpt *sculpt) {
    follow_project(editor, sculpt);
    return sculpt->map && sculpt->orrery;
}

static void take_event(Editor *editor, void *state, const Event *event, Action action,
                       bool for_ui) {
    Sculpt *sculpt = state;
    Handling handling = viewport_handle(editor, &sculpt->viewport, event, for_ui);
    if (!has_world(editor, sculpt))
        return;
    sculpt_steer(editor, sculpt, handling);
    if (handling.pressed == KEY_MOUSE_LEFT || sculpt->dragging)
        sculpt_look(editor, sculpt);
    if (sculpt->viewport.held != KEY_MOUSE_LEFT)
        stroke_end(editor, sculpt);
    if (sculpt->tool >= SCULPT_PLACE)
        sculpt_props_handle(editor, sculpt, handling, action);
    else if (handling.pressed == KEY_MOUSE_LEFT)
        stroke_begin(editor, sculpt);
    else if (editor->ctrl && handling.wheel != 0)
        sculpt_resize_brush(sculpt, handling.wheel > 0 ? 1 : -1);
}

static void step(Editor *editor, void *state) {
    Sculpt *sculpt = state;
    if (!has_world(editor, sculpt))
        return;
    // A dialog may have taken the button's release.
    if (ui_is_modal(editor->ui) || sculpt->tool >= SCULPT_PLACE)
        stroke_end(editor, sculpt);
    sculpt_fly(editor, sculpt);
    stroke_step(editor, sculpt);
}

static void show_ring(const Sculpt *sculpt) {
    const PlacedProp *placed = sculpt->orrery->world->scenery.placed;
    Vec3 centre = sculpt->aim.point;
    double radius = 0;
    if (sculpt->tool < SCULPT_PLACE && sculpt->aims)
        radius = brush_true_radius(sculpt->radius, sculpt_body(sculpt)->land.voxel);
    if (sculpt->tool == SCULPT_MOVE && sculpt->selected >= 0 && placed[sculpt->selected].kind) {
        placed += sculpt->selected;
        centre = placed->prop.at;
        radius = 0.5 + placed->kind->spread * placed->prop.scale;
    }
    stage_show_ring(sculpt->orrery->stage, centre, radius, RING);
}

static void load(Editor *editor, void *state, bool waits) {
    Sculpt *sculpt = state;
    if (!has_world(editor, sculpt))
        return;
    sculpt_look(editor, sculpt);
    sculpt_props_show(sculpt);
    show_ring(sculpt);
    stage_fix_camera(sculpt->orrery->stage, sculpt->body, sculpt->camera);
    orrery_load(editor, sculpt->orrery, waits);
}

static void draw(Editor *editor, void *state, Renderer *renderer, double scale) {
    (void)scale;
    orrery_draw(editor, ((Sculpt *)state)->orrery, renderer);
}

static bool reveal(Editor *editor, void *state, FileSpot spot) {
    bool is_map = orrery_is_map(editor, spot.file);
    if (is_map)
        buffer_set(&((Sculpt *)state)->chosen_map, spot.file);
    return is_map || name_has_extension(spot.file, ".ground");
}

static bool take_drop(Editor *editor, void *state, const char *path) {
    Sculpt *sculpt = state;
    if (!name_has_extension(path, ".glb"))
        return false;
    const char *file = assets_import(editor, path);
    if (file) {
        sculpt->in_hand.model = file;
        sculpt->tool = SCULPT_PLACE;
    }
    return true;
}

static void aim_test(Editor *editor, void *state, PlayTest *test) {
    Sculpt *sculpt = state;
    stroke_end(editor, sculpt);
    sculpt->viewport.held = KEY_NONE;
    if (!sculpt->map)
        return;
    test->game.map = file_stem(editor->arena, sculpt->map);
    test->game.seed = sculpt_seed(editor, sculpt);
    test->game.start_menu = false;
}

static void free_state(void *state) {
    Sculpt *sculpt = state;
    orrery_destroy(sculpt->orrery);
    buffer_free(&sculpt->chosen_map);
    form_free(&sculpt->form);
    ui_list_free(&sculpt->models);
    hmfree(sculpt->touched);
    arrfree(sculpt->touched_places);
    arrfree(sculpt->props);
    arena_free(&sculpt->prop_text);
}

const Section SCULPT_SECTION = {
    "Sculpt",
    "Shape and paint a world's ground, and stand models on it",
    GLYPH_HILLS,
    sizeof(Sculpt),
    MODE_EDITOR_GROUND,
    describe,
    take_event,
    step,
    load,
    draw,
    .reveal = reveal,
    .drop = take_drop,
    .aim_test = aim_test,
    .free = free_state,
};
