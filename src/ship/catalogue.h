// All of a ROM's ship content: config/ships.json, parts/*.json and the ready-made blueprints in
// ships/*.json. A ROM may have none of them. It lives in the ROM's arena.
#pragma once

#include "ship/blueprint.h"

typedef struct ShipRules {
    double cell_size;                          // metres
    double fuel_mass;                          // kilograms in a unit of fuel
    int filler_cells;                          // a larger volume with no function is filler
    double wall_hit_points, armour_hit_points; // of one edge

    // The home that the parts' figures suit, and what they are multiplied by: see ship/rating.h.
    double rated_gravity, rated_radius, rated_air_height, rated_air_density;
    double thrust_scale, pace, drag_scale, parachute_scale;
} ShipRules;

typedef struct ReadyShip {
    const char *id; // its file's name without ".json"
    Blueprint blueprint;
} ReadyShip;

typedef struct ShipCatalogue {
    ShipRules rules;
    LIST(Part) parts; // by file name; those with errors are left out
    LIST(ReadyShip) ships;
} ShipCatalogue;

extern const Schema SHIP_RULES_SCHEMA;

// Says whether that added no error to the ROM's problems. A ready-made ship must assemble.
bool ship_catalogue_read(Rom *rom, ShipCatalogue *catalogue);
// NULL if there is none.
const Part *ship_catalogue_part(const ShipCatalogue *catalogue, const char *id);
// By id or by name, in any letter case. NULL if there is none.
const Blueprint *ship_catalogue_ship(const ShipCatalogue *catalogue, const char *name);
