#include "editor/making.h"
#include "world/fauna/forms.h"
#include "world/ruins/forms.h"

#include "support/scripts.h"

static const char *module_text(Shell *shell, const char *name) {
    Project *project = shell->editor->project;
    return json_text(project_value(project, project_module(project, name)));
}

static void with_ctrl(Shell *shell, const char *key) {
    drive(shell, text_format(test_arena(), "down ctrl\n press %s\n up ctrl", key));
}

TEST(a_run_of_typing_is_one_step_and_one_save_writes_every_file) {
    const char *folder = new_rom();
    Shell *shell = editing(folder);
    uint64_t before = project_hash(shell->editor->project);
    drive(shell,
          "click name\n type A\n type b\n type c\n click Blocks\n click maxHP\n type 4\n type 2");
    assert_true(shows(shell, "Unsaved"));
    drive(shell, "press undo\n press undo");
    assert_true(project_hash(shell->editor->project) == before);
    assert_false(shows(shell, "42") || shows(shell, "Unsaved"));
    drive(shell, "press redo\n press redo");
    with_ctrl(shell, "s");
    assert_contains(text_in(folder, "rom.json"), "\"Abc\"");
    assert_contains(text_in(folder, "config/blocks.json"), "\"maxHP\": 42");
    // A value that is not allowed says why, and changes nothing.
    drive(shell, "click opacity\n type 7");
    assert_true(shows(shell, "It must be from 0 to 1."));
    assert_false(project_is_changed(shell->editor->project));
    drive(shell, "click \"Reset maxHP\"");
    assert_null(strstr(module_text(shell, "blocks"), "maxHP"));
    shell_destroy(shell);
}

TEST(new_forgets_the_old_path_and_asks_about_unsaved_work) {
    const char *old = new_rom(), *fresh = path_in(test_folder(), "second");
    Shell *shell = editing(old);
    drive(shell, "click name\n type Changed\n click New\n click Cancel");
    assert_true(shows(shell, "Changed"));
    drive(shell, "click New\n click Discard\n click Empty");
    answer(shell, old);
    assert_true(shows(shell, "is not empty"));
    answer(shell, fresh);
    drive(shell, "click description\n type Newer\n click Save\n click \"Leave the editor\"");
    assert_contains(text_in(fresh, "rom.json"), "Newer");
    assert_contains(text_in(old, "rom.json"), "\"Game\"");
    assert_int_equal(shell->screen, SCREEN_LAUNCHER);
    shell_destroy(shell);
    shell = editing(old);
    assert_false(project_is_changed(shell->editor->project));
    shell_destroy(shell);
}

TEST(closing_the_window_twice_keeps_the_unsaved_work) {
    const char *folder = new_rom();
    Shell *shell = editing(folder);
    drive(shell, "click name\n type Kept\n press f4\n wait 2\n quit");
    assert_true(shows(shell, "Save your changes?") && !shell->done);
    drive(shell, "quit");
    assert_true(shell->done);
    shell_destroy(shell);
    shell = editing(folder);
    assert_true(shows(shell, "Recovered") && shows(shell, "Kept"));
    shell_destroy(shell);
}

TEST(each_bundled_game_is_play_tested_with_its_unsaved_changes) {
    fresh_home();
    Shell *shell = shell_create((ShellDesc){.editor = &EDITOR_HOOKS});
    for (const char *const *name = (const char *[]){"Bunker", "Lander", "Solar", NULL}; *name;
         name++) {
        drive(shell, text_format(test_arena(),
                                 "click \"Edit %s\"\n click name\n type Trial\n press f4\n wait 3",
                                 *name));
        assert_int_equal(shell->screen, SCREEN_WORLD);
        assert_string_equal(shell->rom->info.name, "Trial");
        drive(shell, "press f4");
        assert_int_equal(shell->screen, SCREEN_EDITOR);
        drive(shell, "click \"Leave the editor\"\n click Discard");
    }
    assert_int_equal(file_info(in_home("saves")).kind, FILE_ABSENT);
    shell_destroy(shell);
}

