// Second thoughts: what is in use is renamed, renumbered, deleted or half typed, and nothing is
// lost.
#include "editor/making.h"

#include "base/random.h"
#include "editor/frame/frame.h"
#include "support/scripts.h"

#define FERN COURTYARD "/data/images/fern.png"

static void write_text(const char *folder, const char *file, const char *text) {
    test_write(folder, file, span_of_text(text));
}

static void assert_sound(Shell *shell) {
    project_settle(shell->editor->project);
    array_each (problem, project_problems(shell->editor->project))
        fail_msg("%s %s", problem->file, problem->message);
}

static void rename_record(Shell *shell, const char *to) {
    drive(shell, "click Rename");
    answer(shell, to);
}

TEST(maps_and_inventories_follow_a_new_id) {
    const char *folder = new_rom();
    write_text(folder, "config/blocks.json", "{\"A\": {\"id\": 1}, \"B\": {}, \"C\": {}}");
    write_text(folder, "config/npcs.json", "{\"N\": {\"id\": 1, \"inventory\": {\"1\": 2}}}");
    write_text(folder, "maps/default.json",
               "{\"entities\": [{\"npcTypeId\": 1, \"x\": 0, \"y\": 1, \"z\": 0}], \"blocks\": ["
               "{\"x\": 0, \"y\": 0.5, \"z\": 0, \"typeId\": 1},"
               "{\"x\": 1, \"y\": 0.5, \"z\": 0, \"typeId\": 3}]}");
    Shell *shell = editing(folder);
    drive(shell, "click Blocks\n click \"Change the id\"");
    answer(shell, "one");
    assert_true(shows(shell, "a whole number"));
    answer(shell, "3");
    assert_true(shows(shell, "C has that id"));
    answer(shell, "12");
    assert_contains(text_of(shell, "maps/default.json"), "\"typeId\": 12}");
    assert_contains(text_of(shell, "maps/default.json"), "\"npcTypeId\": 1,");
    assert_contains(text_of(shell, "config/npcs.json"), "{\"12\": 2}");
    // C has its number only by counting, and must keep it when B goes.
    drive(shell, "press undo\n click B\n click Delete");
    assert_string_equal(json_text(part(shell, "config/blocks.json", "C")), "{\"id\":3}");
    shell_destroy(shell);
}

TEST(sounds_follow_a_rename_and_scripts_are_pointed_out) {
    const char *folder = new_rom();
    write_text(folder, "config/npcs.json", "{\"SLIME\": {\"name\": \"Slime\"}}");
    write_text(folder, "config/audio.json",
               "{\"events\": {\"death:SLIME\": \"\", \"door:SLIME\": \"\"}}");
    write_text(folder, "scripts/main.js", "events.on('death:SLIME', () => {});");
    write_text(folder, "config/menus.json",
               "{\"menus\": {\"m\": {\"elements\": [{\"script\": \"api.spawn('SLIME')\"}]}}}");
    Shell *shell = editing(folder);
    drive(shell, "click Creatures");
    rename_record(shell, "Green ooze");
    assert_true(shows(shell, "scripts/main.js still has \"SLIME\""));
    assert_true(shows(shell, "config/menus.json still has \"SLIME\""));
    assert_string_equal(json_text(part(shell, "config/audio.json", "events")),
                        "{\"death:GREEN_OOZE\":\"\",\"door:SLIME\":\"\"}");
    assert_contains(text_of(shell, "config/npcs.json"), "\"Green ooze\"");
    drive(shell, "click Factions");
    rename_record(shell, "Us");
    assert_true(shows(shell, "looks for a faction called PLAYER"));
    shell_destroy(shell);
}

TEST(exits_music_and_triggers_follow_maps_entries_and_ids) {
    const char *folder = new_rom();
    write_text(folder, "config/audio.json", "{\"events\": {\"music:default\": \"\"}}");
    write_text(folder, "maps/default.json",
               "{\"kind\": \"blocks\", \"entries\": {\"door\": {\"x\": 1, \"y\": 0, \"z\": 1}},"
               " \"goals\": [{\"id\": \"g\", \"text\": \"Go\"}], \"triggers\": ["
               "{\"id\": \"a\", \"on\": \"start\", \"goal\": \"g\"},"
               "{\"id\": \"ab\", \"on\": \"start\", \"after\": [\"a\"]}]}");
    write_text(folder, "maps/other.json",
               "{\"kind\": \"blocks\", \"entries\": {\"door\": {\"x\": 1, \"y\": 0, \"z\": 1}},"
               " \"triggers\": [{\"on\": \"start\", \"exit\": \"Default\", \"entry\": \"door\"},"
               "{\"on\": \"start\", \"exit\": \"other\", \"entry\": \"door\"}]}");
    Shell *shell = editing(folder);
    drive(shell, "click Maps\n wait 2\n click Map\n click goals\n click goals[0]");
    fill_in(shell, "goals[0].id", "win");
    drive(shell, "click \"Trigger a\"");
    fill_in(shell, "id", "first");
    drive(shell, "click Map\n click \"Entry door\"");
    rename_record(shell, "gate");
    drive(shell, "click \"All maps\"\n click \"Delete this map\"");
    assert_true(shows(shell, "• maps/other.json"));
    drive(shell, "click Cancel\n click \"Rename this map\"");
    answer(shell, "yard");
    assert_contains(text_of(shell, "maps/other.json"), "\"exit\": \"yard\", \"entry\": \"gate\"");
    assert_contains(text_of(shell, "maps/other.json"), "\"exit\": \"other\", \"entry\": \"door\"");
    assert_contains(text_of(shell, "maps/yard.json"), "\"goal\": \"win\"");
    assert_contains(text_of(shell, "maps/yard.json"), "\"after\": [\"first\"]");
    assert_contains(text_of(shell, "config/audio.json"), "music:yard");
    assert_sound(shell);
    shell_destroy(shell);
}

