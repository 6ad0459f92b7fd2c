// Flying by keys and clicks, and getting to the pad and back.
#include "play/driver.h"

#include "play/stage/chase.h"
#include "world/battle/raiders.h"
#include "world/craft.h"
#include "world/vessel/instruments.h"
#include "world/vessel/wreck.h"

static Shell *shell;

static World *world(void) {
    return shell->game->world;
}

static Vessel *flown(void) {
    assert_non_null(world_flown(world()));
    return world_flown(world());
}

static void aboard(const char *ship, int slot) {
    fresh_home();
    shell = at_slots((ShellDesc){.autosaves = true});
    GameDesc desc = {.slot = slot, .seed = 1, .ship = ship};
    Error error;
    assert_ok(game_usual_options(shell->content, NULL, &desc.options, &error), &error);
    assert_ok(shell_start_game(shell, &desc, &error), &error);
}

static void in_orbit(const char *ship) {
    aboard(ship, 0);
    map_place_in_orbit(world(), flown(), 3 * world()->system.bodies.items[BODY_HOME].land.radius,
                       0);
    drive(shell, "press t\n wait 1\n press t\n wait 3s");
}

// A second orbiter, nose to nose with the flown one. Returns its id.
static int bring_company(void) {
    Vessel *first = flown();
    Error error;
    assert_ok(
        world_launch(world(), ship_catalogue_ship(&world()->content->ships, "orbiter"), &error),
        &error);
    Vessel *second = flown();
    map_place_in_orbit(world(), second, vec3_length(first->body.pose.position), PI);
    second->body.pose = pose_compose(
        first->body.pose,
        (Pose){vec3(0, 2 * first->high.y + 2 - 2 * first->body.centre.y, 0), {0, 0, 1, 0}});
    second->body.velocity = first->body.velocity;
    second->helm.held = second->body.pose.rotation;
    return first->id;
}

static int stop(void **state) {
    (void)state;
    shell_destroy(shell);
    return 0;
}

static Vec3 on_own_axes(Vec3 direction) {
    return quat_rotate(quat_inverse(flown()->body.pose.rotation), direction);
}

TEST(the_throttle_keys_and_a_lift_off) {
    aboard("starter", 0);
    assert_true(shows(shell, "On the pad") && shows(shell, "Full throttle"));
    drive(shell, "hold shift 1s");
    assert_near(flown()->helm.throttle, 0.5, 0.02);
    drive(shell, "hold ctrl 0.5s");
    assert_near(flown()->helm.throttle, 0.25, 0.02);
    drive(shell, "press x\n wait 1");
    assert_near(flown()->helm.throttle, 0, 0);
    drive(shell, "press z\n press space\n wait 2s");
    assert_true(shows(shell, "Clamps released") && shows(shell, "Flying over"));
    assert_true(instruments_read(world(), flown()).climb > 3);
    drive(shell, "press space\n wait 1");
    assert_int_equal(array_count(world()->vessels), 2);
    drive(shell, "click \"Lift off, next stage\"\n wait 1");
    assert_true(shows(shell, "Parachutes armed"));
}

// Each prompt is obeyed as it appears, and nothing else is done.
TEST(the_prompts_alone_fly_the_starter_rocket_up_and_safely_down) {
    static const char *const PROMPTS[][2] = {{"Drop the empty stage", "space"},
                                             {"Cut the throttle", "x"},
                                             {"Speed up time", "period"},
                                             {"Open the parachutes", "space"}};
    aboard("starter", 0);
    drive(shell, "press z\n wait 1\n press space");
    for (int i = 0; i < 1200 && !shows(shell, "Step out"); i++) {
        EACH_OF (prompt, &PROMPTS[0], COUNT_OF(PROMPTS))
            if (shows(shell, (*prompt)[0]))
                drive(shell, text_format(test_arena(), "press %s\n wait 1", (*prompt)[1]));
        drive(shell, "wait 15");
    }
    assert_true(shows(shell, "Step out"));
    assert_true(instruments_read(world(), flown()).health > 0.5);
}

TEST(a_stage_that_has_lost_its_engine_is_not_called_empty) {
    in_orbit("starter");
    wreck_knock(world(), flown(), (PartRef){0, flown()->modules[0]->of_kind[PART_ENGINE].items[0]},
                9);
    drive(shell, "wait 1");
    assert_true(instruments_read(world(), flown()).fuel > 0);
    assert_true(shows(shell, "Drop this stage"));
}

