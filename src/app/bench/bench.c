#include "app/bench/bench.h"

#include "base/containers.h"
#include "base/text.h"
#include "host/clock.h"
#include "host/file.h"

enum { MOST_ROUNDS = 101 };
static const double ENOUGH_SECONDS = 0.6;

static double now(const Bench *bench) {
    return bench->wall ? clock_seconds() : clock_cpu_seconds();
}

const char *bench_write_rom(Arena *arena, const char *name, const ArchiveFile *files, int count,
                            Error *error) {
    const char *folder = folder_of_user(arena),
               *path = text_format(arena, "%s/%s-bench.zip", folder, name);
    Buffer zip = {0};
    bool ok = archive_write(&zip, files, count, error) && folder_make(folder, error) &&
              file_write(path, buffer_span(&zip), NULL, error);
    buffer_free(&zip);
    return ok ? path : NULL;
}

int bench_scaled(const Bench *bench, int count) {
    return (int)ceil(count * bench->scale);
}

void bench_restart(Bench *bench) {
    bench->started = now(bench);
}

void bench_charge(Bench *bench, double seconds) {
    bench->started = now(bench) - seconds;
}

bool bench_round(Bench *bench) {
    if (bench->started > 0)
        arrput(bench->rounds, now(bench) - bench->started);
    double spent = 0;
    array_each (seconds, bench->rounds)
        spent += *seconds;
    int done = array_count(bench->rounds);
    bench_restart(bench);
    return done < BENCH_LEAST_ROUNDS || (done < MOST_ROUNDS && spent < ENOUGH_SECONDS);
}
