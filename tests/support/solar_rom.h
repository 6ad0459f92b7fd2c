// The bundled Solar ROM, opened but not yet read.
#pragma once

#include "rom/rom.h"
#include "support/check.h"

static inline Rom *open_solar_rom(void) {
    Error error;
    Rom *rom = rom_open(SOURCE_DIR "/roms/solar", &error);
    assert_ok(rom, &error);
    return rom;
}
