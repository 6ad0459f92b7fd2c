// Files of each format that has been released. They must open, whole, for ever: never write them
// again. Solar's first save and Bunker's are with the tests of those games.
#include "play/driver.h"
#include "ship/stats.h"
#include "world/battle/battle.h"
#include "world/structures/structures.h"

// So a new format fails here until it has a fixture.
static const char *fixture(int format, const char *ending) {
    const char *path =
        text_format(test_arena(), SOURCE_DIR "/tests/data/format%d.%s", format, ending);
    assert_int_equal(file_info(path).kind, FILE_PLAIN);
    return path;
}

TEST(every_format_has_a_fixture) {
    for (int format = 1; format <= SAVE_FORMAT; format++)
        fixture(format, "save");
    fixture(ROM_FORMAT, "rom.zip");
    fixture(BLUEPRINT_FORMAT, "ship.json");
    fixture(SETTINGS_FORMAT, "settings.json");
}

static double reported(const Shell *shell, const char *key) {
    const Realm *realm = journey_realm(shell->game->journey);
    Value *report = value_new(test_arena(), VALUE_OBJECT);
    realm->map->kind->report(realm, test_arena(), report);
    const Value *own = value_get(value_get(report, "player"), key);
    return (own ? own : value_get(report, key))->number;
}

static void start(Shell *shell, GameDesc desc) {
    Error error;
    shell_leave_unsaved(shell);
    assert_ok(game_usual_options(shell->content, desc.map, &desc.options, &error) &&
                  shell_start_game(shell, &desc, &error),
              &error);
    drive(shell, "wait 5");
}

TEST(a_format_1_rom_plays_each_kind_of_map_and_flies_a_format_1_blueprint) {
    fresh_home();
    Shell *shell = shell_create((ShellDesc){0});
    Error error;
    assert_ok(shell_open_rom(shell, fixture(1, "rom.zip"), &error), &error);
    assert_int_equal(shell->rom->problems.warning_count, 0);
    start(shell, (GameDesc){.map = "meadow"});
    assert_near(reported(shell, "blocks"), 245, 0);
    start(shell, (GameDesc){.map = "well"});
    assert_near(reported(shell, "fuel"), 60, 0);

    start(shell, (GameDesc){.ship = fixture(1, "ship.json")});
    const World *world = shell->game->world;
    assert_string_equal(world->system.bodies.items[BODY_HOME].name, "Caeleron");
    assert_int_equal(array_count(world->scenery.placed), 1);
    assert_true(edits_in(shell) > 0);
    assert_string_equal(vessel_name(world_flown(world)), "Keepsake");

    Problems problems = {0};
    Blueprint blueprint;
    const ShipCatalogue *ships = &shell->content->world.ships;
    assert_true(
        blueprint_load(test_arena(), ships, fixture(1, "ship.json"), &problems, &blueprint));
    assert_int_equal(problems.warning_count, 0);
    assert_int_equal(blueprint.own_parts.count, 1);
    const Assembly *ship = ship_assemble(test_arena(), &ships->rules, &blueprint, NULL);
    assert_int_equal(ship->rooms.count, 17);
    assert_near(ship_stats(test_arena(), ship).cost, 3250, 0);
    shell_destroy(shell);
}

TEST(format_1_settings_open_whole) {
    test_write(fresh_home(), "settings.json", test_read(fixture(1, "settings.json")));
    Settings settings;
    Bindings bindings;
    Error error;
    assert_ok(settings_load(&settings, &bindings, &error), &error);
    assert_true(settings.quality == QUALITY_LOW && settings.fullscreen && settings.invert_look &&
                settings.captions && !settings.key_hints && !settings.camera_shake);
    assert_true(settings.text_scale == 1.5 && settings.mouse_sensitivity == 2 &&
                settings.volume == 0.5 && settings.effects_volume == 0.25 &&
                settings.music_volume == 0);
    assert_int_equal(bindings.keys[ACTION_FORWARD][0], KEY_LETTER('I'));
}

static Shell *continued(const char *rom, const char *name) {
    test_write(fresh_home(), text_format(test_arena(), "saves/%s/slot1.save", rom),
               test_read(fixture(2, text_format(test_arena(), "%s.save", name))));
    Shell *shell = shell_create((ShellDesc){0});
    Error error;
    assert_ok(
        shell_open_rom(shell, text_format(test_arena(), SOURCE_DIR "/roms/%s", rom), &error) &&
            shell_start_game(shell, &(GameDesc){.slot = 1, .continues = true}, &error),
        &error);
    return shell;
}

TEST(a_format_2_game_of_lander_opens_and_plays_on) {
    Shell *shell = continued("lander", "lander");
    assert_string_equal(journey_realm(shell->game->journey)->map->name, "ridge");
    assert_near(reported(shell, "fuel"), 98.200, 0.001);
    drive(shell, "wait 5");
    assert_near(shell->game->journey->ticks, 735, 0);
    shell_destroy(shell);
}

TEST(format_2_games_of_solar_keep_their_battle_crews_and_buildings) {
    Shell *shell = continued("solar", "raid");
    const World *world = shell->game->world;
    assert_int_equal(array_count(world->battle->shots), 5);
    assert_int_equal(array_count(world->vessels[0]->modules[0]->crew.hands), 7);
    assert_int_equal(array_count(world->vessels[1]->modules[0]->crew.hands), 3);
    drive(shell, "wait 5");
    shell_destroy(shell);

    shell = continued("solar", "outpost");
    assert_string_equal(structure_find(shell->game->world, 1)->map, "sanctum");
    assert_int_equal(structure_find(shell->game->world, 2)->grid.count, 100);
    drive(shell, "wait 5");
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_has_a_fixture),
        cmocka_unit_test(a_format_1_rom_plays_each_kind_of_map_and_flies_a_format_1_blueprint),
        cmocka_unit_test(format_1_settings_open_whole),
        cmocka_unit_test(a_format_2_game_of_lander_opens_and_plays_on),
        cmocka_unit_test(format_2_games_of_solar_keep_their_battle_crews_and_buildings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
