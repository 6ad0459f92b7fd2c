// The orbit map and plan mode, from events to the camera, the chart and the craft's node.
#include "play/driver.h"
#include "play/map/state.h"

static Shell *shell;
static World *world;
static OrbitMap *map;

static void open_game(const char *ship, double radius) {
    fresh_home();
    shell = at_slots((ShellDesc){0});
    Error error;
    GameDesc desc = {.seed = 1, .ship = ship};
    assert_ok(game_usual_options(shell->content, NULL, &desc.options, &error), &error);
    desc.options.radius = radius > 0 ? radius : desc.options.radius;
    assert_ok(shell_start_game(shell, &desc, &error), &error);
    world = shell->game->world;
    map = shell->map;
}

static const Body *home(void) {
    return &world->system.bodies.items[BODY_HOME];
}

static Helm *helm(void) {
    return &world_flown(world)->helm;
}

static void enter_orbit(double angle) {
    map_place_in_orbit(world, world_flown(world), floor_radius(home(), FLOOR_RAILS) * 1.2, angle);
}

static int start(void **state) {
    (void)state;
    open_game("orbiter", 0);
    enter_orbit(0);
    return 0;
}

static int stop(void **state) {
    (void)state;
    shell_destroy(shell);
    return 0;
}

static int moon(void) {
    int index = BODY_HOME;
    while (world->system.bodies.items[index].parent != BODY_HOME)
        index++;
    return index;
}

static void point_at(Point at) {
    drive(shell, text_format(test_arena(), "point %.2f %.2f", at.x, at.y));
}

static void click_at(Point at) {
    point_at(at);
    drive(shell, "press mouse-left\n wait 1");
}

static void click_label(const char *label) {
    drive(shell, text_format(test_arena(), "click \"%s\"\n wait 1", label));
}

static Point mark_at(MarkKind kind) {
    const Mark *mark = chart_find(map_chart(shell), kind);
    assert_non_null(mark);
    return mark->at;
}

static Point on_screen(Vec3 place) {
    Point at;
    assert_true(sketch_project(&map_chart(shell)->sketch, place, &at));
    return at;
}

static int quads(void) {
    return array_count(map_chart(shell)->sketch.quads);
}

TEST(m_opens_the_map_and_the_world_runs_on) {
    double before = world->time;
    drive(shell, "press m\n wait 1s");
    assert_true(shows(shell, "Orbit map") && shows(shell, home()->name) && shows(shell, "Orbiter"));
    assert_near(world->time - before, 1, 0.05);
    drive(shell, "press m");
    assert_false(shows(shell, "Orbit map"));
}

TEST(on_foot_it_frees_the_mouse_and_leaves_the_astronaut_alone) {
    shell_destroy(shell);
    open_game(NULL, 0);
    drive(shell, "wait 30\n wheel 10\n wait 5");
    assert_true(shell_captures_mouse(shell));
    Astronaut before = world->astronaut;
    drive(shell,
          "press m\n hold up 10\n hold w 10\n hold mouse-left 1s\n press 3\n press 3\n press n");
    assert_false(shell_captures_mouse(shell));
    assert_true(shows(shell, "You") && shows(shell, "Board a craft") && !map->planning);
    drive(shell, "down mouse-right\n look 200 0\n wait 2\n up mouse-right");
    assert_near(vec3_distance(before.walker.position, world->astronaut.walker.position), 0, 0.01);
    assert_near(vec3_distance(before.view.heading, world->astronaut.view.heading), 0, 0.01);
    assert_int_equal(edits_in(shell), 0);
    assert_int_equal(world->astronaut.tool.held, before.tool.held);
}

TEST(the_mouse_steers_only_while_the_right_button_is_held) {
    drive(shell, "press m\n wait 1");
    MapCamera before = map->camera;
    drive(shell, "look 100 40\n wait 2");
    assert_true(map->camera.yaw == before.yaw && !shell_captures_mouse(shell));
    drive(shell, "down mouse-right\n look 100 40\n wait 2");
    assert_true(shell_captures_mouse(shell));
    assert_near(map->camera.yaw - before.yaw, -25 * DEGREE, 0.01);
    assert_near(map->camera.pitch - before.pitch, 10 * DEGREE, 0.01);
}