TEST(altitude_counts_from_the_sea_aboard_as_on_foot) {
    aboard("starter", 0);
    const Landform *land = &world()->system.bodies.items[BODY_HOME].land;
    assert_true(fabs(land->sea_level) > 0.5);
    assert_near(instruments_read(world(), flown()).altitude,
                vec3_length(flown()->body.pose.position) - land->radius - land->sea_level, 1e-6);
}

TEST(in_a_vertical_fall_the_point_of_impact_is_above_the_navball) {
    aboard("lander", 0);
    drive(shell, "press z\n press space\n wait 5s\n press x\n wait 9s");
    Chase chase = {0}, before;
    for (int tick = 0; tick < 200; tick++) {
        drive(shell, "wait 1");
        chase_follow(&chase, &before, world(), (Glance){.steady = true});
    }
    Instruments now = instruments_read(world(), flown());
    Moment moment = moment_observe(world(), NULL);
    Vec3 seen = pose_to_local(chase_camera(&chase, world(), &moment),
                              instruments_landing(world(), flown(), &now).point);
    assert_between(atan2(-seen.y, -seen.z) / DEGREE, 0, 12);
}

TEST(each_steering_key_turns_the_craft_its_own_way) {
    static const struct {
        const char *key;
        Vec3 axis;
    } TURNS[] = {{"w", {{-1, 0, 0}}}, {"s", {{1, 0, 0}}},  {"a", {{0, 0, 1}}},
                 {"d", {{0, 0, -1}}}, {"q", {{0, -1, 0}}}, {"e", {{0, 1, 0}}}};
    in_orbit("starter");
    EACH_OF (turn, &TURNS[0], COUNT_OF(TURNS)) {
        drive(shell, text_format(test_arena(), "hold %s 20", turn->key));
        assert_true(vec3_dot(vec3_unit(on_own_axes(flown()->body.spin)), turn->axis) > 0.95);
        drive(shell, "wait 3s");
    }
}

TEST(each_sliding_key_pushes_the_craft_its_own_way) {
    static const struct {
        const char *key;
        Vec3 axis;
    } SLIDES[] = {{"y", {{0, 1, 0}}}, {"h", {{0, -1, 0}}}, {"j", {{-1, 0, 0}}},
                  {"l", {{1, 0, 0}}}, {"i", {{0, 0, 1}}},  {"k", {{0, 0, -1}}}};
    in_orbit("orbiter");
    drive(shell, "press r\n wait 1");
    EACH_OF (slide, &SLIDES[0], COUNT_OF(SLIDES)) {
        Coast coast = vessel_coast(world(), flown());
        drive(shell, text_format(test_arena(), "hold %s 20", slide->key));
        coast = coast_until(&world()->system, coast, world()->time, FLOOR_GROUND);
        Vec3 gained = vec3_sub(flown()->body.velocity, coast.motion.velocity);
        assert_true(vec3_dot(vec3_unit(on_own_axes(gained)), slide->axis) > 0.7);
    }
}

TEST(keys_and_buttons_pick_all_nine_modes) {
    in_orbit("orbiter");
    bring_company();
    drive(shell, "press tab\n wait 1");
    Node node = {true, world()->time + 100, vec3(3, 0, 0)};
    world_step(world(), &(Controls){.flight = {.set_node = true, .node = node}});
    for (SasMode mode = SAS_HOLD; mode <= SAS_NODE; mode++) {
        drive(shell, text_format(test_arena(), "press %d\n wait 1", mode));
        assert_int_equal(flown()->helm.sas, mode);
        drive(shell, "press t\n wait 1");
        assert_int_equal(flown()->helm.sas, SAS_OFF);
        drive(shell,
              text_format(test_arena(), "click \"%s\"\n wait 1", ACTIONS[sas_action(mode)].label));
        assert_int_equal(flown()->helm.sas, mode);
    }
    assert_true(shows(shell, "Start in"));
    drive(shell, "press slash\n wait 10s");
    assert_between(node.time - world()->time, 1, 13);
    drive(shell, "wait 30s\n press slash\n wait 1");
    assert_true(shows(shell, "Missed by") && shows(shell, "That burn was missed"));
    assert_false(shows(shell, "Start"));
    drive(shell, "press m\n wait 2");
    assert_true(shows(shell, "Missed by"));
}

