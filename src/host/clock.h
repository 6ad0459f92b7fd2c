// Time, and what the program has used, as the machine tells it. The simulation never asks.
#pragma once

#include <stdint.h>

// Since some fixed moment; never goes back.
double clock_seconds(void);
// Processor time used by all of this program's threads.
double clock_cpu_seconds(void);
// And by this thread alone. A browser tells neither, so there they are all the time that passes.
double clock_thread_seconds(void);
// The most memory that it has held at once.
double clock_peak_megabytes(void);
// Seconds since 1970.
int64_t clock_date(void);
