// Save slots, in the user's folder under the ROM's id. A slot is written whole and renamed into
// place, and the save before it is kept. A save that cannot be read is never overwritten or moved,
// except by save_restore and save_delete. docs/reference/saves.md has the format.
#pragma once

#include "world/journey.h"

enum { SAVE_FORMAT = 2, SAVE_SLOTS = 99 }; // slots count from 1

typedef enum SlotState { SLOT_EMPTY, SLOT_GOOD, SLOT_BROKEN } SlotState;

typedef struct SlotInfo {
    SlotState state;
    int seed;
    const char *place; // the name of the body or the map that the player is on
    bool is_system;
    double seconds_played;
    int64_t date;        // of the save, in seconds since 1970
    const Value *hooked; // the saved state of its hooks; NULL in a sandbox
    Error error;         // why it is broken
    bool can_restore;    // it is broken, and the save before it is good
} SlotInfo;

bool save_is_absent(const Rom *rom, int slot);
// The text lives in `arena`.
SlotInfo save_inspect(Arena *arena, const Rom *rom, int slot);
// `*notice` becomes a sentence for the player if the last save was cut short, and NULL otherwise.
Journey *save_load(const WorldContent *content, int slot, const char **notice, Error *error);
bool save_has_quick(const Rom *rom, int slot);
Journey *save_load_quick(const WorldContent *content, int slot, Error *error);
// Adds the snapshots from either side of the last launch, if the slot has a sound pair from no
// later than `ticks`.
void save_load_launch(const Rom *rom, int slot, double ticks, Buffer *before, Buffer *after);
// Sets a broken save aside under another name and goes back to the one before it.
bool save_restore(const Rom *rom, int slot, Error *error);
bool save_delete(const Rom *rom, int slot, Error *error);
// Copies a slot's save to a file, and a file into an empty slot if this ROM can play it.
bool save_copy_out(const Rom *rom, int slot, const char *path, Error *error);
bool save_copy_in(const WorldContent *content, int slot, const char *path, Error *error);

// The right to write a slot, which one running game holds at a time. Take it before loading.
typedef struct Saver Saver;

Saver *saver_open(const Rom *rom, int slot, Error *error);
// Waits for any write in progress.
void saver_close(Saver *saver);
// Writes the slot's quicksave, which is a second save beside it, and waits.
bool saver_write_quick(Saver *saver, Span snapshot, Error *error);
// Keeps that pair, or for empty ones drops it, and waits.
bool saver_write_launch(Saver *saver, Span before, Span after, Error *error);
// Captures the journey now and leaves the rest to a job. Waits for an earlier write first.
void saver_begin(Saver *saver, Journey *journey);
// Until the journey is no longer borrowed from. It may be NULL.
void saver_wait(Saver *saver);
bool saver_is_busy(const Saver *saver);
// Waits for the write that was begun last, and says how it went.
bool saver_finish(Saver *saver, Error *error);
