// Every binding on the controls page, and every action by gamepad, makes a difference: a scene is
// played with it and without it, and the two must end unlike. A new action needs a row in CASES.
#include "play/driver.h"

#include "base/random.h"
#include "career/contracts.h"
#include "career/flights.h"
#include "pilot/drawn_view.h"
#include "play/blocks/view.h"
#include "play/map/state.h"
#include "play/shipyard/yard.h"
#include "world/battle/raiders.h"

typedef enum Setup {
    NO_CASE,
    ON_FOOT,
    AFLOAT,
    ON_PAD,
    BY_DERELICT,
    IN_ORBIT,
    IN_COMPANY,
    DOCKED,
    IN_YARD,
    IN_BLOCKS,
    IN_DRAWING,
    IN_CAREER,
    AT_DOOR,
    SIGNED,
    LANDED
} Setup;

typedef struct Case {
    Setup setup;
    const char *before, *during; // lines of tape; may be NULL
} Case;

#define SPADE "press 3\n look 0 300\n wait 5"
#define MAP "press m\n wait 2"
#define PLAN "press n\n wait 2\n press w\n wait 2"
#define TARGET "press tab\n wait 1"
#define RCS "press r\n wait 1"
#define CTRL(letter) "down ctrl\n press " letter "\n up ctrl\n"
#define CHEATED "press f8\n click Cheat\n point 640 360\n"
#define ALL CTRL("a")

static const Case CASES[ACTION_COUNT] = {
    [ACTION_FORWARD... ACTION_RIGHT] = {ON_FOOT},
    [ACTION_SPRINT] = {ON_FOOT, .during = "hold w 30"},
    [ACTION_JUMP] = {ON_FOOT},
    [ACTION_DIVE] = {AFLOAT},
    [ACTION_LOOK... ACTION_ZOOM_OUT] = {ON_FOOT},
    [ACTION_LASER] = {ON_FOOT, SPADE},
    [ACTION_CUTTER... ACTION_NEXT_TOOL] = {ON_FOOT},
    [ACTION_FIRE... ACTION_LEVEL] = {ON_FOOT, SPADE, "wait 20"},
    [ACTION_PREVIOUS_BLOCK... ACTION_NEXT_BLOCK] = {ON_FOOT, "press 4\n wait 1"},
    [ACTION_PITCH_DOWN... ACTION_THROTTLE_UP] = {IN_ORBIT},
    [ACTION_THROTTLE_DOWN] = {ON_PAD, "press z\n wait 1"},
    [ACTION_THROTTLE_FULL] = {ON_PAD},
    [ACTION_THROTTLE_CUT] = {ON_PAD, "press z\n wait 1"},
    [ACTION_STAGE... ACTION_GEAR] = {ON_PAD},
    [ACTION_PANELS... ACTION_SAS] = {IN_ORBIT},
    [ACTION_SAS_HOLD] = {IN_ORBIT, "press 2\n wait 1"},
    [ACTION_SAS_PROGRADE... ACTION_SAS_RADIAL_OUT] = {IN_ORBIT},
    [ACTION_SAS_DOCK] = {IN_COMPANY},
    [ACTION_SAS_NODE] = {IN_ORBIT, PLAN},
    [ACTION_SAS_AIM... ACTION_MISSILE] = {BY_DERELICT, TARGET},
    [ACTION_NEXT_ENEMY... ACTION_TURRETS] = {BY_DERELICT},
    [ACTION_NEXT_TARGET... ACTION_RCS] = {IN_ORBIT},
    [ACTION_SLIDE_AHEAD... ACTION_SLIDE_DOWN] = {IN_ORBIT, RCS},
    [ACTION_AUTODOCK] = {IN_COMPANY},
    [ACTION_UNDOCK] = {DOCKED},
    [ACTION_SEND_PARTY] = {BY_DERELICT, TARGET},
    [ACTION_FUEL_IN... ACTION_FUEL_OUT] = {DOCKED},
    [ACTION_MAP] = {ON_FOOT},
    [ACTION_MAP_TURN] = {IN_ORBIT, MAP, "look 40 0"},
    [ACTION_MAP_PAN] = {ON_FOOT, MAP, "down mouse-right\n look 40 0"},
    [ACTION_MAP_ZOOM_IN... ACTION_MAP_PICK] = {IN_ORBIT, MAP},
    [ACTION_PLAN] = {IN_ORBIT},
    [ACTION_BURN_PROGRADE... ACTION_NODE_DELETE] = {IN_ORBIT, PLAN},
    [ACTION_WARP_FASTER] = {IN_ORBIT},
    [ACTION_WARP_SLOWER] = {IN_ORBIT, "press period\n wait 1"},
    [ACTION_WARP_TO_NODE] = {IN_ORBIT, PLAN "\n hold right 1s"},
    [ACTION_BOARD] = {ON_PAD},
    [ACTION_SHIPYARD] = {ON_FOOT},
    [ACTION_QUICKSAVE] = {ON_FOOT},
    [ACTION_QUICKLOAD] = {ON_FOOT, "press f5\n wait 5"},
    [ACTION_ESCAPE] = {ON_FOOT},
    [ACTION_FRAME_COST] = {ON_FOOT},
    [ACTION_QUICK_MENU] = {ON_FOOT},
    [ACTION_ENTER] = {AT_DOOR},
    [ACTION_PACK... ACTION_OBJECTIVE] = {IN_CAREER},
    [ACTION_END_FLIGHT] = {LANDED, .during = "wait 3s"},
    [ACTION_CHEAT_MOVE_COLONY... ACTION_CHEAT_UNLOCK] = {IN_CAREER, CHEATED "hold w 30"},
    [ACTION_CHEAT_COMPLETE] = {SIGNED, CHEATED},
    [ACTION_BLOCK_JUMP... ACTION_BLOCK_EXPORT] = {IN_BLOCKS},
    [ACTION_BLOCK_IMPORT] = {IN_BLOCKS, "press o"},
    [ACTION_BLOCK_EDIT... ACTION_BLOCK_CUBES] = {IN_BLOCKS},
    [ACTION_BLOCK_CONTEXT] = {IN_BLOCKS, "press f8"},
    [ACTION_CRAFT_LEFT... ACTION_CRAFT_ZOOM_OUT] = {IN_DRAWING, "hold w 5"},
    [ACTION_YARD_USE... ACTION_YARD_ERASE] = {IN_YARD},
    [ACTION_YARD_ADD] = {IN_YARD, ALL, "press mouse-left"},
    [ACTION_YARD_SELECT] = {IN_YARD, "press e"},
    [ACTION_YARD_ERASER... ACTION_YARD_PICK] = {IN_YARD},
    [ACTION_YARD_ROTATE... ACTION_YARD_DELETE] = {IN_YARD, ALL},
    [ACTION_YARD_UNDO] = {IN_YARD, "press mouse-right"},
    [ACTION_YARD_REDO] = {IN_YARD, "press mouse-right\n" CTRL("z")},
    [ACTION_YARD_COPY... ACTION_YARD_CUT] = {IN_YARD, ALL},
    [ACTION_YARD_PASTE] = {IN_YARD, ALL CTRL("c")},
    [ACTION_YARD_ALL... ACTION_YARD_OPEN] = {IN_YARD},
    [ACTION_YARD_PAN] = {IN_YARD, .during = "point 700 400"},
    [ACTION_YARD_UP... ACTION_YARD_ZOOM_OUT] = {IN_YARD},
    [ACTION_YARD_FIT] = {IN_YARD, "hold w 5"},
    [ACTION_YARD_VIEW... ACTION_YARD_OVERLAY] = {IN_YARD},
};

