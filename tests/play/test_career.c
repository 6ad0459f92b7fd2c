// A career's loop, through its screens.
#include "base/random.h"
#include "field/brush.h"
#include "play/company.h"

#include "field/planet.h"
#include "host/jobs.h"
#include "play/shipyard/yard.h"

static void stand_far_away(Shell *shell) {
    World *world = shell->game->world;
    Vec3 far = planet_surface(ground_source(world->grounds[BODY_HOME]),
                              vec3_unit(vec3_scale(world->site, -1)));
    world_place_astronaut(world, BODY_HOME, far, vec3(0, 1, 0));
}

static void wait_until_shown(Shell *shell, const char *text, int seconds) {
    for (int i = 0; i < 4 * seconds && !shows(shell, text); i++)
        drive(shell, "wait 15");
    assert_true(shows(shell, text));
}

// As the prompts on the screen ask.
static void fly_the_first_hop(Shell *shell) {
    drive(shell, "press z\n press space\n wait 1s");
    for (int i = 0; i < 1200 && !flight_ending(company_career(shell)).kind; i++) {
        if (shows(shell, "Drop the empty") || shows(shell, "Open the parachutes"))
            drive(shell, "press space");
        drive(shell, "wait 15");
    }
}

TEST(a_new_game_is_a_career_unless_a_sandbox_is_chosen_and_its_slot_says_which) {
    Shell *shell = in_new_career((ShellDesc){0});
    assert_true(shows(shell, "$12,000") && shows(shell, "Start-up") && shows(shell, "0 of 90 kg"));
    drive(shell, "press escape\n click Leave");
    assert_true(shows(shell, "Career · $12,000") && !shows(shell, "Sandbox"));
    drive(shell, "click \"New game\"\n click Sandbox\n click Start\n press tab");
    assert_null(company_career(shell));
    assert_true(shows(shell, "for a career") && !shows(shell, "Standing"));
    drive(shell, "press escape\n click Leave");
    assert_true(shows(shell, "Sandbox"));
    shell_destroy(shell);
}

TEST(the_objective_names_its_building_and_can_be_hidden) {
    Shell *shell = in_new_career((ShellDesc){0});
    assert_true(shows(shell, "Sign a contract") && shows(shell, "Command Centre"));
    drive(shell, "press o");
    assert_false(shows(shell, "Sign a contract"));
    drive(shell, "press o");
    sign_first_contract(shell);
    assert_true(shows(shell, "Vehicle Assembly") && shows(shell, "First hop"));
    shell_destroy(shell);
}

TEST(no_ground_is_named_through_a_wall) {
    Shell *shell = in_new_career((ShellDesc){0});
    stand_at(shell, BUILDING_TRACKING);
    for (int notch = 0; notch < 20; notch++) {
        drive(shell, "look 0 10\n wait 1");
        assert_false(shows(shell, "out of reach"));
    }
    drive(shell, "look 1200 0\n wait 1");
    assert_true(shows(shell, "surface"));
    shell_destroy(shell);
}

TEST(no_tool_works_through_a_wall) {
    Shell *shell = in_new_career((ShellDesc){0});
    stand_at(shell, BUILDING_TRACKING);
    drive(shell, "hold w 2s\n wheel 9\n look 0 60\n wait 1s");
    int edits = edits_in(shell);
    for (int tool = 1; tool <= 3; tool++) {
        drive(shell, text_format(test_arena(), "press %d\n down mouse-left\n wait 1s", tool));
        assert_true(shows(shell, "A building is in the way"));
        drive(shell, "up mouse-left\n wait 1");
        assert_false(shows(shell, "surface"));
    }
    assert_int_equal(edits_in(shell), edits);
    shell_destroy(shell);
}

static bool overlap(UiRect a, UiRect b) {
    return a.low[0] < b.high[0] && b.low[0] < a.high[0] && a.low[1] < b.high[1] &&
           b.low[1] < a.high[1];
}