TEST(ctrl_pans_during_a_drag_and_works_the_throttle_otherwise) {
    drive(shell, "press m\n hold shift 30\n wheel 1\n wait 2s"); // the zoom comes to rest
    double throttle = helm()->throttle, yaw = map->camera.yaw;
    Point before = on_screen((Vec3){0});
    drive(
        shell,
        "down mouse-right\n down ctrl\n look 100 40\n wait 10\n up ctrl\n up mouse-right\n wait 1");
    assert_true(throttle > 0.2 && helm()->throttle == throttle && map->camera.yaw == yaw);
    assert_near(on_screen((Vec3){0}).x - before.x, 100, 3);
    assert_near(on_screen((Vec3){0}).y - before.y, 40, 3);
    drive(shell, "hold ctrl 1s");
    assert_near(helm()->throttle, 0, 0);
}

TEST(it_zooms_from_the_craft_to_the_whole_system) {
    static const char *const INWARD[] = {"wheel 1", "press up"}, *const OUTWARD[] = {"wheel -1",
                                                                                     "press down"};
    drive(shell, "press m");
    for (int i = 0; i < 2; i++) {
        double before = map->camera.distance;
        drive(shell, text_format(test_arena(), "%s\n wait 1s", INWARD[i]));
        assert_between(map->camera.distance / before, 0.7, 0.8);
        drive(shell, text_format(test_arena(), "%s\n wait 1s", OUTWARD[i]));
        assert_near(map->camera.distance / before, 1, 0.01);
    }
    drive(shell, "click Orbiter\n click Focus\n hold up 5s\n wait 1s");
    assert_near(map->camera.distance, 50, 0.1);
    assert_near(point_distance(mark_at(MARK_PLAYER), (Point){640, 304}), 0, 0.5);
    drive(shell, "hold down 10s\n wait 1s");
    for (int index = 0; index < world->system.bodies.count; index++)
        if (world->system.bodies.items[index].kind != BODY_KIND_MOON)
            assert_non_null(chart_find_subject(map_chart(shell), (Subject){index}));
}

TEST(tab_visits_every_body_with_moons_after_their_planet) {
    drive(shell, "press m\n press tab");
    assert_int_equal(map->camera.focus.body, moon());
    unsigned seen = 0;
    for (int i = 0; i < world->system.bodies.count; i++) {
        drive(shell, "press tab\n wait 1");
        seen |= 1U << map->camera.focus.body;
    }
    assert_int_equal(seen, (1U << world->system.bodies.count) - 1);
    assert_int_equal(helm()->target.body, 0);
}

TEST(the_first_three_digits_are_layers_and_the_rest_stay_sas) {
    drive(shell, "press m\n wheel -5\n wait 1s");
    SasMode sas = helm()->sas;
    for (int key = 1; key <= 3; key++) {
        int before = quads();
        drive(shell, text_format(test_arena(), "press %d\n wait 1", key));
        assert_true(map->hides[key - 1]);
        assert_true(key == 3 ? !shows(shell, world->system.bodies.items[moon()].name)
                             : quads() < before - 20);
    }
    assert_int_equal(helm()->sas, sas);
    drive(shell, "click Markers\n press 4\n wait 1");
    assert_true(shows(shell, world->system.bodies.items[moon()].name));
    assert_int_equal(helm()->sas, SAS_NORMAL);
    drive(shell, "screen 800 450\n click Retrograde\n wait 1");
    assert_int_equal(helm()->sas, SAS_RETROGRADE);
}

TEST(the_craft_flies_on_the_map_and_its_path_bends) {
    drive(shell, "press m\n hold w 30");
    assert_true(vec3_length(world_flown(world)->body.spin) > 0.05);
    Conic before = map_chart(shell)->plan.before.legs[0].conic;
    drive(shell, "press z\n wait 20\n press x\n wait 1");
    Conic after = map_chart(shell)->plan.before.legs[0].conic;
    assert_true(after.eccentricity > before.eccentricity + 0.02 && helm()->throttle == 0);
}