TEST(renaming_a_texture_updates_every_reference_and_deleting_shows_them) {
    const char *folder = new_rom();
    test_write(folder, "config/menus.json",
               span_of_text("{\"menus\": {\"m\": {\"elements\": [{\"spriteKey\": \"grass\", "
                            "\"text\": \"grass\"}]}}}"));
    test_write(folder, "config/npcs.json",
               span_of_text("{\"A\": {\"frames\": {\"walk\": [\"stone\", \"grass\"]}}}"));
    test_write(folder, "maps/other.json",
               span_of_text("{\"player\": {\"portraitTextureKey\": \"grass\"}, \"blocks\": []}"));
    test_write(folder, "scripts/lib.js", span_of_text("export const key = 'grass';"));
    Shell *shell = editing(folder);
    Project *project = shell->editor->project;
    uint64_t before = project_hash(project);
    drive(shell, "click UI\n click ui_player_face\n click grass\n click Textures\n click grass\n "
                 "click Rename");
    answer(shell, "stone");
    assert_true(shows(shell, "already a texture"));
    answer(shell, "lawn");
    assert_true(shows(shell, "scripts/lib.js still has"));
    assert_contains(module_text(shell, "blocks"), "\"all\":\"lawn\"");
    assert_contains(module_text(shell, "menus"), "\"spriteKey\":\"lawn\",\"text\":\"grass\"");
    assert_contains(module_text(shell, "npcs"), "[\"stone\",\"lawn\"]");
    assert_contains(project_bytes(project, "config/ui.json").data, "\"ui_player_face\": \"lawn\"");
    assert_contains(project_bytes(project, "maps/other.json").data, "lawn");
    drive(shell, "wait 1s\n click Delete");
    assert_true(shows(shell, "• GRASS in Blocks") && shows(shell, "• maps/other.json"));
    drive(shell, "click OK");
    assert_null(strstr(module_text(shell, "textures"), "lawn"));
    drive(shell, "click Undo\n click Undo\n click Undo");
    assert_true(project_hash(project) == before);
    shell_destroy(shell);
}

TEST(renaming_a_block_or_a_faction_leaves_bunker_sound) {
    fresh_home();
    Shell *shell = editing("bunker");
    const char *const PICKS[] = {"click Blocks\n click Concrete", "click Factions\n click Wreckers",
                                 "click Items\n click Shells", "click Creatures"};
    EACH_OF (pick, &PICKS[0], COUNT_OF(PICKS)) {
        drive(shell, text_format(test_arena(), "%s\n click Rename", *pick));
        answer(shell, text_format(test_arena(), "other %d", (int)(pick - PICKS)));
    }
    project_settle(shell->editor->project);
    array_each (problem, project_problems(shell->editor->project))
        fail_msg("%s %s", problem->file, problem->message);
    assert_null(strstr(module_text(shell, "factions"), "wreckers"));
    shell_destroy(shell);
}

TEST(the_matrix_changes_one_way_or_both_and_follows_deletion) {
    Shell *shell = editing(new_rom());
    drive(shell, "click Factions\n click \"New faction\"");
    answer(shell, "Red gang");
    drive(shell,
          "click \"red_gang to player\"\n down shift\n click \"red_gang to player\"\n up shift");
    assert_contains(module_text(shell, "factions"),
                    "\"player\":{\"player\":\"friendly\",\"red_gang\":\"neutral\"}");
    drive(shell, "press delete");
    assert_null(strstr(module_text(shell, "factions"), "red_gang"));
    shell_destroy(shell);
}

TEST(a_dropped_picture_becomes_a_texture_and_a_bad_one_is_refused) {
    Shell *shell = editing(new_rom());
    drive(shell, text_format(test_arena(), "drop \"%s\"",
                             test_write(test_folder(), "fake.png", span_of_text("no"))));
    assert_false(project_is_changed(shell->editor->project));
    drive(shell, "drop \"" COURTYARD "/data/images/fern.png\"\n click Items\n click \"New item\"");
    answer(shell, "Leaf");
    drive(shell, "click textureKey\n click fern");
    assert_contains(
        module_text(shell, "items"),
        "\"uiTextureKey\":\"fern\",\"dropTextureKey\":\"fern\",\"handTextureKey\":\"fern\"");
    drive(shell, "click handTextureKey\n click stone\n click textureKey\n click grass");
    assert_contains(module_text(shell, "items"),
                    "\"dropTextureKey\":\"grass\",\"handTextureKey\":\"stone\"");
    shell_destroy(shell);
}

TEST(a_problem_and_a_search_lead_to_their_places) {
    const char *folder = new_rom();
    test_write(
        folder, "config/npcs.json",
        span_of_text(
            "{\"A\": {}, \"B\": {\"name\": \"Second\", \"frames\": {\"ticks\": \"many\"}}}"));
    Shell *shell = editing(folder);
    drive(shell, "press f4");
    assert_int_equal(shell->screen, SCREEN_EDITOR);
    drive(shell, "click config/npcs.json\n click frames.ticks\n type 5\n wait 1s");
    assert_true(shows(shell, "No problems"));
    with_ctrl(shell, "f");
    drive(shell, "type stone\n press enter\n click name\n type Rock");
    assert_contains(module_text(shell, "blocks"), "\"id\":2,\"name\":\"Rock\"");
    shell_destroy(shell);
}

