// A new company in the bundled Solar ROM.
#pragma once

#include "career/contracts.h"
#include "career/flights.h"
#include "career/goods.h"
#include "career/objectives.h"
#include "support/check.h"
#include "support/reload.h"
#include "support/solar_rom.h"

static inline const WorldContent *company_content(void) {
    static WorldContent content;
    if (!content.rom) {
        Error error;
        Rom *rom = open_solar_rom();
        world_content_read(rom, &content);
        career_content_read(rom, &content);
        assert_ok(problems_pass(&rom->problems, &error), &error);
    }
    return &content;
}

static inline Career *company_begin(int seed) {
    Error error;
    World *world =
        world_create(company_content(), (WorldDesc){.seed = seed, .hooked = true}, &error);
    assert_ok(world, &error);
    return career_of(world);
}

// Saves it, closes it and loads it.
static inline Career *company_reloaded(Career *career) {
    return career_of(reloaded(career->world));
}

static inline void company_play(Career *career, Controls controls, double seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++)
        world_step(career->world, &controls);
}

static inline int contract_named(const Career *career, const char *id) {
    int index = 0;
    while (!text_equal(career->content->contracts.items[index].id, id))
        index++;
    return index;
}

static inline const Blueprint *ship_named(const char *id) {
    return ship_catalogue_ship(&company_content()->ships, id);
}

static inline const Part *part_named(const char *id) {
    return ship_catalogue_part(&company_content()->ships, id);
}