TEST(notices_keep_off_a_tall_panel_and_hints_off_the_belt) {
    Shell *shell = in_new_career((ShellDesc){0});
    for (int width = 880; width <= 1160; width += 20) {
        drive(shell, text_format(test_arena(), "screen %d 515\n wait 2", width));
        assert_true(shows(shell, "Menu and controls"));
        UiRect key = rect_of(shell, "Esc"), button = rect_of(shell, "Laser");
        button.low[0] -= 80; // its key, its icon and both cards' margins
        assert_false(overlap(key, button));
    }
    enter(shell, BUILDING_DEPOT);
    static const char *const SCREENS[] = {"screen 1280 720", "screen 900 515", "screen 640 360"};
    EACH_OF (screen, &SCREENS[0], COUNT_OF(SCREENS)) {
        drive(shell, *screen);
        for (int i = 0; i < 3; i++)
            shell_notify(shell, INK_TEXT, "News %d of something that was sold for a good price.",
                         i);
        assert_true(shows(shell, "News 2"));
        UiRect head = rect_of(shell, "Commerce Depot"), close = rect_of(shell, "Close");
        head.high[0] = close.high[0];
        array_each (node, shell->ui->nodes)
            if (node->text && text_starts_with(node->text, "News"))
                assert_false(overlap(node->rect, head));
    }
    shell_destroy(shell);
}

TEST(e_opens_and_closes_each_building_and_never_fires) {
    static const Panel PANELS[] = {[BUILDING_COMMAND] = PANEL_BOARD,
                                   [BUILDING_DEPOT] = PANEL_DEPOT,
                                   [BUILDING_TRACKING] = PANEL_TRACKING,
                                   [BUILDING_POWER] = PANEL_NONE};
    Shell *shell = in_new_career((ShellDesc){0});
    int edits = edits_in(shell);
    drive(shell, "look 0 300\n hold e 1s");
    assert_true(shows(shell, "no building near"));
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        enter(shell, building);
        assert_int_equal(shell_top_panel(shell), PANELS[building]);
        assert_int_equal(shell->screen == SCREEN_SHIPYARD, building == BUILDING_ASSEMBLY);
        drive(shell, building == BUILDING_ASSEMBLY ? "press escape" : "press e");
        assert_true(shell_is_playing(shell));
    }
    assert_true(shows(shell, "It hums"));
    assert_int_equal(edits_in(shell), edits);
    shell_destroy(shell);
}

TEST(abandoning_asks_first_and_esc_closes_one_panel_at_a_time) {
    Shell *shell = in_new_career((ShellDesc){0});
    const Career *career = company_career(shell);
    enter(shell, BUILDING_COMMAND);
    drive(shell, "press enter\n click Abandon\n press escape");
    assert_int_equal(shell_top_panel(shell), PANEL_BOARD);
    assert_int_equal(career->job.contract, 0);
    drive(shell, "click Abandon\n click Abandon\n click Ledger");
    assert_int_equal(career->job.contract, -1);
    assert_int_equal(career->standing, -1);
    assert_true(shows(shell, "Opening funds"));
    drive(shell, "press escape");
    assert_true(shell_is_playing(shell));
    drive(shell, "press escape\n click Pickup\n press escape");
    assert_int_equal(shell_top_panel(shell), PANEL_PAUSE);
    shell_destroy(shell);
}

TEST(a_dealing_is_saved_though_no_step_has_passed) {
    Shell *shell = in_new_career((ShellDesc){.autosaves = true});
    stand_at(shell, BUILDING_COMMAND);
    drive(shell, "press escape\n press escape\n press e\n click Sign");
    jobs_help(60);
    Error error;
    Journey *saved = save_load(&shell->content->world, 1, &(const char *){0}, &error);
    assert_ok(saved != NULL, &error);
    assert_int_equal(career_of(world_of(journey_realm(saved)))->job.contract, 0);
    journey_destroy(saved);
    shell_destroy(shell);
}

TEST(the_first_contract_is_flown_paid_and_recovered) {
    Shell *shell = in_new_career((ShellDesc){0});
    sign_first_contract(shell);
    launch_the_draft(shell);
    double launched = balance_of(shell);
    assert_true(launched < 12000);
    drive(shell, "point 640 200\n press mouse-left");
    assert_true(shows(shell, "while you are aboard"));
    fly_the_first_hop(shell);
    wait_until_shown(shell, "Hold to recover", 10);
    assert_near(balance_of(shell), launched + 4500, 0);
    assert_true(shows(shell, "Paid $4,500") && shows(shell, "Climb to"));
    drive(shell, "hold enter 50\n wait 20");
    assert_true(astronaut_of(shell)->aboard);
    drive(shell, "hold enter 70");
    assert_false(astronaut_of(shell)->aboard);
    assert_true(balance_of(shell) > launched + 4500 && shows(shell, "Mine ore"));
    shell_destroy(shell);
}

