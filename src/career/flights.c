#include "career/flights.h"

#include "base/text.h"
#include "career/contracts.h"
#include "career/goods.h"
#include "world/vessel/fleet.h"

// A launch clears this far round the pad's middle.
static const double PAD_CLEARANCE = PAD_HALF_WIDTH * 1.5;

bool flight_can_launch(const Career *career, const Blueprint *blueprint, Error *error) {
    const Part **unknown = NULL;
    Buffer names = {0};
    list_each (placement, blueprint->parts) {
        bool named = research_is_known(career, placement->part);
        array_each (part, unknown)
            named |= *part == placement->part;
        if (named)
            continue;
        arrput(unknown, placement->part);
        buffer_print(&names, ", %s", placement->part->name);
    }
    bool can =
        unknown ? error_set(error, ERROR_CONTENT, NULL, 0, "Not researched yet:%s.", names.data + 1)
                : career_can_pay(career, blueprint_cost(blueprint), error);
    arrfree(unknown);
    buffer_free(&names);
    return can;
}

static double refund_for(const Career *career, const Vessel *vessel) {
    double worth = 0;
    array_each (module, vessel->modules)
        for (int part = 0; part < (*module)->assembly->parts.count; part++)
            if (module_holds(*module, part))
                worth += module_part(*module, part)->specs.cost *
                         damage_health(&(*module)->damage, (*module)->assembly, part);
    // A ship that has not left its clamps has cost nothing yet.
    return floor(worth * (vessel->clamped ? 1 : career->content->company.refund) + 0.5);
}

static void recover(Career *career, Vessel *vessel) {
    Arena scratch = {0};
    double refund = refund_for(career, vessel);
    career_book(career, DEALING_REFUND, refund, "Recovered %s", vessel_name(vessel));
    career_tell(career, NEWS_PAID, "%s recovered, for %s.", vessel_name(vessel),
                money_text(&scratch, refund));
    arena_free(&scratch);
    goods_empty_holds(career, vessel);
    contract_follow(career, vessel);
    if (vessel == world_flown(career->world))
        flight_return_to(career, BUILDING_COMMAND);
    fleet_remove(career->world, vessel);
}

static bool stands_on_pad(const World *world, const Vessel *vessel) {
    const RigidBody *body = &vessel->body;
    Vec3 at = pose_to_local(world->pad, body->pose.position);
    return !vessel->modules[0]->raider &&
           frame_equal(vessel->frame, (Frame){BODY_HOME, FRAME_GROUND}) &&
           (body->asleep || body->touching) && at.y > -PAD_DEPTH &&
           maths_max(fabs(at.x), fabs(at.z)) < PAD_CLEARANCE;
}

bool flight_launch(Career *career, const Blueprint *blueprint, Error *error) {
    World *world = career->world;
    Arena scratch = {0};
    const Assembly *whole = ship_assemble(&scratch, &world->content->ships.rules, blueprint, NULL);
    bool allowed = whole->valid ? flight_can_launch(career, blueprint, error)
                                : error_set(error, ERROR_CONTENT, NULL, 0, "%s",
                                            whole->problems.items[0].message);
    arena_free(&scratch);
    for (int i = array_count(world->vessels) - 1; allowed && i >= 0; i--)
        if (stands_on_pad(world, world->vessels[i]))
            recover(career, world->vessels[i]);
    if (!allowed || !world_launch(world, blueprint, error))
        return false;
    career_book(career, DEALING_LAUNCH, -blueprint_cost(blueprint), "Launched %s", blueprint->name);
    return true;
}

double colony_distance(const Career *career, int body, Vec3 point_on_its_ground) {
    const World *world = career->world;
    Vec3 point = pose_to_parent(frame_pose(&world->system, (Frame){body, FRAME_GROUND},
                                           (Frame){BODY_HOME, FRAME_GROUND}, world->time),
                                point_on_its_ground);
    double round =
        maths_acos(vec3_dot(vec3_unit(point), vec3_unit(world->site))) * vec3_length(world->site);
    return maths_max(vec3_distance(point, world->site), body == BODY_HOME ? round : 0);
}

Ending flight_ending(const Career *career) {
    const Vessel *vessel = world_flown(career->world);
    if (!vessel || vessel->burning || vessel_situation(career->world, vessel) > SITUATION_AFLOAT)
        return (Ending){ENDING_NONE};
    if (vessel->frame.body == BODY_HOME &&
        colony_distance(career, BODY_HOME, vessel->body.pose.position) <=
            career->content->company.recovery_reach * vec3_length(career->world->site))
        return (Ending){ENDING_RECOVER, refund_for(career, vessel)};
    return (Ending){ENDING_LEAVE};
}

void flight_return_to(Career *career, Building building) {
    Vec3 step = colony_doorstep(&career->colony, building);
    world_place_astronaut(career->world, BODY_HOME, step,
                          vec3_sub(career->colony.poses.items[building].position, step));
    career->world->warp = 0;
    career->world->warp_until = 0;
}

bool flight_end(Career *career, Error *error) {
    Vessel *vessel = world_flown(career->world);
    EndingKind kind = flight_ending(career).kind;
    if (kind == ENDING_NONE)
        return error_set(error, ERROR_CONTENT, NULL, 0,
                         "A flight ends once the craft is down and still.");
    if (kind == ENDING_RECOVER) {
        recover(career, vessel);
    } else {
        career_tell(career, NEWS_NOTE, "%s stays where it is. The Tracking Station lists it.",
                    vessel_name(vessel));
        flight_return_to(career, BUILDING_TRACKING);
    }
    return true;
}

double pickup_fee(const Career *career) {
    const CompanyRules *rules = &career->content->company;
    const Astronaut *astronaut = &career->world->astronaut;
    double distance = colony_distance(career, astronaut->body, astronaut->walker.position);
    double fee = distance <= rules->pickup_reach
                     ? 0
                     : floor(rules->pickup_fee + rules->pickup_per_km * distance / 1000);
    return maths_clamp(career_balance(career), 0, maths_min(fee, rules->pickup_most));
}

void pickup_call(Career *career) {
    double fee = pickup_fee(career);
    if (fee > 0)
        career_book(career, DEALING_PICKUP, -fee, "Pickup");
    flight_return_to(career, BUILDING_COMMAND);
    Arena scratch = {0};
    career_tell(career, NEWS_NOTE, "You have been brought back to the colony, %s.",
                fee > 0 ? text_format(&scratch, "for %s", money_text(&scratch, fee))
                        : "free of charge");
    arena_free(&scratch);
}
