// Named views of the inside of a ship in trouble.
#include "play/stage/outdoors.h"

#include "base/random.h"
#include "world/battle/raiders.h"
#include "world/crew/crew.h"
#include "world/vessel/wreck.h"

enum { HITS = 12, SPREADING_STEPS = 2 * TICKS_PER_SECOND, LONGEST_WAIT = 90 * TICKS_PER_SECOND };

static const double ALONGSIDE_METRES = 30;

static bool has_quarters(const Blueprint *blueprint) {
    list_each (placement, blueprint->parts)
        if (placement->part->kind == PART_QUARTERS)
            return true;
    return false;
}

// In orbit on the day side, with the sun on the face that is cut away.
static Vessel *launch_crewed_ship(World *world) {
    list_each (ship, world->content->ships.ships)
        if (!(world_flown(world) && vessel_has(world_flown(world), PART_QUARTERS)) &&
            has_quarters(&ship->blueprint))
            world_launch(world, &ship->blueprint, &(Error){0});
    Vessel *vessel = world_flown(world);
    if (!vessel || !vessel_has(vessel, PART_QUARTERS))
        return NULL;
    Vec3 sun = vec3_unit(frame_motion(&world->system, BODY_STAR, BODY_HOME, world->time).position);
    Vec3 ahead = vec3_perpendicular(sun);
    Coast coast = raider_orbit_over(world, (Coast){BODY_HOME, world->time, {sun, ahead}});
    vessel->clamped = false;
    vessel->frame = (Frame){BODY_HOME, FRAME_ORBIT};
    vessel->body.pose =
        (Pose){coast.motion.position,
               quat_looking(vec3_unit(vec3_along(vec3_scale(sun, -1), ahead, 0.3)), ahead)};
    vessel->body.velocity = coast.motion.velocity;
    vessel->helm =
        (Helm){.sas = SAS_HOLD, .held = vessel->body.pose.rotation, .turrets = TURRETS_STOWED};
    rigid_wake(&vessel->body);
    return vessel;
}

// Scorches corridors from the nose down, and holes the outer wall of those that have one.
static void riddle(Vessel *vessel) {
    const Module *module = vessel->modules[0];
    const Assembly *ship = module->assembly;
    Random random = {7};
    int hits = 0;
    for (int index = ship->width * ship->height - 1; index >= 0 && hits < HITS; index--) {
        const ShipCell *cell = &ship->cells[index];
        if (cell->kind != CELL_CORRIDOR || cell->part == ship->root || !random_chance(&random, 0.4))
            continue;
        Side side = assembly_spot(ship, index).x < 0 ? SIDE_LEFT : SIDE_RIGHT;
        if (cell->joints >> side & 1)
            continue;
        hits++;
        wreck_pierce(vessel, 0, assembly_spot(ship, index), side,
                     edge_hit_points(&ship->rules, cell->edges[side]) +
                         cell_hit_points(module_part(module, cell->part)) * random_unit(&random));
    }
}

static int count_acting(const Vessel *vessel, Act act, Duty duty) {
    int count = 0;
    array_each (module, vessel->modules)
        array_each (hand, (*module)->crew.hands)
            count += hand->act == act && hand->duty == duty;
    return count;
}

static bool play_until(Stage *stage, World *world, int count, Act act, Duty duty) {
    for (int step = 0; step < LONGEST_WAIT && world_flown(world); step++) {
        if (count_acting(world_flown(world), act, duty) >= count) {
            stage_glance(stage, (Glance){FLIGHT_VIEW_INSIDE, .zoom = 1});
            stage_cut(stage);
            stage_glance(stage, (Glance){FLIGHT_VIEW_INSIDE});
            return true;
        }
        world_step(world, &(Controls){0});
    }
    return false;
}

static const char NO_SHIP[] = "has no ready-made ship with quarters";

const char *show_crew(Stage *stage, World *world) {
    Vessel *vessel = launch_crewed_ship(world);
    if (!vessel)
        return NO_SHIP;
    riddle(vessel);
    view_play(stage, world, (Controls){0}, SPREADING_STEPS);
    int menders = crew_roll(vessel, vessel_faction(world, vessel)).menders;
    return play_until(stage, world, (3 * menders + 3) / 4, ACT_WORK, DUTY_MEND)
               ? NULL
               : "has no crew who can mend their ship";
}

const char *show_boarders(Stage *stage, World *world) {
    Vessel *vessel = launch_crewed_ship(world), *raider = NULL;
    if (!vessel)
        return NO_SHIP;
    list_each (kind, world->content->battle->raiders)
        if (!raider && kind->tactic == TACTIC_BOARD)
            raider = raider_spawn(world, kind, RAIDER_ACTIVE, vessel_coast(world, vessel),
                                  ALONGSIDE_METRES, &(Error){0});
    if (!raider)
        return "has no raider that boards";
    EACH_OF (rounds, raider->modules[0]->rounds, raider->modules[0]->assembly->parts.count)
        *rounds = 0;
    if (!play_until(stage, world, (world->content->crew->party + 1) / 2, ACT_SHOOT, DUTY_STORM))
        return "has no raider that got aboard";
    // To the flash of the next shot.
    for (bool flash = false;
         !flash && world_flown(world) && count_acting(vessel, ACT_SHOOT, DUTY_STORM) > 0;) {
        view_play(stage, world, (Controls){0}, 1);
        array_each (hand, vessel->modules[0]->crew.hands)
            flash |= hand->act == ACT_SHOOT && hand->wait == world->content->crew->pistol_reload;
    }
    return NULL;
}