TEST(only_launch_spends_and_revert_gives_it_back) {
    Shell *shell = in_new_career((ShellDesc){0});
    drive(shell, "press b");
    assert_true(shell_is_playing(shell) && shows(shell, "ships are built at"));
    enter(shell, BUILDING_ASSEMBLY);
    uint64_t hash = world_hash(shell->game->world);
    assert_true(shows(shell, "$12,000"));
    drive(shell, "click Save\n type Mine\n press enter\n click \"Test flight\"\n press z\n"
                 "press space\n wait 1s");
    assert_true(astronaut_of(shell)->aboard && !shell->game->saver && !shows(shell, "Standing"));
    assert_true(shows(shell, "Back to the shipyard"));
    drive(shell, "press b");
    assert_int_equal(shell->screen, SCREEN_SHIPYARD);
    assert_int_equal(world_hash(shell->game->world), hash);
    drive(shell, "click Launch\n wait 5");
    assert_true(balance_of(shell) < 12000);
    drive(shell, "press escape\n click \"Revert to shipyard\"\n click Revert");
    assert_int_equal(shell->screen, SCREEN_SHIPYARD);
    assert_near(balance_of(shell), 12000, 0);
    shell_destroy(shell);
}

TEST(quitting_from_a_test_flight_saves_the_career_and_not_the_test) {
    Shell *shell = in_new_career((ShellDesc){0});
    sign_first_contract(shell);
    enter(shell, BUILDING_ASSEMBLY);
    uint64_t hash = world_hash(shell->game->world);
    drive(shell, "click \"Test flight\"\n wait 1s\n quit");
    shell_destroy(shell);
    shell = at_slots((ShellDesc){0});
    drive(shell, "click Continue");
    assert_int_equal(world_hash(shell->game->world), hash);
    shell_destroy(shell);
}

TEST(each_company_keeps_its_own_draft_and_starts_from_the_first_ship) {
    Shell *shell = in_new_career((ShellDesc){.autosaves = true});
    enter(shell, BUILDING_ASSEMBLY);
    int parts = ship_catalogue_ship(&shell->content->world.ships, "starter")->parts.count;
    assert_int_equal(shipyard_blueprint(shell->shipyard).parts.count, parts);
    drive(shell, "click New\n click Leave\n press escape\n click Leave\n click Continue\n press e");
    assert_int_equal(shipyard_blueprint(shell->shipyard).parts.count, 0);
    drive(shell,
          "press escape\n press escape\n click Leave\n click Delete\n click Delete\n" START_CAREER);
    enter(shell, BUILDING_ASSEMBLY);
    assert_int_equal(shipyard_blueprint(shell->shipyard).parts.count, parts);
    shell_destroy(shell);
}

TEST(a_locked_card_is_bought_with_a_click_or_says_what_it_needs) {
    Shell *shell = in_new_career((ShellDesc){0});
    enter(shell, BUILDING_ASSEMBLY);
    drive(shell, "click \"Steering engine\"");
    assert_true(shows(shell, "sell some Iron") && shows(shell, "Needs Medium tank") &&
                shows(shell, "Research for $"));
    assert_near(balance_of(shell), 12000, 0);
    drive(shell, "click \"Medium tank\"");
    double bought = balance_of(shell);
    assert_true(bought < 12000 && shows(shell, "Medium tank researched"));
    drive(shell, "click \"Medium tank\"");
    assert_near(balance_of(shell), bought, 0);
    assert_true(shows(shell, "Click or drag to paint"));
    shell_destroy(shell);
}

