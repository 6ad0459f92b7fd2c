// Saves of block games, when their ROM is edited, renamed or mistaken for another.
#include "bout.h"

#include "host/file.h"
#include "rom/untitled.h"
#include "world/save.h"

#include <stdlib.h>

static const char *id_of(const char *name, const char *config) {
    const char *folder = text_format(test_arena(), "%s/%s", test_folder(), name);
    test_write(folder, "maps/default.json", with_quotes("{'blocks': []}"));
    test_write(folder, "config/config.json", with_quotes(config));
    Bout *game = read_rom(folder),
         *again = read_rom(text_format(test_arena(), "%s/.//../%s/", folder, name));
    const char *id = text_copy(test_arena(), game->rom->info.id);
    assert_string_equal(id, again->rom->info.id);
    finish(game);
    finish(again);
    return id;
}

TEST(games_with_one_file_name_keep_their_saves_apart) {
    assert_string_equal(id_of("data", "{'TITLE': 'Old Mill'}"), "old-mill");
    assert_string_equal(id_of("data (1)", "{'TITLE': 'x', 'GAME_NAME': 'Old Mill'}"), "old-mill");
    assert_string_equal(id_of("castle", "{'TITLE': 'unamed game'}"), "castle");
    assert_string_not_equal(id_of("data", "{'TITLE': 'unamed game'}"),
                            id_of("data", "{'TITLE': 'unamed game'}"));
    assert_string_not_equal(id_of("data", "{}"), id_of("data", "{}"));
}

static const char *id_played_as(const char *folder) {
    Bout *game = read_rom(folder);
    assert_ok(untitled_remember(game->rom, &error), &error);
    const char *id = text_copy(test_arena(), game->rom->info.id);
    finish(game);
    return id;
}

TEST(an_untitled_game_keeps_its_saves_when_it_is_moved_or_changed) {
    setenv("APSIS_HOME", test_folder(), true);
    const char *first = text_format(test_arena(), "%s/data", test_folder());
    const char *second = text_format(test_arena(), "%s/data", test_folder());
    test_write(first, "maps/default.json", with_quotes("{'blocks': []}"));
    const char *id = id_played_as(first);
    assert_ok(file_move(first, second, &error), &error);
    assert_string_equal(id_played_as(second), id);
    test_write(second, "maps/cave.json", with_quotes("{'blocks': []}"));
    assert_string_equal(id_played_as(second), id);
    test_write(first, "maps/another.json", with_quotes("{'blocks': []}"));
    assert_string_not_equal(id_played_as(first), id);
}

#define WITH_DOOR HALL ", {'from': [3, 0, 5], 'type': 'DOOR'}"
#define ARMED AT_END ", 'itemInventory': {'bread': 2}}"
static const char FIRST[] =
    WITH_DOOR "], 'entities': [{'npc': 'CLERK', 'x': 9, 'z': 2}], " ARMED "}";

// Plays FIRST for a while, and opens its save with another ROM. NULL leaves the cause in `error`.
static Bout *continued_in(const char *map, const char *const *more) {
    Bout *old = start(FIRST), *game = read_rom(write_bout(map, more));
    idle(old, 5);
    cell_swing(old->world, int3(3, 0, 5), true, 0);
    actor_take(old->world, old->world->player, thing(old, "bread"), 1);
    Buffer bytes = {0};
    journey_write(old->journey, &bytes);
    Journey *journey = journey_read(&game->content, buffer_span(&bytes), "save", &error);
    buffer_free(&bytes);
    finish(old);
    if (journey)
        take_up(game, journey);
    else
        finish(game);
    return journey ? game : NULL;
}

