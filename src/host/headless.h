// An OpenGL ES 3.0 context with no display, for pictures and timings.
#pragma once

#include "base/error.h"

typedef struct Headless Headless;

// Makes it current on this thread.
Headless *headless_open(Error *error);
void headless_close(Headless *headless);
