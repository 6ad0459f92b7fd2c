// The System section: what star systems are made from, and the work that is done in them.
#include "editor/content/starters.h"
#include "editor/parts/parts.h"
#include "editor/system/goals.h"
#include "editor/system/planet.h"
#include "editor/system/trials.h"
#include "editor/widgets/needs.h"
#include "editor/widgets/records.h"

typedef enum Tab {
    TAB_GENERATOR,
    TAB_ARCHETYPES,
    TAB_SPECIES,
    TAB_WILDLIFE,
    TAB_RUINS,
    TAB_MATERIALS,
    TAB_RAIDERS,
    TAB_CONTRACTS,
    TAB_RESEARCH,
    TAB_COUNT
} Tab;

static const char *const TABS[] = {"Generator", "Archetypes", "Species",   "Wildlife", "Ruins",
                                   "Materials", "Raiders",    "Contracts", "Research"};

typedef struct SystemState {
    int tab;
    Buffer map;
    Form form;
    Records records[TAB_COUNT];
    Research research;
    PlanetView planet;
} SystemState;

extern const Section SYSTEM_SECTION;

static void describe_planet(Editor *editor, const char *key) {
    SystemState *state = editor_state(editor, &SYSTEM_SECTION);
    planet_view_describe(
        editor, &state->planet,
        (PlanetAsk){orrery_map(editor, &state->map), state->tab == TAB_ARCHETYPES ? key : NULL,
                    state->tab == TAB_SPECIES ? key : NULL, state->tab == TAB_WILDLIFE ? key : NULL,
                    state->tab == TAB_RUINS ? key : NULL});
}

// A ruin's find is one of these items, so they belong beside it.
static void describe_figures(Editor *editor, const char *key, const Value *ruin) {
    static const FormGroup GROUPS[] = {{"In every ruin", "guards items"}, {NULL, "ruins"}, {0}};
    (void)key, (void)ruin;
    SystemState *state = editor_state(editor, &SYSTEM_SECTION);
    FormDesc desc = editor_form_desc(editor, &state->records[TAB_RUINS].form);
    form_start_unfolded(desc.form, "guards");
    form_start_unfolded(desc.form, "items");
    desc.groups = GROUPS;
    desc.label_width = LABEL_BESIDE_VIEW;
    ui_box (editor->ui, .key = "in every ruin")
        editor_file_form(editor, &desc, content_type_named("ruins")->file);
}

static const RecordKind KINDS[TAB_COUNT] = {
    [TAB_ARCHETYPES] = {"archetype", "archetypes",
                        .about = "An archetype is a kind of world: its colours, ores and hills.",
                        .catalogues = "archetypes", .describe_view = describe_planet},
    [TAB_SPECIES] = {"species", "flora",
                     .about = "Each world rolls its own plants and rocks from these forms.",
                     .catalogues = "flora",
                     .fresh = "{\"names\": [\"Tree\"], \"habit\": \"tree\", \"tier\": \"canopy\", "
                              "\"height\": [4, 7],"
                              " \"biomes\": {\"forest\": 0.3, \"grassland\": 0.1}}",
                     .describe_view = describe_planet},
    [TAB_WILDLIFE] = {"animal", "fauna",
                      .about = "Each world rolls its own breeds of animal from these forms.",
                      .catalogues = "fauna",
                      .fresh = "{\"names\": [\"beast\"], \"herd\": [2, 4], \"height\": 1.7,"
                               " \"biomes\": {\"grassland\": 0.2}, \"coat\": \"#c98a4b\"}",
                      .complete = starter_complete_animal, .describe_view = describe_planet},
    [TAB_RUINS] = {"ruin", "ruins", "ruins",
                   .about = "A ruin is any block map that is listed here. It is set into planets.",
                   .fresh = "{\"name\": \"\"}", .complete = starter_complete_ruin,
                   .describe_below = describe_figures, .describe_view = describe_planet},
    [TAB_MATERIALS] = {"material", "materials",
                       .about = "Materials are what can be dug, carried and sold.",
                       .catalogues = "materials"},
    [TAB_RAIDERS] = {"raider", "battle", "raiders",
                     .about = "A raider is a ready-made ship and the way that it is flown. Bounty "
                              "and salvage contracts bring them.",
                     .catalogues = "raiders", .fresh = "{\"range\": 55, \"scatter\": 5.5}",
                     .complete = starter_complete_raider},
    [TAB_CONTRACTS] = {"contract", "contracts",
                       .about = "Contracts are the work that a career offers.",
                       .catalogues = "contracts",
                       .fresh = "{\"name\": \"\", \"pay\": 1000,"
                                " \"goals\": [{\"kind\": \"reach\", \"share\": 0.05}]}",
                       .is_idle = goal_is_idle, .amend = goals_amend},
};

// The tabs that need more than a star system, and those whose records have a play-test of their
// own.
static const Need NEEDS[TAB_COUNT] = {
    [TAB_RAIDERS] = NEED_SHIPS, [TAB_CONTRACTS] = NEED_CAREER, [TAB_RESEARCH] = NEED_PARTS};
static bool (*const TRIALS[TAB_COUNT])(Editor *, Rom *, PlayTest *,
                                       Error *) = {[TAB_WILDLIFE] = trial_of_animal,
                                                   [TAB_RUINS] = trial_of_ruin,
                                                   [TAB_RAIDERS] = trial_of_raider,
                                                   [TAB_CONTRACTS] = trial_of_contract};

