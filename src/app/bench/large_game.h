// What a long game of Solar comes to hold, put there at once, and a shell driven as a player would.
#pragma once

#include "app/bench/bench.h"
#include "play/session/shell.h"

enum { LARGE_FLEET = 100, LARGE_DIGS = 100000 };

typedef struct LargeGame {
    int parked, orbiting; // craft, of every ready-made kind by turns
    int digs;             // in winding tunnels that start round the colony
    bool aboard;          // the last craft; otherwise the astronaut stands at the colony
} LargeGame;

// The counts are multiplied by the bench's scale.
bool large_game_fill(const Bench *bench, LargeGame game, World *world, Error *error);

// Opens Solar's shipyard on bench_large_ship.
bool bench_open_large_ship(Bench *bench, Shell *shell, Error *error);

// Plays a tape's steps at once, and then lays out a frame through to its quads.
bool bench_perform(Shell *shell, const char *steps, Error *error);
