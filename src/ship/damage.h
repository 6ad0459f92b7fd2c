// What has happened to a ship since it was built. A vessel is a blueprint and a Damage, and parts
// keep their blueprint indices for life, in every piece. After a change, assemble again: whatever
// lost its hold is numbered in ShipPart.piece, and damage_take_piece makes each a vessel of its
// own.
#pragma once

#include "ship/assembly.h"

// Hit points lost by a cell of a part's picture, and by its edges, by their sides in the picture.
typedef struct CellWear {
    double cell, edges[SIDE_COUNT];
} CellWear;

typedef struct PartDamage {
    bool gone;      // destroyed, or in another piece
    bool leaf;      // as it was built: a frame part that loses its joints does not become one
    bool released;  // a decoupler that has fired
    CellWear *wear; // one for each cell of its picture; NULL while it is unhurt
} PartDamage;

// It owns its arrays.
typedef struct Damage {
    LIST(PartDamage) parts;
    bool debris;   // holds together with no bridge
    bool loosened; // a cell or a joint has broken since its owner last cleared this
} Damage;

// None yet. `whole` is the ship as it was built.
Damage damage_create(const Assembly *whole);
void damage_free(Damage *damage);

double cell_hit_points(const Part *part);
double edge_hit_points(const ShipRules *rules, EdgeKind edge);

// A blow that enters a cell through one of its sides. That edge takes it first, then the cell.
// Returns what is left of it for the next cell. A part is destroyed with its root cell.
double damage_cell(Damage *damage, const Assembly *assembly, Spot spot, Side through,
                   double hit_points);
// A blow to a whole part, such as a crash. Its armour takes it first, then all its cells alike.
void damage_part(Damage *damage, const Assembly *assembly, int part, double hit_points);
// From 1, unhurt, to 0.
double damage_health(const Damage *damage, const Assembly *assembly, int part);

// Whether a cell of a part's picture has no hit points left, and so carries no load.
bool damage_broke_cell(const PartDamage *damage, const Part *part, Spot in_part);

// Moves the parts of a piece, from 1 to `piece_count`, out of `damage` and into the result.
Damage damage_take_piece(Damage *damage, const Assembly *assembly, int piece);
