#include "editor/system/planet.h"

#include "base/random.h"
#include "editor/system/trials.h"
#include "space/generator.h"
#include "world/fauna/fauna.h"
#include "world/ruins/ruins.h"

#include <string.h>

enum { CHOICE_WIDTH = 200, MOST_NOTCHES = 8 };

static const double TURN_SECONDS = 90, ZOOM_A_NOTCH = 1.15;
static const double SEARCH_METRES = 90, VISTA_METRES = 5;

int planet_view_seed(Editor *editor, const PlanetView *view) {
    double own = value_number_at(project_value(editor->project, view->ask.map), "seed", 0);
    return view->seed ? view->seed : (int)maths_clamp(own, 1, SEED_MAX);
}

static void describe_caption(Editor *editor, const PlanetView *view) {
    const Orrery *orrery = view->shown.orrery;
    if (view->broken)
        viewport_say(editor, ORRERY_BROKEN, INK_WARNING);
    if (!orrery || view->broken)
        return;
    const System *system = &orrery->world->system;
    const Body *home = &system->bodies.items[BODY_HOME];
    viewport_hint(
        editor,
        view->shown.lacks_form && view->from_ground
            ? "None grows near here. Try another seed."
            : ui_format(editor->ui, "%s · %s · radius %s m · one of %d worlds", home->name,
                        orrery->content->world.system.archetypes.items[home->archetype].name,
                        card_count(editor->ui, home->land.radius), system->bodies.count - 1));
}

void planet_view_describe(Editor *editor, PlanetView *view, PlanetAsk ask) {
    static const char *const PLACES[] = {"From orbit", "On the ground"};
    Ui *ui = editor->ui;
    view->ask = ask;
    ui_box (ui, .key = "planet", .grow = 1, .width = 1, .height = ui_height(ui)) {
        ui_box (ui, .key = "room", .row = true, .grow = 1, .height = 1)
            viewport_box (editor, &view->viewport, "view", 0)
                describe_caption(editor, view);
        viewport_bar (editor, "controls") {
            ui_box (ui, .row = true, .width = CHOICE_WIDTH)
                if (ui_choice(ui, &view->from_ground, PLACES, COUNT_OF(PLACES)))
                    view->pitch = view->zoom = 0;
            ui_text(ui, ui_format(ui, "Seed %d", planet_view_seed(editor, view)), SIZE_CAPTION,
                    INK_MUTED, .grow = 1, .align = ALIGN_END);
            if (editor_tool(editor, "Another seed", ICON_DICE, ACTION_COUNT, true))
                view->seed = int_max(game_random_seed(), 1);
        }
    }
}

void planet_view_event(Editor *editor, PlanetView *view, const Event *event, bool for_ui) {
    Handling handling = viewport_handle(editor, &view->viewport, event, for_ui);
    viewport_orbit(handling.dragged, &view->yaw, &view->pitch);
    view->zoom = maths_clamp(view->zoom + handling.wheel, -MOST_NOTCHES, MOST_NOTCHES);
}

void planet_view_step(PlanetView *view) {
    Orrery *orrery = view->shown.orrery;
    if (!orrery || view->viewport.held)
        return;
    if (view->from_ground) {
        view->yaw += TAU * TICK_SECONDS / TURN_SECONDS;
        return;
    }
    orrery->world->time +=
        fabs(orrery->world->system.bodies.items[BODY_HOME].day) * TICK_SECONDS / TURN_SECONDS;
}

static void alter_content(Orrery *orrery, PlanetAsk ask, int seed) {
    const WorldContent *content = &orrery->content->world;
    SystemMap *map = orrery->map;
    if (ask.archetype || seed != map->seed) {
        map->seed = map->props.count = 0;
        map->sculpted = (Span){0};
    }
    for (int i = 0; ask.archetype && i < content->system.archetypes.count; i++)
        if (text_equal(content->system.archetypes.items[i].id, ask.archetype))
            list_each (choice, map->home.archetypes)
                *choice = i;
    list_each (form, content->forms)
        if (ask.form && text_equal(form->id, ask.form))
            form->odds = 1;
    trial_bring_home(content, ask.animal, ask.ruin);
}

// Home has only the animal or the ruin that was asked for, if any.
static void show_exhibit(Planet *planet) {
    World *world = planet->orrery->world;
    Breeds breeds = world->fauna->breeds[BODY_HOME];
    Ruin *ruin = world->ruins->all;
    if (breeds.count > 0) {
        Vec3 feet = planet->stance.feet;
        array_clear(world->fauna->creatures);
        Creature *creature = fauna_add(world, breeds.items, feet, 0, feet);
        creature->stoop = 0;
        planet->stance.score = creature_height(creature);
    } else if (ruin && ruin->body == BODY_HOME) {
        ruin_raise(world, ruin);
        IntBox bounds = ruin->form->bounds;
        Vec3 low = vec3_of_int3(bounds.low), high = vec3_of_int3(bounds.high);
        Vec3 middle = vec3_lerp(low, high, 0.5);
        planet->stance.score = vec3_distance(low, high);
        // Just over its top, so that it never stands in the camera's way.
        middle.y = high.y + 1 - planet->stance.score / 2;
        planet->stance.feet = pose_to_parent(ruin->pose, middle);
    }
}

