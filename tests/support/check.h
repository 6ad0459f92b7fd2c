// What every test includes: cmocka, a few more assertions, and scratch files.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"

// The exit status of a test program that cannot run on this machine.
enum { EXIT_SKIPPED = 77 };

// How many of so many seeds to try. The sanitizers are slow, and need paths more than breadth.
static inline int seeds_to_try(int all) {
#ifdef __SANITIZE_ADDRESS__
    return (all + 9) / 10;
#else
    return all;
#endif
}

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, wanted, tolerance) \
    assert_between(value, (wanted) - (tolerance), (wanted) + (tolerance))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
// Shows the error if the call failed.
#define assert_ok(call, error) check_ok(call, error, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);
void check_ok(bool ok, const Error *error, const char *file, int line);

// Lives until the program ends.
Arena *test_arena(void);
// A new empty folder, with spaces, accents and Cyrillic in its path. It goes when the program ends.
const char *test_folder(void);
// Writes folder/name, making its folders, and returns its path.
const char *test_write(const char *folder, const char *name, Span contents);
Span test_read(const char *path);
// Fails unless a file of the source tree is what `write` makes. APSIS_UPDATE rewrites it.
void check_current(const char *name, void (*write)(Buffer *out));
