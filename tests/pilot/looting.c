// The pilot in a ruin. It knows the map, as a player does on a second visit.
#include "pilot/pilot.h"

#include "career/contracts.h"
#include "world/blocks/works.h"
#include "world/ruins/ruins.h"

enum { MOST_ERRANDS = 40, MOST_EXPANSIONS = 20000, WAYPOINT_TICKS = 240 };

static const double WAYPOINT_METRES = 0.35, FIGHTING_METRES = 7.5, RESTED_HP = 90;

static bool find_foe(const Pilot *pilot, const Ruin *ruin, Vec3 *chest) {
    const World *world = pilot->world;
    Vec3 head = astronaut_head(world);
    double least = FIGHTING_METRES;
    array_each (actor, ruin->inside->actors) {
        Vec3 point = pose_to_parent(ruin->pose, actor_point(ruin->inside, *actor, CHEST_HEIGHT));
        Vec3 line = vec3_sub(point, head);
        if (*actor == ruin->inside->player || !actor_is_alive(*actor) ||
            vec3_length(line) >= least ||
            field_sweep(&world->fields[ruin->body], STOPS_SHOTS, head, vec3_unit(line),
                        vec3_length(line), 0.1, &(FieldHit){0}))
            continue;
        least = vec3_length(line);
        *chest = point;
    }
    return least < FIGHTING_METRES;
}

// Says whether there was anyone to fight.
static bool fight(Pilot *pilot, const Ruin *ruin) {
    enum { MOST_TICKS = 600 };
    Vec3 chest = {0};
    int ticks = 0;
    for (; ticks < MOST_TICKS && find_foe(pilot, ruin, &chest); ticks++) {
        pilot_hold(pilot, ACTION_FORWARD, false);
        pilot_hold(pilot, ACTION_FIRE, pilot->world->astronaut.tool.aim.creature.in_reach);
        pilot_glance_at(pilot, chest);
        pilot_require(pilot, pilot->world->astronaut.body == ruin->body, "the guards have won");
    }
    pilot_hold(pilot, ACTION_FIRE, false);
    return ticks > 0;
}

// After a fight. It goes on at once if it is being hit from out of reach.
static void get_its_breath(Pilot *pilot, const Ruin *ruin) {
    const Astronaut *astronaut = &pilot->world->astronaut;
    for (double hp = 0; astronaut->hp < RESTED_HP && astronaut->hp >= hp;) {
        fight(pilot, ruin);
        hp = astronaut->hp;
        pilot_wait(pilot, 0.2);
    }
}

static bool step_to(Pilot *pilot, const Ruin *ruin, Int3 cell) {
    const Astronaut *astronaut = &pilot->world->astronaut;
    Vec3 place = pose_to_parent(ruin->pose, vec3_of_int3(cell));
    for (int tick = 0; tick < WAYPOINT_TICKS; tick++) {
        Vec3 toward =
            vec3_flatten(vec3_sub(place, astronaut->walker.position), astronaut_up(astronaut));
        if (vec3_length(toward) < WAYPOINT_METRES)
            return true;
        if (fight(pilot, ruin))
            get_its_breath(pilot, ruin);
        pilot_hold(pilot, ACTION_FORWARD, true);
        pilot_look(pilot, toward, -5 * DEGREE);
    }
    return false;
}

// To a place on the map. False if there is no way there yet.
static bool go_to(Pilot *pilot, const Ruin *ruin, Vec3 place) {
    Gait gait = gait_of(ruin->inside, ruin->inside->player);
    gait.highest_jump = gait.widest_gap = 0;
    gait.crouching = gait.standing;
    PathFinder finder = {0};
    Waypoint *path = NULL;
    Int3 from, to;
    bool found = gait_footing(&gait, vec3_add(ruin->inside->player->body.position, vec3(0, 0.5, 0)),
                              &from) &&
                 gait_footing(&gait, place, &to) &&
                 path_find(&finder, &gait, from, to, MOST_EXPANSIONS, &path) != PATH_NO_WAY;
    while (array_count(path) > 0 && step_to(pilot, ruin, arrpop(path).cell))
        continue;
    arrfree(path);
    path_finder_free(&finder);
    pilot_hold(pilot, ACTION_FORWARD, false);
    pilot_wait(pilot, 0.3);
    return found;
}

// Whatever it can reach: a key or the find, else a place that sets something off, else a guard.
static void run_an_errand(Pilot *pilot, const Ruin *ruin) {
    const BlockWorld *inside = ruin->inside;
    for (int i = 0; i < array_count(inside->pickups); i++) {
        const Thing *thing = &inside->content->things.items[inside->pickups[i].stack.thing];
        if (!inside->content->items.items[thing->item].use_on_pickup &&
            go_to(pilot, ruin, inside->pickups[i].position))
            return;
    }
    for (int i = 0; i < inside->level->triggers.count; i++) {
        const Trigger *trigger = &inside->level->triggers.items[i];
        if (trigger->on != ON_ENTER || inside->works->triggers[i].fired)
            continue;
        box_each (cell, trigger->cells)
            if (go_to(pilot, ruin, vec3_of_int3(cell)))
                return;
    }
    for (int i = 0; i < array_count(inside->actors); i++)
        if (inside->actors[i] != inside->player && actor_is_alive(inside->actors[i]) &&
            go_to(pilot, ruin, inside->actors[i]->body.position))
            return;
    pilot_wait(pilot, 1);
}