// The tallest of a form that stands in the open, round the vista or else round the site.
static void find_stance(Planet *planet, const char *form) {
    World *world = planet->orrery->world;
    planet->stance = scout_vista(world, false);
    planet->stance.score = VISTA_METRES;
    planet->lacks_form = form != NULL;
    Vec3 places[] = {planet->stance.feet, world->site};
    for (int i = 0; i < COUNT_OF(places) && planet->lacks_form; i++) {
        const Growth *const *near = wilds_near(world, places[i], SEARCH_METRES);
        array_each (each, near) {
            const Growth *growth = *each;
            if (!text_equal(wilds_species(world, BODY_HOME, growth)->form->id, form) ||
                growth_is_in_cave(growth) ||
                (!planet->lacks_form && growth->height <= planet->stance.score))
                continue;
            planet->stance = (Stance){growth->root, planet->stance.heading, growth->height};
            planet->lacks_form = false;
        }
    }
}

static Pose camera_of(Editor *editor, const PlanetView *view, const Planet *planet) {
    const World *world = planet->orrery->world;
    double nearness = pow(ZOOM_A_NOTCH, -view->zoom);
    if (view->from_ground) {
        Vec3 up = vec3_unit(planet->stance.feet);
        Vec3 focus = vec3_along(planet->stance.feet, up, planet->stance.score / 2);
        Vec3 out = orrery_orbit(focus, view->yaw, maths_clamp(view->pitch + 0.2, 0, 1.5));
        FieldHit hit = {.distance = (2 + 2 * planet->stance.score) * nearness};
        field_raycast(&world->fields[BODY_HOME], STOPS_SIGHT, vec3_along(focus, up, 0.3), out,
                      hit.distance, &hit);
        return (Pose){vec3_along(focus, out, maths_max(0.9 * hit.distance, 1)),
                      quat_looking(vec3_scale(out, -1), up)};
    }
    const Body *home = &world->system.bodies.items[BODY_HOME];
    UiPlace place = view->viewport.place;
    double share = maths_max(maths_min(place.width, place.height) / ui_height(editor->ui), 0.1);
    double reach = home->land.radius + home->air.height * 1.25;
    double distance = reach / sin(atan(share * tan(STAGE_FIELD_OF_VIEW / 2)));
    Vec3 north = vec3(0, 1, 0), sun = frame_sunward(&world->system, BODY_HOME, world->time);
    Vec3 level = quat_rotate(quat_around(north, view->yaw + 0.6), vec3_tangent(sun, north));
    double pitch = maths_clamp(view->pitch + 0.25, -1.5, 1.5);
    Vec3 out = vec3_along(vec3_scale(level, cos(pitch)), north, sin(pitch));
    return (Pose){vec3_scale(out, reach + (distance - reach) * nearness),
                  quat_looking(vec3_scale(out, -1), north)};
}

static bool load_planet(Editor *editor, PlanetView *view, Planet *planet, bool waits) {
    if (!planet->orrery)
        return false;
    if (view->from_ground && !planet->on_ground) {
        find_stance(planet, view->ask.form);
        show_exhibit(planet);
        orrery_light(planet->orrery, planet->stance.feet, planet->stance.heading);
    }
    planet->on_ground = view->from_ground;
    stage_observe(planet->orrery->stage);
    stage_fix_camera(planet->orrery->stage, BODY_HOME,
                     viewport_aim(editor, &view->viewport, camera_of(editor, view, planet),
                                  STAGE_FIELD_OF_VIEW));
    return orrery_load(editor, planet->orrery, waits);
}

static void make_next(Editor *editor, PlanetView *view) {
    int seed = planet_view_seed(editor, view);
    orrery_destroy(view->next.orrery);
    view->next = (Planet){orrery_read(editor, view->ask.map)};
    view->broken = !view->next.orrery;
    if (view->broken)
        return;
    alter_content(view->next.orrery, view->ask, seed);
    orrery_start(view->next.orrery, seed, false);
    if (view->shown.orrery)
        view->next.orrery->world->time = view->shown.orrery->world->time;
}

void planet_view_load(Editor *editor, PlanetView *view, bool waits) {
    if (!view->ask.map)
        return;
    uint64_t key = hash_word(project_serial(editor->project), (uint64_t)view->seed + 1);
    const char *words[] = {view->ask.map, view->ask.archetype, view->ask.form, view->ask.animal,
                           view->ask.ruin};
    for (int i = 0; i < COUNT_OF(words); i++)
        key = words[i] ? hash_bytes(key, words[i], strlen(words[i])) : hash_word(key, 0);
    // Waiting for the check lets a run of typing end first.
    if (key != view->made_from && project_is_checked(editor->project)) {
        view->made_from = key;
        make_next(editor, view);
    }
    if (load_planet(editor, view, &view->next, waits)) {
        orrery_destroy(view->shown.orrery);
        view->shown = view->next;
        view->next = (Planet){0};
    }
    load_planet(editor, view, &view->shown, waits);
}

void planet_view_free(PlanetView *view) {
    orrery_destroy(view->shown.orrery);
    orrery_destroy(view->next.orrery);
}
