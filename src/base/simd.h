// Choosing a vector width. A file named *_kernel.c is compiled once for each width (see lanes.h),
// and its callers pick one at run time. Every width gives the same bits.
#pragma once

#include <stdbool.h>

// Kernels run whole vectors, so arrays that they fill need this many spare items at the end.
enum { SIMD_SLACK = 64 };

// The width in use, in floats: at first the widest that this processor runs.
int simd_lanes(void);
// False if this processor cannot run that width. Call it while no jobs are running.
bool simd_use_lanes(int lanes);

#ifdef APSIS_WIDE_KERNELS
#define KERNEL_DECLARE(result, name, parameters) \
    result name##_4 parameters;                  \
    result name##_8 parameters;                  \
    result name##_16 parameters
#define KERNEL_CALL(name) (simd_lanes() == 16 ? name##_16 : simd_lanes() == 8 ? name##_8 : name##_4)
#else
#define KERNEL_DECLARE(result, name, parameters) result name##_4 parameters
#define KERNEL_CALL(name) name##_4
#endif
