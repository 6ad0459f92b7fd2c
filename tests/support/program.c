#include "support/program.h"

#include "host/json.h"
#include "support/check.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *take_text(FILE *file) {
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    char *text = arena_alloc(test_arena(), size + 1);
    rewind(file);
    assert_int_equal(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}

Outcome program_run(const char *const *words) {
    FILE *out = tmpfile(), *err = tmpfile();
    assert_true(out && err);
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execvp(words[0], (char *const *)words);
        _exit(127);
    }
    int status = 0;
    assert_true(child > 0 && waitpid(child, &status, 0) == child);
    Outcome outcome = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                       take_text(out), take_text(err)};
    // A sanitizer exits with 1, which would pass for a refusal of bad content.
    if (strstr(outcome.err, "Sanitizer") || strstr(outcome.err, "runtime error:"))
        fail_msg("%s", outcome.err);
    return outcome;
}

const Value *outcome_json(Outcome outcome) {
    Error error;
    const Value *value = json_parse(test_arena(), span_of_text(outcome.out), "output", &error);
    if (!value)
        fail_msg("%s\n%s%s", error.message, outcome.out, outcome.err);
    return value;
}