static Shell *shell;
static Shell *lender; // of the ROM, which is slow to read so many times

// A second orbiter, nose to nose with the first, which is its target.
static void bring_company(World *world) {
    Vessel *first = world_flown(world);
    Error error;
    assert_ok(world_launch(world, ship_catalogue_ship(&world->content->ships, "orbiter"), &error),
              &error);
    Vessel *second = world_flown(world);
    map_place_in_orbit(world, second, vec3_length(first->body.pose.position), PI);
    second->body.pose = pose_compose(
        first->body.pose,
        (Pose){vec3(0, 2 * first->high.y + 2 - 2 * first->body.centre.y, 0), {0, 0, 1, 0}});
    second->body.velocity = first->body.velocity;
    second->helm.held = second->body.pose.rotation;
    drive(shell, "press tab\n wait 1");
}

static void bring_derelict(World *world) {
    assert_non_null(raider_spawn(world, raider_kind(world->content, "hornet"), RAIDER_DERELICT,
                                 vessel_coast(world, world_flown(world)), 60, &(Error){0}));
}

static void dock(const Vessel *flown) {
    drive(shell, "press p");
    for (int second = 0; second < 120 && array_count(flown->modules) == 1; second++) {
        drive(shell, "wait 1s");
        flown = world_flown(shell->game->world);
    }
    assert_int_equal(array_count(flown->modules), 2);
    array_each (module, flown->modules)
        for (int part = 0; part < (*module)->assembly->parts.count; part++)
            (*module)->fuel[part] /= 2;
}

