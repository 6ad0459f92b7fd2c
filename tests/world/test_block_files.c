// Block ROMs as files: the courtyard in every ordinary form, odd records, limits, saves and
// exports.
#include "bout.h"
#include "world/capture.h"

#include "host/archive.h"
#include "support/scripts.h"

#include <ctype.h>

static const char COURTYARD[] = SOURCE_DIR "/tests/data/courtyard";

static void check_courtyard(const char *path) {
    Bout *game = begin(read_rom(path));
    const BlockContent *content = game->content.blocks;
    assert_string_equal(game->rom->info.name, "Courtyard");
    assert_int_equal(content->blocks.count, 4);
    assert_int_equal(content->items.count, 2);
    assert_int_equal(content->npcs.count, 2);
    assert_int_equal(content->declared_factions, 3);
    assert_int_equal(content->textures.count, 5);
    assert_int_equal(game->content.maps.count, 1);
    assert_int_equal(game->rom->problems.warning_count, 2);
    assert_contains(game->rom->problems.items[0].message, "not_in_the_zip");
    assert_contains(game->rom->problems.items[1].message, "no_such_item");

    idle(game, 600);
    assert_int_equal(array_count(game->world->actors), 3);
    array_each (actor, game->world->actors) {
        assert_near((*actor)->body.position.y, 0, 0);
        assert_near((*actor)->hp, (*actor)->max_hp, 0);
    }
    assert_near(game->world->actors[2]->max_hp, 50, 0);

    play(game, 20, (BlockControls){.forward = 1});
    assert_string_equal(block_world_hint(game->world, test_arena()), "Open Portão");
    press(game, (BlockControls){.use = true});
    assert_false(is_solid(game, 0, 0, -2) || is_solid(game, 0, 1, -2));
    idle(game, 120);
    assert_true(times_told(game, TOLD_ALERT, "THIEF") && times_told(game, TOLD_HURT, "player"));
    finish(game);
}

typedef enum Form {
    PLAIN,
    WRAPPED,
    BACKSLASHES,
    CLUTTERED,
    UPPER_CASE,
    NO_DATA,
    WINDOWS_TEXT,
    FORMS
} Form;

static ArchiveFile in_form(Package *package, int index, Form form) {
    Span contents;
    assert_ok(package_read(package, index, test_arena(), &contents, &error), &error);
    const char *plain = package_name(package, index);
    char *name = text_format(test_arena(), "%s%s%s", form == WRAPPED ? "My game/" : "",
                             form == NO_DATA ? "" : "data/", plain);
    for (char *letter = name; *letter; letter++)
        *letter = form == BACKSLASHES && *letter == '/' ? '\\'
                  : form == UPPER_CASE                  ? (char)toupper(*letter)
                                                        : *letter;
    if (form == WINDOWS_TEXT && !text_ends_with(plain, ".png")) {
        Buffer text = {0};
        buffer_print(&text, "\xef\xbb\xbf");
        for (size_t i = 0; i < contents.size; i++)
            buffer_print(&text, contents.data[i] == '\n' ? "\r%c" : "%c", contents.data[i]);
        contents = span_of_text(text_copy(test_arena(), text.data));
        buffer_free(&text);
    }
    return (ArchiveFile){name, contents};
}

TEST(the_courtyard_gives_its_answers_in_every_ordinary_form) {
    skip_without_javascript();
    check_courtyard(COURTYARD);
    Package *package = package_open(COURTYARD, &error);
    for (Form form = PLAIN; form < FORMS; form++) {
        ArchiveFile *files = NULL;
        for (int i = 0; i < package_count(package); i++)
            arrput(files, in_form(package, i, form));
        if (form == CLUTTERED)
            arrput(files,
                   ((ArchiveFile){"__MACOSX/data/maps/._default.json", span_of_text("\x05")}));
        Buffer zip = {0};
        assert_ok(archive_write(&zip, files, array_count(files), &error), &error);
        check_courtyard(test_write(test_folder(), "game.zip", buffer_span(&zip)));
        const char *folder = test_folder();
        array_each (file, files)
            test_write(folder, file->name, file->contents);
        if (form != BACKSLASHES)
            check_courtyard(folder);
        buffer_free(&zip);
        arrfree(files);
    }
    package_close(package);
}

static const char *all_problems(const char *map, const char *const *more, int errors) {
    Bout *game = read_rom(write_bout(map, more));
    const char *text = "";
    array_each (problem, game->rom->problems.items)
        text = text_format(test_arena(), "%s%s\n", text, problem->message);
    if (game->rom->problems.error_count != errors)
        fail_msg("%s", text);
    finish(game);
    return text;
}

