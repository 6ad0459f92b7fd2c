// A journey through a ROM that a test writes.
#pragma once

#include "career/content.h"
#include "script/scripts.h"
#include "support/scripts.h"

typedef struct Played {
    WorldContent content;
    Journey *journey;
} Played;

static inline void write_file(const char *folder, const char *name, const char *text) {
    test_write(folder, name, span_of_text(text));
}

static inline Played *read_rom(const char *folder) {
    Played *played = ARENA_NEW(test_arena(), Played, 1);
    Error error;
    Rom *rom = rom_open(folder, &error);
    assert_ok(rom, &error);
    world_content_read(rom, &played->content);
    if (maps_have_kind(&played->content.maps, &SYSTEM_KIND))
        career_content_read(rom, &played->content);
    script_content_read(&played->content);
    return played;
}

static inline Played *play(const char *folder) {
    Played *played = read_rom(folder);
    Error error;
    assert_ok(problems_pass(&played->content.rom->problems, &error), &error);
    played->journey =
        journey_create(&played->content, (WorldDesc){.seed = 1, .hooked = true}, &error);
    assert_ok(played->journey, &error);
    return played;
}

static inline void stop(Played *played) {
    journey_destroy(played->journey);
    rom_close(played->content.rom);
}

// Steps the scripts alone.
static inline void pass_ticks(Played *played, int ticks) {
    for (int i = 0; i < ticks; i++) {
        Error error;
        assert_ok(journey_step(played->journey, &error), &error);
        journey_forget_happenings(played->journey);
    }
}

static inline void reload(Played *played) {
    Buffer bytes = {0};
    journey_write(played->journey, &bytes);
    Error error;
    Journey *loaded = journey_read(&played->content, buffer_span(&bytes), "test.save", &error);
    assert_ok(loaded, &error);
    buffer_free(&bytes);
    journey_destroy(played->journey);
    played->journey = loaded;
}

// Its value as JSON, or else its error.
static inline const char *eval(Played *played, const char *code) {
    Buffer printed = {0}, json = {0};
    Error error;
    const Value *value = scripts_eval(played->journey, code, &printed, test_arena(), &error);
    if (value)
        value_write(&json, value, VALUE_COMPACT);
    const char *text =
        value ? text_copy(test_arena(), json.data) : error_text(test_arena(), &error);
    buffer_free(&json);
    buffer_free(&printed);
    return text;
}

#define assert_gives(played, code, json) assert_string_equal(eval(played, code), json)

static inline int fault_count(const Played *played) {
    return array_count(scripts_display(played->journey)->faults);
}

static inline const char *last_fault(const Played *played) {
    const Error *faults = scripts_display(played->journey)->faults;
    return faults ? error_text(test_arena(), &arrlast(faults)) : "";
}
