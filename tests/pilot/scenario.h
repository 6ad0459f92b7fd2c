// The scenarios of `make playthrough`. Each is one file in scenarios/ and one row in
// play/test_playthrough.c. It plays by keys and clicks, and fails as a test does.
#pragma once

#include "pilot/pilot.h"

typedef struct Playthrough {
    int seed;
    Arena arena;
    const Value *report; // printed as JSON at the end, whether or not it passed
} Playthrough;

// Each puts a fact in the report, in place of any of that name. A count is rounded.
void playthrough_count(Playthrough *run, const char *name, double count);
void playthrough_flag(Playthrough *run, const char *name, bool flag);
void playthrough_text(Playthrough *run, const char *name, const char *text);

void scenario_career(Playthrough *run);
void scenario_raid(Playthrough *run);
void scenario_salvage(Playthrough *run);
void scenario_outpost(Playthrough *run);
