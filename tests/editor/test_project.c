#include "editor/making.h"

#include "base/random.h"
#include "editor/content/types.h"
#include "editor/project/json_text.h"
#include "support/json.h"
#include "support/scripts.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static Project *open_project(const char *rom) {
    Error error;
    Project *project = project_open((ProjectDesc){rom, .recovers = true}, &error);
    assert_ok(project, &error);
    return project;
}

static void save(Project *project) {
    Error error;
    assert_ok(project_save(project, &error), &error);
}

static void set_field(Project *project, const char *file, const char *key, const char *field,
                      const Value *item) {
    const Value *all = project_value(project, file);
    project_begin(project, "Edit", NULL);
    project_set_value(project, file,
                      value_with(test_arena(), all, key,
                                 value_with(test_arena(), value_get(all, key), field, item)));
}

// As the editor does for a second.
static void tend(Project *project) {
    static double seconds;
    for (int i = 0; i < 60; i++)
        project_tend(project, seconds += 1.0 / 60);
}

static void check_saves_unchanged(const char *name, const char *original) {
    Project *project = open_project(name);
    const char **files = NULL, *copy = path_in(test_folder(), "copy");
    project_list(project, "", ".json .js", &files);
    // Every file is rewritten from an equal value, by way of another.
    array_each (file, files) {
        const Value *value = project_value(project, *file);
        assert_non_null(value);
        project_set_value(project, *file, value_new(test_arena(), VALUE_NULL));
        project_set_value(project, *file, value_copy(test_arena(), value));
    }
    arrfree(files);
    Error error;
    assert_ok(project_save_as(project, copy, &error), &error);
    save(project);
    project_close(project);
    assert_string_equal(RUN("diff", "-r", original, copy).out, "");
}

TEST(open_then_save_changes_no_byte) {
    fresh_home();
    const char **names = NULL;
    rom_list_bundled(test_arena(), &names);
    assert_true(array_count(names) >= 3);
    array_each (name, names)
        check_saves_unchanged(*name, path_in(SOURCE_DIR "/roms", *name));
    arrfree(names);
    if (has_javascript())
        check_saves_unchanged(COURTYARD, COURTYARD);
}

TEST(a_bundled_rom_is_only_saved_as_a_copy) {
    fresh_home();
    Project *project = open_project("lander");
    Error error;
    assert_false(project_save(project, &error));
    const char *taken = test_folder();
    test_write(taken, "notes.txt", span_of_text("mine"));
    assert_false(project_save_as(project, taken, &error));
    assert_contains(error.message, "is not empty");
    project_close(project);
}

