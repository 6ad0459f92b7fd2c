#include "world/gates.h"

#include "world/world.h"

static const double REACH_METRES = 2.4;

typedef struct Nearest {
    const MapLink *link;
    double gap;
} Nearest;

static void offer(Nearest *nearest, const Astronaut *astronaut, Gate gate) {
    double gap = vec3_distance(gate.at, astronaut->walker.position) - gate.width;
    if (map_link_exists(gate.link) && gate.body == astronaut->body && gap < nearest->gap)
        *nearest = (Nearest){gate.link, gap};
}

const MapLink *gates_link_nearby(const World *world) {
    const Astronaut *astronaut = &world->astronaut;
    Nearest nearest = {NULL, REACH_METRES};
    if (astronaut->aboard || !world->realm.journey)
        return NULL;
    array_each (gate, world->gates)
        offer(&nearest, astronaut, *gate);
    array_each (placed, world->scenery.placed)
        if (placed->kind)
            offer(&nearest, astronaut,
                  (Gate){&placed->prop.link, placed->prop.body, placed->prop.at,
                         placed->kind->spread * placed->prop.scale});
    return nearest.link;
}