TEST(odd_records_load_with_one_warning_of_each_kind) {
    const char *text = all_problems(
        "{'blocks': [{'x': 0, 'y': 0.5, 'z': 0, 'typeId': 77}, {'x': 1, 'y': 0.5, 'z': 0, "
        "'typeId': 77}],"
        " 'entities': [{'type': 'light'}, {'type': 'npc', 'npcTypeId': 9}]}",
        (const char *[]){
            "config/npcs.json",
            "{'A': {'id': 1, 'name': null, 'maxHp': 3, 'itemDrops': {'lantern': 1, 'rifel': 2}},"
            " 'B': {'id': 2, 'accuracy': 7, 'faction': 'nobody', 'itemDrops': {'lantern': 1}}}",
            NULL},
        0);
    assert_contains(text,
                    "not among the items or blocks are left out (3): lantern, rifel (rifle?)\n");
    assert_contains(text, "do nothing (1): maxHp (maxHP?)\n");
    assert_contains(text, "B.accuracy (1)");
    assert_contains(text, "is not \"npc\" are left out (1): light\n");
    assert_contains(text, "not among the blocks are left out (2): 77\n");
    assert_contains(text, "not among the npcs are left out (1): 9\n");
}

TEST(mistakes_are_named_by_their_place) {
    assert_contains(
        all_problems(HALL "]}",
                     (const char *[]){"config/blocks.json", "{'WALL': {'maxHP': 'lots'}}", NULL},
                     1),
        "WALL.maxHP must be a number");
    assert_contains(all_problems(HALL "], 'layers': [{'rows': ['..', '.é']}]}", NULL, 1),
                    "layers[0].rows[1] has \"é\" in column 1");
    assert_contains(
        all_problems(HALL "], 'triggers': [{'id': 'alarm'}, {'fire': 'alram'}]}", NULL, 1),
        "did you mean \"alarm\"?");
    assert_contains(all_problems(HALL "], 'triggers': [{'exit': 'attic'}]}", NULL, 1),
                    "no map called \"attic\"");
    assert_contains(
        all_problems(HALL "], 'triggers': [{'exit': 'default', 'entry': 'x'}]}", NULL, 1),
        "the entry \"x\"");
}

TEST(maps_past_a_limit_are_refused) {
    assert_contains(all_problems(HALL ", {'from': [0, 0, 5000], 'type': 1}]}", NULL, 1),
                    "past the limit of 2047");
    assert_contains(
        all_problems(HALL ", {'from': [0, 0, 0], 'to': [2000, 500, 2000], 'type': 1}]}", NULL, 1),
        "limit of 8000000 blocks");
    assert_contains(
        all_problems(HALL ", {'from': [0, 0, 0], 'to': [2000, 0, 2000], 'type': 1}]}", NULL, 1),
        "limit of 8192 regions");
    Buffer map = {0};
    buffer_print(&map, HALL "], 'legend': {'t': {'npc': 'THUG'}}, 'layers': [{'rows': [''");
    for (int row = 0; row < 2000; row++)
        buffer_print(&map, ", 'tttttttttt'");
    buffer_print(&map, "]}]}");
    assert_contains(all_problems(map.data, NULL, 1), "limit of 19999 creatures");
    buffer_free(&map);
}

TEST(estatal_maps_keep_their_quirks) {
    Bout *game =
        start("{'player': {'x': 5, 'y': 1, 'z': 5}, 'blocks': [{'x': 0, 'y': 0.5, 'z': 0, "
              "'typeId': 1, 'isFloor': true},"
              " {'x': 0, 'y': 0.5, 'z': 0, 'typeId': 2}], 'entities': ["
              " {'type': 'npc', 'npcTypeId': 5, 'name': 'Ana', 'x': 0.5, 'y': 0, 'z': 0.5},"
              " {'type': 'npc', 'npcTypeId': 5, 'name': 'Ana', 'x': 0, 'y': 3, 'z': 0, "
              "'itemInventory': {}}]}");
    assert_string_equal(cell_type(game->world, int3(0, 0, 0))->key, "STONE");
    assert_true(cell_get(game->world, int3(0, 0, 0)).is_floor);
    Actor **actors = game->world->actors;
    assert_near(actors[1]->body.position.y, 2, 0);
    assert_string_equal(actors[1]->name, "Ana");
    assert_string_not_equal(actors[2]->name, "Ana");
    assert_int_equal(actor_count(actors[1], thing(game, "STONE")), 50);
    assert_int_equal(actor_count(actors[2], thing(game, "STONE")), 0);
    finish(game);
}

