// Running real programs, build/apsis above all. They inherit this test's environment.
#pragma once

#include "base/value.h"

typedef struct Outcome {
    int status;            // 128 plus the signal, if one ended it
    const char *out, *err; // they live in test_arena
} Outcome;

#define RUN(...) program_run((const char *const[]){__VA_ARGS__, NULL})
#define APSIS(...) RUN(BUILD_DIR "/apsis", __VA_ARGS__)

// `words` ends with NULL, and the first is looked for on the PATH. Status 127 says it is not there.
Outcome program_run(const char *const *words);
// Standard output, which must be one JSON value.
const Value *outcome_json(Outcome outcome);