TEST(the_laser_shows_its_gauges_and_units_and_says_when_the_pack_is_full) {
    Shell *shell = in_new_career((ShellDesc){0});
    Career *career = company_career(shell);
    stand_far_away(shell);
    drive(shell, "wait 1s\n look 0 400\n down mouse-left\n wait 90");
    assert_true(shows(shell, "Next unit") && shows(shell, "Focus") && shows(shell, "Heat"));
    assert_true(shows(shell, "+") && goods_units(career, career->pack) > 0);
    shell_destroy(shell);

    shell = in_new_career((ShellDesc){0});
    company_career(shell)->pack[material_of(shell, "iron")] = 35;
    stand_far_away(shell);
    drive(shell, "wait 1s\n look 0 400\n down mouse-left");
    wait_until_shown(shell, "Pack full", 3);
    drive(shell, "up mouse-left\n press i\n point 20 400\n press mouse-left");
    assert_true(shows(shell, "while a panel is open"));
    shell_destroy(shell);
}

TEST(the_depot_unloads_and_then_sells_for_the_sum_on_its_button) {
    Shell *shell = in_new_career((ShellDesc){0});
    company_career(shell)->pack[material_of(shell, "iron")] = 10;
    enter(shell, BUILDING_DEPOT);
    drive(shell, "click \"Unload 10 units\"");
    assert_near(balance_of(shell), 12000, 0);
    drive(shell, "click \"Sell for $390\"");
    assert_near(balance_of(shell), 12390, 0);
    assert_true(shows(shell, "Nothing to sell") && shows(shell, "discovered"));
    shell_destroy(shell);
}

TEST(the_depot_says_what_the_contract_keeps_back) {
    Shell *shell = in_new_career((ShellDesc){0});
    sign_first_contract(shell);
    drive(shell, "press f11\n click Cheat\n press e\n click \"Sign Core samples\"\n press e");
    company_career(shell)->pack[material_of(shell, "iron")] = 10;
    enter(shell, BUILDING_DEPOT);
    drive(shell, "press enter");
    assert_true(shows(shell, "10 kept back") && shows(shell, "Nothing to sell"));
    shell_destroy(shell);
}

TEST(a_row_of_the_pack_moves_to_the_warehouse_only_when_that_is_near) {
    Shell *shell = in_new_career((ShellDesc){0});
    Career *career = company_career(shell);
    int iron = material_of(shell, "iron");
    const char *click = text_format(test_arena(), "click \"%s\"",
                                    shell->content->world.system.materials.items[iron].name);
    career->pack[iron] = 7;
    stand_far_away(shell);
    drive(shell, "press tab");
    drive(shell, click);
    assert_true(shows(shell, "near enough"));
    drive(shell, "press tab");
    stand_at(shell, BUILDING_DEPOT);
    drive(shell, "press i");
    drive(shell, click);
    assert_int_equal(career->warehouse[iron], 7);
    drive(shell, "press i");
    assert_true(shell_is_playing(shell));
    shell_destroy(shell);
}

TEST(a_craft_left_far_off_is_tracked_targeted_and_taken_back) {
    Shell *shell = in_new_career((ShellDesc){0});
    World *world = shell->game->world;
    launch_the_draft(shell);
    int left = world->astronaut.aboard;
    // Still on its clamps, so that it stands wherever it is put.
    Vec3 *place = &world_flown(world)->body.pose.position;
    *place = vec3_scale(*place, -1.2);
    drive(shell, "press enter\n wait 5\n press e");
    assert_int_equal(shell_top_panel(shell), PANEL_TRACKING);
    drive(shell, "click Target\n press e");
    launch_the_draft(shell);
    assert_int_equal(world_flown(world)->helm.target.vessel, left);
    enter(shell, BUILDING_TRACKING);
    drive(shell, "click \"Take control\"\n wait 2");
    assert_int_equal(world->astronaut.aboard, left);
    shell_destroy(shell);
}

TEST(a_pickup_costs_what_the_menu_says) {
    Shell *shell = in_new_career((ShellDesc){0});
    stand_far_away(shell);
    double fee = pickup_fee(company_career(shell));
    assert_between(fee, 250, 999);
    drive(shell,
          text_format(test_arena(), "press escape\n click \"Pickup: $%.0f\"\n click Call", fee));
    assert_near(balance_of(shell), 12000 - fee, 0);
    assert_true(shell_is_playing(shell) && shows(shell, "Command Centre: "));
    shell_destroy(shell);
}

