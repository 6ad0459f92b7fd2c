// Maps, inventories, presets and menus, by keys and clicks.
#include "editor/making.h"

#include "base/random.h"
#include "editor/maps/maps.h"
#include "editor/menus/menus.h"
#include "support/scripts.h"
#include "world/blocks/cells.h"

#include <string.h>

#define MAP "maps/default.json"

static const char SIGNS[] =
    "{\n  \"kind\": \"blocks\",\n"
    "  \"boxes\": [\n    {\"from\": [-4, -1, -4], \"to\": [4, -1, 4], \"type\": 1},\n"
    "    {\"from\": [3, 0, 3], \"type\": 1}\n  ],\n"
    "  \"legend\": {\"#\": 1, \"@\": {\"player\": true}, \"g\": {\"npc\": 1, \"floor\": 2}},\n"
    "  \"layers\": [{\"x\": -2, \"z\": -2, \"height\": 2, \"rows\": [\"####\", \"#g..\", "
    "\"#.@.\"]}],\n"
    "  \"blocks\": [{\"x\": 1, \"y\": 0.5, \"z\": -2, \"typeId\": 2}]\n}\n";

static void lay_out(Shell *shell) {
    project_settle(shell->editor->project);
    shell_describe(shell);
    shell_describe(shell);
}

// The courtyard's content, with its own map unless another is given.
static Shell *in_section(const char *section, const char *map) {
    fresh_home();
    const char *rom = copy_of(COURTYARD);
    if (map)
        test_write(rom, "data/" MAP, span_of_text(map));
    Shell *shell = editing(rom);
    DRIVE(shell, "click %s", section);
    lay_out(shell);
    return shell;
}

static void point_at(Shell *shell, int x, int z) {
    Vec2 point = maps_point_of(shell->editor, x, z);
    DRIVE(shell, "point %f %f", point.x, point.y);
}

static void stroke(Shell *shell, int x, int z, int to_x, int to_z) {
    point_at(shell, x, z);
    drive(shell, "down mouse-left");
    point_at(shell, (x + to_x) / 2, (z + to_z) / 2);
    point_at(shell, to_x, to_z);
    drive(shell, "up mouse-left");
}

static void tap(Shell *shell, int x, int z) {
    stroke(shell, x, z, x, z);
}

static const Value *last_of(const Value *list) {
    return list->items[list->count - 1].value;
}

// The id of the block that the game itself would find there, or 0.
static int id_at(Shell *shell, int x, int y, int z) {
    project_settle(shell->editor->project);
    Preview preview = project_preview(shell->editor->project);
    assert_int_equal(preview.serial, project_serial(shell->editor->project));
    const Level *level = preview.content->world.maps.items->checked;
    int type = NONE;
    list_each (fill, level->fills)
        type = box_contains(fill->cells, int3(x, y, z)) ? fill->type : type;
    return type == NONE ? 0 : preview.content->world.blocks->blocks.items[type].id;
}

static const BlockType *block_at(Shell *shell, int index) {
    return &project_preview(shell->editor->project).content->world.blocks->blocks.items[index];
}

// Gives its id.
static int choose_block(Shell *shell, int index) {
    DRIVE(shell, "press b\n click \"%s\"", block_at(shell, index)->name);
    return block_at(shell, index)->id;
}