static const char BATTLE[] =
    HALL "], " AT_END
         ", 'hp': 1e5, 'maxHP': 1e5, 'itemInventory': {'rifle': 1, 'rounds': 50, 'rocket': 9}},"
         " 'legend': {'#': 'STONE', 'D': 'DOOR', 'B': {'block': 'BARREL', 'height': 1}, 's': "
         "{'block': 'STONE', 'height': 1},"
         "  't': {'npc': 'THUG', 'tag': 'gang'}, 'h': {'npc': 'HOUND'}, 'g': {'npc': 'GUNNER'}, "
         "'m': {'item': 'medkit'},"
         "  'c': {'npc': 'CLERK', 'route': [[2, 0, 1], [18, 0, 9]]}, 'e': {'entry': 'middle'}},"
         " 'layers': [{'height': 4, 'rows': ['c...h....#...t...g', '..ss.....D....h...', "
         "'.m..B....#..g.....',"
         "   '....B..t.#...ss..h', '..e.h....#..t.....', '......B..#....B..g', "
         "'..g......#...h....', '.........D..t...h.']}],"
         " 'goals': [{'id': 'all', 'text': 'Win'}],"
         " 'triggers': [{'on': 'start', 'delay': 200, 'goal': 'all', 'spawn': [{'npc': 'HOUND', "
         "'x': 5, 'z': 9}]}]}";

static void fight(Bout *game, Random *random, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        uint64_t bits = random_bits(random);
        play(game, 1,
             (BlockControls){.forward = 1,
                             .look_right = (double)(bits & 7) / 100,
                             .jump = (bits >> 3 & 31) == 0,
                             .shoot = bits >> 8 & 1,
                             .use = bits >> 9 & 1,
                             .cycle = (bits >> 10 & 63) == 0});
    }
}

TEST(a_game_reloaded_in_mid_fight_goes_on_the_same) {
    Bout *kept = start(BATTLE), *loaded = start(BATTLE);
    Random first = {7}, second = {7};
    int rounds = seeds_to_try(60);
    for (int round = 0; round < rounds; round++) {
        fight(kept, &first, 1380 / rounds);
        fight(loaded, &second, 1380 / rounds);
        take_up(loaded, reloaded(loaded));
        assert_int_equal(journey_hash(kept->journey), journey_hash(loaded->journey));
    }
    assert_true(times_told(kept, TOLD_DEATH, NULL) && times_told(kept, TOLD_BLOCK_BROKEN, NULL));
    finish(kept);
    finish(loaded);
}

TEST(a_save_holds_only_the_blocks_that_changed) {
    Bout *game = start(HALL ", {'from': [30, 0, 0], 'to': [90, 9, 60], 'type': 'STONE'}, {'from': "
                            "[3, 0, 5], 'type': 'DOOR'}]," AT_END "}}");
    cell_damage(game->world, int3(40, 1, 1), 25, 0, false);
    cell_place(game->world, int3(41, 1, 1), NONE);
    cell_swing(game->world, int3(3, 0, 5), true, 0);
    game->world->rules.gravity = 0.001;
    Buffer bytes = {0};
    Capture *capture = capture_create(NULL);
    BLOCKS_KIND.write(&game->world->realm, capture);
    capture_spend(capture, &bytes);
    assert_between((double)bytes.size, 1, 1000);
    take_up(game, reloaded(game));
    assert_near(cell_get(game->world, int3(40, 1, 1)).hp, 35, 0);
    assert_null(cell_type(game->world, int3(41, 1, 1)));
    assert_near(cell_get(game->world, int3(3, 0, 5)).opacity, 0.35, 0.01);
    assert_near(game->world->rules.gravity, 0.001, 0);

    // Whichever byte is damaged, it loads and runs or is refused.
    for (size_t i = 0; i < bytes.size; i += 1 + (seeds_to_try(10) == 1) * 6) {
        char kept = bytes.data[i];
        bytes.data[i] = '9';
        Realm *realm = BLOCKS_KIND.read(&game->content, game->world->realm.map, buffer_span(&bytes),
                                        "save", &error);
        bytes.data[i] = kept;
        if (realm) {
            block_world_step(block_world_of(realm), &(BlockControls){.shoot = true});
            BLOCKS_KIND.destroy(realm);
        }
    }
    buffer_free(&bytes);
    finish(game);
}

static const char *exported(const BlockWorld *world) {
    Buffer json = {0};
    value_write(&json, block_world_export(world, test_arena()), VALUE_COMPACT);
    const char *text = text_copy(test_arena(), json.data);
    buffer_free(&json);
    return text;
}