TEST(the_first_cheat_asks_and_then_each_key_works_and_marks_the_save) {
    Shell *shell = in_new_career((ShellDesc){0});
    const Career *career = company_career(shell);
    sign_first_contract(shell);
    drive(shell, "press f8\n press enter");
    assert_false(career->cheated || shows(shell, "Cheated"));
    enter(shell, BUILDING_ASSEMBLY);
    drive(shell, "press f8\n click Cheat\n press f10\n press f11\n click \"Steering engine\"");
    assert_near(balance_of(shell), 12000 + 25000 + 4500, 0);
    assert_true(shows(shell, "Click or drag to paint") && shows(shell, "Cheated"));
    drive(shell, "press f9\n click Launch\n press f7\n wait 2");
    assert_near(balance_of(shell), 41500, 0);
    assert_int_equal(colony_nearby(&career->colony, career->world), BUILDING_COMMAND);
    Vec3 site = career->world->site;
    drive(shell, "press f6\n press escape");
    assert_true(vec3_distance(site, career->world->site) > 1);
    drive(shell, "click Leave");
    assert_true(shows(shell, "Cheated"));
    shell_destroy(shell);
}

TEST(a_row_of_the_pack_moves_to_the_hold_alongside) {
    Shell *shell = in_new_career((ShellDesc){0});
    Career *career = company_career(shell);
    const ShipCatalogue *ships = &shell->content->world.ships;
    Placement parts[] = {{ship_catalogue_part(ships, "pod"), 0, 3},
                         {ship_catalogue_part(ships, "cargo_bay"), 0, 0}};
    Error error;
    assert_ok(world_launch(career->world, &(Blueprint){"Hauler", "", {parts, 2}}, &error), &error);
    const Vessel *vessel = world_flown(career->world);
    double empty = vessel->body.mass;
    career->pack[material_of(shell, "iron")] = 10;
    drive(shell, "press f\n wait 2\n press tab");
    assert_true(shows(shell, "to the hold of"));
    drive(shell, "press down\n press enter");
    assert_near(vessel->body.mass, empty + 26, 0.01);
    shell_destroy(shell);
}

TEST(the_readout_names_a_rich_vein) {
    Shell *shell = in_new_career((ShellDesc){0});
    const Aim *aim = &astronaut_of(shell)->tool.aim;
    World *world = shell->game->world;
    Ground *ground = world->grounds[BODY_HOME];
    Random random = {1};
    for (int i = 0; i < 100 && !(aim->hit && aim->rock.rich); i++) {
        assert_false(shows(shell, "rich vein"));
        Vec3 room;
        do
            room = vec3_scale(random_direction(&random), vec3_length(world->site) / 2);
        while (!planet_vein_is_rich(ground_source(ground), room));
        brush_apply(ground, (Brush){BRUSH_DIG, room, 3});
        world_place_astronaut(world, BODY_HOME, room, vec3(0, 1, 0));
        drive(shell, "wait 3");
    }
    assert_true(shows(shell, "rich vein"));
    shell_destroy(shell);
}

TEST(markers_show_the_objective_or_else_the_colony) {
    Shell *shell = in_new_career((ShellDesc){0});
    shell->game->view = shell->game->stage =
        stage_create(shell->game->world, shell->content->stage);
    drive(shell, "press o\n wait 1");
    assert_true(shows(shell, "Command Centre") && !shows(shell, "Launch pad"));
    stand_far_away(shell);
    drive(shell, "wait 1");
    assert_true(shows(shell, "Colony") && !shows(shell, "Command Centre"));
    shell_destroy(shell);
}

