// A tape is a text file of input, one step to a line. docs/reference/command-line.md has the
// format.
#pragma once

#include "play/input/actions.h"
#include "rom/schema.h"

enum { TAPE_MAX_MB = 64, TAPE_MAX_STEPS = 5000000, TAPE_MAX_TICKS = 100000000 };

typedef enum TapeStepKind {
    STEP_EVENT,
    STEP_CLICK,   // on the control whose label is `event.text`
    STEP_SETTING, // changes one of the player's Settings
    STEP_OPTION,  // changes one of the new world's SystemOptions; it takes effect before the rest
    STEP_BIND,    // `event.key` to `action`, or to a script's `event.text`, in slot `nth`
    STEP_PICTURE, // named `event.text`
} TapeStepKind;

typedef struct TapeStep {
    TapeStepKind kind;
    int tick, line;
    Event event;
    int nth; // of the controls with one label
    Action action;
    const SchemaField *field;
    const void *value; // for that field
} TapeStep;

// All-zero is a tape with nothing on it.
typedef struct Tape {
    const char *path;
    TapeStep *steps; // stb_ds array, in order of time
    int length;      // in ticks

    // The world that it asks for.
    bool has_seed, sandbox, start_menu;
    int seed;
    const char *map, *ship; // may be NULL

    Arena arena;
} Tape;

// Free the tape whether or not these succeed.
bool tape_read(Tape *tape, const char *path, Error *error);
bool tape_parse(Tape *tape, Span text, const char *path, Error *error);
void tape_free(Tape *tape);

// Writes the value of a STEP_SETTING or STEP_OPTION into its Settings or SystemOptions.
void tape_step_apply(const TapeStep *step, void *record);
