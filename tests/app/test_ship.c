// apsis ship, as a user runs it.
#include "support/check.h"
#include "support/program.h"

#define SKIFF SOURCE_DIR "/tests/data/skiff.json"

static bool flag_of(const Value *report, int part, const char *flag) {
    return value_get(value_get(report, "parts")->items[part].value, flag)->boolean;
}

TEST(the_skiff_is_reported_whole_and_broken) {
    const char *skiff = SKIFF;
    const Value *report = outcome_json(APSIS("ship", skiff, "--json"));
    assert_true(value_get(report, "valid")->boolean);
    assert_int_equal(value_get(report, "problems")->count, 0);
    assert_near(value_get(report, "mass")->number, 180, 0);
    assert_near(value_get(report, "rooms")->number, 4, 0);
    assert_near(value_get(report, "doors")->number, 3, 0);
    assert_near(value_get(report, "networks")->number, 1, 0);
    assert_true(flag_of(report, 3, "leaf") && flag_of(report, 3, "hermetic"));
    report = outcome_json(APSIS("ship", skiff, "--destroy", "1", "--json"));
    assert_near(value_get(report, "mass")->number, 100, 0);
    for (int part = 0; part < 4; part++)
        assert_true(flag_of(report, part, "attached") == !part &&
                    flag_of(report, part, "lit") == !part && !flag_of(report, part, "leaf"));
    assert_int_equal(APSIS("ship", skiff, "--destroy", "4").status, 2);
}

TEST(a_bad_blueprint_exits_with_one_and_says_why) {
    const char *const texts[] = {"{\"parts\": []}", "{\"parts\": [{}]}", "{"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const char *path = test_write(test_folder(), "bad.json", span_of_text(texts[i]));
        Outcome outcome = APSIS("ship", path, "--json");
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "bad.json");
        assert_false(value_get(outcome_json(outcome), "valid")->boolean);
        assert_true(value_get(outcome_json(outcome), "problems")->count > 0);
    }
}

TEST(a_ready_made_ship_is_found_by_name_and_exported) {
    const char *path = text_format(test_arena(), "%s/lander.glb", test_folder());
    Outcome outcome = APSIS("ship", "Lander", "-o", path);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "Delta-v");
    assert_memory_equal(test_read(path).data, "glTF", 4);
    assert_contains(APSIS("ship", "landr").err, "did you mean \"lander\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_skiff_is_reported_whole_and_broken),
        cmocka_unit_test(a_bad_blueprint_exits_with_one_and_says_why),
        cmocka_unit_test(a_ready_made_ship_is_found_by_name_and_exported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