static void assert_switches(Action action, const bool *state) {
    bool before = *state;
    drive(shell, text_format(test_arena(), "press %s\n wait 1", key_name(ACTIONS[action].keys[0])));
    assert_true(*state != before);
    drive(shell, text_format(test_arena(), "click \"%s\"\n wait 1", ACTIONS[action].label));
    assert_true(*state == before);
}

TEST(the_panel_mirrors_the_switches_and_leaves_the_keys_to_the_craft) {
    aboard("lander", 0);
    assert_switches(ACTION_GEAR, &flown()->helm.gear);
    assert_switches(ACTION_RCS, &flown()->helm.rcs);
    drive(shell, "press space\n wait 1");
    assert_false(flown()->clamped || flown()->helm.rcs);
    drive(shell, "press c\n wait 1");
    assert_int_equal(shell->piloting.view, FLIGHT_VIEW_COCKPIT);
    drive(shell, "click \"Inside view\"\n wait 1");
    assert_int_equal(shell->piloting.view, FLIGHT_VIEW_INSIDE);
    drive(shell, "press v\n wait 1");
    assert_int_equal(shell->piloting.view, FLIGHT_VIEW_CHASE);
    shell_destroy(shell);
    aboard("orbiter", 0);
    assert_switches(ACTION_PANELS, &flown()->helm.panels);
}

TEST(warp_goes_by_notches_and_the_stick_ends_it) {
    in_orbit("starter");
    drive(shell, "press period\n press period\n wait 1\n click \"Warp faster\"\n wait 1");
    assert_true(shows(shell, "50×"));
    drive(shell, "press comma\n wait 1");
    assert_true(shows(shell, "10×"));
    drive(shell, "press w\n wait 1");
    assert_true(world()->warp == 0 && shows(shell, "You took the controls"));
}

TEST(the_autopilot_docks_and_fuel_goes_both_ways) {
    in_orbit("orbiter");
    int other = bring_company();
    drive(shell, "press tab\n wait 1");
    assert_int_equal(flown()->helm.target.vessel, other);
    assert_true(shows(shell, "Ports askew"));
    drive(shell, "press p");
    for (int second = 0; second < 120 && array_count(flown()->modules) == 1; second++)
        drive(shell, "wait 1s");
    assert_true(shows(shell, "Docked"));
    Module *own = flown()->modules[0], *docked = flown()->modules[1];
    for (int part = 0; part < own->assembly->parts.count; part++)
        own->fuel[part] = docked->fuel[part] = docked->fuel[part] / 2;
    double fuel = module_sum(own, own->fuel);
    drive(shell, "hold left-bracket 10");
    assert_true(module_sum(own, own->fuel) > fuel);
    drive(shell, "hold right-bracket 20");
    assert_true(module_sum(own, own->fuel) < fuel);
    drive(shell, "click \"Take fuel\"\n wait 30\n click \"Take fuel\"");
    assert_true(module_sum(own, own->fuel) > fuel);
    drive(shell, "click \"Take fuel\"\n wait 15s");
    assert_int_equal(shell->piloting.pumping, 0);
    drive(shell, "click \"Give fuel\"\n wait 1\n press backslash\n wait 2");
    assert_true(array_count(world()->vessels) == 2 && shows(shell, "Undocked"));
    assert_false(shows(shell, "Nothing is docked"));
}

// With the gear up and the moon as its target, two radii over the ground.
static void falling_to_the_moon(void) {
    in_orbit("lander");
    drive(shell, "press g\n press tab\n wait 1");
    assert_true(shows(shell, "Closing") || shows(shell, "Parting"));
    int moon = flown()->helm.target.body;
    flown()->frame = (Frame){moon, FRAME_ORBIT};
    flown()->body.pose.position = vec3(3 * world_body(world(), moon)->land.radius, 0, 0);
    flown()->body.velocity = vec3(-2, 0, 0);
    drive(shell, "hold q 2\n wait 2");
}

TEST(an_airless_descent_asks_for_the_gear_in_good_time) {
    falling_to_the_moon();
    Instruments now = instruments_read(world(), flown());
    assert_true(instruments_landing(world(), flown(), &now).seconds > 10);
    assert_true(shows(shell, "Lower the landing gear"));
    drive(shell, "press g\n wait 1");
    assert_false(shows(shell, "Lower the landing gear"));
}

