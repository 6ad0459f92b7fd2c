// Repair. Each hurt part that holds air offers its worst cell that nobody has, and a free hand
// takes the nearest of those.
#include "world/crew/watch.h"

#include "base/text.h"
#include "ship/repair.h"

#include <limits.h>

// To stand on a route, and clear of the machinery, is worth a reach of this many cells more.
enum { AWKWARD_CELLS = 2 };

static bool is_taken(const Crew *crew, Spot cell) {
    array_each (hand, crew->hands)
        if (hand->duty == DUTY_MEND && spot_equal(hand->aim, cell))
            return true;
    return false;
}

static bool find_worst_cell(const Watch *watch, int part, Spot *worst) {
    const Placement *placement = &watch->module->assembly->parts.items[part].placement;
    const CellWear *wear = watch->module->damage.parts.items[part].wear;
    int width = placement->part->width;
    double most = 0;
    for (int i = 0; i < width * placement->part->height; i++) {
        double lost = cell_wear_total(&wear[i]);
        if (lost <= most)
            continue;
        Spot spot = placement_spot(placement, (Spot){i % width, i / width});
        if (!is_taken(watch->crew, spot)) {
            most = lost;
            *worst = spot;
        }
    }
    return most > 0;
}

// The cell of the part, with air in it, that is nearest the work.
static bool find_station(const Assembly *ship, int part, Repair *job) {
    const Placement *placement = &ship->parts.items[part].placement;
    Spot size = placement_size(placement);
    int best = INT_MAX;
    for (int i = 0; i < size.x * size.y; i++) {
        Spot spot = {placement->x + i % size.x, placement->y + i / size.x};
        const ShipCell *cell = assembly_cell(ship, spot);
        if (cell->part != part || cell->room == SHIP_NONE || !ship->rooms.items[cell->room].air)
            continue;
        int cost = spot_steps(spot, job->cell) + (cell->route && !cell->core ? 0 : AWKWARD_CELLS);
        if (cost < best) {
            best = cost;
            job->station = spot;
        }
    }
    return best < INT_MAX;
}

static bool can_be_mended(const Module *module, int part) {
    const PartDamage *damage = &module->damage.parts.items[part];
    return damage->wear && !damage->gone && module->assembly->parts.items[part].hermetic;
}

void mending_list_jobs(Watch *watch) {
    const Module *module = watch->module;
    for (int part = 0; part < module->damage.parts.count; part++) {
        Repair job;
        if (can_be_mended(module, part) && find_worst_cell(watch, part, &job.cell) &&
            find_station(module->assembly, part, &job))
            arrput(watch->jobs, job);
    }
}

static bool needs_mending(const Module *module, Spot cell) {
    int part = assembly_cell(module->assembly, cell)->part;
    return part != SHIP_NONE && can_be_mended(module, part) &&
           repair_cost(&module->damage, module->assembly, cell) > 0;
}

bool mending_plan(Watch *watch, Crewman *hand) {
    Spot station = hand->goal;
    if (hand->duty == DUTY_MEND && needs_mending(watch->module, hand->aim) &&
        hand_head_for(watch, hand, &station, 1) == 0)
        return true;
    int count = array_count(watch->jobs);
    if (count == 0)
        return false;
    Spot *stations = ARENA_NEW(&watch->world->step_arena, Spot, count);
    for (int i = 0; i < count; i++)
        stations[i] = watch->jobs[i].station;
    int nearest = hand_head_for(watch, hand, stations, count);
    if (nearest < 0)
        return false;
    hand->aim = watch->jobs[nearest].cell;
    hand->patch = 0;
    arrdel(watch->jobs, nearest);
    return true;
}

void mending_work(Watch *watch, Crewman *hand) {
    Module *module = watch->module;
    if (!needs_mending(module, hand->aim))
        return;
    int part = assembly_cell(module->assembly, hand->aim)->part;
    hand->patch += watch->rules->mend_rate * TICK_SECONDS;
    if (hand->patch < repair_cost(&module->damage, module->assembly, hand->aim))
        return;
    hand->patch = 0;
    repair_cell(&module->damage, module->assembly, hand->aim);
    watch->vessel->broken |= module->damage.loosened;
    if (!module->damage.parts.items[part].wear)
        watch_report(watch, HAPPENED_MENDED, hand->aim,
                     text_copy(&watch->world->step_arena, module_part(module, part)->name));
}
