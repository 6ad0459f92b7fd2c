#include "base/simd.h"

static int chosen_lanes;

static int widest_lanes(void) {
#if defined(APSIS_PORTABLE_KERNELS)
    return 16;
#elif defined(APSIS_WIDE_KERNELS)
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2"))
        return 4;
    bool widest = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                  __builtin_cpu_supports("avx512vl");
    return widest ? 16 : 8;
#else
    return 4;
#endif
}

int simd_lanes(void) {
#if defined(APSIS_PORTABLE_KERNELS)
    // Wider ones are only imitated there, and slowly, so they run only when asked for.
    return chosen_lanes ? chosen_lanes : 4;
#else
    return chosen_lanes ? chosen_lanes : widest_lanes();
#endif
}

bool simd_use_lanes(int lanes) {
    if ((lanes != 4 && lanes != 8 && lanes != 16) || lanes > widest_lanes())
        return false;
    chosen_lanes = lanes;
    return true;
}
