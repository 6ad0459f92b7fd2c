// Everything found wrong with some content. Readers carry on after a problem, so that one check
// lists them all. Errors stop the content from being used; warnings do not.
#pragma once

#include "base/error.h"
#include "base/memory.h"

#include <stdio.h>

// Past this many, problems are counted but not kept.
enum { PROBLEMS_KEPT = 1000 };

typedef enum ProblemLevel { PROBLEM_WARNING, PROBLEM_ERROR } ProblemLevel;

typedef struct Problem {
    ProblemLevel level;
    const char *file;
    int line; // 0 when unknown
    const char *message;
} Problem;

// All-zero is an empty list. It owns its text.
typedef struct Problems {
    Problem *items; // stb_ds array
    int error_count, warning_count;
    Error first_error;
    Arena arena;
} Problems;

void problems_add(Problems *problems, ProblemLevel level, const char *file, const char *format, ...)
    PRINTF_LIKE(4, 5);
void problems_add_warning(Problems *problems, const Error *warning);
void problems_add_error(Problems *problems, const Error *error);
// True if there are no errors. Otherwise gives the first, with a count of the others.
bool problems_pass(const Problems *problems, Error *error);
// A line for each problem that was kept, such as "file:3: error: message".
void problems_print(FILE *out, const Problems *problems);
const char *problem_level_name(ProblemLevel level);
void problems_free(Problems *problems);
