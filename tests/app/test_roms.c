// `apsis new`, `check` and `pack`, on copies of the bundled games.
#include "support/check.h"
#include "support/program.h"

#include "host/file.h"

#include <stdlib.h>
#include <unistd.h>

static const char *inside(const char *folder, const char *name) {
    return text_format(test_arena(), "%s/%s", folder, name);
}

static const char *copy_of_solar(void) {
    const char *copy = inside(test_folder(), "my game");
    assert_int_equal(RUN("cp", "-R", inside(SOURCE_DIR, "roms/solar"), copy).status, 0);
    return copy;
}

static void edit(const char *rom, const char *file, const char *from, const char *to) {
    const char *text = test_read(inside(rom, file)).data, *at = strstr(text, from);
    assert_non_null(at);
    test_write(rom, file,
               span_of_text(text_format(test_arena(), "%.*s%s%s", (int)(at - text), text, to,
                                        at + strlen(from))));
}

static void assert_same_bytes(const char *path, const char *other_path) {
    Span bytes = test_read(path), other = test_read(other_path);
    assert_int_equal(bytes.size, other.size);
    assert_memory_equal(bytes.data, other.data, bytes.size);
}

TEST(solar_has_no_problems) {
    Outcome outcome = APSIS("check", "solar", "--json");
    const Value *report = outcome_json(outcome), *counts = value_get(report, "counts");
    assert_int_equal(outcome.status, 0);
    assert_true(value_get(report, "ok")->boolean);
    assert_int_equal(value_get(report, "problems")->count, 0);
    assert_true(value_get(counts, "archetypes")->number == 7);
    const char *const present[] = {"maps", "blocks", "items", "npcs", "factions", "fauna"};
    for (int i = 0; i < COUNT_OF(present); i++)
        assert_true(value_get(counts, present[i])->number > 0);
}

TEST(a_map_with_a_seed_of_its_own_is_reported_by_that_seed) {
    const char *well = SOURCE_DIR "/examples/well";
    Outcome outcome =
        APSIS("run", well, "--map", "planet", "--seed", "3", "--ticks", "1", "--json");
    assert_true(value_get(outcome_json(outcome), "seed")->number == 7);
}

TEST(one_check_lists_every_problem) {
    const char *rom = copy_of_solar();
    edit(rom, "maps/default.json", "\"voxel\": 1.5", "\"voxel\": 0, \"voxle\": 1");
    edit(rom, "config/archetypes.json", "\"iron\"", "\"irn\"");
    test_write(rom, "maps/second.json", span_of_text("{\n\"kind\": }"));
    Outcome outcome = APSIS("check", rom);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "default.json: error: voxel is 0, but must be from 0.5 to 4");
    assert_contains(outcome.out, "default.json: warning: voxle is not a known setting");
    assert_contains(outcome.out, "canyon.ores[1].material is \"irn\"");
    assert_contains(outcome.out, "second.json:2: error: is not valid JSON");
    assert_contains(outcome.out, "has 3 errors and 1 warning.");

    const Value *problems = value_get(outcome_json(APSIS("check", rom, "--json")), "problems");
    assert_int_equal(problems->count, 4);
    const Value *syntax = problems->items[0].value, *first = problems->items[1].value;
    assert_string_equal(value_get(first, "level")->text, "error");
    assert_string_equal(value_get(first, "file")->text, inside(rom, "config/archetypes.json"));
    assert_int_equal(value_get(first, "line")->kind, VALUE_NULL);
    assert_true(value_get(syntax, "line")->number == 2);
}

TEST(one_fault_gives_one_error) {
    static const char *const FAULTS[][4] = {
        {"config/materials.json", "{", "{,", "materials.json:1: error"},
        {"config/archetypes.json", "{", "{,", "archetypes.json:1: error"},
        {"rom.json", "\"default\"", "\"defalt\"", "did you mean \"default\"?"},
        {"maps/default.json", "\"radius\": 0", "\"radius\": 10", "must be at least 26"},
        {"maps/default.json", "[\"canyon\", \"dune\"]", "[]", "home.archetypes has 0 entries"},
        {"maps/default.json", "\"Ae\"", "\"\"", "names.first[0] must be from 1 to 12 bytes"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        const char *rom = copy_of_solar();
        edit(rom, FAULTS[i][0], FAULTS[i][1], FAULTS[i][2]);
        Outcome outcome = APSIS("check", rom);
        assert_contains(outcome.out, FAULTS[i][3]);
        assert_contains(outcome.out, "has 1 error and 0 warnings.");
    }
}

TEST(a_rom_that_cannot_be_opened_still_gives_json) {
    Outcome outcome =
        APSIS("check", test_write(test_folder(), "a.zip", span_of_text("?")), "--json");
    const Value *report = outcome_json(outcome);
    assert_int_equal(outcome.status, 1);
    assert_false(value_get(report, "ok")->boolean);
    assert_contains(value_get(value_get(report, "problems")->items[0].value, "message")->text,
                    "cannot be opened as a zip");
}

TEST(packing_depends_only_on_names_and_contents) {
    const char *out = test_folder(), *rom = copy_of_solar();
    test_write(rom, ".secrets", span_of_text("not for players"));
    assert_int_equal(APSIS("pack", "solar", "-o", inside(out, "a.zip")).status, 0);
    setenv("TZ", "NZST-12", 1);
    assert_int_equal(APSIS("pack", rom, "-o", inside(out, "b.zip")).status, 0);
    assert_int_equal(APSIS("pack", inside(out, "b.zip"), "-o", inside(out, "c.zip")).status, 0);
    assert_same_bytes(inside(out, "a.zip"), inside(out, "b.zip"));
    assert_same_bytes(inside(out, "a.zip"), inside(out, "c.zip"));
    assert_string_equal(APSIS("check", inside(out, "c.zip"), "--json").out,
                        APSIS("check", "solar", "--json").out);
}

TEST(a_rom_with_errors_is_not_packed) {
    const char *rom = copy_of_solar(),
               *zip = test_write(test_folder(), "a.zip", span_of_text("old"));
    edit(rom, "maps/default.json", "\"voxel\": 1.5", "\"voxel\": 0");
    Outcome outcome = APSIS("pack", rom, "-o", zip);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "voxel is 0");
    assert_string_equal(test_read(zip).data, "old");
}

