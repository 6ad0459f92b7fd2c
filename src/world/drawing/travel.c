// Clearing a drawing, leaving it, and arriving in the next.
#include "base/text.h"
#include "world/drawing/parts.h"
#include "world/journey.h"

#include <strings.h>

static const double STRANDED_SECONDS = 3, STRANDED_SPEED = 10, ADRIFT_SECONDS = 20;
static const double DOCK_SECONDS = 1.5; // from empty to full
// How the ship leaves a portal of the overworld, in units and units a second.
static const double EXIT_GAP = 30, EXIT_SPEED = 70;

bool drawing_is_cleared(const DrawingWorld *world) {
    array_each (thing, world->things)
        if (thing->doodad->kind == DOODAD_REACTOR && !thing->gone)
            return false;
    return world->map->reactors > 0;
}

bool drawing_has_cleared(const DrawingWorld *world, const MapEntry *map) {
    const Journey *journey = world->realm.journey;
    if (!journey)
        return map == world->realm.map && drawing_is_cleared(world);
    for (int i = journey->round.first_realm; i < array_count(journey->realms); i++)
        if (journey->realms[i]->map == map && map->kind == &DRAWING_KIND)
            return drawing_is_cleared((const DrawingWorld *)journey->realms[i]);
    return false;
}

int drawing_count_cleared(const DrawingWorld *world) {
    int count = 0;
    list_each (map, world->content->maps)
        count += drawing_has_cleared(world, map);
    return count;
}

int drawing_count_goals(const DrawingWorld *world) {
    const WorldContent *content = world->content;
    // With no overworld to lead on, a round is its one map.
    if (world->realm.journey && world->realm.journey->round.map && !drawing_overworld(content))
        return world->map->reactors > 0;
    int count = 0;
    list_each (map, content->maps)
        count += map->kind == &DRAWING_KIND && ((const DrawingMap *)map->checked)->reactors > 0;
    return count;
}

static void end_game(DrawingWorld *world, JourneyOutcome outcome) {
    Journey *journey = world->realm.journey;
    const DrawingRules *rules = &world->content->drawings->rules;
    if (journey && !journey->outcome)
        journey_end(journey, outcome,
                    text_format(&journey->arena, "%s Score: %d.",
                                outcome == OUTCOME_WON ? rules->won : rules->lost,
                                world->kept.score));
}

static void go_to(DrawingWorld *world, const char *map) {
    if (world->realm.journey)
        journey_link(world->realm.journey, (MapLink){map, world->realm.map->name}, &(Error){0});
}

// With no overworld to go to, the ship starts the map again.
static void leave(DrawingWorld *world) {
    const MapEntry *overworld = drawing_overworld(world->content);
    drawing_award(world, floor(world->countdown) * world->content->drawings->rules.escape_score);
    world->countdown = 0;
    if (drawing_is_cleared(world) && drawing_count_cleared(world) == drawing_count_goals(world))
        end_game(world, OUTCOME_WON);
    else if (overworld && world->realm.journey)
        go_to(world, overworld->name);
    else
        drawing_spawn(world, NULL);
}

static void dock(DrawingWorld *world, Thing *ship) {
    double share = TICK_SECONDS / DOCK_SECONDS, tank = maths_max(ship->traits->fuel_max, 0);
    if (world->kept.fuel < tank || ship->hull < ship->traits->hull_max)
        drawing_tell(world, "refit", NULL, ship, thing_position(ship), 1);
    world->kept.fuel = maths_approach(world->kept.fuel, tank, share * tank);
    ship->hull = maths_approach(ship->hull, ship->traits->hull_max, share * ship->traits->hull_max);
}

static void heed_zones(DrawingWorld *world, Thing *ship) {
    bool in_portal = false;
    list_each (zone, world->map->zones) {
        if (!drawing_zone_holds(zone, drawing_nearest_copy(world->map, thing_position(ship),
                                                           box2_centre(zone->box))))
            continue;
        in_portal |= zone->portal;
        if (zone->dock)
            dock(world, ship);
        if (zone->kill)
            drawing_wreck(world, ship, "zone");
        else if (zone->portal && !world->in_portal && drawing_count_cleared(world) >= zone->needs)
            go_to(world, zone->id);
        else if (zone->portal && !world->in_portal)
            drawing_tell(world, "locked", zone->id, ship, thing_position(ship), zone->needs);
    }
    world->in_portal = in_portal;
}