TEST(a_world_that_has_been_reached_has_no_range_to_its_centre) {
    falling_to_the_moon();
    assert_false(shows(shell, "Closing") || shows(shell, "Parting"));
}

TEST(captions_keep_clear_of_the_readouts) {
    aboard("starter", 0);
    drive(shell, "set captions true\n press z\n press space\n wait 10");
    assert_true(shows(shell, "[Engines"));
    assert_true(rect_of(shell, "[Engines").high[0] < rect_of(shell, "Altitude").low[0]);
}

TEST(the_clock_drops_whole_units_to_fit) {
    static const struct {
        double text_scale, days;
        const char *clock;
    } CASES[] = {{1, 0, "13:25:"}, {1, 45, "45d 13:25"}, {1, 12345, "12345d"}, {2, 45, "45d"}};
    in_orbit("orbiter");
    EACH_OF (each, CASES, COUNT_OF(CASES)) {
        shell->settings.text_scale = each->text_scale;
        world()->time = ((each->days * 24 + 13) * 60 + 25) * 60;
        assert_true(shows(shell, each->clock));
        UiRect rect = rect_of(shell, each->clock);
        array_each (node, shell->ui->nodes)
            if (node->text && text_starts_with(node->text, each->clock))
                assert_true(
                    ui_text_width(shell->ui, node->text, (UiText){SIZE_CAPTION, .figures = true}) <=
                    rect.high[0] - rect.low[0] + 0.5);
    }
}

TEST(the_targets_come_round_to_none) {
    aboard("starter", 0);
    for (int body = BODY_HOME + 1; body <= world()->system.bodies.count; body++) {
        drive(shell, "press tab\n wait 1");
        assert_int_equal(flown()->helm.target.body, body % world()->system.bodies.count);
    }
}

TEST(a_refusal_is_said_once_while_its_key_is_held) {
    aboard("starter", 0);
    drive(shell, "hold j 1s");
    assert_true(shows(shell, "This craft has no RCS"));
    assert_int_equal(array_count(shell->notices), 1);
}

TEST(sprinting_aboard_does_not_open_the_throttle) {
    aboard("starter", 0);
    drive(shell, "press f\n wait 3s");
    assert_true(!astronaut_of(shell)->aboard && shows(shell, "Board Starter"));
    drive(shell, "down shift\n press f\n wait 1s");
    assert_near(flown()->helm.throttle, 0, 0);
}

static uint64_t saved_hash(void) {
    Error error;
    const char *notice;
    assert_ok(saver_finish(shell->game->saver, &error), &error);
    Journey *saved = save_load(&shell->content->world, 1, &notice, &error);
    assert_ok(saved, &error);
    uint64_t hash = world_hash(world_of(journey_realm(saved)));
    journey_destroy(saved);
    return hash;
}

TEST(launching_and_reverting_are_exact_and_are_saved_at_once) {
    shell = in_new_game((ShellDesc){.autosaves = true});
    assert_true(shows(shell, "Open the shipyard"));
    drive(shell, "press b\n wait 5\n press escape\n wait 1\n press escape\n click Shipyard");
    uint64_t before = world_hash(world());
    drive(shell, "click Launch");
    uint64_t after = world_hash(world());
    assert_true(flown()->clamped && shell_is_playing(shell));
    assert_int_equal(saved_hash(), after);
    drive(
        shell,
        "press z\n press space\n wait 2s\n click Menu\n click \"Revert to launch\"\n click Cancel");
    assert_false(flown()->clamped);
    drive(shell, "click \"Revert to launch\"\n click Revert");
    assert_int_equal(world_hash(world()), after);
    assert_int_equal(saved_hash(), after);
    drive(shell, "wait 1s\n click Menu\n click \"Revert to shipyard\"\n click Revert");
    assert_int_equal(shell->screen, SCREEN_SHIPYARD);
    assert_int_equal(saved_hash(), before);
    drive(shell, "press escape");
    assert_true(shell_is_playing(shell) && !astronaut_of(shell)->aboard);
}

TEST(a_quicksave_outlasts_the_sitting_and_goes_with_its_slot) {
    aboard("starter", 1);
    drive(shell, "press f2");
    assert_true(shows(shell, "no quicksave yet"));
    drive(shell, "press z\n press space\n wait 2s\n press f5");
    uint64_t hash = world_hash(world());
    drive(shell, "wait 1s\n click Menu\n click Leave\n click Continue\n press f2\n click Load");
    assert_int_equal(world_hash(world()), hash);
    assert_int_equal(saved_hash(), hash);
    drive(shell, "click Menu\n click Leave");
    Error error;
    assert_ok(save_delete(shell->rom, 1, &error), &error);
    assert_false(save_has_quick(shell->rom, 1));
}

