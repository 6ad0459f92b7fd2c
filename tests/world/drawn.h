// Draws small maps into a folder, and plays them.
#pragma once

#include "support/check.h"
#include "world/drawing/world.h"
#include "world/journey.h"

#define SAMPLES SOURCE_DIR "/tests/data/drawings"
#define FLAT "<rect id='bounds' y='-1200' width='2000' height='1500'/>"
#define FLOOR "<rect width='2000' height='300'/>"

static const char DOODADS[] =
    "<svg stroke='red'><g id='Hero' class='ship' thrust='180000' turn_speed='270' fuel_max='60' "
    "fuel_consumption='1' friction='0'><rect id='Hero:visual' width='20' height='25'/></g>"
    "<g id='Gun' class='turret'><circle id='Gun:visual' r='10'/></g>"
    "<g id='Can' class='fuel' amount='5' score='7'><circle id='Can:visual' r='10'/></g>"
    "<g id='Kit' class='repair_pack'><circle id='Kit:visual' r='10'/></g>"
    "<g id='Up' class='powerUp'><circle id='Up:visual' r='10'/></g>"
    "<g id='Stone' class='rock'><circle id='Stone:visual' r='10'/></g>"
    "<g id='Hut' class='building'><rect id='Hut:visual' width='60' height='20'/></g>"
    "<g id='Core' class='reactor' hull_max='25' countdown='3'><circle id='Core:visual' "
    "r='20'/></g></svg>";

static Rom *rom;
static WorldContent content;
static Journey *journey;
static const char *folder;

static inline int close_game(void **state __attribute__((unused))) {
    journey_destroy(journey);
    rom_close(rom);
    journey = NULL;
    rom = NULL;
    return 0;
}

static inline DrawingWorld *here(void) {
    return (DrawingWorld *)journey_realm(journey);
}

static inline Thing *ship(void) {
    return drawing_ship(here());
}

static inline bool open_rom(const char *path, Error *error) {
    close_game(NULL);
    rom = rom_open(path, error);
    assert_ok(rom, error);
    return world_content_read(rom, &content) || problems_pass(&rom->problems, error);
}

static inline void start(const char *path, const char *map) {
    Error error;
    assert_ok(open_rom(path, &error), &error);
    journey = journey_create(&content, (WorldDesc){map, 1}, &error);
    assert_ok(journey, &error);
}

static inline void new_folder(void) {
    folder = test_folder();
    test_write(folder, "Doodads.svg", span_of_text(DOODADS));
}

static inline void draw_map(const char *zones, const char *attributes, const char *ground,
                            const char *objects) {
    test_write(folder, "a.svg",
               span_of_text(text_format(test_arena(),
                                        "<svg>\n<g id='Zones'>%s</g>\n<g id='Physical' %s>%s</g>\n"
                                        "<g id='objs'>%s</g></svg>",
                                        zones, attributes, ground, objects)));
}

static inline void play_map(const char *zones, const char *attributes, const char *ground,
                            const char *objects) {
    new_folder();
    draw_map(zones, attributes, ground, objects);
    start(folder, "a");
}

static inline void play_with_overworld(const char *rules) {
    new_folder();
    draw_map(FLAT, "", "", "<circle id='Core' cx='1000' cy='-1150' r='1'/>");
    test_write(folder, "config/drawings.json", span_of_text(rules));
    test_write(folder, "SPACE.svg",
               span_of_text("<svg><g id='Cosmos'><circle id='BASE' cx='5' cy='9' r='9'/>"
                            "<g id='a' portal='1'><circle id='big_1' r='900'/><circle id='hit_00' "
                            "cx='5' cy='-500' r='50'/></g>"
                            "<circle id='Sun' cx='1e7' r='50' gravity='400' kill=''/></g></svg>"));
    start(folder, NULL);
}

// Counts the happenings of one name.
static inline int run(int ticks, CraftControls controls, const char *name) {
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        Error error;
        drawing_step(here(), controls);
        assert_ok(journey_step(journey, &error), &error);
        array_each (happening, journey->happenings)
            count += text_equal(happening->name, name);
        journey_forget_happenings(journey);
    }
    return count;
}

static inline void drift(int ticks) {
    run(ticks, (CraftControls){0}, "");
}

static inline void throw_ship(Vec2 from, double angle, Vec2 velocity) {
    thing_move(ship(), from, angle);
    ship()->body.velocity = vec3_of_vec2(velocity);
}

// Measured over a step, from rest.
static inline Vec2 pull_at(Vec2 at) {
    throw_ship(at, 0, vec2(0, 0));
    drift(1);
    return vec2_scale(vec2_of_vec3(ship()->body.velocity), TICKS_PER_SECOND);
}

#define assert_at(point, x_wanted, y_wanted, tolerance) \
    assert_near(vec2_distance(point, vec2(x_wanted, y_wanted)), 0, tolerance)
