// The rows of `apsis bench`. Each calls the code that the game calls. bench/targets.txt has what
// they should reach, and docs/speed.md what they do.
#pragma once

#include "host/archive.h"
#include "ship/catalogue.h"

enum { BENCH_LEAST_ROUNDS = 5 };

// One row's rounds. A row sets up, then times its work with
//     while (bench_round(bench)) { ... }
typedef struct Bench {
    double count;     // of things made or done in a round: triangles, rays...
    double repeats;   // times that a round repeats what the row times; 1 unless set
    bool wall;        // by the wall clock on all threads, and not by processor time on one
    double scale;     // of the work, where a row can be made larger or smaller
    int seed;         // the first, where a row has worlds to choose among
    const void *data; // its BenchRow's
    double *rounds;   // stb_ds array of seconds
    double started;
    const char *lack; // why this machine cannot time the row, which is then left out; or NULL
} Bench;

int bench_scaled(const Bench *bench, int count);
// Ends the round that is running and says whether another is wanted, which it starts.
bool bench_round(Bench *bench);
// Starts this round's clock again, to leave out what it has done so far.
void bench_restart(Bench *bench);
// Counts this round as having taken so long, for a row that times only a part of it.
void bench_charge(Bench *bench, double seconds);

// Writes a zip in the user's folder, for the row to remove. The path lives in `arena`.
const char *bench_write_rom(Arena *arena, const char *name, const ArchiveFile *files, int count,
                            Error *error);

// 2,000 of Solar's parts: stacks side by side, each on an engine, with the bridge in the first.
bool bench_large_ship(const Bench *bench, Arena *arena, const ShipCatalogue *catalogue,
                      Blueprint *blueprint, Error *error);

typedef struct World World;
typedef bool WorldRow(Bench *bench, World *world, Error *error);
// Runs a row in a new star system of Solar's.
bool bench_in_solar(Bench *bench, WorldRow *row, Error *error);

typedef struct BenchRow {
    const char *name, *unit; // of `count`
    bool (*run)(Bench *bench, Error *error);
    bool wall;
    const void *data; // for rows that share a `run`
} BenchRow;

// Each ends with a row that has no name.
extern const BenchRow FIELD_BENCH[], BLOCK_VIEW_BENCH[], CROWD_BENCH[], DRAWING_BENCH[],
    PHYSICS_BENCH[], SOLAR_BENCH[], WILDLIFE_BENCH[], SHIP_BENCH[], FLIGHT_BENCH[], BATTLE_BENCH[],
    GAME_BENCH[], SAVE_BENCH[], PACK_BENCH[], SCRIPT_BENCH[], EDITOR_BENCH[];
extern const BenchRow FRAME_BENCH[], STREAM_BENCH[]; // only where there is a native GL