TEST(each_key_of_plan_mode_shapes_the_node_and_the_stick_is_frozen) {
    static const char *const KEYS = "wsadqe";
    drive(shell, "press n\n wait 1");
    assert_true(shows(shell, "Plan mode") && helm()->node.planned);
    for (int i = 0; i < HANDLE_COUNT; i++) {
        double before = helm()->node.burn.at[i / 2];
        drive(shell, text_format(test_arena(), "press %c\n wait 1", KEYS[i]));
        assert_near(helm()->node.burn.at[i / 2] - before, i % 2 ? -0.1 : 0.1, 1e-9);
    }
    drive(shell, "click Fine\n press w\n wait 1\n click Fine");
    assert_near(helm()->node.burn.x, 0.01, 1e-9);
    drive(shell, "hold w 1s");
    double first_second = helm()->node.burn.x;
    drive(shell, "press x\n wait 1");
    assert_true(helm()->node.planned && vec3_length(helm()->node.burn) == 0);
    drive(shell, "hold w 2s");
    assert_true(first_second > 0.5 && helm()->node.burn.x > 3 * first_second);
    assert_near(vec3_length(world_flown(world)->body.spin), 0, 1e-6);

    double time = helm()->node.time;
    drive(shell, "press right\n wait 1");
    assert_between(helm()->node.time - time, 0.02, 0.2);
    drive(shell, "press left\n wait 1");
    assert_near(helm()->node.time, time, 1e-6);
    drive(shell, "click \"Orbit later\"\n wait 1");
    assert_near(helm()->node.time - time, map_chart(shell)->plan.before.legs[0].conic.period, 1e-3);
    drive(shell, "hold left 20s");
    assert_near(helm()->node.time, world->time, 0.1);
    drive(shell, "press backspace\n wait 1");
    assert_false(helm()->node.planned);
}

TEST(opening_the_throttle_ends_plan_mode_so_that_x_cuts_it) {
    drive(shell, "press n\n hold w 1s\n press z\n wait 2\n press x\n wait 1");
    assert_true(!map->planning && helm()->throttle == 0 && helm()->node.burn.x > 0);
}

TEST(one_escape_does_one_thing) {
    drive(shell, "press n\n wait 1");
    click_label(home()->name);
    assert_true(shows(shell, "Set as target"));
    drive(shell, "press escape");
    assert_true(!shows(shell, "Set as target") && map->planning);
    drive(shell, "press escape\n wait 1");
    assert_true(map->open && !map->planning && !helm()->node.planned);
    drive(shell, "press escape");
    assert_true(!map->open && shell_is_playing(shell));
    drive(shell, "press escape");
    assert_int_equal(shell_top_panel(shell), PANEL_PAUSE);
}

TEST(a_click_on_the_path_moves_the_node_and_the_node_can_be_dragged) {
    drive(shell, "press n\n press w\n wait 1");
    Leg leg = map_chart(shell)->plan.before.legs[0];
    double time = world->time + leg.conic.period * 0.1;
    click_at(on_screen(leg_at(&leg, time).motion.position));
    assert_near(helm()->node.time, time, 0.05);
    assert_near(helm()->node.burn.x, 0.1, 1e-9);
    click_at((Point){300, 20});
    assert_near(helm()->node.time, time, 0.05);

    point_at(mark_at(MARK_NODE));
    drive(shell, "down mouse-left");
    time = world->time + leg.conic.period * 0.8;
    point_at(on_screen(leg_at(&leg, time).motion.position));
    drive(shell, "up mouse-left\n point 300 20\n wait 1");
    assert_near(helm()->node.time, time, 0.05);
}

