// Parts and blueprints as people write them, rightly and wrongly.
#include "ships.h"
#include "support/json.h"

static const char *problems_of(const char *text) {
    Problems problems = {0};
    Blueprint blueprint;
    const char *path = test_write(test_folder(), "ship.json", span_of_text(text)), *all = "";
    bool read = blueprint_load(test_arena(), no_parts(), path, &problems, &blueprint);
    assert_int_equal(read, problems.error_count == 0);
    array_each (problem, problems.items)
        all = text_format(test_arena(), "%s%s\n", all, problem->message);
    problems_free(&problems);
    return all;
}

static const char *with_part(const char *fields, const char *placements) {
    return requote(text_format(test_arena(),
                               "{'catalogue': {'pod': {'type': 'bridge', %s}}, 'parts': [%s]}",
                               fields, placements));
}

#define POD "'cells': ['+-+', '|B|', '+-+']"

TEST(a_malformed_part_is_named_with_its_row_and_column) {
    static const char *const CASES[][2] = {
        {"'cells': ['+-+', '|?|', '+-+']", "part 'pod', cells row 2, column 2: '?' is not a cell"},
        {"'cells': ['+-+', '|Bx', '+-+']", "row 2, column 3: 'x' is not an edge"},
        {"'cells': ['+-+', '|B|', 'b-+']", "row 3, column 1: 'b' is not a corner"},
        {"'cells': ['+-+', '\\tB|', '+-+']", "row 2, column 1: a tab"},
        {"'cells': ['+─+', '|B|', '+-+']", "row 1, column 2: a character beyond plain ASCII"},
        {"'cells': ['+-+', '|B|']", "row 3, column 1: a row is missing"},
        {"'cells': ['+-+', '|B|c', '+-+']", "row 2, column 4: the picture must end"},
        {"'cells': ['+-+', '|.|', '+-+']", "the part has none"},
        {"'cells': ['', '', '']", "there is no cell"},
        {"'cells': 'B'", "catalogue.pod.cells must be a list"},
        {POD ", 'points': [[3, 0]]", "part 'pod', points[0] is at row 0, column 3"},
        {POD ", 'root': [0, 1e99]", "root is at row 1e+99, column 0"},
        {POD ", 'root': 3", "root must be written [column, row]"},
        {"'cells': ['+-+', '|#|', '+-+'], 'points': [[0, 0]]", "crew cannot enter"},
        {POD ", 'rooms': {'bb': 'x'}", "rooms.bb must be named by one letter"},
        {POD ", 'specs': {'mass': -1}", "catalogue.pod.specs.mass is -1"},
        {POD ", 'bridge': {'torqe': 1}", "did you mean 'torque'"},
        {POD ", 'model': 3", "catalogue.pod.model must be"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(problems_of(with_part(CASES[i][0], "")), requote(CASES[i][1]));
}

TEST(a_misspelt_type_gets_a_warning) {
    assert_contains(
        problems_of(requote("{'catalogue': {'a': {'type': 'Fuel tank', " POD "}}, 'parts': []}")),
        "does nothing; did you mean \"fuel_tank\"");
}

TEST(short_rows_stray_spaces_and_an_empty_model_are_fine) {
    assert_string_equal(problems_of(with_part("'cells': ['+-+ ', '|B', ''], 'model': {}", "")), "");
    const Part *own = part_with("gun", "+-+-+/|g G|/+ + +/|g G|/+-+-+", "\"specs\": {\"arc\": 90}");
    assert_true(own->root.x == 1 && own->root.y == 1 && part_cell(own, own->root)->console);
    assert_near(vec3_distance(own->core_centre, vec3(1.5, 1, 0)), 0, 0);
    assert_int_equal(own->specs.depth, 1);
}

TEST(a_malformed_placement_is_named_with_its_place) {
    assert_contains(problems_of(with_part(POD, "{'part': 'pdo', 'x': 3, 'y': 4}")),
                    "parts[0], at column 3, row 4, is \"pdo\", which is not a known part");
    assert_contains(problems_of(with_part(POD, "{'part': 'pod', 'x': 0, 'y': 0, 'rotation': 45}")),
                    "rotation must be 0, 90, 180 or 270");
    assert_contains(problems_of(with_part(POD, "{'part': 'pod', 'x': 0.5, 'y': 1e9}")),
                    "parts[0].y is 1000000000");
    assert_contains(problems_of("{\"format\": 2, \"parts\": 7}"), "update Apsis");
    assert_contains(problems_of("[]"), "must be");
}

TEST(limits_give_a_refusal) {
    Buffer many = {0};
    for (int i = 0; i <= BLUEPRINT_MAX_PARTS; i++)
        buffer_print(&many, "%s{}", i ? "," : "");
    assert_contains(problems_of(with_part(POD, many.data)), "more than 20000 parts");
    buffer_free(&many);
    const char *wide = text_format(test_arena(), "'cells': ['', '%131s', '']", "");
    assert_contains(problems_of(with_part(wide, "")), "at most 64 cells each way");
    Error error;
    Blueprint far = BLUEPRINT({part("bridge", "+-+/|B|/+-+"), BLUEPRINT_MAX_COORDINATE + 1});
    assert_false(blueprint_save(&far, text_format(test_arena(), "%s/a", test_folder()), &error));
    assert_int_equal(error.code, ERROR_LIMIT);
}

TEST(saving_keeps_own_parts_and_unknown_fields) {
    const char *path = test_write(
        test_folder(), "ship.json",
        span_of_text(requote("{'name': 'Ёж', 'paint': [1], 'catalogue': {'pod': {'type': 'bridge', "
                             "'note': 5, " POD "}}, 'parts': [{'part': 'pod', 'x': -2, 'y': 3, "
                             "'rotation': -90, 'mirror': true, 'stage': 4, 'tag': 'a'}]}")));
    Problems problems = {0};
    Blueprint blueprint;
    Error error;
    assert_true(blueprint_load(test_arena(), no_parts(), path, &problems, &blueprint));
    blueprint.parts.items[0].mirror = false;
    assert_ok(blueprint_save(&blueprint, path, &error), &error);
    assert_true(blueprint_load(test_arena(), no_parts(), path, &problems, &blueprint));
    const Placement *own = &blueprint.parts.items[0];
    assert_true(own->x == -2 && own->y == 3 && own->turns == 3 && !own->mirror && own->stage == 4);
    assert_string_equal(blueprint.name, "Ёж");
    assert_string_equal(value_get(own->source, "tag")->text, "a");
    assert_non_null(value_get(blueprint.source, "paint"));
    assert_contains(test_read(path).data, "\"note\": 5");
    problems_free(&problems);
}

static const char *rom_error(const char *folder, ShipCatalogue *catalogue) {
    Error error = {0};
    Rom *rom = rom_open(folder, &error);
    assert_ok(rom, &error);
    if (!ship_catalogue_read(rom, catalogue))
        error = rom->problems.first_error;
    rom_close(rom);
    return text_copy(test_arena(), error.message);
}

TEST(a_roms_parts_and_ships_are_checked) {
    const char *folder = test_folder();
    ShipCatalogue catalogue;
    test_write(folder, "rom.json", span_of_text("{}"));
    assert_string_equal(rom_error(folder, &catalogue), "");
    assert_near(catalogue.rules.cell_size, 1, 0);
    test_write(folder, "parts/pod.json", span_of_text(requote("{'type': 'bridge', " POD "}")));
    test_write(folder, "ships/one.json",
               span_of_text(requote("{'parts': [{'part': 'pod', 'x': 0, 'y': 0}]}")));
    assert_string_equal(rom_error(folder, &catalogue), "");
    assert_true(catalogue.parts.count == 1 && catalogue.ships.count == 1);
    test_write(folder, "ships/none.json", span_of_text("{\"parts\": []}"));
    assert_contains(rom_error(folder, &catalogue), "no bridge");
    test_write(folder, "parts/two.json",
               span_of_text(requote("{'type': 'x', 'research': {'needs': ['pods']}, " POD "}")));
    assert_contains(rom_error(folder, &catalogue), "did you mean \"pod\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_malformed_part_is_named_with_its_row_and_column),
        cmocka_unit_test(a_misspelt_type_gets_a_warning),
        cmocka_unit_test(short_rows_stray_spaces_and_an_empty_model_are_fine),
        cmocka_unit_test(a_malformed_placement_is_named_with_its_place),
        cmocka_unit_test(limits_give_a_refusal),
        cmocka_unit_test(saving_keeps_own_parts_and_unknown_fields),
        cmocka_unit_test(a_roms_parts_and_ships_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
