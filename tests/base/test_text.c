#include "support/check.h"

#include "base/color.h"

static const char *nearest(const char *typed) {
    NearMatch near = {.typed = typed};
    near_match_offer(&near, "radius");
    near_match_offer(&near, "radios");
    near_match_offer(&near, "gravity");
    return near.best;
}

TEST(a_slip_finds_the_nearest_name_and_nonsense_finds_none) {
    assert_string_equal(nearest("gravty"), "gravity");
    assert_string_equal(nearest("RADIOS"), "radios");
    assert_null(nearest("colour"));
    assert_null(nearest(text_format(test_arena(), "%5000s", "")));
}

TEST(cutting_never_splits_a_letter) {
    char *text = text_copy(test_arena(), "aЖ€");
    text_cut(text, 6);
    assert_string_equal(text, "aЖ€");
    text_cut(text, 5);
    assert_string_equal(text, "aЖ");
    text_cut(text, 2);
    assert_string_equal(text, "a");
}

TEST(an_overlong_error_ends_on_a_whole_letter) {
    Buffer letters = {0};
    for (int i = 0; i < 2000; i++)
        buffer_print(&letters, "Ж");
    Error error;
    error_set(&error, ERROR_CONTENT, letters.data, 0, "%s", letters.data);
    assert_true(text_ends_with(error.message, "Ж") && text_ends_with(error.file, "Ж"));
    buffer_free(&letters);
}

TEST(an_error_can_be_reworded_from_itself) {
    Error error;
    error_set(&error, ERROR_SYNTAX, "a.json", 3, "is cut short");
    error_set(&error, error.code, error.file, error.line, "it %s", error.message);
    assert_string_equal(error_text(test_arena(), &error), "a.json:3: it is cut short");
}

TEST(every_shade_survives_the_trip_through_linear_light) {
    Color color;
    for (int shade = 0; shade < 256; shade++) {
        const char *text = text_format(test_arena(), "#%02x00%02x", shade, 255 - shade);
        assert_true(color_parse(text, &color));
        assert_string_equal(color_text(test_arena(), color), text);
    }
    assert_true(color_parse("#F80", &color));
    assert_string_equal(color_text(test_arena(), color), "#ff8800");
    assert_false(color_parse("ff8800", &color) || color_parse("#ff888", &color) ||
                 color_parse("#ff880g", &color));
}

TEST(an_arena_gives_zeroed_aligned_memory_after_a_reset) {
    Arena arena = {0};
    for (int round = 0; round < 2; round++) {
        for (size_t size = 1; size < 9000000; size *= 5) {
            char *bytes = arena_alloc(&arena, size);
            assert_true((uintptr_t)bytes % _Alignof(max_align_t) == 0 && !bytes[0] &&
                        !bytes[size - 1]);
            memset(bytes, 1, size);
        }
        arena_reset(&arena);
    }
    arena_free(&arena);
}

TEST(a_span_gives_up_no_more_than_it_holds) {
    Span rest = span_of_text("abcde"), front;
    assert_true(span_take(&rest, 3, &front));
    assert_false(span_take(&rest, 3, &front));
    assert_string_equal(text_from_span(test_arena(), rest), "de");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_finds_the_nearest_name_and_nonsense_finds_none),
        cmocka_unit_test(cutting_never_splits_a_letter),
        cmocka_unit_test(an_overlong_error_ends_on_a_whole_letter),
        cmocka_unit_test(an_error_can_be_reworded_from_itself),
        cmocka_unit_test(every_shade_survives_the_trip_through_linear_light),
        cmocka_unit_test(an_arena_gives_zeroed_aligned_memory_after_a_reset),
        cmocka_unit_test(a_span_gives_up_no_more_than_it_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
