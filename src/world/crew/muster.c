// Who is aboard: signing them on, counting them, and sharing them among the pieces of a wreck.
#include "world/crew/watch.h"

#include "ship/berths.h"
#include "world/blocks/content.h"

static void sign_on(const CrewRules *rules, Module *module, PartKind kind) {
    Crew *crew = &module->crew;
    list_each (part, module->of_kind[kind]) {
        Spot berths[MOST_BERTHS];
        int count = berths_find(module->assembly, *part, berths, MOST_BERTHS);
        int wanted = int_min(module_part(module, *part)->figures.crew,
                             rules->most - array_count(crew->hands));
        for (int i = 0; i < wanted && count > 0; i++) {
            Spot berth = berths[i % count];
            arrput(crew->hands, ((Crewman){crew->faction, kind == PART_BRIDGE, berth, .health = 1,
                                           .at = berth, .part = *part, .goal = berth}));
        }
    }
}

void crew_muster(const CrewRules *rules, Module *module, int faction) {
    module->crew = (Crew){true, faction};
    if (module->state == RAIDER_DERELICT)
        return;
    sign_on(rules, module, PART_BRIDGE);
    sign_on(rules, module, PART_QUARTERS);
}

Crew crew_take_piece(Crew *crew, const Assembly *assembly, int piece) {
    Crew taken = {crew->mustered, crew->faction};
    for (int i = 0; i < array_count(crew->hands);) {
        if (assembly->parts.items[crew->hands[i].part].piece != piece) {
            i++;
            continue;
        }
        arrput(taken.hands, crew->hands[i]);
        arrdel(crew->hands, i);
    }
    return taken;
}

void crew_wound(const CrewRules *rules, Module *module, Spot spot, double hit_points) {
    array_each (hand, module->crew.hands)
        if (hand->duty != DUTY_CROSS && spot_equal(hand->at, spot))
            hand->health = maths_max(hand->health - hit_points / rules->hit_points, 0);
}

bool crew_helm(const Module *module, Spot *spot) {
    return module->of_kind[PART_BRIDGE].count > 0 &&
           berths_find(module->assembly, module->assembly->root, spot, 1) > 0;
}

Roll crew_roll(const Vessel *vessel, int faction) {
    Roll roll = {0};
    array_each (module, vessel->modules) {
        const Crew *crew = &(*module)->crew;
        array_each (hand, crew->hands) {
            bool own = hand->faction == faction;
            roll.own += own;
            roll.others += !own;
            roll.menders += own && !hand->officer;
            roll.boarders += hand_is_boarder(crew, hand);
        }
        roll.seizure = maths_max(roll.seizure, crew->seizure);
    }
    return roll;
}

const Vessel *crew_stormed(const World *world) {
    array_each (vessel, world->vessels)
        array_each (module, (*vessel)->modules)
            array_each (hand, (*module)->crew.hands)
                if (hand->faction == world->content->blocks->player_faction &&
                    hand_is_boarder(&(*module)->crew, hand))
                    return *vessel;
    return NULL;
}

bool crew_is_away(const World *world, const Vessel *vessel) {
    array_each (other, world->vessels)
        array_each (module, (*other)->modules)
            array_each (hand, (*module)->crew.hands)
                if (hand->home == vessel->id)
                    return true;
    return false;
}

Vec3 crew_cell_point(const Module *module, Spot spot) {
    return pose_to_parent(module->pose, vec3_scale(vec3(spot.x + 0.5, spot.y + 0.5, 0),
                                                   module->assembly->rules.cell_size));
}

void watch_report(const Watch *watch, WorldEventKind kind, Spot spot, const char *text) {
    vessel_report(watch->world, watch->vessel, kind, crew_cell_point(watch->module, spot), 1, text);
}