TEST(everything_in_solar_can_be_renamed) {
    static const char *const TABS[][2] = {{"Materials", "config/materials.json"},
                                          {"Contracts", "config/contracts.json"},
                                          {"Archetypes", "config/archetypes.json"},
                                          {"Species", "config/flora.json"},
                                          {"Wildlife", "config/fauna.json"}};
    fresh_home();
    Shell *shell = editing("solar");
    drive(shell, "click System");
    for (int tab = 0; tab < COUNT_OF(TABS); tab++) {
        DRIVE(shell, "click %s", TABS[tab][0]);
        for (int i = 0; i < project_value(shell->editor->project, TABS[tab][1])->count; i++) {
            rename_record(shell, text_format(test_arena(), "x%d_%d", tab, i));
            drive(shell, "press down");
        }
        assert_sound(shell);
    }
    drive(shell, "click Parts\n click \"Search parts\"\n type Bridge\n press enter\n click Delete");
    assert_true(shows(shell, "• ships/"));
    shell_destroy(shell);
}

TEST(raw_text_is_undone_and_recovered_but_never_saved) {
    const char *folder = new_rom(), *copy = path_in(test_folder(), "copy");
    Shell *shell = editing(folder);
    drive(shell, "click name\n type Kept\n click Config\n click Raw\n click JSON\n press "
                 "select-all\n type \"{\\\"GRAVITY\\\": 0.\"\n press undo");
    assert_false(shows(shell, "not applied"));
    assert_string_equal(project_name(shell->editor->project), "Kept");
    drive(shell, "press redo\n click Save");
    assert_true(shows(shell, "waits in Config") && shows(shell, "Unsaved"));
    assert_sound(shell);
    drive(shell, "click ROM\n click \"Save to a folder\"");
    answer(shell, copy);
    shell_destroy(shell);
    assert_int_equal(RUN("grep", "-r", "GRAVITY\": 0.$", folder, copy).status, 1);
    shell = editing(copy);
    drive(shell, "click Config\n click Raw\n click JSON\n press select-all\n press right\n type "
                 "\"5}\"\n click Apply\n click Save");
    assert_string_equal(text_in(copy, "config/config.json"), "{\"GRAVITY\": 0.5}");
    assert_false(project_is_changed(shell->editor->project));
    shell_destroy(shell);
}

TEST(a_function_edited_as_raw_text_is_what_gets_saved) {
    skip_without_javascript();
    const char *folder = new_rom();
    write_text(folder, "config/items.js", "export default {A: {use: () => 1}};\n");
    Shell *shell = editing(folder);
    drive(shell,
          "click Config\n click Items 2\n click Raw\n click JSON\n press select-all\n press copy");
    char *text = text_copy(test_arena(), ui_take_copied(shell->ui));
    *strchr(text, '1') = '2';
    DRIVE(shell, "type %s\n click Apply", json_text(value_text(test_arena(), text)));
    assert_string_equal(
        under_node(project_bytes(shell->editor->project, "config/items.js"), "m.default.A.use()"),
        "2");
    shell_destroy(shell);
}

TEST(a_portrait_a_background_and_an_alias_are_uploaded_and_taken_away) {
    Shell *shell = editing(new_rom());
    drive(shell, "click Maps\n wait 2\n click Selected\n click \"Select the player\"\n click "
                 "\"Upload portraitTextureKey\"");
    answer(shell, FERN);
    assert_contains(text_of(shell, "maps/default.json"), "\"portraitTextureKey\": \"fern\"");
    drive(shell, "click Menus\n click \"New menu\"");
    answer(shell, "title");
    drive(shell, "click \"Upload backgroundSpriteKey\"");
    answer(shell, SOURCE_DIR "/README.md");
    assert_null(strstr(text_of(shell, "config/menus.json"), "backgroundSpriteKey"));
    drive(shell, "click \"Upload backgroundSpriteKey\"");
    answer(shell, FERN);
    assert_contains(text_of(shell, "config/menus.json"), "\"backgroundSpriteKey\": \"fern_2\"");
    drive(shell, "click UI\n click \"Upload sensed_hostile\"");
    answer(shell, FERN);
    assert_contains(text_of(shell, "config/textures.json"), "sensed_hostile");
    drive(shell, "click \"Clear sensed_hostile\"");
    assert_null(strstr(text_of(shell, "config/textures.json"), "sensed_hostile"));
    assert_sound(shell);
    drive(shell, "click Assets\n click \"Import a drawing\"");
    answer(shell, FERN);
    assert_true(shows(shell, "cannot be imported"));
    shell_destroy(shell);
}