// A ship with no fuel is given up once it lies still, or has drifted long enough.
static void heed_fuel(DrawingWorld *world, Thing *ship) {
    if (world->kept.fuel > 0 || ship->traits->fuel_max <= 0 || world->map->shape == MAP_OVERWORLD) {
        world->stranded = 0;
        return;
    }
    bool lies = vec3_length(ship->body.velocity) < STRANDED_SPEED;
    world->stranded += TICK_SECONDS / (lies ? STRANDED_SECONDS : ADRIFT_SECONDS);
    if (world->stranded >= 1)
        drawing_wreck(world, ship, "fuel");
}

static void count_down(DrawingWorld *world, Thing *ship) {
    world->countdown = maths_max(world->countdown - TICK_SECONDS, 0);
    drawing_tell(world, world->countdown > 0 ? "alarm" : "meltdown", NULL, ship,
                 thing_position(ship), 1);
    if (world->countdown == 0)
        drawing_wreck(world, ship, "meltdown");
}

// There is nothing left to do on a map that is cleared, so the new ship does not come there.
static void bring_new_ship(DrawingWorld *world, Thing *ship) {
    int lives = world->content->drawings->rules.lives;
    if (lives > 0 && world->kept.ships_lost >= lives) {
        end_game(world, OUTCOME_LOST);
        return;
    }
    ship->gone = false;
    ship->hull = ship->traits->hull_max;
    world->kept.fuel = maths_max(ship->traits->fuel_max, 0);
    world->countdown = 0;
    drawing_spawn(world, NULL);
    drawing_tell(world, "spawn", NULL, ship, thing_position(ship), 1);
    if (drawing_is_cleared(world))
        leave(world);
}

void drawing_step_travel(DrawingWorld *world) {
    Thing *ship = drawing_ship(world);
    if (world->realm.journey && world->realm.journey->outcome)
        return;
    if (ship->gone) {
        if ((world->respawn = maths_max(world->respawn - TICK_SECONDS, 0)) == 0)
            bring_new_ship(world, ship);
        return;
    }
    if (world->countdown > 0)
        count_down(world, ship);
    heed_fuel(world, ship);
    if (!ship->gone)
        heed_zones(world, ship);
    if (!ship->gone && drawing_is_out_of_bounds(world->map, thing_position(ship)))
        leave(world);
}

// On the side that it went in by.
static void leave_portal(DrawingWorld *world, const Zone *portal) {
    Thing *ship = drawing_ship(world);
    Vec2 centre = box2_centre(portal->box), out = vec2_unit(vec2_sub(thing_position(ship), centre));
    drawing_spawn(world, portal);
    thing_move(ship, vec2_along(centre, out, box2_size(portal->box).x / 2 + EXIT_GAP),
               maths_atan2(out.x, -out.y));
    world->waiting = false;
    ship->body.velocity = vec3_of_vec2(vec2_scale(out, EXIT_SPEED));
}

// The entry is the zone with that id: for a link from another drawing, its portal back there.
void drawing_arrive(Realm *realm, const Arrival *arrival) {
    DrawingWorld *world = (DrawingWorld *)realm;
    const DrawingWorld *last = (const DrawingWorld *)arrival->last_of_kind;
    Thing *ship = drawing_ship(world);
    if (last) {
        world->kept = last->kept;
        ship->hull = drawing_ship(last)->gone ? ship->traits->hull_max : drawing_ship(last)->hull;
    }
    ship->gone = false;
    array_clear(world->shots);
    const Zone *entry = NULL;
    list_each (zone, world->map->zones)
        entry = arrival->entry[0] && strcasecmp(zone->id, arrival->entry) == 0 ? zone : entry;
    if (entry && entry->portal && world->map->shape == MAP_OVERWORLD)
        leave_portal(world, entry);
    else
        drawing_spawn(world, entry);
    bool escaped = last && &last->realm == arrival->from && drawing_is_cleared(last);
    drawing_tell(world, escaped ? "escaped" : "arrive", arrival->from->map->name, ship,
                 thing_position(ship), 1);
}
