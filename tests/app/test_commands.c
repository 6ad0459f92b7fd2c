// The command line, and `run` and `shot`, as a user types them.
#include "host/image.h"
#include "play/driver.h"
#include "support/program.h"

#include "app/cli.h"
#include "base/simd.h"

static const char TAPE[] = SOURCE_DIR "/tests/data/walk_and_dig.tape";
#define SLOT_1 "saves/solar/slot1.save"

static const char *hash_of(Outcome outcome) {
    return value_get(outcome_json(outcome), "hash")->text;
}

static void assert_refused(Outcome outcome, int status, const char *part) {
    assert_contains(outcome.err, part);
    assert_int_equal(outcome.status, status);
    assert_string_equal(outcome.out, "");
    if (status == STATUS_BAD_CONTENT)
        assert_string_equal(strchr(outcome.err, '\n'), "\n");
}

static void assert_holds(const char *path, Span bytes) {
    Span now = test_read(path);
    assert_int_equal(now.size, bytes.size);
    assert_memory_equal(now.data, bytes.data, bytes.size);
}

TEST(every_command_has_help_and_a_place_in_the_manual) {
    const char *manual = test_read(SOURCE_DIR "/docs/reference/command-line.md").data;
    const char *overview = APSIS("--help").out;
    int count = 0;
    for (const char *at = overview; (at = strstr(at + 1, "\n  apsis "));) {
        const char *word = at + strlen("\n  apsis ");
        const char *name = text_from_span(test_arena(), (Span){word, strcspn(word, " ")});
        Outcome help = APSIS(name, "--help");
        assert_int_equal(help.status, 0);
        assert_contains(help.out, name[0] == '[' ? "ROM" : "--threads N");
        assert_string_equal(APSIS("help", name).out, help.out);
        assert_contains(manual, text_format(test_arena(), "`apsis %s", name));
        count++;
    }
    assert_true(count >= 8);
}

TEST(a_new_game_is_a_career_unless_it_is_given_a_ship_or_called_a_sandbox) {
    fresh_home();
    const Value *career = outcome_json(APSIS("run", "solar", "--slot", "1", "--json"));
    assert_near(value_get(career, "balance")->number, 12000, 0);
    assert_near(value_get(career, "standing")->number, 0, 0);
    assert_near(value_get(career, "contracts_done")->number, 0, 0);
    assert_null(value_get(outcome_json(APSIS("run", "solar", "--sandbox", "--json")), "balance"));
    assert_null(
        value_get(outcome_json(APSIS("run", "solar", "--ship", "starter", "--json")), "balance"));
    assert_refused(APSIS("run", "solar", "--slot", "1", "--sandbox"), 2, "leave out --sandbox");
}

TEST(bad_usage_exits_with_2_and_a_hint) {
    assert_refused(APSIS("chek"), 2, "did you mean \"check\"");
    assert_refused(APSIS("launch", "solar"), 2, "no command");
    assert_refused(APSIS("--threads", "2", "run", "solar"), 2, "must come before");
    assert_refused(APSIS("run"), 2, "needs a ROM");
    assert_refused(APSIS("check", ""), 2, "empty name");
    assert_refused(APSIS("run", "solar", "extra"), 2, "\"extra\"");
    assert_refused(APSIS("run", "solar", "--tick", "5"), 2, "did you mean \"--ticks\"");
    assert_refused(APSIS("run", "solar", "--ticks"), 2, "needs a value");
    assert_refused(APSIS("run", "solar", "--ticks=1.5"), 2, "whole number");
    assert_refused(APSIS("run", "solar", "--radius", "nan"), 2, "from 26 to 6371000");
    assert_refused(APSIS("run", "solar", "--lanes", "5"), 2, "4, 8 or 16");
    assert_refused(APSIS("shot", "solar"), 2, "needs -o");
    assert_refused(APSIS("shot", "solar", "-o", "x.jpg"), 2, "must end in .png");
    assert_refused(APSIS("shot", "solar", "-o", "x.png", "--size", "9"), 2, "1280x720");
    assert_refused(APSIS("shot", "solar", "-o", "x.png", "--view", "sky"), 2, "orbit");
    assert_refused(APSIS("shot", "solar", "-o", "x.png", "--body", "2"), 2, "--view ground");
}

TEST(output_that_is_lost_is_a_failure) {
    static const char *const LINES[] = {"--help", "run lander", "run bunker --json"};
    EACH_OF (line, &LINES[0], COUNT_OF(LINES))
        assert_refused(RUN("sh", "-c", "\"$0\" $1 >/dev/full", BUILD_DIR "/apsis", *line), 1,
                       "cannot write to standard output");
}

// Each would also be refused for its ROM or its figures, which are looked at later.
TEST(a_place_that_cannot_be_written_is_refused_before_the_work) {
    assert_refused(APSIS("gallery", "lander", "-o", in_home("none/a.png")), 1,
                   "a.png: cannot write");
    assert_refused(
        APSIS("planet", "--seed=1", "--radius=30", "--relief=20", "-o", in_home("none/a.glb")), 1,
        "a.glb: cannot write");
}