TEST(the_hud_is_laid_out_on_the_stage) {
    Shell *shell = editing(new_rom());
    drive(shell, "click Menus\n click \"The HUD\"\n click \"Add Text\"");
    fill_in(shell, "text", "Mind the gap");
    assert_false(project_has(shell->editor->project, "config/menus.json"));
    drive(shell, "press f4\n wait 2");
    assert_true(shell_is_playing(shell) && shows(shell, "Mind the gap"));
    drive(shell, "press f4\n click Menu\n click \"All menus\"\n click \"New menu\"");
    answer(shell, "pause");
    assert_int_equal(part(shell, "config/menus.json", "menus")->count, 1);
    assert_null(part(shell, "config/ui-layout.json", "menus"));
    assert_sound(shell);
    shell_destroy(shell);
}

TEST(sculpting_starts_on_the_system_that_was_chosen_in_maps) {
    fresh_home();
    const char *folder = copy_of(SOURCE_DIR "/roms/solar");
    write_text(folder, "maps/twin.json", text_in(folder, "maps/default.json"));
    Shell *shell = editing(folder);
    drive(shell, "click Maps\n click twin\n click \"Sculpt its ground\"");
    assert_true(shows(shell, "maps/twin.json"));
    shell_destroy(shell);
}

// It keeps below the top bar, and picks no files.
static void fumble(Shell *shell, Random *random) {
    static const char *const STEPS[] = {"press delete",
                                        "press enter",
                                        "press escape",
                                        "type 7",
                                        "type a",
                                        "type -",
                                        "press undo",
                                        "press redo",
                                        "press down",
                                        "press backspace",
                                        "wheel -3",
                                        "press v",
                                        "press t",
                                        "press n",
                                        "press c",
                                        "press e",
                                        "down ctrl\n press d\n up ctrl"};
    const Dialog *dialog = &shell->editor->frame->dialog;
    int x = 160 + random_int(random, 0, 1120), y = 56 + random_int(random, 0, 630);
    if (dialog->stage == DIALOG_ASKING && dialog->ask.kind == ASK_NAME)
        answer(shell, text_format(test_arena(), "%s%d", x % 4 ? "n" : "", y));
    if (dialog->stage == DIALOG_ASKING)
        drive(shell, dialog->ask.kind == ASK_YES ? "click OK" : "click Cancel");
    else if (shell->editor->frame->held_errand)
        drive(shell, "click Cancel");
    else if (shell->screen != SCREEN_EDITOR)
        drive(shell, "press f4");
    else if (random_chance(random, 0.3))
        drive(shell, STEPS[random_int(random, 0, COUNT_OF(STEPS) - 1)]);
    else
        DRIVE(shell, "point %d %d\n down mouse-left\n point %d %d\n up mouse-left", x, y,
              x + (y % 5 ? 0 : 40), y);
}

TEST(whatever_is_fumbled_in_any_section_can_be_undone_and_redone) {
    fresh_home();
    Random random = {1};
    // The courtyard's config is JavaScript, and with no engine for that there is little to change.
    Shell *shell = editing(has_javascript() ? COURTYARD : new_rom());
    Project *project = shell->editor->project;
    uint64_t before = project_hash(project);
    for (const SectionRow *row = SECTIONS + 1; row->section; row++) {
        for (int i = 0; i < 40; i++) {
            editor_show(shell->editor, row->section);
            shell_describe(shell);
            fumble(shell, &random);
        }
        dialog_cancel(shell->editor);
        project_settle(project);
    }
    uint64_t after = project_hash(project);
    int steps = 0;
    while (project_undo(project))
        steps++;
    assert_true(after != before);
    assert_true(project_hash(project) == before);
    while (steps-- > 0)
        project_redo(project);
    assert_true(project_hash(project) == after);
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_fumbled_in_any_section_can_be_undone_and_redone),
        cmocka_unit_test(maps_and_inventories_follow_a_new_id),
        cmocka_unit_test(sounds_follow_a_rename_and_scripts_are_pointed_out),
        cmocka_unit_test(exits_music_and_triggers_follow_maps_entries_and_ids),
        cmocka_unit_test(everything_in_solar_can_be_renamed),
        cmocka_unit_test(raw_text_is_undone_and_recovered_but_never_saved),
        cmocka_unit_test(a_function_edited_as_raw_text_is_what_gets_saved),
        cmocka_unit_test(a_portrait_a_background_and_an_alias_are_uploaded_and_taken_away),
        cmocka_unit_test(the_hud_is_laid_out_on_the_stage),
        cmocka_unit_test(sculpting_starts_on_the_system_that_was_chosen_in_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
