// From a contract's rule to this system's offer of it.
#include "base/random.h"
#include "base/text.h"
#include "career/hunts.h"
#include "world/ruins/ruins.h"

static const Range REPEAT_PAY = {0.85, 1.25};

static bool has_ore(const Archetype *kind, int material) {
    list_each (ore, kind->ores)
        if (ore->material == material)
            return true;
    return false;
}

// One of a body's ores that another lacks; `other` may be -1. Any ore at all if there is none.
static int pick_ore(const World *world, int body, int other, Random *random) {
    int picked = -1, seen = 0;
    list_each (ore, world_archetype(world, body)->ores)
        if ((other < 0 || !has_ore(world_archetype(world, other), ore->material)) &&
            random_int(random, 0, seen++) == 0)
            picked = ore->material;
    return picked;
}

static int first_moon(const System *system) {
    return system->bodies.count > BODY_HOME + 1 &&
                   system->bodies.items[BODY_HOME + 1].parent == BODY_HOME
               ? BODY_HOME + 1
               : BODY_HOME;
}

static int pick_material(const World *world, const GoalRule *rule, Random *random) {
    int named = material_find(world->content, rule->material);
    switch (rule->goods) {
    case GOODS_NAMED:
        return named;
    case GOODS_OF_HOME:
        return pick_ore(world, BODY_HOME, -1, random);
    case GOODS_OF_MOON:
        return pick_ore(world, first_moon(&world->system), BODY_HOME, random);
    default:
        return -1;
    }
}

static void pick_quarry(Goal *goal, Random *random) {
    const GoalRule *rule = goal->rule;
    goal->quarry_count = rule->picks ? rule->picks : rule->raiders.count;
    // As from a pack of cards, so the list says how many of a kind may come together.
    unsigned drawn = 0;
    for (int i = 0, count = rule->raiders.count; i < goal->quarry_count; i++) {
        drawn = i % count ? drawn : 0;
        int pick = rule->picks ? random_int(random, 0, count - 1) : i;
        while (drawn >> pick & 1)
            pick = (pick + 1) % count;
        drawn |= 1U << pick;
        goal->quarry[i] = rule->raiders.items[pick];
    }
}

// Any will do for a "chosen" place, and the nearest worlds come first.
static void pick_ruin(const World *world, Goal *goal) {
    array_each (ruin, world->ruins->all) {
        if (ruin->claimed || (goal->rule->place != PLACE_CHOSEN &&
                              !goal_takes_body(&world->system, goal, ruin->body)))
            continue;
        goal->ruin = ruin;
        goal->body = ruin->body;
        return;
    }
}

// Down to two figures, so that it can be said and remembered.
static double round_down(double metres) {
    double unit = 1;
    while (metres >= unit * 100)
        unit *= 10;
    return floor(metres / unit) * unit;
}

const char *goal_height_text(Arena *arena, double metres) {
    return metres < 10000 ? text_format(arena, "%.0f m", metres)
                          : text_format(arena, "%.0f km", metres / 1000);
}

static const char *loot_text(Arena *arena, const World *world, const RuinForm *form,
                             const char *place) {
    if (form->find_index == NONE)
        return text_format(arena, "Enter the %s, on %s", form->name, place);
    return text_format(arena, "Take the %s from the %s, on %s",
                       world->content->system.materials.items[form->find_index].name, form->name,
                       place);
}

static const char *describe(Arena *arena, const World *world, const Goal *goal) {
    const GoalRule *rule = goal->rule;
    const char *place = goal->body >= 0             ? world_body(world, goal->body)->name
                        : rule->place == PLACE_MOON ? "a moon"
                                                    : "another planet";
    switch (rule->kind) {
    case GOAL_REACH:
        return text_format(arena, "Climb to %s", goal_height_text(arena, goal->height));
    case GOAL_ORBIT:
        return goal->height > 0 ? text_format(arena, "Orbit %s, staying above %s", place,
                                              goal_height_text(arena, goal->height))
                                : text_format(arena, "Orbit %s", place);
    case GOAL_ENTER:
        return text_format(arena, "Reach %s", place);
    case GOAL_LAND:
        return text_format(arena, "Land safely on %s", place);
    case GOAL_LOOT:
        return goal->ruin ? loot_text(arena, world, goal->ruin->form, place) : "Loot a ruin";
    case GOAL_DOCK:
        return "Dock with another craft in orbit";
    case GOAL_RECOVER:
        return "Recover the craft near the colony";
    case GOAL_BOUNTY:
    case GOAL_SALVAGE:
        return hunt_text(arena, world, goal, place);
    case GOAL_DELIVER:
        return text_format(arena, "Deliver %d %s", rule->units,
                           goal->material < 0
                               ? rule->goods == GOODS_ANY_PLANT ? "plant goods" : "ore"
                               : world->content->system.materials.items[goal->material].name);
    default:
        return "Land on every world";
    }
}

Offer contract_offer(Arena *arena, const Career *career, int contract) {
    const World *world = career->world;
    const System *system = &world->system;
    const ContractRule *rule = &career->content->contracts.items[contract];
    uint64_t seed = hash_bytes((uint64_t)system->seed, rule->id, span_of_text(rule->id).size);
    Random random = {hash_word(seed, (uint64_t)career->times_done[contract])};
    int chosen = random_int(&random, int_min(BODY_HOME + 1, system->bodies.count - 1),
                            system->bodies.count - 1);
    Offer offer = {contract, rule, rule->pay, .goal_count = rule->goals.count};
    if (rule->repeats)
        offer.pay = round_down(rule->pay * random_in(&random, REPEAT_PAY));
    for (int i = 0; i < offer.goal_count; i++) {
        Goal *goal = &offer.goals[i];
        goal->rule = &rule->goals.items[i];
        goal->body = goal->rule->place == PLACE_HOME     ? BODY_HOME
                     : goal->rule->place == PLACE_CHOSEN ? chosen
                                                         : -1;
        if (goal->rule->kind == GOAL_LOOT)
            pick_ruin(world, goal);
        const Body *body = &system->bodies.items[int_max(goal->body, BODY_HOME)];
        goal->height = goal->body < 0
                           ? 0
                           : round_down(goal->rule->share * body_altitude(body, body->influence));
        goal->material = pick_material(world, goal->rule, &random);
        if (goal_is_hunt(goal))
            pick_quarry(goal, &random);
        goal->text = arena ? describe(arena, world, goal) : "";
    }
    return offer;
}

bool contract_is_open(const Career *career, int contract) {
    const ContractRule *rule = &career->content->contracts.items[contract];
    list_each (earlier, rule->after)
        if (career->times_done[*earlier] == 0)
            return false;
    Offer offer = contract_offer(NULL, career, contract);
    EACH_OF (goal, &offer.goals[0], offer.goal_count)
        if (goal->rule->kind == GOAL_LOOT && !goal->ruin)
            return false;
    return rule->repeats || career->times_done[contract] == 0;
}