TEST(any_of_thousands_of_rows_can_be_reached) {
    const char *folder = new_rom();
    Buffer json = {0};
    for (int i = 0; i < 3000; i++)
        buffer_print(&json, "%s{\"key\": \"t%d\", \"url\": \"images/grass.svg\"}%s", i ? "," : "[",
                     i, i == 2999 ? "]" : "");
    test_write(folder, "config/textures.json", buffer_span(&json));
    buffer_free(&json);
    Shell *shell = editing(folder);
    drive(shell, "click Textures\n click t3\n press down");
    assert_false(shows(shell, "t2999"));
    for (int i = 0; i < 30; i++)
        drive(shell, "wheel -100");
    drive(shell,
          "click t2999\n click \"Search textures\"\n type T1234\n press enter\n click Delete");
    assert_null(strstr(module_text(shell, "textures"), "\"t1234\""));
    shell_destroy(shell);
}

TEST(raw_json_counts_only_when_it_is_sound_and_applied) {
    Shell *shell = editing(new_rom());
    drive(shell, "click Config\n click Raw\n click JSON\n press select-all\n type "
                 "\"{\\\"GRAVITY\\\": 0.5\"");
    assert_true(shows(shell, "is not valid JSON"));
    assert_false(try_steps(shell, "click Apply", &(Error){0}));
    drive(shell, "type \", \\\"MINE\\\": 3}\"\n click Apply\n click JSON\n type x\n click Reset\n "
                 "click Form\n click MINE\n type 4");
    assert_string_equal(module_text(shell, "config"), "{\"GRAVITY\":0.5,\"MINE\":4}");
    shell_destroy(shell);
}

TEST(every_file_of_every_bundled_game_has_a_form_that_changes_nothing_by_itself) {
    fresh_home();
    for (const char *const *name = TEMPLATE_NAMES + 1; *name; name++) {
        Shell *shell = editing(*name);
        const char **files = NULL;
        project_list(shell->editor->project, "", ".json", &files);
        drive(shell, "click Config\n click \"Search files\"");
        array_each (file, files) {
            drive(
                shell,
                text_format(test_arena(),
                            "click \"Search files\"\n press select-all\n type \"%s\"\n press enter",
                            *file));
            assert_true(shows(shell, "Raw"));
        }
        assert_false(project_is_changed(shell->editor->project));
        arrfree(files);
        shell_destroy(shell);
    }
}

TEST(the_text_editor_indents_selects_and_keeps_line_endings) {
    const char *folder = new_rom();
    test_write(folder, "scripts/main.js", span_of_text("if (1) {\r\n}\r\n"));
    Shell *shell = editing(folder);
    drive(shell, "click Scripts\n click Text\n down ctrl\n press home\n up ctrl\n press end\n "
                 "press enter\n type \"é();x\"\n"
                 "press backspace\n press home\n down shift\n press end\n up shift\n press copy");
    assert_string_equal(ui_take_copied(shell->ui), "é();");
    drive(shell,
          "press select-all\n press tab\n press right\n press up\n press end\n press delete");
    assert_string_equal(project_bytes(shell->editor->project, "scripts/main.js").data,
                        "    if (1) {\r\n        é();    }\r\n");
    drive(shell, "press select-all\n type \"f(() => {\"\n press enter\n type \"g();\"\n press "
                 "enter\n type \"}\"\n type \");\"");
    assert_string_equal(project_bytes(shell->editor->project, "scripts/main.js").data,
                        "f(() => {\n    g();\n});");
    shell_destroy(shell);
}

TEST(a_runaway_script_is_stopped_with_its_line_and_no_work_is_lost) {
    skip_without_javascript();
    Shell *shell = editing(new_rom());
    drive(shell, "click Scripts\n click \"New script\"\n click Console\n type \"var n = 6\"\n "
                 "press enter\n type \"n * 7\"\n press enter");
    assert_true(shows(shell, "Hello!") && shows(shell, "42"));
    drive(shell, "click Text\n press select-all\n type \"\\nlet = = 1;\"\n wait 1s");
    assert_true(shows(shell, "Line 2:"));
    drive(shell, "press select-all\n type \"\\nevents.on('start', () => {\\nfor (let n = 0;;) "
                 "Math.abs(n++);});\"\n press f4\n wait 2\n press f4\n click Log");
    assert_true(shows(shell, "scripts/main.js:3"));
    assert_contains(project_bytes(shell->editor->project, "scripts/main.js").data, "Math.abs");
    shell_destroy(shell);
}

