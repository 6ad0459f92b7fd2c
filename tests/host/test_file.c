#include "support/check.h"

#include "host/file.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static Error error;

static const char *beside(const char *path, const char *ending) {
    return text_format(test_arena(), "%s%s", path, ending);
}

TEST(writing_can_keep_the_file_before) {
    const char *path = test_write(test_folder(), "a/b/save", span_of_text("old"));
    assert_ok(file_write(path, span_of_text("new"), beside(path, ".old"), &error), &error);
    assert_string_equal(test_read(path).data, "new");
    assert_string_equal(test_read(beside(path, ".old")).data, "old");
}

TEST(a_write_that_runs_out_of_room_leaves_the_old_file_and_no_draft) {
    const char *path = test_write(test_folder(), "save", span_of_text("old"));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    bool written = file_write(path, span_of_text("too long"), beside(path, ".old"), &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_contains(error_text(test_arena(), &error), "save: cannot write");
    assert_string_equal(test_read(path).data, "old");
    assert_int_equal(file_info(file_draft_path(test_arena(), path)).kind, FILE_ABSENT);
}

TEST(a_link_left_as_the_draft_is_not_written_through) {
    const char *folder = test_folder(), *path = beside(folder, "/save");
    const char *other = test_write(folder, "other", span_of_text("mine"));
    assert_int_equal(symlink(other, file_draft_path(test_arena(), path)), 0);
    assert_ok(file_write(path, span_of_text("new"), NULL, &error), &error);
    assert_string_equal(test_read(other).data, "mine");
}

TEST(reading_names_why_it_cannot) {
    const char *folder = test_folder(), *path = test_write(folder, "a", span_of_text("12345"));
    Span contents;
    assert_false(file_read(test_arena(), path, 4, &contents, &error));
    assert_int_equal(error.code, ERROR_LIMIT);
    assert_false(file_read(test_arena(), beside(path, "x"), 9, &contents, &error));
    assert_int_equal(error.code, ERROR_MISSING);
    assert_false(file_read(test_arena(), folder, 1 << 20, &contents, &error));
    assert_contains(error.message, "not a plain file");
}

TEST(within_sees_through_links_and_dots_but_not_lookalikes) {
    const char *folder = test_folder(), *game = beside(folder, "/game");
    const char *file = test_write(folder, "game/maps/a", span_of_text(""));
    assert_int_equal(symlink("game", beside(folder, "/link")), 0);
    assert_true(file_is_within(file, file));
    assert_true(file_is_within(beside(folder, "/link/maps/../new.zip"), game));
    assert_false(file_is_within(beside(game, "/../game.zip"), game));
    assert_false(file_is_within(test_write(folder, "game2/a", span_of_text("")), game));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_can_keep_the_file_before),
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_old_file_and_no_draft),
        cmocka_unit_test(a_link_left_as_the_draft_is_not_written_through),
        cmocka_unit_test(reading_names_why_it_cannot),
        cmocka_unit_test(within_sees_through_links_and_dots_but_not_lookalikes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