TEST(each_handle_pulls_its_own_way) {
    drive(shell, "press n\n wait 1");
    for (int i = 0; i < HANDLE_COUNT; i++) {
        Handle handle = map_chart(shell)->handles[i];
        point_at(handle.at);
        drive(shell, "down mouse-left");
        point_at(point_along(handle.at, handle.direction, 60));
        drive(shell, "up mouse-left\n wait 1");
        assert_between(helm()->node.burn.at[i / 2] * (i % 2 ? -1 : 1), 2, 5);
        assert_near(vec3_length(helm()->node.burn), fabs(helm()->node.burn.at[i / 2]), 1e-9);
        drive(shell, "press x\n wait 1");
    }
}

TEST(the_view_waits_for_a_handle_to_be_let_go_and_then_fits_the_plan) {
    drive(shell, "press n\n wait 2s");
    Handle handle = map_chart(shell)->handles[0];
    double distance = map->camera.distance;
    point_at(handle.at);
    drive(shell, "down mouse-left");
    point_at(point_along(handle.at, handle.direction, 60));
    drive(shell, "wait 1s");
    assert_near(map->camera.distance, distance, 1);
    drive(shell, "up mouse-left\n wait 1s");
    assert_true(map->camera.distance > 1.2 * distance);
}

TEST(a_craft_can_be_made_the_target_and_taken_over) {
    int first = world_flown(world)->id;
    Error error;
    assert_ok(world_launch(world, ship_catalogue_ship(&world->content->ships, "lander"), &error),
              &error);
    enter_orbit(1);
    drive(shell, "press m\n wait 1");
    click_at(mark_at(MARK_CRAFT));
    click_label("Set as target");
    assert_int_equal(helm()->target.vessel, first);
    drive(shell, "press n\n hold w 1s");
    assert_true(shows(shell, "Closest approach"));
    assert_true(chart_find(map_chart(shell), MARK_APPROACH) &&
                chart_find(map_chart(shell), MARK_TARGET_THEN));
    drive(shell, "press n\n wait 1");
    click_at(mark_at(MARK_CRAFT));
    click_label("Take control");
    assert_int_equal(world->astronaut.aboard, first);
}

TEST(the_view_fits_a_growing_plan_until_the_player_zooms) {
    drive(shell, "press n\n hold w 140\n wait 1s");
    assert_true(map_chart(shell)->plan.after.legs[0].conic.apoapsis > 3 * home()->land.radius);
    assert_non_null(chart_find(map_chart(shell), MARK_APOAPSIS));
    drive(shell, "wheel 1\n wait 2s");
    double distance = map->camera.distance;
    drive(shell, "press x\n wait 1s");
    assert_near(map->camera.distance, distance, 0.01);
}

TEST(a_fitted_orbit_keeps_above_the_navball) {
    drive(shell, "press n\n hold w 30\n press n");
    for (int look = 0; look < 12; look++) {
        drive(shell, "down mouse-right\n look 200 0\n wait 1\n up mouse-right\n wait 20");
        assert_true(shows(shell, "Ap "));
        double console = shell->height - 204;
        assert_true(mark_at(MARK_PLAYER).y < console && mark_at(MARK_APOAPSIS).y < console);
    }
}

TEST(no_label_lies_under_the_instruments) {
    drive(shell, "press m\n wait 1");
    map_camera_focus(&map->camera, world, (Subject){BODY_HOME, world_flown(world)->id});
    drive(shell, "wait 2s");
    assert_true(shows(shell, "Orbit map"));
    Point craft = mark_at(MARK_PLAYER);
    UiRect fuel = rect_of(shell, "Fuel");
    drive(shell, text_format(test_arena(),
                             "down mouse-right\n down ctrl\n look %.0f %.0f\n wait 1\n up ctrl\n "
                             "up mouse-right\n wait 1",
                             fuel.high[0] - craft.x, fuel.low[1] - craft.y));
    for (int frame = 0; frame < 3; frame++)
        shell_describe(shell);
    assert_true(mark_at(MARK_PLAYER).x < 230 && mark_at(MARK_PLAYER).y > 560);
    UiRect label = rect_of(shell, "Orbiter");
    assert_true(label.high[1] <= rect_of(shell, "Parachutes").low[1] || label.low[0] >= 232);
}

