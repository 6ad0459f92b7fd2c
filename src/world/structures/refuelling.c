// A pad spends the materials at hand to draw fuel from the ground, and pumps it into the nearest
// landed craft.
#include "world/structures/outposts.h"

#include "base/text.h"
#include "world/hooks.h"

static const double HANDLE_REACH = 4; // metres from a block of the pad, at which it can be worked
static const double FULL_WITHIN = 1e-6;

static const Outpost *pad_at_hand(const World *world) {
    array_each (outpost, outposts_of(world)->all)
        if (!world->astronaut.aboard &&
            outpost_distance(world, outpost, outpost->pads) < HANDLE_REACH)
            return outpost;
    return NULL;
}

static double tank_room(const Module *module, int part) {
    return supply_capacity(module_part(module, part), SUPPLY_FUEL) - module->fuel[part];
}

static Refuelling gauge(Vessel *vessel) {
    Refuelling gauged = {true, vessel};
    array_each (module, vessel->modules) {
        gauged.fuel += module_sum(*module, (*module)->fuel);
        gauged.capacity += module_capacity(*module, SUPPLY_FUEL);
    }
    return gauged;
}

static bool is_full(Refuelling refuelling) {
    return refuelling.capacity - refuelling.fuel < FULL_WITHIN;
}

// The nearest, but one that has room comes before any that is full.
static Refuelling find_craft(const World *world, const Outpost *outpost) {
    Refuelling best = {true};
    double reach = world->content->building->pad_reach, least = INFINITY;
    array_each (each, world->vessels) {
        Vessel *vessel = *each;
        if (vessel->frame.body != outpost->structure->body || !vessel_is_craft(vessel) ||
            vessel_situation(world, vessel) > SITUATION_AFLOAT)
            continue;
        Refuelling gauged = gauge(vessel);
        array_each (pad, outpost->pads) {
            double distance =
                vec3_distance(*pad, vessel->body.pose.position) - rigid_reach(&vessel->body);
            if (distance < reach && distance + is_full(gauged) * 2 * reach < least) {
                least = distance + is_full(gauged) * 2 * reach;
                best = gauged;
            }
        }
    }
    return best;
}

static const FuelRecipe *recipe_at_hand(const World *world) {
    list_each (recipe, world->content->building->fuels)
        if (world->hooked && world->content->hooks->stock(world, recipe->material) > 0)
            return recipe;
    return NULL;
}

static const char *lack_of_materials(const World *world, Arena *arena) {
    const char *text = "Nothing at hand to make fuel from", *joint = ": bring";
    list_each (recipe, world->content->building->fuels) {
        text = text_format(arena, "%s%s %s", text, joint,
                           world->content->system.materials.items[recipe->material].name);
        joint = recipe + 2 == recipe_end ? " or" : ",";
    }
    return text;
}

Refuelling outposts_refuelling(const World *world, Arena *arena) {
    const Outpost *outpost = pad_at_hand(world);
    if (!outpost)
        return (Refuelling){0};
    Refuelling now = find_craft(world, outpost);
    now.recipe = recipe_at_hand(world);
    if (!now.craft)
        now.refusal = text_format(arena, "No craft has landed within %.0f m of this pad",
                                  world->content->building->pad_reach);
    else if (is_full(now))
        now.refusal = text_format(arena, "The tanks of %s are full", vessel_name(now.craft));
    else if (world->hooked && !now.recipe && outposts_of(world)->fuel <= 0)
        now.refusal = lack_of_materials(world, arena);
    return now;
}

// As much of that as can be had.
static double draw_fuel(World *world, double wanted) {
    Outposts *own = outposts_of(world);
    if (!world->hooked)
        return wanted;
    for (const FuelRecipe *recipe; own->fuel < wanted && (recipe = recipe_at_hand(world));) {
        int *bill = ARENA_NEW(&world->step_arena, int, world->content->system.materials.count);
        bill[recipe->material] = 1;
        world->content->hooks->settle(world, bill, true);
        own->fuel += recipe->fuel;
    }
    double got = maths_min(wanted, own->fuel);
    own->fuel -= got;
    return got;
}

// The tanks fill together, each by its share of the room, so that the craft stays balanced.
void refuelling_step(World *world, const Controls *controls) {
    Refuelling now =
        controls->pump ? outposts_refuelling(world, &world->step_arena) : (Refuelling){0};
    if (!now.at_pad || now.refusal)
        return;
    double room = now.capacity - now.fuel;
    double got =
        draw_fuel(world, maths_min(room, world->content->building->pump_rate * TICK_SECONDS));
    array_each (each, now.craft->modules) {
        Module *module = *each;
        for (int part = 0; part < module->assembly->parts.count; part++)
            if (module_holds(module, part))
                module->fuel[part] += tank_room(module, part) * maths_min(got / room, 1);
    }
    vessel_reweigh(now.craft);
    rigid_wake(&now.craft->body);
    realm_tell(&world->realm,
               (Happening){"pump", NULL, true, now.craft->body.pose.position, .amount = got});
}