TEST(the_shipyard_rates_the_ship_for_the_contract) {
    Shell *shell = in_new_career((ShellDesc){0});
    Career *career = company_career(shell);
    sign_first_contract(shell);
    enter(shell, BUILDING_ASSEMBLY);
    const Shipyard *yard = shell->shipyard;
    const char *height =
        goal_height_text(test_arena(), contract_offer(NULL, career, 0).goals[0].height);
    assert_true(shows(shell, text_format(test_arena(), "To %s", height)));
    const Destination *hop = &yard->destinations[yard->destination];
    assert_true(yard->stats.delta_v > hop->delta_v + hop->return_delta_v);
    for (int i = 0; i < career->content->contracts.count; i++) {
        const GoalRule *goal = career->content->contracts.items[i].goals.items;
        if (goal->kind != GOAL_LAND || goal->place != PLACE_MOON)
            continue;
        career->job.contract = i;
        drive(shell, "press escape\n press e");
    }
    int body = yard->destinations[yard->destination].body;
    assert_int_equal(career->world->system.bodies.items[body].parent, BODY_HOME);
    shell_destroy(shell);
}

TEST(notices_keep_clear_of_the_status_and_the_objective_at_any_text_size) {
    Shell *shell = in_new_career((ShellDesc){0});
    for (int quarters = 4; quarters <= 8; quarters++) {
        shell->settings.text_scale = quarters / 4.0;
        drive(shell, "press e");
        assert_true(shows(shell, "no building near"));
        UiRect notices = rect_of(shell, "There is no building"),
               status = rect_of(shell, "Start-up");
        assert_true(notices.low[0] >= status.high[0]);
        assert_true(notices.high[0] <= rect_of(shell, "Sign a contract").low[0]);
    }
    shell_destroy(shell);
}

TEST(a_sale_shows_the_cards_of_the_research_that_it_opens) {
    Shell *shell = in_new_career((ShellDesc){0});
    Career *career = company_career(shell);
    enter(shell, BUILDING_DEPOT);
    assert_false(shows(shell, "Opens for research"));
    career->warehouse[material_of(shell, "iron")] = 3;
    const Part *shown = NULL;
    assert_true(shows(shell, "Opens for research"));
    array_each (node, shell->ui->nodes)
        shown = node->subject ? node->subject : shown;
    assert_false(research_is_open(career, shown, &(Error){0}));
    drive(shell, "click Trade");
    assert_true(research_is_open(career, shown, &(Error){0}));
    assert_false(shows(shell, "Opens for research"));
    shell_destroy(shell);
}

TEST(large_text_folds_the_shipyard_to_one_side_panel) {
    Shell *shell = in_new_career((ShellDesc){0});
    drive(shell, "set text_scale 2");
    enter(shell, BUILDING_ASSEMBLY);
    assert_near(shell_zoom(shell), 2, 1e-9);
    assert_true(shows(shell, "Search parts") && !shows(shell, "Sound ship"));
    drive(shell, "click Figures");
    assert_true(!shows(shell, "Search parts") && shows(shell, "Sound ship"));
    drive(shell, "click Launch\n wait 5");
    assert_true(astronaut_of(shell)->aboard);
    shell_destroy(shell);
}

TEST(ships_are_saved_under_free_names_with_no_typing) {
    Shell *shell = in_new_career((ShellDesc){0});
    enter(shell, BUILDING_ASSEMBLY);
    drive(shell, "click New\n click Save\n click Save");
    assert_true(shows(shell, "Saved “Ship 1”"));
    drive(shell, "click New\n click Save\n click Save");
    assert_true(shows(shell, "Saved “Ship 2”"));
    drive(shell, "click Save\n click \"Save as “Ship 3”\"");
    assert_true(shows(shell, "Saved “Ship 3”"));
    shell_destroy(shell);
}

TEST(a_sandbox_says_when_a_launch_clears_the_pad) {
    Shell *shell = in_new_game((ShellDesc){0});
    for (int launches = 0; launches < 2; launches++) {
        sortie_open_shipyard(shell);
        drive(shell, "click Launch\n wait 30");
        assert_int_equal(shows(shell, "1 craft was cleared off the pad"), launches);
    }
    shell_destroy(shell);
}

TEST(the_starter_rocket_is_rated_enough_for_the_first_contract_on_any_seed) {
    for (int seed = 2; seed < 12; seed++) {
        fresh_home();
        Shell *shell = at_slots((ShellDesc){0});
        drive(shell, text_format(test_arena(),
                                 "click \"New game\"\n click Seed\n type %d\n click Start\n wait 1",
                                 seed));
        enter(shell, BUILDING_ASSEMBLY);
        shell_describe(shell);
        const Shipyard *yard = shell->shipyard;
        const Destination *hop = &yard->destinations[yard->destination];
        assert_true(yard->stats.delta_v > hop->delta_v + hop->return_delta_v);
        shell_destroy(shell);
    }
}

