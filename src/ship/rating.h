// Parts are rated for one home world, and scaled to suit the one that a game really has. A ship
// then has the same thrust for its weight, and the same delta-v in units of a low orbit's speed, on
// every home. Flight and a ship's stats both take these figures from here.
#pragma once

#include "ship/catalogue.h"
#include "space/system.h"

// The same parts and ships, borrowed, with the scales in its rules set for that system's home.
// `pad_radius` is how far the launch pad is from its centre: on a small world a hill matters.
ShipCatalogue ship_catalogue_at_home(const ShipCatalogue *catalogue, const System *system,
                                     double pad_radius);

// Newtons at full output.
static inline double rated_thrust(const ShipRules *rules, const Part *part) {
    return part->figures.thrust * rules->thrust_scale;
}

// Units a second at full output.
static inline double rated_fuel_use(const ShipRules *rules, const Part *part) {
    return part->figures.fuel_use * rules->pace;
}