static int lines_lacking(const char *text, const char *other) {
    int count = 0;
    char *rest = NULL;
    for (char *line = strtok_r(text_copy(test_arena(), text), "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest))
        count += !strstr(other, line);
    return count;
}

static void a_stroke_is_one_step_and_a_small_diff(void **state) {
    (void)state;
    Shell *shell = in_section("Maps", NULL);
    const char *before = text_of(shell, MAP);
    drive(shell, "click Map\n click Selected\n click \"Select the player\"\n press page-up\n press "
                 "page-down");
    assert_false(project_is_changed(shell->editor->project));
    int id = choose_block(shell, 1);
    stroke(shell, -2, 3, 2, 3);
    for (int x = -2; x <= 2; x++)
        assert_int_equal(id_at(shell, x, 0, 3), id);
    assert_in_range(lines_lacking(text_of(shell, MAP), before), 5, 6);
    assert_int_equal(lines_lacking(before, text_of(shell, MAP)), 0);
    assert_null(part(shell, MAP, "boxes"));
    drive(shell, "press undo");
    assert_string_equal(text_of(shell, MAP), before);
    assert_null(project_next_undo(shell->editor->project));
    shell_destroy(shell);
}

static void random_strokes_on_a_compact_map_play_as_painted(void **state) {
    (void)state;
    enum { SIDE = 9, STROKES = 24 };
    Shell *shell = in_section("Maps", SIGNS);
    Project *project = shell->editor->project;
    int expected[SIDE][SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        expected[i / SIDE][i % SIDE] = id_at(shell, i / SIDE - 4, 0, i % SIDE - 4);
    uint64_t start = project_hash(project), dice = 7;
    drive(shell, "press 2");
    for (int i = 0; i < STROKES; i++) {
        dice = hash_bytes(dice, &i, sizeof i);
        int x = (int)(dice % 7), z = (int)(dice / 7 % 7), wide = (int)(dice / 49 % 3),
            deep = (int)(dice / 147 % 3);
        int id = i % 3 ? choose_block(shell, i % 3) : (drive(shell, "press e"), 0);
        if (id && block_at(shell, i % 3)->is_floor)
            continue;
        stroke(shell, x - 4, z - 4, x + wide - 4, z + deep - 4);
        for (int cell = 0; cell < (wide + 1) * (deep + 1); cell++)
            expected[x + cell % (wide + 1)][z + cell / (wide + 1)] = id;
    }
    for (int i = 0; i < SIDE * SIDE; i++)
        assert_int_equal(id_at(shell, i / SIDE - 4, 0, i % SIDE - 4), expected[i / SIDE][i % SIDE]);
    assert_int_equal(id_at(shell, -2, 1, -2), 1);
    uint64_t end = project_hash(project);
    while (project_next_undo(project))
        drive(shell, "press undo");
    assert_true(project_hash(project) == start);
    while (project_next_redo(project))
        drive(shell, "press redo");
    assert_true(project_hash(project) == end);
    shell_destroy(shell);
}

static void a_rectangle_is_one_box_and_layers_are_copied(void **state) {
    (void)state;
    Shell *shell = in_section("Maps", SIGNS);
    int id = choose_block(shell, 1);
    drive(shell, "down shift");
    stroke(shell, 2, 2, 4, 4);
    drive(shell, "up shift");
    assert_int_equal(part(shell, MAP, "boxes")->count, 2);
    assert_non_null(
        strstr(json_text(last_of(part(shell, MAP, "boxes"))), "\"from\":[2,0,2],\"to\":[4,0,4]"));
    drive(shell, "click \"Copy this layer\"\n press page-up\n click \"Paste over this layer\"");
    assert_int_equal(id_at(shell, 3, 1, 3), id);
    drive(shell, "click \"Clear this layer\"");
    assert_int_equal(id_at(shell, 3, 1, 3) + id_at(shell, -2, 1, -2), 0);
    drive(shell, "click Outline");
    stroke(shell, 0, 0, 4, 4);
    assert_int_equal(id_at(shell, 2, 1, 2), 0);
    drive(shell, "press e");
    point_at(shell, 0, 0);
    drive(shell, "press mouse-right\n click Fill");
    tap(shell, 2, 2);
    assert_int_equal(id_at(shell, 1, 1, 3), id);
    assert_int_equal(id_at(shell, -1, 1, 3), 0);
    shell_destroy(shell);
}

static void creatures_items_and_the_spawn_are_placed_and_edited(void **state) {
    (void)state;
    Shell *shell = in_section("Maps", SIGNS);
    drive(shell, "press v");
    stroke(shell, -1, -1, 2, 1);
    assert_string_equal(json_text(part(shell, MAP, "entities")),
                        "[{\"npc\":1,\"x\":2,\"y\":0,\"z\":1}]");
    assert_int_equal(id_at(shell, -1, -1, -1), 2);
    fill_in(shell, "name", "Olga");
    drive(shell, "click \"Draw a route\"");
    tap(shell, 2, 4);
    drive(shell, "press escape\n press r");
    assert_string_equal(json_text(last_of(part(shell, MAP, "entities"))),
                        "{\"npc\":1,\"x\":2,\"y\":0,\"z\":1,\"name\":\"Olga\",\"route\":[[2,0,1],["
                        "2,0,4]],\"yaw\":-0.785}");
    drive(shell, "press c");
    stroke(shell, -3, 3, -1, 3);
    assert_int_equal(part(shell, MAP, "entities")->count, 4);
    drive(shell, "press e");
    tap(shell, -2, 3);
    assert_int_equal(part(shell, MAP, "entities")->count, 3);
    drive(shell, "press i\n click \"Search the palette\"\n type bread\n press enter");
    tap(shell, 3, 3);
    assert_string_equal(json_text(part(shell, MAP, "items")),
                        "[{\"item\":\"bread\",\"x\":3,\"y\":1.2,\"z\":3}]");
    drive(shell, "press p");
    tap(shell, 4, -3);
    fill_in(shell, "name", "Ines");
    drive(shell, "press f4\n wait 2");
    const Actor *player = block_world_of(journey_realm(shell->game->journey))->player;
    assert_string_equal(player->name, "Ines");
    assert_true(player->body.position.x == 4 && player->body.position.z == -3);
    shell_destroy(shell);
}

static void triggers_entries_and_goals_have_forms(void **state) {
    (void)state;
    Shell *shell = in_section("Maps", SIGNS);
    drive(shell, "press n");
    tap(shell, 4, 4);
    drive(shell, "press t");
    stroke(shell, 1, 1, 2, 2);
    drive(shell, "click teleport\n click entry 2\n click Map");
    fill_in(shell, "title", "The yard");
    drive(shell, "click goals\n click \"Add to goals\"\n click \"Entry entry\"\n click Rename");
    answer(shell, "gate");
    assert_string_equal(json_text(part(shell, MAP, "triggers")),
                        "[{\"from\":[1,0,1],\"to\":[2,2,2],\"teleport\":\"gate\"}]");
    assert_string_equal(json_text(part(shell, MAP, "entries")),
                        "{\"gate\":{\"x\":4,\"y\":0,\"z\":4}}");
    assert_string_equal(part(shell, MAP, "title")->text, "The yard");
    assert_int_equal(part(shell, MAP, "goals")->count, 1);
    shell_destroy(shell);
}

static void a_preset_is_made_and_handed_out(void **state) {
    (void)state;
    Shell *shell = in_section("Presets", NULL);
    drive(shell, "click \"New preset\"");
    answer(shell, "kit");
    drive(shell, "click \"Search the catalogue\"\n type bread\n press enter");
    fill_in(shell, "itemInventory.bread", "7");
    DRIVE(shell,
          "click \"Search the catalogue\"\n press select-all\n press backspace\n click \"Add "
          "blocks\"\n click \"%s\"",
          block_at(shell, 0)->name);
    drive(shell, "click Maps\n click Selected\n click \"Select the player\"\n click \"Apply a "
                 "preset\"\n click kit");
    assert_non_null(strstr(json_text(part(shell, MAP, "player")),
                           "\"inventory\":{\"1\":1},\"itemInventory\":{\"bread\":7}"));
    DRIVE(shell, "click \"Remove %s\"", block_at(shell, 0)->name);
    assert_non_null(strstr(json_text(part(shell, MAP, "player")),
                           "\"inventory\":{},\"itemInventory\":{\"bread\":7}"));
    drive(shell, "click \"Clear the inventory\"");
    assert_non_null(strstr(json_text(part(shell, MAP, "player")), "\"itemInventory\":{}"));
    shell_destroy(shell);
}

static void maps_are_made_renamed_exported_imported_and_deleted(void **state) {
    (void)state;
    Shell *shell = in_section("Maps", NULL);
    Project *project = shell->editor->project;
    const char *original = text_of(shell, MAP), *folder = test_folder();
    drive(shell, "click \"All maps\"\n click \"Export this map\"");
    answer(shell, path_in(folder, "twin.json"));
    drive(shell, "click \"Import a map\"");
    answer(shell, path_in(folder, "twin.json"));
    assert_string_equal(text_of(shell, "maps/twin.json"), original);
    drive(shell, "click \"Clear this map\"\n click OK");
    assert_int_equal(part(shell, "maps/twin.json", "blocks")->count, 0);
    drive(shell, "click \"Delete this map\"\n click OK");
    assert_false(project_has(project, "maps/twin.json"));
    DRIVE(shell, "drop \"%s\"", test_write(folder, "list.json", span_of_text("[1]")));
    assert_true(shows(shell, "is not a map"));
    drive(shell, "click \"New map\"");
    answer(shell, "Default");
    assert_true(shows(shell, "already a map"));
    answer(shell, "cave");
    lay_out(shell);
    choose_block(shell, 1);
    tap(shell, 1, 1);
    assert_int_equal(part(shell, "maps/cave.json", "blocks")->count, 1);
    drive(shell, "click \"All maps\"\n click \"Load default\"\n click \"Rename this map\"");
    answer(shell, "yard");
    assert_string_equal(text_of(shell, "maps/yard.json"), original);
    assert_string_equal(part(shell, "rom.json", "first_map")->text, "yard");
    shell_destroy(shell);
}

static void a_painted_map_follows_its_blocks_through_a_rename(void **state) {
    (void)state;
    Shell *shell = in_section("Maps", SIGNS);
    int id = choose_block(shell, 2);
    tap(shell, 4, 0);
    drive(shell, "click Blocks\n click Lamp\n click Rename");
    answer(shell, "LIGHT");
    drive(shell, "click Maps");
    lay_out(shell);
    point_at(shell, 4, 0);
    assert_true(shows(shell, "Lamp · x 4, z 0"));
    assert_int_equal(id_at(shell, 4, 0, 0), id);
    drive(shell, "press undo\n press undo");
    assert_string_equal(text_of(shell, MAP), SIGNS);
    drive(shell, "press redo\n press redo");
    assert_int_equal(id_at(shell, 4, 0, 0), id);
    shell_destroy(shell);
}

static void maps_of_other_kinds_lead_to_their_own_sections(void **state) {
    (void)state;
    static const char *const WAYS[][3] = {
        {SOURCE_DIR "/roms/solar", "Edit the system", "Archetypes"},
        {SOURCE_DIR "/roms/lander", "Show the drawing", "Drawings"}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        fresh_home();
        Shell *shell = editing(WAYS[i][0]);
        DRIVE(shell, "click Maps\n click \"%s\"", WAYS[i][1]);
        assert_true(shows(shell, WAYS[i][2]));
        assert_false(shows(shell, "New map"));
        shell_destroy(shell);
    }
}

static void drag_on_stage(Shell *shell, Vec2 from, Vec2 to) {
    from = menu_stage_point_of(shell->editor, from);
    to = menu_stage_point_of(shell->editor, to);
    DRIVE(shell, "point %f %f\n down mouse-left\n point %f %f\n point %f %f\n up mouse-left",
          from.x, from.y, to.x, from.y, to.x, to.y);
}

static const Value *last_element(Shell *shell) {
    return last_of(value_get(last_of(part(shell, "config/menus.js", "menus")), "elements"));
}

static void a_menu_is_laid_out_on_the_stage_and_played(void **state) {
    (void)state;
    Shell *shell = in_section("Menus", NULL);
    drive(shell, "click \"New menu\"");
    answer(shell, "Hello");
    drive(shell, "click \"Esc opens it\"\n click \"A game starts with it\"\n click \"Add Input\"\n "
                 "press delete\n click \"Add Button\"");
    drag_on_stage(shell, vec2(640, 184), vec2(645, 343));
    assert_int_equal(value_number_at(last_element(shell), "x", 0), 0);
    assert_int_equal(value_number_at(last_element(shell), "y", 0), 320);
    drag_on_stage(shell, vec2(760, 368), vec2(840, 400));
    drive(shell, "wheel -3\n press x");
    assert_non_null(strstr(json_text(last_element(shell)),
                           "\"width\":320,\"height\":80,\"anchorX\":\"center\",\"y\":320,\"x\":40,"
                           "\"rotation\":15,\"flipX\":true"));
    drive(shell, "press undo\n press undo\n press undo");
    assert_int_equal(value_number_at(last_element(shell), "width", 0), 240);
    drive(shell, "click anchorX\n click left");
    assert_int_equal(value_number_at(last_element(shell), "x", 0), 520);
    fill_in(shell, "text", "Begin");
    drive(shell,
          "click action\n click close_menu\n click \"All menus\"\n click \"Rename this menu\"");
    answer(shell, "front");
    assert_string_equal(part(shell, "config/menus.js", "startMenu")->text, "front");
    drive(shell, "press f4\n wait 2");
    drive(shell, "click Begin\n press escape\n click Begin");
    assert_true(shell_is_playing(shell));
    drive(shell, "press f4\n click \"Delete this menu\"\n click OK");
    assert_null(part(shell, "config/menus.js", "startMenu"));
    shell_destroy(shell);
}

TEST(a_rom_that_opens_with_errors_can_be_painted) {
    fresh_home();
    const char *rom = copy_of(COURTYARD);
    test_write(rom, "data/" MAP, span_of_text(SIGNS));
    test_write(rom, "data/config/menus.js", span_of_text("export default {"));
    test_write(rom, "data/maps/torn.json", span_of_text("{\"blocks\": ["));
    test_write(rom, "data/maps/odd.json", span_of_text("{\"blocks\": [7], \"entities\": 1}"));
    Shell *shell = editing(rom);
    drive(shell, "click Maps");
    lay_out(shell);
    assert_null(project_preview(shell->editor->project).content);
    tap(shell, 2, 2);
    lay_out(shell);
    assert_string_not_equal(project_bytes(shell->editor->project, MAP).data, SIGNS);
    drive(shell, "click \"All maps\"\n click odd");
    lay_out(shell);
    tap(shell, 0, 0);
    assert_contains(project_bytes(shell->editor->project, "maps/odd.json").data, "\"entities\": 1");
    shell_destroy(shell);
}

int main(void) {
    if (!has_javascript())
        return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_is_one_step_and_a_small_diff),
        cmocka_unit_test(a_rom_that_opens_with_errors_can_be_painted),
        cmocka_unit_test(random_strokes_on_a_compact_map_play_as_painted),
        cmocka_unit_test(a_rectangle_is_one_box_and_layers_are_copied),
        cmocka_unit_test(creatures_items_and_the_spawn_are_placed_and_edited),
        cmocka_unit_test(triggers_entries_and_goals_have_forms),
        cmocka_unit_test(a_preset_is_made_and_handed_out),
        cmocka_unit_test(maps_are_made_renamed_exported_imported_and_deleted),
        cmocka_unit_test(a_painted_map_follows_its_blocks_through_a_rename),
        cmocka_unit_test(maps_of_other_kinds_lead_to_their_own_sections),
        cmocka_unit_test(a_menu_is_laid_out_on_the_stage_and_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