TEST(packing_never_writes_into_its_input) {
    const char *rom = copy_of_solar(), *out = test_folder();
    assert_int_equal(symlink(rom, inside(out, "link")), 0);
    assert_int_equal(APSIS("pack", rom, "-o", inside(rom, "rom.json")).status, 2);
    assert_int_equal(APSIS("pack", rom, "-o", inside(out, "link/game.zip")).status, 2);
    assert_int_equal(RUN("diff", "-r", rom, inside(SOURCE_DIR, "roms/solar")).status, 0);

    const char *zip = inside(out, "a.zip"), *draft = file_draft_path(test_arena(), zip);
    assert_int_equal(APSIS("pack", rom, "-o", draft).status, 0);
    assert_int_equal(APSIS("pack", draft, "-o", draft).status, 2);
    assert_int_equal(APSIS("pack", draft, "-o", zip).status, 2);
    assert_int_equal(APSIS("check", draft).status, 0);
}

TEST(packing_warns_of_a_damaged_picture) {
    const char *rom = copy_of_solar();
    test_write(rom, "images/outpost.svg", span_of_text("<svg"));
    assert_contains(APSIS("pack", rom, "-o", inside(test_folder(), "a.zip")).err, "outpost.svg");
}

TEST(a_new_rom_that_runs_out_of_room_can_be_started_again) {
    const char *folder = test_folder(), *head = test_write(folder, ".git/HEAD", span_of_text("a"));
    Outcome cut = RUN("sh", "-c", "trap '' XFSZ; ulimit -f 8; \"$0\" new \"$1\" --from solar",
                      BUILD_DIR "/apsis", folder);
    assert_contains(cut.err, "cannot write");
    assert_int_equal(APSIS("new", folder, "--from", "lander").status, 0);
    assert_string_equal(test_read(head).data, "a");
}

TEST(a_new_rom_never_goes_among_other_files) {
    const char *folder = test_folder(), *mine = test_write(folder, "rom.json", span_of_text("a"));
    assert_contains(APSIS("new", inside(folder, "absent/..")).err, "is not empty");
    assert_string_equal(test_read(mine).data, "a");
}

static void use_decimal_commas(void) {
    const char *locales = test_folder();
    if (RUN("localedef", "-i", "de_DE", "-f", "ISO-8859-1", inside(locales, "de_DE")).status != 0)
        skip();
    setenv("LOCPATH", locales, 1);
    setenv("LC_ALL", "de_DE", 1);
    assert_string_equal(RUN("locale", "decimal_point").out, ",\n");
}

TEST(a_decimal_comma_locale_changes_nothing) {
    const char *rom = copy_of_solar();
    edit(rom, "maps/default.json", "\"voxel\": 1.5", "\"voxel\": 0.25");
    Outcome played = APSIS("run", "solar", "--seed", "7", "--ticks", "30", "--json");
    use_decimal_commas();
    assert_contains(APSIS("check", rom).out, "voxel is 0.25, but must be from 0.5 to 4");
    assert_int_equal(played.status, 0);
    assert_string_equal(APSIS("run", "solar", "--seed", "7", "--ticks", "30", "--json").out,
                        played.out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solar_has_no_problems),
        cmocka_unit_test(a_map_with_a_seed_of_its_own_is_reported_by_that_seed),
        cmocka_unit_test(one_check_lists_every_problem),
        cmocka_unit_test(one_fault_gives_one_error),
        cmocka_unit_test(a_rom_that_cannot_be_opened_still_gives_json),
        cmocka_unit_test(packing_depends_only_on_names_and_contents),
        cmocka_unit_test(a_rom_with_errors_is_not_packed),
        cmocka_unit_test(packing_never_writes_into_its_input),
        cmocka_unit_test(packing_warns_of_a_damaged_picture),
        cmocka_unit_test(a_new_rom_that_runs_out_of_room_can_be_started_again),
        cmocka_unit_test(a_new_rom_never_goes_among_other_files),
        cmocka_unit_test(a_decimal_comma_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