static void go_to_sea(World *world) {
    const Landform *land = &world->system.bodies.items[BODY_HOME].land;
    Random random = {1};
    for (int tries = 0; tries < 500 && !world->astronaut.swimming; tries++) {
        world->astronaut.walker.position =
            vec3_scale(random_direction(&random), land->radius + land->sea_level - 2);
        drive(shell, "wait 10");
    }
    assert_true(world->astronaut.swimming);
    assert_true(shows(shell, "Dive"));
}

static void set_up_career(Setup setup, Career *career) {
    Error error;
    if (setup == AT_DOOR)
        flight_return_to(career, BUILDING_DEPOT);
    if (setup == SIGNED)
        assert_ok(contract_sign(career, 0, &error), &error);
    if (setup == LANDED)
        assert_ok(world_launch(career->world,
                               ship_catalogue_ship(&career->world->content->ships, "starter"),
                               &error),
                  &error);
    drive(shell, "wait 10");
}

// The player looks down at a floor, with a sling in hand and a block for each number key.
static const char *block_rom(void) {
    const char *folder = test_folder();
    test_write(folder, "config/items.json",
               span_of_text("{\"sling\": {\"projectileSpeed\": 1}, \"pie\": {}}"));
    test_write(folder, "config/blocks.json",
               span_of_text("{\"STONE\": {\"solid\": true, \"onUse\": \"gold_flash\"}, \"GRASS\": "
                            "{}, \"WOOD\": {}, \"GOLD\": {}, \"DOOR\": {}, \"SAND\": {}}"));
    test_write(
        folder, "maps/default.json",
        span_of_text(
            "{\"kind\": \"blocks\", \"boxes\": [{\"from\": [-3, -1, -3], \"to\": [3, -1, 3], "
            "\"type\": \"STONE\"}],"
            " \"player\": {\"y\": 0, \"pitch\": -1, \"itemInventory\": {\"sling\": 9},"
            " \"inventory\": {\"1\": 1, \"2\": 1, \"3\": 1, \"4\": 1, \"5\": 1, \"6\": 1}}}"));
    return folder;
}

static void set_up_other_kind(Setup setup) {
    Error error;
    assert_ok(shell_open_rom(shell, setup == IN_BLOCKS ? block_rom() : SOURCE_DIR "/roms/lander",
                             &error) &&
                  shell_start_game(shell, &(GameDesc){.seed = 1}, &error),
              &error);
    drive(shell, "point 640 360\n wait 10");
}

static void set_up(Setup setup) {
    fresh_home();
    shell = shell_create((ShellDesc){0});
    if (setup == IN_BLOCKS || setup == IN_DRAWING) {
        set_up_other_kind(setup);
        return;
    }
    shell->rom = lender->rom;
    shell->content = lender->content;
    shell->screen = SCREEN_SLOTS;
    drive(shell, "point 640 360");
    Error error;
    if (setup == IN_YARD) {
        assert_ok(shell_open_shipyard(shell, NULL, &error), &error);
        return;
    }
    GameDesc desc = {.seed = 1,
                     .career = setup >= IN_CAREER,
                     .ship = setup >= IN_ORBIT && setup <= DOCKED ? "orbiter"
                             : setup == ON_PAD                    ? "lander"
                             : setup == BY_DERELICT               ? "gunship"
                                                                  : NULL};
    assert_ok(game_usual_options(shell->content, NULL, &desc.options, &error), &error);
    assert_ok(shell_start_game(shell, &desc, &error), &error);
    World *world = shell->game->world;
    if (desc.career) {
        set_up_career(setup, company_career(shell));
        return;
    }
    if (setup == AFLOAT)
        go_to_sea(world);
    if (setup >= BY_DERELICT)
        map_place_in_orbit(world, world_flown(world),
                           3 * world->system.bodies.items[BODY_HOME].land.radius, 0);
    drive(shell, "wait 10");
    if (setup == BY_DERELICT)
        bring_derelict(world);
    if (setup >= IN_COMPANY)
        bring_company(world);
    if (setup == DOCKED)
        dock(world_flown(world));
}

static uint64_t hash_numbers(uint64_t hash, const double *numbers, int count) {
    return hash_bytes(hash, numbers, sizeof *numbers * (size_t)count);
}

static uint64_t outcome_of_other_kind(void) {
    const Game *game = shell->game;
    const BlockView *blocks = game->presenter->kind == &BLOCKS_KIND ? game->view : NULL;
    double seen[] = {blocks ? blocks->swaps_cubes : drawn_view_zoom(shell),
                     blocks ? blocks->editing.card : 0, file_info(in_home("maps")).kind};
    return hash_numbers(journey_hash(game->journey), seen, COUNT_OF(seen));
}