TEST(a_typed_hook_makes_a_module_that_a_slip_cannot_break) {
    skip_without_javascript();
    const char *folder = new_rom();
    Shell *shell = editing(folder);
    drive(shell, "click Blocks\n click Script\n click onUse\n press select-all\n type \"(a) => a "
                 "+\"\n click Save");
    shell_destroy(shell);
    assert_int_equal(file_info(path_in(folder, "config/blocks.json")).kind, FILE_ABSENT);
    assert_int_equal(APSIS("check", folder).status, 0);
    shell = editing(folder);
    drive(shell, "click Blocks\n click onUse\n press select-all\n press right");
    assert_true(shows(shell, "Line "));
    drive(shell, "type \" 1\"");
    assert_string_equal(under_node(project_bytes(shell->editor->project, "config/blocks.js"),
                                   "m.default.GRASS.onUse(2)"),
                        "3");
    shell_destroy(shell);
}

TEST(a_function_edited_in_a_form_still_knows_itself_by_name) {
    skip_without_javascript();
    fresh_home();
    Shell *shell = editing(COURTYARD);
    drive(shell, "click Blocks\n press down\n click onUse\n press select-all\n type \"(other) => "
                 "other === swing\"");
    assert_string_equal(under_node(project_bytes(shell->editor->project, "config/blocks.js"),
                                   "m.default.DOOR.onUse(m.default.DOOR.onUse)"),
                        "true");
    shell_destroy(shell);
}

TEST(a_conflict_asks_which_version_to_keep) {
    const char *folder = new_rom();
    Shell *shell = editing(folder);
    drive(shell, "click name\n type Mine");
    test_write(folder, "rom.json", span_of_text("{\"name\": \"Outside\"}"));
    drive(shell, "wait 1s\n click \"Take theirs\"");
    assert_true(shows(shell, "Outside"));
    drive(shell, "click Undo");
    assert_true(shows(shell, "Mine"));
    shell_destroy(shell);
}

TEST(any_rom_can_gain_a_drawing_a_star_system_an_animal_and_a_ruin) {
    const char *folder = new_rom();
    Shell *shell = editing(folder);
    drive(shell, "click Maps\n click \"All maps\"\n click \"New drawing\"");
    answer(shell, "pond");
    drive(shell, "click \"New star system\"");
    answer(shell, "stars");
    project_settle(shell->editor->project);
    drive(shell, "click System\n click Wildlife\n click \"New animal\"");
    answer(shell, "deer");
    drive(shell, "click Ruins\n click \"New ruin\"");
    answer(shell, "keep");
    Error error;
    assert_ok(project_save(shell->editor->project, &error), &error);
    shell_destroy(shell);
    Rom *rom = rom_open(folder, &error);
    const Content *content = content_read(rom);
    assert_ok(problems_pass(&rom->problems, &error), &error);
    assert_int_equal(content->world.fauna->forms.count, 1);
    assert_int_equal(content->world.ruins->ruins.count, 1);
    for (const MapKind *const *kind = MAP_KINDS; *kind; kind++) {
        const char *map = maps_first_of_kind(rom, &content->world.maps, *kind)->name;
        Journey *journey = journey_create(&content->world, (WorldDesc){map}, &error);
        assert_ok(journey, &error);
        journey_destroy(journey);
    }
    rom_close(rom);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_rom_can_gain_a_drawing_a_star_system_an_animal_and_a_ruin),
        cmocka_unit_test(a_run_of_typing_is_one_step_and_one_save_writes_every_file),
        cmocka_unit_test(new_forgets_the_old_path_and_asks_about_unsaved_work),
        cmocka_unit_test(closing_the_window_twice_keeps_the_unsaved_work),
        cmocka_unit_test(each_bundled_game_is_play_tested_with_its_unsaved_changes),
        cmocka_unit_test(renaming_a_texture_updates_every_reference_and_deleting_shows_them),
        cmocka_unit_test(renaming_a_block_or_a_faction_leaves_bunker_sound),
        cmocka_unit_test(the_matrix_changes_one_way_or_both_and_follows_deletion),
        cmocka_unit_test(a_dropped_picture_becomes_a_texture_and_a_bad_one_is_refused),
        cmocka_unit_test(a_problem_and_a_search_lead_to_their_places),
        cmocka_unit_test(any_of_thousands_of_rows_can_be_reached),
        cmocka_unit_test(raw_json_counts_only_when_it_is_sound_and_applied),
        cmocka_unit_test(
            every_file_of_every_bundled_game_has_a_form_that_changes_nothing_by_itself),
        cmocka_unit_test(the_text_editor_indents_selects_and_keeps_line_endings),
        cmocka_unit_test(a_runaway_script_is_stopped_with_its_line_and_no_work_is_lost),
        cmocka_unit_test(a_typed_hook_makes_a_module_that_a_slip_cannot_break),
        cmocka_unit_test(a_function_edited_in_a_form_still_knows_itself_by_name),
        cmocka_unit_test(a_conflict_asks_which_version_to_keep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
