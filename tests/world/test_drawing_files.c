#include "base/random.h"
#include "drawn.h"

TEST(names_and_shapes_are_found_as_inkscape_leaves_them) {
    new_folder();
    test_write(
        folder, "Doodads.svg",
        span_of_text("<svg xmlns:i='http://www.inkscape.org/namespaces/inkscape'><g id='g12' "
                     "i:label='Hero' class='st0 ship'><rect width='9' height='9'/></g></svg>"));
    draw_map("<g id='bounds'><circle r='1000'/></g>", "", "", "");
    start(folder, "a");
    assert_at(thing_position(ship()), 0, -970, 1e-6);
}

TEST(a_copy_of_the_ground_does_not_hide_its_depth) {
    for (int deep = 0; deep < 2; deep++) {
        play_map(FLAT, deep ? "depth='50'" : "",
                 "<path id='hill' d='M0 0q300-400 600 0v99H0z'/></g><g id='Visual'><use "
                 "href='#hill'/><path d='M0 0q300-400 600 0'/><path d='M0 0v-50'/>",
                 "");
        assert_int_equal(here()->map->visual.count, deep ? 1 : 3);
    }
}

TEST(a_planet_that_is_only_grouped_does_not_flicker) {
    new_folder();
    test_write(folder, "SPACE.svg",
               span_of_text("<svg><g id='Cosmos'><g id='BASE'><circle id='path81' r='9'/><rect "
                            "id='rect83' width='5' height='5'/></g></g></svg>"));
    start(folder, NULL);
    assert_int_equal(here()->map->visual.count, 2);
    list_each (part, here()->map->visual)
        assert_null(part->cell);
}

TEST(a_wrapped_folder_of_bare_drawings_is_a_game) {
    const char *outer = test_folder();
    test_write(outer, "My game/Doodads.svg", span_of_text(DOODADS));
    test_write(outer, "My game/ridge.svg", test_read(SAMPLES "/ridge.svg"));
    start(outer, NULL);
    assert_string_equal(here()->realm.map->name, "ridge");
}

static void assert_advised(const char *element, const char *words) {
    start(folder, "a");
    array_each (problem, rom->problems.items)
        if (strstr(problem->message, element) && strstr(problem->message, words))
            return;
    fail_msg("no warning for %s says: %s", element, words);
}

TEST(what_loads_but_would_not_work_gets_a_warning) {
    new_folder();
    draw_map(FLAT, "", "<rect id='roof' y='-1200' width='2000' height='300' depth='9'/>",
             "<circle id='Stome_01' r='1'/><circle id='Gun2' r='1'/><circle id='spawn' r='1'/>");
    const char *advice[][2] = {{"Physical", "no `gravity`"}, {"roof", "layer itself"},
                               {"Stome_01", "Stone_01"},     {"Gun2", "Gun_01"},
                               {"spawn", "wrong layer"},     {"bounds", "inside the ground"},
                               {"<svg>", "shows no ground"}};
    EACH_OF (each, advice, COUNT_OF(advice))
        assert_advised((*each)[0], (*each)[1]);
    test_write(folder, "Doodads.svg",
               span_of_text("<svg><g id='Hero' class='ship'><rect id='Hero:visual' width='9' "
                            "height='9' thrust='5'/></g><circle id='Can' class='fuel' r='5'/>"
                            "<g id='Gun'><circle id='Gun:visual' r='5'/></g><g id='Hut' "
                            "class='rock'><circle id='Hut:physical' r='5'/></g></svg>"));
    const char *more[][2] = {{"Hero:visual", "bright stroke"},
                             {"Hero:visual", "own group"},
                             {"Can", "Ctrl+G"},
                             {"Gun", "`class`"},
                             {"Hut", "Hut:visual"}};
    EACH_OF (each, more, COUNT_OF(more))
        assert_advised((*each)[0], (*each)[1]);
}

TEST(animations_follow_their_dope_sheets_or_their_cells) {
    start(SAMPLES, "ridge");
    const ArtPart *flames = content.drawings->hero->exhaust.items; // cell 1, and then cell 0
    for (int frame = 0; frame < 6; frame++) {
        assert_int_equal(art_cell_shows(flames[0].cell, 0.08 * frame + 0.04), frame % 3 != 0);
        assert_int_equal(art_cell_shows(flames[1].cell, 0.08 * frame + 0.04), frame % 3 != 2);
    }
    play_with_overworld("{}");
    const ArtPart *cells = here()->map->visual.items + 1;
    assert_true(art_cell_shows(cells[1].cell, 0.4) && !art_cell_shows(cells[0].cell, 0.4));
    assert_true(art_cell_shows(cells[0].cell, 0.6) && art_cell_shows(cells[1].cell, 1.1));
}