TEST(bad_content_exits_with_1_and_one_line) {
    const char *home = fresh_home();
    assert_refused(APSIS("run", "soler"), 1, "did you mean \"solar\"");
    assert_refused(APSIS("run", "solar", "--map", "defualt"), 1, "default");
    assert_refused(APSIS("run", "solar", "--input", in_home("none.tape")), 1, "none.tape");
    const char *tape = test_write(home, "a.tape", span_of_text("wait 5\nclick Nothing"));
    assert_refused(APSIS("run", "solar", "--slot", "1", "--input", tape), 1, "a.tape:2");
    assert_int_equal(file_info(in_home(SLOT_1)).kind, FILE_ABSENT);
}

static void assert_one_hash(const char *tape) {
    const char *hash = hash_of(APSIS("run", "solar", "--input", tape, "--json"));
    assert_string_not_equal(hash, hash_of(APSIS("run", "solar", "--ticks", "840", "--json")));
    for (int threads = 1; threads <= 4; threads *= 2)
        for (int lanes = 4; lanes <= simd_lanes(); lanes *= 2)
            assert_string_equal(hash,
                                hash_of(APSIS("run", "solar", "--input", tape, "--json",
                                              "--threads", text_format(test_arena(), "%d", threads),
                                              "--lanes", text_format(test_arena(), "%d", lanes))));
}

TEST(walking_and_digging_gives_one_hash_on_any_threads_and_lanes) {
    assert_one_hash(TAPE);
}

TEST(a_flight_gives_one_hash_and_reports_its_vessels) {
    const char *tape = SOURCE_DIR "/tests/data/flight.tape";
    assert_one_hash(tape);
    const Value *vessels =
        value_get(outcome_json(APSIS("run", "solar", "--input", tape, "--ticks", "280", "--json")),
                  "vessels");
    assert_int_equal(vessels->count, 2);
    assert_string_equal(value_get(vessels->items[0].value, "situation")->text, "flying");
    assert_string_equal(value_get(vessels->items[1].value, "name")->text, "Debris");
    assert_refused(APSIS("run", "solar", "--ship", "ark"), 2, "starter");
}

TEST(run_reports_the_promised_keys) {
    const Value *result =
        outcome_json(APSIS("run", "solar", "--radius", "6371000", "--ticks", "30", "--json"));
    const Value *player = value_get(result, "player");
    assert_near(value_get(result, "tick")->number, 30, 0);
    assert_near(value_get(result, "radius")->number, 6371000, 0);
    assert_int_equal(value_get(result, "npcs")->kind, VALUE_ARRAY);
    assert_true(value_get(player, "grounded")->boolean && value_get(player, "hp")->number > 0);
    assert_int_equal(value_get(player, "position")->count + value_get(player, "velocity")->count,
                     6);
}

TEST(a_slot_goes_on_where_it_stopped_and_is_never_replaced) {
    fresh_home();
    APSIS("run", "solar", "--slot", "1", "--seed", "5", "--input", TAPE);
    assert_string_equal(
        hash_of(APSIS("run", "solar", "--slot", "1", "--seed", "5", "--ticks", "60", "--json")),
        hash_of(APSIS("run", "solar", "--seed", "5", "--input", TAPE, "--ticks", "900", "--json")));
    Span save = test_read(in_home(SLOT_1));
    assert_refused(APSIS("run", "solar", "--slot", "1", "--seed", "6", "--ticks", "1"), 2,
                   "seed 5");
    assert_refused(APSIS("run", "solar", "--slot", "1", "--radius", "900"), 2, "--radius");
    assert_holds(in_home(SLOT_1), save);
}

TEST(a_broken_rom_or_save_is_named_and_nothing_is_overwritten) {
    const char *home = fresh_home(), *rom = in_home("copy");
    APSIS("run", "solar", "--slot", "1", "--input", TAPE);
    Span save = test_read(in_home(SLOT_1));
    assert_int_equal(RUN("cp", "-R", SOURCE_DIR "/roms/solar", rom).status, 0);
    test_write(rom, "config/style.json", span_of_text("{\n\"color\": }"));
    assert_refused(APSIS("run", rom, "--slot", "1", "--ticks", "5"), 1, "style.json:2: ");
    assert_refused(APSIS(rom), 1, "style.json:2: ");
    assert_holds(in_home(SLOT_1), save);

    save.size /= 2;
    test_write(home, SLOT_1, save);
    assert_refused(APSIS("run", "solar", "--slot", "1", "--ticks", "5"), 1, "slot1.save: ");
    assert_refused(APSIS("run", "solar", "--slot", "1", "--seed", "2"), 1, "slot1.save: ");
    assert_holds(in_home(SLOT_1), save);
}

