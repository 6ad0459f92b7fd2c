// An assembly in the making, and the steps that make it. Only those steps include this.
#pragma once

#include "ship/damage.h"

typedef struct Assembler {
    Assembly *ship;
    const Damage *damage; // may be NULL
    Arena *arena;         // the assembly's
    Arena scratch;
    const PartCell **drawn; // by cell: its part's own; NULL outside the ship
    Indices filled;         // every cell of the ship, part by part
    Indices *cells_of;      // by part: its run of `filled` as first laid
    bool *overlaps;         // by part
    ShipProblem *problems;  // stb_ds array
} Assembler;

// Cells that hang together, such as rooms. The lists live in the assembly's arena.
typedef struct Groups {
    Indices *items;
    int count;
} Groups;

// Gathers the cells that `holds` accepts, across all edges but those of the kinds whose bits are in
// `barriers`. Each group lists its cells nearest its first one first.
Groups assembler_group(Assembler *assembler,
                       bool (*holds)(const Assembler *assembler, const ShipCell *cell),
                       unsigned barriers);
// Adds a problem at some cells.
void assembler_report(Assembler *assembler, ShipFault fault, int part, Indices cells,
                      const char *message);
// Cut short if need be, so that a message stays readable.
const char *assembler_name(Assembler *assembler, int part);

static inline const Part *assembler_part(const Assembler *assembler, int part) {
    return assembler->ship->parts.items[part].placement.part;
}

static inline bool assembler_has_bridge(const Assembler *assembler) {
    int root = assembler->ship->root;
    return root != SHIP_NONE && assembler_part(assembler, root)->kind == PART_BRIDGE;
}

// The steps, in order. Until the walls are built, a cell's edges are as its own part drew them.
void assemble_structure(Assembler *assembler);
void assemble_walls(Assembler *assembler);
void assemble_rooms(Assembler *assembler);
void assemble_doors(Assembler *assembler);
void assemble_air(Assembler *assembler);
void assemble_outer_hatch(Assembler *assembler);
void assemble_routes(Assembler *assembler);
void assemble_utilities(Assembler *assembler);
void assemble_filler(Assembler *assembler);
