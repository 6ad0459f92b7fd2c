// Looking into a journey's bytes without starting it, for the list of saves. What is read lives in
// the arena, or points into the bytes.
#pragma once

#include "world/journey.h"

typedef struct Visit {
    const char *map, *kind;
    Span bytes; // of its realm
} Visit;

typedef struct JourneyHead {
    int seed;
    bool hooked;
    double ticks;
    LIST(Visit) visits; // at least one
    JourneyOutcome outcome;
    const char *ending;
    double ended_at;
    const Value *script;
    const char *round_map, *round_entry;
    int round_from; // an index in `visits`
    double round_began_at;
    bool round_waits;
    LIST(HighScore) high_scores;
    Span waiting; // see Round
} JourneyHead;

// Leaves only the checkpoint in `bytes`.
bool journey_read_head(Arena *arena, Span *bytes, const char *file, JourneyHead *head,
                       Error *error);
// Turns one system's snapshot, which is all that a save of format 1 holds, into a journey's bytes.
bool journey_wrap_system(Arena *arena, Span *bytes, const char *file, Error *error);