TEST(a_mistake_is_named_with_its_element_and_line) {
    static const struct {
        const char *zones, *attributes, *objects, *element, *words;
        int line;
    } CASES[] = {
        {"", "", "", "Zones", "no `bounds`", 2},
        {"", "", FLAT, "bounds", "wrong layer", 4},
        {FLAT "<circle id='spawn' cy='400' r='1'/>", "", "", "spawn", "outside", 2},
        {"<rect id='Bounds' width='99' height='99'/>", "", "", "Bounds", "\"bounds\"", 2},
        {"<circle id='bounds' r='99' camera='fixed'/>", "", "", "bounds", "\"FIXED\"", 2},
        {FLAT, "Gravity='2'", "", "Physical", "spelt `gravity`", 3},
        {FLAT, "gravity='2,5'", "", "Physical", "no comma", 3},
        {FLAT, "", "</g><g id='Visuel'>", "Visuel", "spelt \"Visual\"", 4},
        {FLAT, "", "<circle id='gun_01' r='1'/>", "gun_01", "spelt \"Gun\"", 4},
        {FLAT, "", "<g id='x' dope_sheet='{0},{0'><path id='c0'/></g>", "x", "in braces", 4},
        {FLAT, "", "<g id='x' dope_sheet='{0},{7}'><path id='c0'/></g>", "x", "cell 7", 4},
    };
    EACH_OF (each, CASES, COUNT_OF(CASES)) {
        Error error;
        new_folder();
        draw_map(each->zones, each->attributes, "", each->objects);
        assert_false(open_rom(folder, &error));
        assert_contains(error.message, text_format(test_arena(), "id=\"%s\"", each->element));
        assert_contains(error.message, each->words);
        assert_int_equal(error.line, each->line);
    }
    Error error;
    folder = test_folder();
    draw_map(FLAT, "", "", "");
    assert_false(open_rom(folder, &error));
    assert_contains(error.message, "draw the ship in it");
}

TEST(maps_that_inkscape_has_rewritten_play_the_same) {
    const char *names[] = {"source", "saved", "plain", "grouped", "ungrouped", "rotated", "paths"};
    int like[] = {0, 0, 0, 3, 3, 5, 5};
    double reaches[COUNT_OF(names)][100];
    for (int i = 0; i < COUNT_OF(names); i++) {
        new_folder();
        test_write(folder, "a.svg",
                   test_read(text_format(test_arena(), SOURCE_DIR "/tests/data/inkscape/%s.svg",
                                         names[i])));
        start(folder, "a");
        array_each (problem, rom->problems.items)
            assert_contains(problem->message, "shows no ground");
        assert_near(thing_angle(&here()->things[1]), i >= 5 ? 30 * DEGREE : 0, 1e-6);
        for (int k = 0; k < 100; k++) {
            FieldHit hit = {.distance = 2000};
            field_raycast(&here()->field, STOPS_SHOTS, vec3(k * 10 + 3.3, -300, 0), vec3(0, 1, 0),
                          2000, &hit);
            reaches[i][k] = hit.distance;
            assert_near(hit.distance, reaches[like[i]][k], 0.5);
        }
    }
}

TEST(the_template_is_a_game) {
    start(SOURCE_DIR "/docs/template", NULL);
    assert_int_equal(rom->problems.warning_count, 0);
    assert_int_equal(here()->map->reactors, 1);
    drift(600);
    assert_true(ship()->body.touching && !ship()->gone);
}

TEST(a_fill_that_is_too_tangled_is_refused_by_name_but_a_stroke_is_not) {
    Buffer points = {0};
    Random random = {1};
    for (int i = 0; i < 6000; i++)
        buffer_print(&points, " %d", random_int(&random, 0, 999));
    for (int filled = 0; filled < 2; filled++) {
        Error error;
        new_folder();
        draw_map(FLAT, "", "",
                 text_format(test_arena(), "<path id='wool' stroke='red' fill='%s' d='M%s'/>",
                             filled ? "red" : "none", points.data));
        assert_int_equal(open_rom(folder, &error), !filled);
        if (filled)
            assert_contains(error.message, "id=\"wool\"> is too tangled");
    }
    buffer_free(&points);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_shapes_are_found_as_inkscape_leaves_them),
        cmocka_unit_test(a_copy_of_the_ground_does_not_hide_its_depth),
        cmocka_unit_test(a_planet_that_is_only_grouped_does_not_flicker),
        cmocka_unit_test(a_wrapped_folder_of_bare_drawings_is_a_game),
        cmocka_unit_test(what_loads_but_would_not_work_gets_a_warning),
        cmocka_unit_test(animations_follow_their_dope_sheets_or_their_cells),
        cmocka_unit_test(a_mistake_is_named_with_its_element_and_line),
        cmocka_unit_test(maps_that_inkscape_has_rewritten_play_the_same),
        cmocka_unit_test(the_template_is_a_game),
        cmocka_unit_test(a_fill_that_is_too_tangled_is_refused_by_name_but_a_stroke_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, close_game);
}
