// The blocks of a running map, one cell at a time. Every change goes through here, so that saves
// hold it and whatever rested on the block notices.
#pragma once

#include "world/blocks/world.h"

// A copy of one cell.
typedef struct CellState {
    int type; // NONE for air
    double hp;
    bool solid, is_floor;
    double opacity, glow;
    Color glow_color;
} CellState;

// For an inspector, of a cell that is not air. References are to the ROM's catalogues.
extern const Schema CELL_SCHEMA;

// NULL for air.
const BlockType *cell_type(const BlockWorld *world, Int3 cell);
// To change a cell's solidity, opacity or glow: get it, change that, and set it. Cells beyond
// the grid's limits stay air.
CellState cell_get(const BlockWorld *world, Int3 cell);
void cell_set(BlockWorld *world, Int3 cell, CellState state);
// A whole new block of that type, or air for NONE.
void cell_place(BlockWorld *world, Int3 cell, int type);
// At no health it breaks, drops what it drops and may explode. `attacker` is an actor's id or 0.
void cell_damage(BlockWorld *world, Int3 cell, double damage, int attacker, bool by_blast);
// As when `user` presses it: locks, switches, doors and hooks. False if there is nothing to use.
bool cell_use(BlockWorld *world, Int3 cell, Actor *user);
// Opens or shuts a block and all that are joined to it and work as it does, whatever the lock.
void cell_swing(BlockWorld *world, Int3 cell, bool open, int user);
