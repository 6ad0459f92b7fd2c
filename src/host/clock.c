#include "host/clock.h"

#include <sys/resource.h>
#include <time.h>

static double read_clock(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

static double read_processor(clockid_t which) {
#ifdef __EMSCRIPTEN__
    which = CLOCK_MONOTONIC;
#endif
    return read_clock(which);
}

double clock_cpu_seconds(void) {
    return read_processor(CLOCK_PROCESS_CPUTIME_ID);
}

double clock_thread_seconds(void) {
    return read_processor(CLOCK_THREAD_CPUTIME_ID);
}

double clock_peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

int64_t clock_date(void) {
    return time(NULL);
}
