#include "rom/problems.h"

#include "base/containers.h"
#include "base/text.h"

static void keep(Problems *problems, ProblemLevel level, const Error *error) {
    if (level == PROBLEM_ERROR && problems->error_count == 0)
        problems->first_error = *error;
    int *count = level == PROBLEM_ERROR ? &problems->error_count : &problems->warning_count;
    if (++*count > PROBLEMS_KEPT)
        return;
    Problem problem = {level, text_copy(&problems->arena, error->file), error->line,
                       text_copy(&problems->arena, error->message)};
    arrput(problems->items, problem);
}

void problems_add(Problems *problems, ProblemLevel level, const char *file, const char *format,
                  ...) {
    Arena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    Error error;
    error_set(&error, ERROR_CONTENT, file, 0, "%s", text_vformat(&scratch, format, arguments));
    va_end(arguments);
    keep(problems, level, &error);
    arena_free(&scratch);
}

void problems_add_warning(Problems *problems, const Error *warning) {
    keep(problems, PROBLEM_WARNING, warning);
}

void problems_add_error(Problems *problems, const Error *error) {
    keep(problems, PROBLEM_ERROR, error);
}

bool problems_pass(const Problems *problems, Error *error) {
    if (problems->error_count == 0)
        return true;
    *error = problems->first_error;
    if (problems->error_count > 1)
        error_set(error, error->code, error->file, error->line, "%s (and %d more)", error->message,
                  problems->error_count - 1);
    return false;
}

const char *problem_level_name(ProblemLevel level) {
    return level == PROBLEM_ERROR ? "error" : "warning";
}

void problems_print(FILE *out, const Problems *problems) {
    array_each (problem, problems->items) {
        fprintf(out, "%s", problem->file);
        if (problem->line)
            fprintf(out, ":%d", problem->line);
        fprintf(out, ": %s: %s\n", problem_level_name(problem->level), problem->message);
    }
    int unlisted = problems->error_count + problems->warning_count - array_count(problems->items);
    if (unlisted)
        fprintf(out, "...and %d more\n", unlisted);
}

void problems_free(Problems *problems) {
    arrfree(problems->items);
    arena_free(&problems->arena);
    *problems = (Problems){0};
}