TEST(a_burn_keeps_its_mark_and_handles_however_far_the_view_zooms_out) {
    drive(shell, "press n\n wait 2\n wheel -60\n wait 2s");
    assert_true(map_chart(shell)->has_handles);
    assert_true(point_distance(mark_at(MARK_NODE), mark_at(MARK_PLAYER)) < 10);
}

TEST(a_craft_far_beyond_the_planets_is_still_in_view) {
    Vessel *craft = world_flown(world);
    craft->frame = (Frame){BODY_STAR, FRAME_ORBIT};
    craft->body.pose.position = vec3(8 * world->system.bodies.items[BODY_STAR].influence, 0, 0);
    craft->body.velocity = vec3(200, 0, 10);
    drive(shell, "wait 2\n press m\n wait 2s");
    Point at = on_screen(craft->body.pose.position);
    assert_between(at.x, 0, shell->width);
    assert_between(at.y, 0, shell->height);
    assert_false(shows(shell, "Above ground"));
}

TEST(a_fall_is_marked_where_it_lands) {
    drive(shell, "press n\n hold s 3s");
    assert_int_equal(map_chart(shell)->plan.after.legs[0].end, LEG_FLOOR);
    assert_true(shows(shell, "Impact") && !shows(shell, "without the burn"));
    world_flown(world)->body.velocity = vec3_scale(world_flown(world)->body.velocity, 0.5);
    drive(shell, "press backspace\n wait 1\n hold w 2s\n wheel 1\n wait 10");
    assert_true(shows(shell, "Impact, without the burn"));
}

TEST(a_burn_that_the_fuel_cannot_cover_says_so) {
    drive(shell, "press n\n hold w 2s");
    assert_false(shows(shell, "Short of fuel"));
    drive(shell, "hold w 40s");
    assert_true(shows(shell, "Short of fuel"));
}

static const Path *planned(void) {
    return &map_chart(shell)->plan.after;
}

TEST(a_transfer_planned_by_keys_is_the_one_that_is_flown) {
    const Body *body = &world->system.bodies.items[moon()];
    drive(shell, "press m\n wheel -5\n wait 1s");
    click_label(body->name);
    drive(shell,
          "click \"Set as target\"\n press n\n wait 1\n click \"Orbit later\"\n press w\n wait 1");
    for (int i = 0; i < 400 && planned()->legs[0].conic.apoapsis < body->orbit.semi_major; i++)
        drive(shell, "press w\n wait 1");
    for (int i = 0; i < 2000 && map_chart(shell)->approach.distance > body->land.radius * 2; i++)
        drive(shell, "press right\n press right\n press right\n wait 1");
    assert_int_equal(planned()->legs[0].end, LEG_ENCOUNTER);
    assert_true(chart_find(map_chart(shell), MARK_GHOST) &&
                chart_find(map_chart(shell), MARK_ENTRY));
    double arrival = planned()->legs[0].end_time;

    drive(shell, "press 9\n click \"Warp to burn\"\n wait 1");
    assert_true(world->warp > 0);
    while (map_chart(shell)->plan.starts_in > 0)
        drive(shell, "wait 1");
    drive(shell, "press z");
    for (int i = 0; i < 600 && helm()->node.planned; i++)
        drive(shell, "wait 1");
    drive(shell, "press x\n wait 1\n press period\n press period");
    while (world->astronaut.body != moon() && world->time < arrival + 20)
        drive(shell, "wait 1");
    assert_near(world->time, arrival, 5);
    assert_int_equal(map->camera.focus.body, moon());
}

// Each piece of the path is short, and its middle lies on the true conic.
static void check_path_is_smooth(void) {
    const Chart *chart = map_chart(shell);
    assert_between(array_count(chart->sketch.stretches), 10, 2000);
    assert_between(quads(), 10, 8000);
    array_each (stretch, chart->sketch.stretches) {
        Point truth = on_screen(
            leg_at(chart->plan.before.legs, (stretch->times.low + stretch->times.high) / 2)
                .motion.position);
        Point along = {stretch->to.x - stretch->from.x, stretch->to.y - stretch->from.y};
        double area = along.x * (truth.y - stretch->from.y) - along.y * (truth.x - stretch->from.x);
        assert_near(area / point_distance(stretch->from, stretch->to), 0, 0.25);
    }
}

