// Small hand-made parts, and ships built from them.
#pragma once

#include "ship/stats.h"
#include "support/check.h"
#include "support/json.h"

#define JSON(...) #__VA_ARGS__

static inline const ShipCatalogue *no_parts(void) {
    static ShipCatalogue catalogue;
    schema_defaults(&SHIP_RULES_SCHEMA, &catalogue.rules);
    return &catalogue;
}

// `rows` is the picture with a slash after each row but the last. `more` adds JSON fields.
static inline const Part *part_with(const char *type, const char *rows, const char *more) {
    Buffer text = {0};
    buffer_print(&text, "{\"type\": \"%s\", %s%s \"cells\": [\"", type, more, *more ? "," : "");
    for (const char *letter = rows; *letter; letter++)
        buffer_print(&text, *letter == '/' ? "\", \"" : "%c", *letter);
    buffer_print(&text, "\"]}");
    Problems problems = {0};
    SchemaContext context = {test_arena(), .problems = &problems, .file = "test"};
    Part *part = ARENA_NEW(test_arena(), Part, 1);
    assert_ok(part_read(&context, type, parsed(text.data), "", part), &problems.first_error);
    assert_int_equal(problems.warning_count, 0);
    buffer_free(&text);
    return part;
}

static inline const Part *part(const char *type, const char *rows) {
    return part_with(type, rows, "");
}

static inline Blueprint blueprint_of(const Placement *placements, int count) {
    size_t size = sizeof *placements * (size_t)count;
    return (Blueprint){"Test", "", {arena_copy(test_arena(), placements, size), count}};
}

static inline const Assembly *assemble(Blueprint blueprint, const Damage *damage) {
    return ship_assemble(test_arena(), &no_parts()->rules, &blueprint, damage);
}

// Each argument is a Placement in braces.
#define BLUEPRINT(...) \
    blueprint_of((Placement[]){__VA_ARGS__}, sizeof((Placement[]){__VA_ARGS__}) / sizeof(Placement))
#define SHIP(...) assemble(BLUEPRINT(__VA_ARGS__), NULL)

// A letter for each part: F in the frame, L a leaf, a digit for its piece, else a dot.
static inline const char *structure_of(const Assembly *ship) {
    char *text = arena_alloc(test_arena(), (size_t)ship->parts.count + 1), *next = text;
    list_each (own, ship->parts)
        *next++ = (char)(own->leaf       ? 'L'
                         : own->attached ? 'F'
                         : own->piece    ? '0' + own->piece
                                         : '.');
    return text;
}

static inline const char *flags_of(const Assembly *ship, size_t offset) {
    char *text = arena_alloc(test_arena(), (size_t)ship->parts.count + 1), *next = text;
    list_each (own, ship->parts)
        *next++ = *((const bool *)own + offset) ? 'y' : 'n';
    return text;
}

// A y or an n for each part.
#define FLAGS(ship, flag) flags_of(ship, offsetof(ShipPart, flag))

static inline const ShipCell *cell_at(const Assembly *ship, int x, int y) {
    return assembly_cell(ship, (Spot){x, y});
}

#define assert_counts(ship, room_count, door_count, network_count) \
    (assert_int_equal((ship)->rooms.count, room_count),            \
     assert_int_equal((ship)->doors.count, door_count),            \
     assert_int_equal((ship)->networks.count, network_count))