static void describe_generator(Editor *editor, SystemState *state, const char *map) {
    static const FormGroup GROUPS[] = {
        {"Each game", "seed options"},
        {"Worlds", "home home_sea_level planets moons air spin voxel site_latitude"},
        {"The system", "star layout names"},
        {NULL, "kind ground props"},
        {0},
    };
    describe_planet(editor, NULL);
    editor_side (editor, "generator", FORM_BESIDE_VIEW) {
        orrery_pick_map(editor, &state->form, &state->map);
        FormDesc desc = editor_form_desc(editor, &state->form);
        form_start_unfolded(&state->form, "options");
        desc.groups = GROUPS;
        desc.label_width = LABEL_BESIDE_VIEW;
        editor_sheet (editor, map)
            editor_file_form(editor, &desc, map);
    }
}

static void show_tab(SystemState *state, int tab) {
    state->tab = tab;
    state->planet.from_ground = tab == TAB_SPECIES || tab == TAB_WILDLIFE || tab == TAB_RUINS;
    state->planet.yaw = state->planet.pitch = state->planet.zoom = 0;
}

static void describe(Editor *editor, void *context) {
    SystemState *state = context;
    Ui *ui = editor->ui;
    const char *map = orrery_map(editor, &state->map);
    state->planet.ask = (PlanetAsk){0};
    form_start_unfolded(&state->records[TAB_ARCHETYPES].form, "terrain");
    form_start_unfolded(&state->records[TAB_CONTRACTS].form, "goals");
    form_start_unfolded(&state->records[TAB_CONTRACTS].form, "goals[0]");
    form_start_unfolded(&state->records[TAB_CONTRACTS].form, "goals[0].raiders");
    if (need_describe(editor, NEED_SYSTEM))
        return;
    ui_box (ui, .key = "tabbed", .grow = 1, .width = 1, .height = ui_height(ui)) {
        viewport_bar (editor, "tabs")
            if (editor_tabs(editor, &state->tab, TABS, TAB_COUNT))
                show_tab(state, state->tab);
        ui_box (ui, .key = TABS[state->tab], .row = true, .grow = 1, .height = 1) {
            if (need_describe(editor, NEEDS[state->tab]))
                continue;
            if (state->tab == TAB_GENERATOR)
                describe_generator(editor, state, map);
            else if (state->tab == TAB_RESEARCH)
                research_describe(editor, &state->research);
            else
                records_describe(editor, &state->records[state->tab], &KINDS[state->tab]);
        }
    }
}

static void take_event(Editor *editor, void *context, const Event *event, Action action,
                       bool for_ui) {
    SystemState *state = context;
    planet_view_event(editor, &state->planet, event, for_ui);
    if (KINDS[state->tab].type)
        records_event(editor, &state->records[state->tab], event, action, for_ui);
}

static void step(Editor *editor, void *state) {
    (void)editor;
    planet_view_step(&((SystemState *)state)->planet);
}

static void load(Editor *editor, void *state, bool waits) {
    planet_view_load(editor, &((SystemState *)state)->planet, waits);
}

static void draw(Editor *editor, void *state, Renderer *renderer, double scale) {
    (void)scale;
    const PlanetView *planet = &((SystemState *)state)->planet;
    orrery_draw(editor, planet->ask.map ? planet->shown.orrery : NULL, renderer);
}

static bool reveal(Editor *editor, void *context, FileSpot spot) {
    SystemState *state = context;
    for (int tab = 0; tab < TAB_COUNT; tab++)
        if (KINDS[tab].type && records_reveal(editor, &state->records[tab], &KINDS[tab], spot)) {
            show_tab(state, tab);
            return true;
        }
    if (!orrery_is_map(editor, spot.file) || text_starts_with(spot.path, "props") ||
        text_equal(spot.path, "ground"))
        return false;
    buffer_set(&state->map, spot.file);
    form_reveal(&state->form, spot.path);
    show_tab(state, TAB_GENERATOR);
    return true;
}

static void aim_test(Editor *editor, void *context, PlayTest *test) {
    SystemState *state = context;
    const char *map = state->planet.ask.map = orrery_map(editor, &state->map);
    if (!map)
        return;
    test->game.map = file_stem(editor->arena, map);
    test->game.seed = planet_view_seed(editor, &state->planet);
    Tab tab = (Tab)state->tab;
    test->subject = TRIALS[tab] ? records_chosen(editor, &state->records[tab], &KINDS[tab]) : NULL;
    if (!test->subject)
        return;
    test->start = TRIALS[tab];
    test->game.start_menu = false;
    test->game.career = tab == TAB_CONTRACTS || tab == TAB_RUINS;
}

static void free_state(void *context) {
    SystemState *state = context;
    for (int tab = 0; tab < TAB_COUNT; tab++)
        records_free(&state->records[tab]);
    research_free(&state->research);
    planet_view_free(&state->planet);
    form_free(&state->form);
    buffer_free(&state->map);
}

const Section SYSTEM_SECTION = {
    "System",
    "The generator, kinds of world, species, wildlife, ruins, materials, raiders, contracts and "
    "research",
    GLYPH_PLANET,
    sizeof(SystemState),
    .describe = describe,
    .event = take_event,
    .step = step,
    .load = load,
    .draw = draw,
    .reveal = reveal,
    .aim_test = aim_test,
    .free = free_state,
};