TEST(a_damaged_quicksave_changes_nothing) {
    aboard("starter", 1);
    test_write(in_home("saves/solar"), "slot1.quick.save", span_of_text("APSIS"));
    uint64_t hash = world_hash(world());
    drive(shell, "press f2\n click Load");
    assert_true(shows(shell, "slot1.quick.save is damaged"));
    assert_int_equal(world_hash(world()), hash);
}

TEST(a_test_flight_saves_nothing_and_returns_to_the_shipyard) {
    fresh_home();
    shell = at_slots((ShellDesc){.autosaves = true});
    Error error;
    assert_ok(shell_open_shipyard(shell, NULL, &error), &error);
    drive(shell, "click \"Test flight\"\n press f5\n press z\n press space\n wait 1s");
    assert_false(flown()->clamped);
    drive(shell, "press f2");
    assert_true(flown()->clamped);
    drive(shell, "click Menu\n click \"Back to shipyard\"\n click \"Test flight\"\n press b");
    assert_true(shell->screen == SCREEN_SHIPYARD && !shell->game);
    assert_int_equal(file_info(in_home("saves")).kind, FILE_ABSENT);
}

TEST(a_fight_from_the_shipyard_is_won_by_keys) {
    fresh_home();
    shell = at_slots((ShellDesc){0});
    Error error;
    assert_ok(shell_open_shipyard(shell, NULL, &error), &error);
    drive(shell, "click Open\n wait 1");
    static const char *const LISTED[] = {"Starter rocket", "Orbiter", "Gunship", "Hornet"};
    double x, y, above = 0;
    EACH_OF (name, &LISTED[0], COUNT_OF(LISTED)) {
        assert_true(shows(shell, *name) && ui_locate(shell->ui, &(NearMatch){*name}, 1, &x, &y));
        assert_true(y > above);
        above = y;
    }
    drive(shell, "click Gunship\n wait 1");
    assert_true(shows(shell, "Firepower"));
    drive(shell, "click \"Fight the Hornet\"\n press 0\n press period\n wait 2");
    assert_true(shows(shell, "Weapons left") && shows(shell, "enemy near"));
    assert_true(shows(shell, "Fuel"));
    drive(shell, "screen 640 400\n wait 1");
    assert_true(shows(shell, "Cannon") && !shows(shell, "Fuel"));
    drive(shell, "screen 1280 720\n press left\n press right\n press down\n wait 2");
    assert_true(shows(shell, "on your trigger") && flown()->helm.target.vessel);
    for (int second = 0; second < 60 && shows(shell, "Weapons left"); second++)
        drive(shell, second % 2 ? "hold up 1s" : "hold pad-b 1s");
    assert_true(!shows(shell, "Weapons left") && shows(shell, "Your hull"));
}

#define FLIGHT_TEST(name) cmocka_unit_test_teardown(name, stop)

TEST(an_armed_parachute_takes_the_place_of_the_warning_to_brake) {
    aboard("starter", 0);
    drive(shell, "press z\n wait 1\n press space\n wait 12s\n press space");
    for (int i = 0; i < 200 && !shows(shell, "no engine"); i++)
        drive(shell, "wait 1s");
    assert_true(shows(shell, "no engine"));
    drive(shell, "press space\n wait 5");
    assert_true(shows(shell, "will open") && !shows(shell, "no engine"));
}

TEST(a_launch_can_be_reverted_in_a_later_sitting_until_it_is_undone) {
    aboard("starter", 1);
    uint64_t launched = world_hash(world());
    drive(shell, "press z\n press space\n wait 2s\n click Menu\n click Leave\n click Continue");
    drive(shell, "click Menu\n click \"Revert to launch\"\n click Revert");
    assert_int_equal(world_hash(world()), launched);
    drive(shell, "click Menu\n click \"Revert to shipyard\"\n click Revert\n press escape");
    assert_int_equal(array_count(world()->vessels), 0);
    drive(shell, "wait 1s\n click Menu\n click Leave\n click Continue");
    assert_int_equal(shell->game->after_launch.size, 0);
}