TEST(the_first_research_suggested_makes_a_rocket_go_farther) {
    Shell *shell = in_new_career((ShellDesc){0});
    Career *career = company_career(shell);
    career->times_done[0] = 1;
    career->warehouse[material_of(shell, "iron")] = 3;
    enter(shell, BUILDING_DEPOT);
    drive(shell, "click Trade\n press e");
    assert_true(shows(shell, "such as Medium tank"));
    shell_destroy(shell);
}

TEST(the_card_asks_for_the_tool_that_the_delivery_needs) {
    Shell *shell = in_new_career((ShellDesc){0});
    sign_first_contract(shell);
    drive(shell,
          "press f11\n click Cheat\n press e\n click \"Sign Field samples\"\n press e\n wait 1");
    assert_true(shows(shell, "Take the cutter"));
    drive(shell, "press 2\n wait 1");
    assert_true(shows(shell, "Cut (hold)") && !shows(shell, "Take the laser"));
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_game_is_a_career_unless_a_sandbox_is_chosen_and_its_slot_says_which),
        cmocka_unit_test(the_objective_names_its_building_and_can_be_hidden),
        cmocka_unit_test(no_ground_is_named_through_a_wall),
        cmocka_unit_test(no_tool_works_through_a_wall),
        cmocka_unit_test(notices_keep_off_a_tall_panel_and_hints_off_the_belt),
        cmocka_unit_test(e_opens_and_closes_each_building_and_never_fires),
        cmocka_unit_test(abandoning_asks_first_and_esc_closes_one_panel_at_a_time),
        cmocka_unit_test(a_dealing_is_saved_though_no_step_has_passed),
        cmocka_unit_test(the_first_contract_is_flown_paid_and_recovered),
        cmocka_unit_test(only_launch_spends_and_revert_gives_it_back),
        cmocka_unit_test(quitting_from_a_test_flight_saves_the_career_and_not_the_test),
        cmocka_unit_test(each_company_keeps_its_own_draft_and_starts_from_the_first_ship),
        cmocka_unit_test(a_locked_card_is_bought_with_a_click_or_says_what_it_needs),
        cmocka_unit_test(the_laser_shows_its_gauges_and_units_and_says_when_the_pack_is_full),
        cmocka_unit_test(the_depot_unloads_and_then_sells_for_the_sum_on_its_button),
        cmocka_unit_test(the_depot_says_what_the_contract_keeps_back),
        cmocka_unit_test(a_row_of_the_pack_moves_to_the_warehouse_only_when_that_is_near),
        cmocka_unit_test(a_craft_left_far_off_is_tracked_targeted_and_taken_back),
        cmocka_unit_test(a_pickup_costs_what_the_menu_says),
        cmocka_unit_test(the_first_cheat_asks_and_then_each_key_works_and_marks_the_save),
        cmocka_unit_test(a_row_of_the_pack_moves_to_the_hold_alongside),
        cmocka_unit_test(the_readout_names_a_rich_vein),
        cmocka_unit_test(markers_show_the_objective_or_else_the_colony),
        cmocka_unit_test(the_shipyard_rates_the_ship_for_the_contract),
        cmocka_unit_test(notices_keep_clear_of_the_status_and_the_objective_at_any_text_size),
        cmocka_unit_test(a_sale_shows_the_cards_of_the_research_that_it_opens),
        cmocka_unit_test(large_text_folds_the_shipyard_to_one_side_panel),
        cmocka_unit_test(ships_are_saved_under_free_names_with_no_typing),
        cmocka_unit_test(a_sandbox_says_when_a_launch_clears_the_pad),
        cmocka_unit_test(the_starter_rocket_is_rated_enough_for_the_first_contract_on_any_seed),
        cmocka_unit_test(the_first_research_suggested_makes_a_rocket_go_farther),
        cmocka_unit_test(the_card_asks_for_the_tool_that_the_delivery_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
