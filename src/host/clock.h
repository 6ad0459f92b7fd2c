// Time as the machine tells it. The simulation never asks.
#pragma once

#include <stdint.h>

// Since some fixed moment; never goes back.
double clock_seconds(void);
// Processor time used by all of this program's threads.
double clock_cpu_seconds(void);
// Seconds since 1970.
int64_t clock_date(void);