TEST(the_list_of_keys_gives_way_to_a_warships_cards) {
    aboard("gunship", 0);
    drive(shell, "screen 1280 900\n wait 2");
    shell_describe(shell);
    assert_true(shows(shell, "Full, cut"));
    drive(shell, "screen 1280 645\n wait 2");
    shell_describe(shell);
    assert_false(shows(shell, "Full, cut"));
}

TEST(an_enemy_just_across_the_edge_of_a_sphere_is_shown_at_its_true_range) {
    aboard("gunship", 0);
    assert_true(raider_stage_duel(world(), raider_kind(world()->content, "hulk"), &(Error){0}));
    Frame moon = {BODY_HOME + 1, FRAME_ORBIT};
    for (int i = 0; i < 2; i++) {
        Vessel *vessel = world()->vessels[i];
        Motion motion = {vec3(world_body(world(), moon.body)->influence - 40 + 80 * i, 0, 0)};
        motion = frame_convert(&world()->system, motion, moon, vessel->frame, world()->time);
        vessel->body.pose.position = motion.position;
        vessel->body.velocity = motion.velocity;
    }
    drive(shell, "wait 5");
    assert_int_equal(flown()->frame.body, moon.body);
    assert_true(shows(shell, "Weapons left") && shows(shell, "80 m") && !shows(shell, " km"));
}

TEST(a_craft_on_the_sea_bed_is_not_said_to_float) {
    aboard("starter", 0);
    Vessel *tanker = launch_parts(world(), "{'part': 'pod', 'x': -1, 'y': 9},"
                                           "{'part': 'large_tank', 'x': -1, 'y': 0}");
    drop_onto(tanker, BODY_HOME, open_sea(world(), BODY_HOME), 1, 3);
    drive(shell, "wait 40s");
    assert_true(shows(shell, "Sunk on"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FLIGHT_TEST(the_throttle_keys_and_a_lift_off),
        FLIGHT_TEST(a_fight_from_the_shipyard_is_won_by_keys),
        FLIGHT_TEST(the_prompts_alone_fly_the_starter_rocket_up_and_safely_down),
        FLIGHT_TEST(a_stage_that_has_lost_its_engine_is_not_called_empty),
        FLIGHT_TEST(altitude_counts_from_the_sea_aboard_as_on_foot),
        FLIGHT_TEST(in_a_vertical_fall_the_point_of_impact_is_above_the_navball),
        FLIGHT_TEST(each_steering_key_turns_the_craft_its_own_way),
        FLIGHT_TEST(each_sliding_key_pushes_the_craft_its_own_way),
        FLIGHT_TEST(keys_and_buttons_pick_all_nine_modes),
        FLIGHT_TEST(the_panel_mirrors_the_switches_and_leaves_the_keys_to_the_craft),
        FLIGHT_TEST(warp_goes_by_notches_and_the_stick_ends_it),
        FLIGHT_TEST(the_autopilot_docks_and_fuel_goes_both_ways),
        FLIGHT_TEST(an_airless_descent_asks_for_the_gear_in_good_time),
        FLIGHT_TEST(a_world_that_has_been_reached_has_no_range_to_its_centre),
        FLIGHT_TEST(captions_keep_clear_of_the_readouts),
        FLIGHT_TEST(the_clock_drops_whole_units_to_fit),
        FLIGHT_TEST(the_targets_come_round_to_none),
        FLIGHT_TEST(a_refusal_is_said_once_while_its_key_is_held),
        FLIGHT_TEST(sprinting_aboard_does_not_open_the_throttle),
        FLIGHT_TEST(launching_and_reverting_are_exact_and_are_saved_at_once),
        FLIGHT_TEST(a_quicksave_outlasts_the_sitting_and_goes_with_its_slot),
        FLIGHT_TEST(a_damaged_quicksave_changes_nothing),
        FLIGHT_TEST(a_test_flight_saves_nothing_and_returns_to_the_shipyard),
        FLIGHT_TEST(an_armed_parachute_takes_the_place_of_the_warning_to_brake),
        FLIGHT_TEST(a_launch_can_be_reverted_in_a_later_sitting_until_it_is_undone),
        FLIGHT_TEST(the_list_of_keys_gives_way_to_a_warships_cards),
        FLIGHT_TEST(an_enemy_just_across_the_edge_of_a_sphere_is_shown_at_its_true_range),
        FLIGHT_TEST(a_craft_on_the_sea_bed_is_not_said_to_float),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