TEST(lines_are_smooth_at_every_zoom_round_the_largest_world) {
    shell_destroy(shell);
    open_game("orbiter", LAND_MAX_RADIUS);
    enter_orbit(0);
    drive(shell, "press m\n wait 1");
    int hidden = 0;
    array_each (stretch, map_chart(shell)->sketch.stretches)
        hidden += stretch->hidden;
    assert_between(hidden, 1, array_count(map->chart.sketch.stretches) / 2.0);
    drive(shell, "click Orbiter\n click Focus\n wait 2s");
    while (map->camera.distance > 51) {
        drive(shell, "wheel 3\n wait 30");
        check_path_is_smooth();
    }
}

#define MAP_TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

TEST(an_orbit_that_dips_into_the_air_is_shown_to_end_where_the_craft_comes_down) {
    Vessel *vessel = world_flown(world);
    double low = floor_radius(home(), FLOOR_GROUND) + 5;
    double high = vec3_length(vessel->body.pose.position);
    vessel->body.velocity = vec3_scale(vessel->body.velocity, sqrt(2 * low / (low + high)));
    drive(shell, "press m\n wait 5");
    assert_int_equal(map_chart(shell)->plan.before.legs[0].end, LEG_OPEN);
    const Mark *impact = chart_find(map_chart(shell), MARK_IMPACT);
    assert_non_null(impact);
    double start = world->time, wait = impact->time - start;
    while (!vessel->body.touching && vessel->wetness == 0 && !vessel->broken &&
           instruments_read(world, vessel).height > 1)
        world_step(world, &(Controls){0});
    assert_near((world->time - start) / wait, 1, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MAP_TEST(m_opens_the_map_and_the_world_runs_on),
        MAP_TEST(on_foot_it_frees_the_mouse_and_leaves_the_astronaut_alone),
        MAP_TEST(the_mouse_steers_only_while_the_right_button_is_held),
        MAP_TEST(ctrl_pans_during_a_drag_and_works_the_throttle_otherwise),
        MAP_TEST(it_zooms_from_the_craft_to_the_whole_system),
        MAP_TEST(tab_visits_every_body_with_moons_after_their_planet),
        MAP_TEST(the_first_three_digits_are_layers_and_the_rest_stay_sas),
        MAP_TEST(the_craft_flies_on_the_map_and_its_path_bends),
        MAP_TEST(each_key_of_plan_mode_shapes_the_node_and_the_stick_is_frozen),
        MAP_TEST(opening_the_throttle_ends_plan_mode_so_that_x_cuts_it),
        MAP_TEST(one_escape_does_one_thing),
        MAP_TEST(a_click_on_the_path_moves_the_node_and_the_node_can_be_dragged),
        MAP_TEST(each_handle_pulls_its_own_way),
        MAP_TEST(the_view_waits_for_a_handle_to_be_let_go_and_then_fits_the_plan),
        MAP_TEST(a_craft_can_be_made_the_target_and_taken_over),
        MAP_TEST(the_view_fits_a_growing_plan_until_the_player_zooms),
        MAP_TEST(a_burn_that_the_fuel_cannot_cover_says_so),
        MAP_TEST(a_fitted_orbit_keeps_above_the_navball),
        MAP_TEST(no_label_lies_under_the_instruments),
        MAP_TEST(a_burn_keeps_its_mark_and_handles_however_far_the_view_zooms_out),
        MAP_TEST(a_craft_far_beyond_the_planets_is_still_in_view),
        MAP_TEST(a_fall_is_marked_where_it_lands),
        MAP_TEST(a_transfer_planned_by_keys_is_the_one_that_is_flown),
        MAP_TEST(lines_are_smooth_at_every_zoom_round_the_largest_world),
        MAP_TEST(an_orbit_that_dips_into_the_air_is_shown_to_end_where_the_craft_comes_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