// Straight for a place, but round the ruin if that is in the way.
static Vec3 heading_for(const Pilot *pilot, const Ruin *ruin, Vec3 place) {
    Vec3 feet = pilot->world->astronaut.walker.position, up = vec3_unit(feet);
    IntBox bounds = ruin->form->bounds;
    Vec3 middle = vec3_lerp(vec3_of_int3(bounds.low), vec3_of_int3(bounds.high), 0.5);
    Vec3 toward = vec3_tangent(vec3_sub(place, feet), up);
    Vec3 inward = vec3_tangent(vec3_sub(pose_to_parent(ruin->pose, middle), feet), up);
    bool skirts = vec3_distance(place, ruin_threshold(ruin)) > 0 && ruin_holds(ruin, feet, 3) &&
                  vec3_dot(toward, inward) > 0;
    return skirts ? vec3_tangent(toward, inward) : toward;
}

// At a walk, with no more of the jetpack than clears what stops it: on a small moon, a sprint and a
// long burn lead to orbit.
static bool trek_to(Pilot *pilot, const Ruin *ruin, Vec3 place, double within) {
    enum { PATIENCE_TICKS = 8 * TICKS_PER_SECOND, SETTING_OFF_TICKS = 20, MOST_SETBACKS = 12 };
    const Astronaut *astronaut = &pilot->world->astronaut;
    const Walker *walker = &astronaut->walker;
    Vec3 passed = walker->position;
    int setbacks = 0, stopped = 0;
    for (int tick = 1; vec3_distance(walker->position, place) > within && setbacks < MOST_SETBACKS;
         tick++) {
        Vec3 up = astronaut_up(astronaut);
        stopped = vec3_length(vec3_flatten(walker->velocity, up)) < 1 ? stopped + 1 : 0;
        pilot_hold(pilot, ACTION_FORWARD, !astronaut->in_orbit);
        pilot_hold(pilot, ACTION_JUMP,
                   stopped > SETTING_OFF_TICKS && !astronaut->in_orbit &&
                       vec3_dot(walker->velocity, up) < 2);
        pilot_look(pilot, heading_for(pilot, ruin, place), -5 * DEGREE);
        if (tick % PATIENCE_TICKS != 0)
            continue;
        // It knows how to bore its way out of a cave, and tries a new way each time.
        if (vec3_distance(passed, walker->position) < 4) {
            setbacks++;
            Vec3 way =
                quat_rotate(quat_around(up, 2.4 * (setbacks - 1)), heading_for(pilot, ruin, place));
            pilot_walk_to(pilot, vec3_along(walker->position, way, 5), 1, 20);
        }
        passed = walker->position;
    }
    pilot_let_go(pilot);
    return setbacks < MOST_SETBACKS;
}

static void approach(Pilot *pilot, const Ruin *ruin) {
    pilot_require(pilot, trek_to(pilot, ruin, ruin_forecourt(ruin), 3),
                  "the ruin's forecourt cannot be reached");
    pilot_require(pilot, trek_to(pilot, ruin, ruin_threshold(ruin), 0.8),
                  "the ruin's door cannot be reached");
    pilot_require(pilot, step_to(pilot, ruin, ruin->form->start), "the way in is blocked");
}

const Ruin *pilot_next_ruin(Pilot *pilot) {
    const Astronaut *astronaut = &pilot->world->astronaut;
    const Ruin *nearest = NULL;
    const Ruin *wanted = career_of(pilot->world) ? contract_ruin(career_of(pilot->world)) : NULL;
    if (wanted && wanted->body == astronaut->body)
        return wanted;
    array_each (ruin, pilot->world->ruins->all)
        if (ruin->body == astronaut->body && !ruin->looted &&
            (!nearest || vec3_distance(ruin_threshold(ruin), astronaut->walker.position) <
                             vec3_distance(ruin_threshold(nearest), astronaut->walker.position)))
            nearest = ruin;
    pilot_require(pilot, nearest, "there is no ruin on this world");
    return nearest;
}

bool pilot_trek_to(Pilot *pilot, Vec3 place, double within) {
    return trek_to(pilot, pilot_next_ruin(pilot), place, within);
}

void pilot_loot_ruin(Pilot *pilot) {
    const Ruin *ruin = pilot_next_ruin(pilot);
    pilot_note(pilot, "walking to the ruin");
    pilot_tap(pilot, TOOL_ACTIONS[TOOL_LASER]);
    approach(pilot, ruin);
    pilot_note(pilot, "searching the ruin");
    for (int errand = 0; errand < MOST_ERRANDS && !ruin->looted; errand++)
        run_an_errand(pilot, ruin);
    pilot_require(pilot, ruin->looted, "the find is out of reach");
    pilot_note(pilot, "leaving the ruin");
    for (int errand = 0;
         errand < MOST_ERRANDS &&
         !int3_equal(blocks_cell_at(vec3_add(ruin->inside->player->body.position, vec3(0, 0.5, 0))),
                     ruin->form->start);
         errand++)
        go_to(pilot, ruin, vec3_of_int3(ruin->form->start));
    pilot_require(pilot, trek_to(pilot, ruin, ruin_forecourt(ruin), 3), "there is no way out");
}
