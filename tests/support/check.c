#define _GNU_SOURCE
#include "support/check.h"

#include "host/file.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %.12g, not from %.12g to %.12g\n", what, value, low, high);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" is not in: %s\n", part, text ? text : "(nothing)");
        _fail(file, line);
    }
}

void check_ok(bool ok, const Error *error, const char *file, int line) {
    if (!ok) {
        print_error("%s\n", error_text(test_arena(), error));
        _fail(file, line);
    }
}

Arena *test_arena(void) {
    static Arena arena;
    return &arena;
}

static char *scratch_root;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch_root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *test_folder(void) {
    static int made;
    if (!scratch_root) {
        scratch_root = mkdtemp(text_format(test_arena(), "%s/apsis-test-XXXXXX", P_tmpdir));
        assert_non_null(scratch_root);
        atexit(remove_scratch);
    }
    const char *folder = text_format(test_arena(), "%s/café Игры %d", scratch_root, ++made);
    Error error;
    assert_ok(folder_make(folder, &error), &error);
    return folder;
}

const char *test_write(const char *folder, const char *name, Span contents) {
    char *path = text_format(test_arena(), "%s/%s", folder, name);
    Span parent = {path, (size_t)(strrchr(path, '/') - path)};
    Error error;
    assert_ok(folder_make(text_from_span(test_arena(), parent), &error), &error);
    assert_ok(file_write(path, contents, NULL, &error), &error);
    return path;
}

Span test_read(const char *path) {
    Span contents = {0};
    Error error;
    assert_ok(file_read(test_arena(), path, 1 << 30, &contents, &error), &error);
    return contents;
}

void check_current(const char *name, void (*write)(Buffer *out)) {
    Buffer wanted = {0};
    write(&wanted);
    if (getenv("APSIS_UPDATE"))
        test_write(SOURCE_DIR, name, buffer_span(&wanted));
    if (!text_equal(test_read(text_format(test_arena(), SOURCE_DIR "/%s", name)).data, wanted.data))
        fail_msg("%s is out of date; run APSIS_UPDATE=1 make test", name);
    buffer_free(&wanted);
}
