// A made-up block game as large as the largest real ones, for timing and testing.
#pragma once

#include "base/error.h"
#include "base/memory.h"

enum { LARGE_ROM_BLOCKS = 900, LARGE_ROM_NPCS = 700, LARGE_ROM_IMAGES = 1700 };

// Writes it as bench_write_rom does. Its map shows every kind of block and creature.
const char *large_rom_write(Arena *arena, Error *error);
