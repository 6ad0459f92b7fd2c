// Saving and loading large games, in a slot of a ROM id that no player has.
#include "app/bench/crowd.h"
#include "app/bench/large_game.h"
#include "host/clock.h"
#include "host/jobs.h"
#include "world/blocks/cells.h"

enum { BROKEN_BLOCKS = 10000, LISTED_SAVES = 20 };

typedef enum SaveWork { WORK_AUTOSAVE, WORK_ALONE, WORK_SAVE, WORK_LOAD, WORK_LIST } SaveWork;

typedef struct SaveRow {
    SaveWork work;
    bool blocks;
} SaveRow;

// The longest that a frame gives to it: to begin it, to collect it and, `alone`, to take a turn at
// what a worker would have done.
static bool time_autosave(Bench *bench, Saver *saver, Journey *journey, bool alone, Error *error) {
    double start = clock_thread_seconds();
    saver_begin(saver, journey);
    double longest = clock_thread_seconds() - start;
    while (saver_is_busy(saver)) {
        start = clock_thread_seconds();
        jobs_help(0);
        longest = alone ? maths_max(longest, clock_thread_seconds() - start) : longest;
    }
    start = clock_thread_seconds();
    bool ok = saver_finish(saver, error);
    bench_charge(bench, maths_max(longest, clock_thread_seconds() - start));
    return ok;
}

static bool time_round(Bench *bench, SaveWork work, Saver *saver, Journey *journey, Error *error) {
    if (work == WORK_AUTOSAVE || work == WORK_ALONE)
        return time_autosave(bench, saver, journey, work == WORK_ALONE, error);
    if (work == WORK_SAVE) {
        saver_begin(saver, journey);
        return saver_finish(saver, error);
    }
    if (work == WORK_LOAD) {
        const char *notice;
        Journey *loaded = save_load(journey->content, 1, &notice, error);
        journey_destroy(loaded);
        return loaded != NULL;
    }
    SlotList list = {0};
    slot_list_read(&list, journey->content->rom);
    slot_list_free(&list);
    return true;
}

static bool time_rounds(Bench *bench, SaveWork work, Journey *journey, Error *error) {
    const Rom *rom = journey->content->rom;
    int slots = work == WORK_LIST ? LISTED_SAVES : 1;
    Saver *saver = NULL;
    bool ok = true;
    for (int slot = slots; ok && slot >= 1; slot--) {
        saver_close(saver);
        saver = save_delete(rom, slot, error) ? saver_open(rom, slot, error) : NULL;
        ok = saver && time_round(bench, WORK_SAVE, saver, journey, error);
    }
    // A round of autosaving is short only as it is counted.
    while (ok && bench_round(bench) && array_count(bench->rounds) < BENCH_LEAST_ROUNDS)
        ok = time_round(bench, work, saver, journey, error);
    saver_close(saver);
    for (int slot = 1; slot <= slots; slot++)
        save_delete(rom, slot, &(Error){0});
    return ok;
}

static bool fill(Bench *bench, Journey *journey, Error *error) {
    BlockWorld *blocks = block_world_of(journey_realm(journey));
    if (!blocks) {
        World *world = world_of(journey_realm(journey));
        bool ok = large_game_fill(bench, (LargeGame){0, LARGE_FLEET, LARGE_DIGS}, world, error);
        bench->count = ground_edit_count(world->grounds[BODY_HOME]);
        return ok;
    }
    PlacedBlock *all = blocks_list(&blocks->grid);
    // They are the last, so the roof goes and the floor stays.
    for (int i = 0; i < bench_scaled(bench, BROKEN_BLOCKS) && array_count(all) > 0; i++)
        blocks_set(&blocks->grid, arrpop(all).cell, (Block){0});
    arrfree(all);
    bench->count = array_count(blocks->actors);
    return crowd_take_steps(journey, TICKS_PER_SECOND, error);
}

static bool time_saves(Bench *bench, Error *error) {
    const SaveRow *row = bench->data;
    Rom *rom = row->blocks ? crowd_open_rooms(error) : rom_open("solar", error);
    if (!rom)
        return false;
    rom->info.id = ".bench";
    const WorldContent *content = &content_read(rom)->world;
    Journey *journey =
        problems_pass(&rom->problems, error)
            ? journey_create(content, (WorldDesc){.seed = bench->seed, .hooked = true}, error)
            : NULL;
    bool ok =
        journey && fill(bench, journey, error) && time_rounds(bench, row->work, journey, error);
    journey_destroy(journey);
    rom_close(rom);
    return ok;
}

#define SAVES(unit, ...) unit, time_saves, .data = (&(const SaveRow){__VA_ARGS__})

const BenchRow SAVE_BENCH[] = {
    {"autosave.solar", SAVES("bricks", WORK_AUTOSAVE)},
    {"autosave.blocks", SAVES("creatures", WORK_AUTOSAVE, true)},
    {"autosave.solar_alone", SAVES("bricks", WORK_ALONE)},
    {"autosave.blocks_alone", SAVES("creatures", WORK_ALONE, true)},
    {"save.solar", SAVES("bricks", WORK_SAVE)},
    {"save.blocks", SAVES("creatures", WORK_SAVE, true)},
    {"load.solar", SAVES("bricks", WORK_LOAD)},
    {"load.blocks", SAVES("creatures", WORK_LOAD, true)},
    {"load.list", SAVES("bricks", WORK_LIST)},
    {0},
};