// All that a player could notice, except the UI: a refusal or a lit button is not enough.
static uint64_t outcome(void) {
    shell_describe(shell);
    if (shell->game && !shell->game->world)
        return outcome_of_other_kind();
    const OrbitMap *map = shell->map;
    const Shipyard *yard = shell->shipyard;
    double seen[] = {shell->screen,
                     shell_top_panel(shell),
                     shell_captures_mouse(shell),
                     shell->shows_frame_cost,
                     shell->office.hides_objective,
                     shell->piloting.view,
                     shell->game && game_has_quicksave(shell->game),
                     ui_takes_text(shell->ui),
                     map->open,
                     map->planning,
                     map->has_choice,
                     map->camera.yaw,
                     map->camera.wanted_distance,
                     map->camera.pan.x,
                     map->camera.focus.body};
    uint64_t hash =
        hash_numbers(shell->game ? world_hash(shell->game->world) : 0, seen, COUNT_OF(seen));
    hash = hash_bytes(hash, map->hides, sizeof map->hides);
    if (!yard)
        return hash;
    double built[] = {yard->tool,
                      yard->mirrored,
                      yard->dialog,
                      yard->view_mode,
                      yard->layer,
                      yard->camera.zoom,
                      yard->camera.focus.x,
                      yard->camera.focus.y,
                      array_count(yard->selection),
                      array_count(yard->clipboard),
                      array_count(yard->hand.held)};
    return hash_numbers(
        hash_word(hash, placements_hash(yard->draft.parts, array_count(yard->draft.parts))), built,
        COUNT_OF(built));
}

static uint64_t play(Action action, const char *input) {
    const Case *how = &CASES[action];
    set_up(how->setup);
    shell->pad.chosen = action; // where the quick menu opens
    drive(shell, text_format(test_arena(), "%s\n %s\n %s\n wait 5", how->before ? how->before : "",
                             input, how->during ? how->during : ""));
    uint64_t hash = outcome();
    shell->rom = shell->rom == lender->rom ? NULL : shell->rom;
    shell_destroy(shell);
    return hash;
}

// Actions in a row often share their scene, which is slow to set up.
static uint64_t play_idle(Action action) {
    static const Case *last;
    static uint64_t hash;
    const Case *how = &CASES[action];
    if (!last || last->setup != how->setup || last->before != how->before ||
        last->during != how->during)
        hash = play(action, "");
    last = how;
    return hash;
}

static const char *input_for(Action action, int slot) {
    Key key = bindings_usual().keys[action][slot];
    const StickUse *use = &STICK_USES[action];
    if (key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN)
        return key == KEY_WHEEL_UP ? "wheel 1" : "wheel -1";
    if (key)
        return text_format(
            test_arena(), "%sdown %s",
            ACTIONS[action].modes == MODE_SHIPYARD_CTRL && slot != SLOT_PAD ? "down ctrl\n " : "",
            key_name(key));
    if (slot != SLOT_PAD)
        return NULL;
    if (!use->is_used)
        return "press pad-view\n down pad-a";
    return text_format(test_arena(), "%s-stick %d %d", use->right ? "right" : "left",
                       use->x || use->y ? use->x : 1, use->y);
}

TEST(every_binding_does_something_and_the_gamepad_reaches_every_action) {
    int failures = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!(ACTIONS[action].modes & (SYSTEM_PRESENTER.modes | MODE_ANY_BLOCKS | MODE_DRAWING)))
            continue;
        if (!CASES[action].setup) {
            print_error("%s has no row in CASES\n", ACTION_IDS[action]);
            failures++;
            continue;
        }
        uint64_t idle = play_idle(action), by_key = 0;
        for (int slot = 0; slot < seeds_to_try(BINDING_SLOTS); slot++) {
            const char *input = input_for(action, slot);
            uint64_t got = input ? play(action, input) : by_key;
            by_key = slot == 0 ? got : by_key;
            // A button must do just what the key does. Sticks and the wheel go at their own pace.
            bool alike = got == by_key || (slot == SLOT_PAD && STICK_USES[action].is_used) ||
                         ACTIONS[action].keys[0] >= KEY_WHEEL_UP;
            if (got == idle || !alike) {
                print_error("%s, slot %d, does %s\n", ACTION_IDS[action], slot + 1,
                            got == idle ? "nothing" : "something else");
                failures++;
            }
        }
    }
    assert_int_equal(failures, 0);
}

TEST(a_scene_left_alone_always_ends_the_same) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (CASES[action].setup && (action == 0 || CASES[action].setup != CASES[action - 1].setup))
            assert_true(play(action, "") == play(action, ""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_binding_does_something_and_the_gamepad_reaches_every_action),
        cmocka_unit_test(a_scene_left_alone_always_ends_the_same),
    };
    lender = at_slots((ShellDesc){0});
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    shell_destroy(lender);
    return failed;
}