TEST(with_no_display_play_says_so_and_makes_no_save) {
    fresh_home();
    // A machine with a graphics card may need no display server, and would open the game.
    bool has_card = file_info("/dev/dri").kind != FILE_ABSENT;
    assert_refused(RUN("env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR",
                       has_card ? "SDL_VIDEODRIVER=none" : "--unset=SDL_VIDEODRIVER",
                       BUILD_DIR "/apsis", "solar", "--seed", "3"),
                   1, "no display");
    assert_int_equal(file_info(in_home(SLOT_1)).kind, FILE_ABSENT);
}

TEST(shot_draws_each_menu_differently_and_saves_nothing) {
    static const char *const VIEWS[] = {"launcher", "slots",    "new",     "loading",
                                        "pause",    "settings", "controls"};
    fresh_home();
    size_t last_size = 0;
    EACH_OF (view, &VIEWS[0], COUNT_OF(VIEWS)) {
        Outcome shot = APSIS("shot", "solar", "-o", in_home("a.png"), "--size", "320x180", "--view",
                             *view, "--quality", "low", "--slot", "1");
        assert_string_equal(shot.err, "");
        Span picture = test_read(in_home("a.png"));
        assert_true(picture.size > 2000 && picture.size != last_size);
        last_size = picture.size;
    }
    assert_int_equal(file_info(in_home("saves")).kind, FILE_ABSENT);
}

TEST(the_view_from_orbit_has_no_hud) {
    const char *plain = in_home("plain.png"), *bare = in_home("bare.png");
    APSIS("shot", "solar", "--view=orbit", "--size=160x90", "--quality=low", "-o", plain);
    APSIS("shot", "solar", "--view=orbit", "--size=160x90", "--quality=low", "-o", bare,
          "--no-hud");
    assert_holds(plain, test_read(bare));
}

TEST(a_gallery_has_a_row_for_each_seed_and_a_column_for_each_view) {
    const char *sheet = in_home("sheet.png");
    Outcome drawn = APSIS("gallery", "solar", "--rows=2", "--views=orbit,map,orbit", "--width=64",
                          "--quality=low", "-o", sheet);
    assert_string_equal(drawn.err, "");
    Image image;
    Error error;
    assert_ok(image_measure(test_read(sheet), sheet, &image, &error), &error);
    assert_true(image.width == 3 * 64 + 2 * 4 && image.height == 2 * 36 + 4);
    assert_refused(APSIS("gallery", "solar", "-o", sheet, "--views", "cave,sky"), 2, "\"sky\"");
    assert_refused(APSIS("shot", "solar", "-o", sheet, "--view=cave", "--body=24"), 2, "--body");
}

// Mesa can write out the shaders that it is given, and compile other text in their place.
TEST(a_shader_that_the_driver_refuses_fails_the_shot_and_is_named) {
    const char *folder = fresh_home(), *picture = in_home("a.png"), **names = NULL;
#define SHOT_WITH(variable)                                                                      \
    RUN("env", text_format(test_arena(), "%s=%s", variable, folder), BUILD_DIR "/apsis", "shot", \
        "solar", "--size=64x36", "--quality=low", "-o", picture)
    SHOT_WITH("MESA_SHADER_DUMP_PATH");
    Error error;
    assert_ok(file_remove(picture, &error) && folder_list(test_arena(), folder, &names, &error),
              &error);
    if (!names)
        skip();
    array_each (name, names)
        if (strstr(test_read(in_home(*name)).data, "#define QUALITY"))
            test_write(folder, *name, span_of_text("not a shader"));
    arrfree(names);
    Outcome shot = SHOT_WITH("MESA_SHADER_READ_PATH");
#undef SHOT_WITH
    assert_contains(shot.err, "refused a shader");
    assert_true(shot.status == 1 && file_info(picture).kind == FILE_ABSENT);
}

int main(void) {
    fresh_home();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_and_a_place_in_the_manual),
        cmocka_unit_test(a_new_game_is_a_career_unless_it_is_given_a_ship_or_called_a_sandbox),
        cmocka_unit_test(bad_usage_exits_with_2_and_a_hint),
        cmocka_unit_test(output_that_is_lost_is_a_failure),
        cmocka_unit_test(a_place_that_cannot_be_written_is_refused_before_the_work),
        cmocka_unit_test(bad_content_exits_with_1_and_one_line),
        cmocka_unit_test(walking_and_digging_gives_one_hash_on_any_threads_and_lanes),
        cmocka_unit_test(a_flight_gives_one_hash_and_reports_its_vessels),
        cmocka_unit_test(run_reports_the_promised_keys),
        cmocka_unit_test(a_slot_goes_on_where_it_stopped_and_is_never_replaced),
        cmocka_unit_test(a_broken_rom_or_save_is_named_and_nothing_is_overwritten),
        cmocka_unit_test(with_no_display_play_says_so_and_makes_no_save),
        cmocka_unit_test(shot_draws_each_menu_differently_and_saves_nothing),
        cmocka_unit_test(the_view_from_orbit_has_no_hud),
        cmocka_unit_test(a_gallery_has_a_row_for_each_seed_and_a_column_for_each_view),
        cmocka_unit_test(a_shader_that_the_driver_refuses_fails_the_shot_and_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