TEST(an_edited_map_is_told_of_once_and_a_restart_takes_all_of_it) {
    Bout *game = continued_in(FIRST, NULL);
    idle(game, 2);
    assert_int_equal(times_told(game, TOLD_MESSAGE, NULL), 0);
    finish(game);

    game = continued_in(WITH_DOOR ", {'from': [90, -1, 0], 'type': 'GOLD'}], 'entities': [{'npc': "
                                  "'CLERK', 'x': 9}, {'npc': 'DUMMY', 'x': 12}], " ARMED "}",
                        NULL);
    // The news waits in a save that is made before it has been told.
    take_up(game, reloaded(game));
    idle(game, 2);
    take_up(game, reloaded(game));
    assert_contains(game->told[0].detail, "has been edited");
    actor_teleport(game->world, game->world->player, vec3(90, 0, 0));
    idle(game, 2);
    assert_int_equal(times_told(game, TOLD_MESSAGE, NULL), 1);
    assert_false(game->world->player->dead || is_solid(game, 3, 0, 5));
    assert_int_equal(carried(game, "bread"), 1);

    take_up(game, journey_restart(game->journey, &error));
    assert_int_equal(array_count(game->world->actors), 3);
    assert_int_equal(carried(game, "bread"), 2);
    finish(game);
}

TEST(a_changed_block_keeps_its_type_when_types_are_numbered_anew) {
    Bout *game = continued_in(
        FIRST,
        (const char *[]){"config/blocks.json",
                         "{'DOOR': {}, 'WALL': {'solid': true}, 'A': {}, 'STONE': {}}", NULL});
    assert_string_equal(cell_type(game->world, int3(3, 0, 5))->key, "DOOR");
    finish(game);
}

TEST(a_save_that_needs_what_its_rom_has_lost_is_refused) {
    static const char *const LOSSES[][3] = {
        {"config/blocks.json", "{'WALL': {}, 'STONE': {}}", "\"DOOR\""},
        {"config/items.json", "{}", "\"bread\""},
        {"config/npcs.json", "{}", "\"CLERK\""}};
    for (int i = 0; i < COUNT_OF(LOSSES); i++) {
        assert_null(continued_in(FIRST, (const char *[]){LOSSES[i][0], LOSSES[i][1], NULL}));
        assert_contains(error.message, LOSSES[i][2]);
    }
}

// Released versions wrote this save. It must open, whole, for ever: never write it again.
TEST(a_format_2_game_of_bunker_opens_whole_and_plays_on) {
    const char *home = test_folder(), *notice;
    setenv("APSIS_HOME", home, true);
    test_write(home, "saves/bunker/slot1.save", test_read(SOURCE_DIR "/tests/data/format2.save"));
    Bout *game = read_rom(SOURCE_DIR "/roms/bunker");
    take_up(game, save_load(&game->content, 1, &notice, &error));
    const BlockWorld *gate = block_world_of(game->journey->realms[0]), *works = game->world;
    assert_int_equal(gate->tally.kills, 42);
    assert_near(cell_get(gate, int3(8, -1, -22)).hp, cell_type(gate, int3(8, -1, -22))->max_hp - 25,
                0);
    assert_string_equal(works->realm.map->name, "works");
    assert_near(works->player->body.position.x, 40.615, 0.001);
    assert_near(works->player->armor, 86.478, 0.001);
    assert_int_equal(carried(game, "rivets"), 181);
    assert_int_equal(carried(game, "gold_key"), 1);
    assert_int_equal(array_count(works->pickups), 37);
    assert_true(works->goals_done[0] && !works->goals_done[1] && works->tally.secrets_found == 1);
    // An open door, a wall that was broken through, and a lever that was pulled.
    assert_true(cell_type(works, int3(0, 0, 21)) && !is_solid(game, 0, 0, 21));
    assert_null(cell_type(works, int3(14, 0, 2)));
    assert_string_equal(cell_type(works, int3(-28, 3, -14))->key, "LEVER_ON");

    look_at(game, vec3(43, 0.5, -11));
    press(game, (BlockControls){.use = true});
    assert_true(works->goals_done[1]);
    take_up(game, journey_restart(game->journey, &error));
    assert_int_equal(game->world->tally.kills, 0);
    assert_int_equal(carried(game, "rivets"), 172);
    finish(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_with_one_file_name_keep_their_saves_apart),
        cmocka_unit_test(an_untitled_game_keeps_its_saves_when_it_is_moved_or_changed),
        cmocka_unit_test(an_edited_map_is_told_of_once_and_a_restart_takes_all_of_it),
        cmocka_unit_test(a_changed_block_keeps_its_type_when_types_are_numbered_anew),
        cmocka_unit_test(a_save_that_needs_what_its_rom_has_lost_is_refused),
        cmocka_unit_test(a_format_2_game_of_bunker_opens_whole_and_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
