// One piece of diggable ground: a source, the edits laid over it, and a disposable cache of
// samples. Only ground_fill and ground_may_have_surface may be called off the main thread.
#pragma once

#include "field/source.h"

typedef struct Ground Ground;

// Takes over the source.
Ground *ground_create(Source *source);
void ground_destroy(Ground *ground);
const Source *ground_source(const Ground *ground);