TEST(one_edit_rewrites_only_its_own_text) {
    static const char *const CASES[][3] = {
        {"{\"a\": 1.50,  \"b\":2e0}", "{\"a\": 1.5, \"b\": 3}", "{\"a\": 1.50,  \"b\":3}"},
        {"\xEF\xBB\xBF{\r\n\t\"a\": \"\\u00e9\"\r\n}\r\n", "{\"a\": \"é\", \"b\": [1, 2]}",
         "\xEF\xBB\xBF{\r\n\t\"a\": \"\\u00e9\",\r\n\t\"b\": [1, 2]\r\n}\r\n"},
        {"{\"7\": 1, \"2\": 1, \"x\": 1}", "{\"7\": 5, \"2\": 1, \"x\": 1}",
         "{\"7\": 5, \"2\": 1, \"x\": 1}"},
        {"[\n  {\"k\": 1.0},\n  {\"k\": 2.0},\n  {\"k\": 3.0}\n]", "[{\"k\": 1}, {\"k\": 3}]",
         "[\n  {\"k\": 1.0},\n  {\"k\": 3.0}\n]"},
        {"{\"old\": {\"v\": 1.0 }, \"z\": 0}", "{\"new\": {\"v\": 1}, \"z\": 0}",
         "{\"new\": {\"v\": 1.0 }, \"z\": 0}"},
        {"{\"a\":[1],\"s\":\"]}\\\"\"}", "{\"a\": [1, {\"b\": 2}], \"s\": \"]}\\\"\"}",
         "{\"a\":[1,{\"b\":2}],\"s\":\"]}\\\"\"}"},
        {"{\"a\": 1, \"a\": 2}", "{\"a\": 3}", "{\"a\": 3}"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Buffer out = {0};
        json_patch(&out, span_of_text(CASES[i][0]), parsed(CASES[i][0]), parsed(CASES[i][1]));
        assert_string_equal(out.data, CASES[i][2]);
        buffer_free(&out);
    }
}

static const Value *mutated(Random *random, const Value *value) {
    Arena *arena = test_arena();
    int count = value_is_function(value) ? 0 : value_count(value);
    const Value *fresh =
        parsed(random_chance(random, 0.5) ? "{\"new\": [1, \"two\", {}]}" : "7.25");
    if (count == 0)
        return fresh;
    int index = random_int(random, 0, count - 1), other = random_int(random, 0, count - 1);
    const char *key = text_format(arena, "k%d", random_int(random, 0, 1 << 30));
    bool keyed = value->kind == VALUE_OBJECT;
    switch (random_int(random, 0, 7)) {
    case 0:
        return value_with_item(arena, value, index, NULL);
    case 1:
        return keyed ? value_with(arena, value, key, fresh)
                     : value_with_item(arena, value, count, fresh);
    case 2:
        return keyed ? value_with_key(arena, value, value->items[index].key, key)
                     : value_with_item(arena, value, index, fresh);
    case 3:
        return value_with_item(arena, value, index, value->items[other].value);
    default:
        return value_with_item(arena, value, index, mutated(random, value->items[index].value));
    }
}

TEST(random_edits_undo_redo_and_reopen_exactly) {
    skip_without_javascript();
    fresh_home();
    for (int seed = 0; seed < seeds_to_try(6); seed++) {
        const char *folder = copy_of(COURTYARD), **files = NULL;
        Project *project = open_project(folder);
        Random random = {(uint64_t)seed};
        uint64_t *hashes = NULL;
        project_list(project, "", ".json .js", &files);
        arrput(hashes, project_hash(project));
        for (int i = 0; i < 60; i++) {
            const char *file = files[random_int(&random, 0, array_count(files) - 1)];
            const Value *value = project_value(project, file);
            uint64_t serial = project_serial(project);
            project_begin(project, "Edit", NULL);
            if (i % 20 == 7)
                project_set_bytes(project, text_format(test_arena(), "notes/%d.txt", i),
                                  span_of_text(file));
            else if (i == 30)
                project_rename(project, "images/fern.png", "images/moved.png");
            else if (strstr(file, "factions")) // Named exports have no order to keep.
                project_set_value(project, file,
                                  value_with_item(test_arena(), value, i % 3,
                                                  mutated(&random, value->items[i % 3].value)));
            else
                project_set_value(project, file, mutated(&random, value));
            if (project_serial(project) != serial)
                arrput(hashes, project_hash(project));
        }
        for (int i = array_count(hashes) - 2; i >= 0; i--) {
            assert_non_null(project_undo(project));
            assert_true(project_hash(project) == hashes[i]);
        }
        assert_false(project_is_changed(project));
        for (int i = 1; project_redo(project); i++)
            assert_true(project_hash(project) == hashes[i]);
        save(project);
        Project *again = project_open((ProjectDesc){folder}, &(Error){0});
        assert_true(project_hash(again) == arrlast(hashes));
        array_each (file, files)
            assert_string_equal(json_text(project_value(again, *file)),
                                json_text(project_value(project, *file)));
        project_close(again);
        project_close(project);
        arrfree(files);
        arrfree(hashes);
    }
}

TEST(an_edited_module_keeps_its_source_and_its_functions_work_under_node) {
    skip_without_javascript();
    fresh_home();
    const char *folder = copy_of(COURTYARD), *file = "config/blocks.js";
    for (int round = 0; round < 2; round++) {
        Project *project = open_project(folder);
        if (round == 0) {
            project_set_value(
                project, file,
                value_with_key(test_arena(), project_value(project, file), "DOOR", "GATE"));
            set_field(project, file, "STONE", "onUse",
                      value_function(test_arena(), "", "(w) => typeof glint + w // typed", NULL));
        }
        set_field(project, file, "STONE", "maxHP", value_number(test_arena(), 70 + round));
        save(project);
        project_settle(project);
        assert_true(project_preview(project).serial == project_serial(project));
        project_close(project);
    }
    const char *text = text_in(folder, "data/config/blocks.js"),
               *old = text_in(COURTYARD, "data/config/blocks.js");
    assert_memory_equal(text, old, (size_t)(strstr(old, "export default") - old));
    assert_null(strstr(strstr(text, "Changes made") + 1, "Changes made"));
    assert_string_equal(
        under_node(span_of_text(text),
                   "(({STONE, GATE}) => { const gate = {type: GATE, x: 1, z: 1, solid: true};"
                   "GATE.onUse({blocks: [gate]}, {userData: {x: 1, z: 1, solid: true}});"
                   "return [STONE.maxHP, STONE.onUse('!'), gate.solid, Object.keys(m.default)[1]]; "
                   "})(m.default)"),
        "[71,\"function!\",false,\"GATE\"]");
    // Estatal rewrites the keywords as text, and runs the rest as a function.
    const char *body = json_text(value_text(test_arena(), text));
    assert_string_equal(
        under_node(span_of_text(""),
                   text_format(test_arena(),
                               "Function(%s.replace(/export default/, 'return'))().STONE.maxHP",
                               body)),
        "71");
}

TEST(shared_frozen_and_named_exports_change_only_where_they_were_edited) {
    skip_without_javascript();
    fresh_home();
    const char *folder = copy_of(COURTYARD);
    test_write(folder, "data/config/a.js",
               span_of_text("const s = Object.freeze({v: 1});\r\nexport default Object.freeze({A: "
                            "s, B: s}) // end"));
    test_write(folder, "data/config/b.js",
               span_of_text("export const N = 1, M = 2;\nexport const T = {x: {y: 1}};\nexport "
                            "function f() { return T.x.y; }"));
    Project *project = open_project(folder);
    set_field(project, "config/a.js", "A", "v", parsed("2"));
    set_field(project, "config/b.js", "T", "x", parsed("{\"y\": 5}"));
    project_set_value(
        project, "config/b.js",
        value_with(test_arena(), project_value(project, "config/b.js"), "N", parsed("9")));
    assert_string_equal(under_node(project_bytes(project, "config/a.js"), "m.default"),
                        "{\"A\":{\"v\":2},\"B\":{\"v\":1}}");
    assert_string_equal(under_node(project_bytes(project, "config/b.js"), "[m.N, m.M, m.f()]"),
                        "[9,2,5]");
    project_close(project);
}

TEST(a_file_that_cannot_be_read_is_never_overwritten_by_a_form) {
    fresh_home();
    const char *folder = copy_of(SOURCE_DIR "/roms/lander");
    test_write(folder, "config/style.json", span_of_text("{\"color\": "));
    Project *project = open_project(folder);
    project_set_value(project, "config/style.json", parsed("{}"));
    assert_false(project_is_changed(project));
    assert_string_equal(project_problems(project)->file, "config/style.json");
    project_close(project);
}

TEST(unsaved_work_survives_a_kill) {
    fresh_home();
    const char *folder = copy_of(SOURCE_DIR "/roms/lander");
    pid_t child = fork();
    if (child == 0) {
        Project *project = open_project(folder);
        project_set_bytes(project, "scripts/main.js", span_of_text("for (;;);"));
        project_remove(project, "rom.json");
        tend(project);
        raise(SIGKILL);
    }
    waitpid(child, NULL, 0);
    Project *project = open_project(folder);
    assert_string_equal(project_bytes(project, "scripts/main.js").data, "for (;;);");
    assert_false(project_has(project, "rom.json"));
    assert_null(project_conflict(project));
    assert_string_equal(RUN("diff", "-r", SOURCE_DIR "/roms/lander", folder).out, "");
    project_close(project);

    // It comes back as often as it is left, and asks if the file has moved on meanwhile.
    test_write(folder, "rom.json", span_of_text("{\"name\": \"Theirs\"}"));
    project = open_project(folder);
    assert_string_equal(project_conflict(project), "rom.json");
    project_resolve(project, "rom.json", false);
    save(project);
    project_close(project);
    project = open_project(folder);
    assert_false(project_is_changed(project));
    assert_string_equal(project_name(project), "Theirs");
    project_close(project);
}

TEST(a_save_that_fails_loses_nothing) {
    fresh_home();
    const char *folder = copy_of(SOURCE_DIR "/roms/lander");
    Project *project = open_project(folder);
    project_set_bytes(project, "notes/a.txt", span_of_text("kept"));
    test_write(folder, "notes", span_of_text("a file where the folder should go"));
    Error error;
    assert_false(project_save(project, &error));
    project_close(project);
    project = open_project(folder);
    assert_string_equal(project_bytes(project, "notes/a.txt").data, "kept");
    project_close(project);
}

TEST(outside_edits_apply_within_a_second_unless_broken_or_in_conflict) {
    fresh_home();
    const char *folder = copy_of(SOURCE_DIR "/roms/lander");
    Project *project = open_project(folder);
    test_write(folder, "rom.json", span_of_text("{\"name\": \"Outside\"}"));
    test_write(folder, "images/new.png", test_read(COURTYARD "/data/images/fern.png"));
    tend(project);
    assert_string_equal(project_name(project), "Outside");
    assert_non_null(project_image(project, "images/new.png"));
    assert_false(project_is_changed(project));

    test_write(folder, "rom.json", span_of_text("{\n\"name\": \"Broken"));
    tend(project);
    project_settle(project);
    assert_string_equal(project_preview(project).rom->info.name, "Outside");
    assert_contains(project_problems(project)->message, "last good version");
    assert_int_equal(project_problems(project)->line, 2);

    test_write(folder, "rom.json", span_of_text("{\"name\": \"Mended\"}"));
    tend(project);
    assert_null(project_conflict(project));
    project_set_value(project, "rom.json", parsed("{\"name\": \"Mine\"}"));
    test_write(folder, "rom.json", span_of_text("{\"name\": \"Theirs too\"}"));
    assert_false(project_save(project, &(Error){0}));
    assert_contains(text_in(folder, "rom.json"), "Theirs too");
    project_resolve(project, "rom.json", true);
    save(project);
    assert_contains(text_in(folder, "rom.json"), "Mine");
    project_close(project);
}

TEST(importing_an_export_gives_back_the_same_rom) {
    skip_without_javascript();
    fresh_home();
    const char *folder = copy_of(COURTYARD), *first = path_in(test_folder(), "a.zip"),
               *second = path_in(test_folder(), "b.zip");
    test_write(folder, "data/audio/Master.bank", span_of_text("unknown"));
    Project *project = open_project(folder);
    set_field(project, "config/blocks.js", "STONE", "myOwnField", parsed("[1]"));
    Error error;
    assert_false(project_export(project, path_in(folder, "inside.zip"), &error));
    assert_ok(project_export(project, first, &error), &error);
    Project *again = open_project(first);
    const char **files = NULL;
    project_list(project, "", NULL, &files);
    array_each (file, files) {
        Span bytes = project_bytes(project, *file);
        assert_int_equal(project_bytes(again, *file).size, bytes.size);
        assert_memory_equal(project_bytes(again, *file).data, bytes.data, bytes.size);
    }
    arrfree(files);
    assert_true(project_has(again, "config/ui.json") &&
                project_has(again, "config/inventory-presets.json"));
    assert_contains(json_text(project_value(again, "editor-manifest.json")),
                    "{\"counts\":{\"blocks\":");
    assert_ok(project_export(again, second, &error), &error);
    assert_int_equal(RUN("cmp", first, second).status, 0);
    project_close(again);
    project_close(project);
}

TEST(each_template_gives_a_sound_rom_whose_files_all_have_a_type) {
    for (const char *const *name = TEMPLATE_NAMES; *name; name++) {
        const char *folder = path_in(test_folder(), "my-game"), **files = NULL;
        assert_int_equal(APSIS("new", folder, "--from", *name).status, 0);
        assert_int_equal(APSIS("new", folder, "--from", *name).status, 2);
        Project *project = project_open((ProjectDesc){folder}, &(Error){0});
        assert_int_equal(array_count(project_problems(project)), 0);
        assert_string_equal(project_preview(project).rom->info.id, "my-game");
        assert_contains(text_in(folder, "scripts/apsis.d.ts"), "declare");
        assert_contains(text_in(folder, ".vscode/settings.json"), "./schemas/blocks.schema.json");
        assert_non_null(value_get(project_value(project, "schemas/rom.schema.json"), "properties"));
        project_list(project, "", ".json", &files);
        array_each (file, files)
            if (!content_type_of(*file, project_value(project, *file)) &&
                !strstr(*file, "schemas/") && !strstr(*file, "jsconfig"))
                fail_msg("%s has no row in CONTENT_TYPES", *file);
        arrfree(files);
        project_close(project);
    }
}

TEST(the_reference_of_content_is_current) {
    check_current("docs/reference/content.md", content_write_reference);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_then_save_changes_no_byte),
        cmocka_unit_test(a_bundled_rom_is_only_saved_as_a_copy),
        cmocka_unit_test(one_edit_rewrites_only_its_own_text),
        cmocka_unit_test(random_edits_undo_redo_and_reopen_exactly),
        cmocka_unit_test(an_edited_module_keeps_its_source_and_its_functions_work_under_node),
        cmocka_unit_test(shared_frozen_and_named_exports_change_only_where_they_were_edited),
        cmocka_unit_test(a_file_that_cannot_be_read_is_never_overwritten_by_a_form),
        cmocka_unit_test(unsaved_work_survives_a_kill),
        cmocka_unit_test(a_save_that_fails_loses_nothing),
        cmocka_unit_test(outside_edits_apply_within_a_second_unless_broken_or_in_conflict),
        cmocka_unit_test(importing_an_export_gives_back_the_same_rom),
        cmocka_unit_test(each_template_gives_a_sound_rom_whose_files_all_have_a_type),
        cmocka_unit_test(the_reference_of_content_is_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
