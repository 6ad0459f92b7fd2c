// A chart in the making, shared by chart.c and chart_flight.c.
#pragma once

#include "play/map/chart.h"

#define TARGET_COLOR ((Rgb)0xb4f05a)

typedef struct Charter {
    Chart *chart;
    const World *world;
    ChartDesc desc;
    Target target;
    Vec3 places[SYSTEM_MAX_BODIES];  // of the bodies, now
    Vec3 origins[SYSTEM_MAX_BODIES]; // that the path is drawn round, so far along it
} Charter;

static inline const Body *body_at(const Charter *charter, int index) {
    return world_body(charter->world, index);
}

void chart_mark(Charter *charter, Vec3 place, Mark mark);
// Of a body's influence.
void chart_sphere(Charter *charter, int index, Vec3 centre);
void chart_flight(Charter *charter, const Vessel *flown);
