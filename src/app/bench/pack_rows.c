// Handing a large game to players: all that `apsis pack` does short of the disk.
#include "app/bench/bench.h"
#include "app/bench/large_rom.h"
#include "host/file.h"
#include "play/content.h"

static bool pack_once(Bench *bench, const char *path, Error *error) {
    Rom *rom = rom_open(path, error);
    Buffer zip = {0};
    if (rom)
        content_check(rom);
    bool ok = rom && problems_pass(&rom->problems, error) && package_zip(rom->package, &zip, error);
    bench->count = (double)zip.size;
    buffer_free(&zip);
    rom_close(rom);
    return ok;
}

static bool pack(Bench *bench, Error *error) {
    Arena scratch = {0};
    const char *path = large_rom_write(&scratch, error);
    bool ok = path != NULL;
    while (ok && bench_round(bench))
        ok = pack_once(bench, path, error);
    if (path)
        file_remove(path, &(Error){0});
    arena_free(&scratch);
    return ok;
}

const BenchRow PACK_BENCH[] = {
    {"rom.pack", "bytes", pack},
    {0},
};