TEST(an_exported_map_imports_as_it_was_and_is_saved) {
    Bout *game = start(BATTLE);
    fight(game, &(Random){3}, 100);
    const char *text = exported(game->world);
    assert_contains(text, "{\"x\":-1,\"y\":-0.5,\"z\":-1,\"typeId\":2,\"isFloor\":false}");
    assert_null(block_world_import(game->world, span_of_text("{\"a\": 1}"), "mine.json", &error));
    assert_contains(error.message, "is not a block map");
    BlockWorld *imported = block_world_import(game->world, span_of_text(text), "mine.json", &error);
    assert_ok(imported, &error);
    journey_replace_realm(game->journey, &imported->realm);
    take_up(game, reloaded(game));
    assert_string_equal(strstr(exported(game->world), "\"blocks\":["),
                        strstr(text, "\"blocks\":["));
    assert_int_equal(game->world->level->triggers.count, 1);
    assert_int_equal(game->world->level->entries.count, 1);
    assert_int_equal(carried(game, "rifle"), 1);
    finish(game);
}

TEST(mistakes_that_would_go_unseen_are_warned_of) {
    const char *text = all_problems(
        HALL "], 'entities': [{'x': 1}, {'npc': 'CLERK', 'faction': 'gnag'}]}",
        (const char *[]){
            "config/config.json",
            "{'BLOCK_SIZE': 2, 'TERRAIN': {'padding': 3}, 'EDITOR_TERRAIN': {'inset': 0.4}}",
            "config/blocks.json", "{'WALL': {'render': 'x'}}", "config/factions.json",
            "{'FACTIONS': {'town': {}, 'gang': {}, 'wild': {}}}", "config/items.json",
            "{'pie': {'use': 'heal'}}", NULL},
        0);
    assert_contains(text, "ENTITY_RADIUS (1): BLOCK_SIZE\n");
    assert_contains(text, "has no edge (2): TERRAIN, EDITOR_TERRAIN\n");
    assert_contains(text, "at most 0.2 blocks (1): EDITOR_TERRAIN\n");
    assert_contains(text, "plain blocks (1): WALL\n");
    assert_contains(text, "give heal (1): pie\n");
    assert_contains(text, "no npcTypeId, and are left out (1): entities[0]\n");
    assert_contains(text, "hostile to all others (1): gnag");
    assert_contains(text, "hostile to the rest (1): FACTION_RELATIONS\n");
}

static const char *with_module(const char *file, const char *source) {
    const char *folder = test_folder();
    test_write(folder, "maps/default.json",
               with_quotes("{'player': {'x': '2.5'}, 'blocks': [{'x': '-7', 'y': '0.5', 'z': 0, "
                           "'typeId': '4'}]}"));
    test_write(folder, file, span_of_text(source));
    return folder;
}

TEST(numbers_in_quotes_empty_fields_and_infinity_mean_what_they_say) {
    skip_without_javascript();
    Bout *game = begin(
        read_rom(with_module("config/blocks.js", "export default {ROCK: {id: '4', maxHP: Infinity, "
                                                 "opacity: '0.5', breakDamage: '', drops: []}}")));
    cell_damage(game->world, int3(-7, 0, 0), 1e6, 0, false);
    const BlockType *rock = cell_type(game->world, int3(-7, 0, 0));
    assert_non_null(rock);
    assert_near(rock->opacity, 0.5, 0);
    assert_near(game->world->content->things.items[rock->thing].weapon.damage, 10, 0);
    assert_near(game->world->player->body.position.x, 2.5, 0);
    finish(game);
}

TEST(a_module_that_exports_no_value_is_an_error) {
    skip_without_javascript();
    static const char *const SOURCES[] = {"", "const NPCS = {A: {}}",
                                          "export const NPCS = {A: {}}"};
    EACH_OF (source, &SOURCES[0], COUNT_OF(SOURCES)) {
        Bout *game = read_rom(with_module("config/npcs.js", *source));
        assert_false(problems_pass(&game->rom->problems, &error));
        assert_contains(error.file, "npcs.js");
        assert_contains(error.message, "write \"export default\"");
        finish(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_courtyard_gives_its_answers_in_every_ordinary_form),
        cmocka_unit_test(odd_records_load_with_one_warning_of_each_kind),
        cmocka_unit_test(mistakes_are_named_by_their_place),
        cmocka_unit_test(maps_past_a_limit_are_refused),
        cmocka_unit_test(estatal_maps_keep_their_quirks),
        cmocka_unit_test(a_game_reloaded_in_mid_fight_goes_on_the_same),
        cmocka_unit_test(a_save_holds_only_the_blocks_that_changed),
        cmocka_unit_test(an_exported_map_imports_as_it_was_and_is_saved),
        cmocka_unit_test(mistakes_that_would_go_unseen_are_warned_of),
        cmocka_unit_test(numbers_in_quotes_empty_fields_and_infinity_mean_what_they_say),
        cmocka_unit_test(a_module_that_exports_no_value_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
