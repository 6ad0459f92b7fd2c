// Draws every vessel, and what its parts give off. It keeps a hull for each module in sight.
#pragma once

#include "play/shipview/shipview.h"
#include "play/stage/cabins.h"

// All-zero holds none.
typedef struct Hangar {
    struct Berth *berths; // stb_ds arrays
    PartShow *parts;
    Cabins cabins;
} Hangar;

void hangar_free(Hangar *hangar);
// The scene's camera must be set. `view` is how the flown craft is shown.
void props_add_vessels(Props *props, Hangar *hangar, const World *world, const Moment *moment,
                       FlightView view);

// plumes.c
typedef struct Nozzle {
    Pose pose;     // in the vessel's shape; the flame leaves along -Y
    double radius; // of its mouth
    double power;  // 0 to 1
} Nozzle;

Nozzle nozzle_of(const Module *module, int engine);
// Of its flame.
double nozzle_length(const Nozzle *nozzle);
// Flames, thrusters' puffs and the fire of re-entry. `pose` is that of its shape, in the scene.
void props_add_plumes(Props *props, const World *world, const Moment *moment, const Vessel *vessel,
                      Pose pose);
