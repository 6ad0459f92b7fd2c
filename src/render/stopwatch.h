// Times one part of drawing a scene by the GPU's own clock, with GL_EXT_disjoint_timer_query.
#pragma once

#include <stdbool.h>

typedef enum Timed { TIMED_NOTHING, TIMED_SCENE, TIMED_FOG } Timed;

// All-zero times nothing.
typedef struct Stopwatch {
    Timed part;
    unsigned query;
} Stopwatch;

// False if the driver has no such clock.
bool stopwatch_set(Stopwatch *stopwatch, Timed part);
void stopwatch_free(Stopwatch *stopwatch);
// Each does nothing unless `part` is the one that it is set for.
void stopwatch_start(const Stopwatch *stopwatch, Timed part);
void stopwatch_stop(const Stopwatch *stopwatch, Timed part);
// Waits for the last stop. Negative if the clock was disturbed meanwhile.
double stopwatch_seconds(const Stopwatch *stopwatch);
