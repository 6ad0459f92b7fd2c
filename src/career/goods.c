#include "career/goods.h"

#include "career/bins.h"
#include "career/contracts.h"

const Material *goods_material(const Career *career, int material) {
    return &career->world->content->system.materials.items[material];
}

int goods_kinds(const Career *career) {
    return career->world->content->system.materials.count;
}

int goods_units(const Career *career, const int *goods) {
    int units = 0;
    EACH_OF (stack, goods, goods_kinds(career))
        units += *stack;
    return units;
}

double goods_mass(const Career *career, const int *goods) {
    return world_goods_mass(career->world, goods);
}

int goods_that_fit(const Career *career, int material, double room, int units) {
    return (int)maths_clamp(floor(room / goods_material(career, material)->mass + 1e-9), 0, units);
}

// Ore takes the place of worthless spoil, so that digging down to a vein cannot fill the pack.
static bool make_room(Career *career, int material) {
    for (int spoil = 0;;) {
        if (goods_that_fit(career, material,
                           career->content->company.pack_mass - goods_mass(career, career->pack),
                           1))
            return true;
        while (spoil < goods_kinds(career) &&
               (goods_material(career, spoil)->tier > 0 || career->pack[spoil] == 0))
            spoil++;
        if (spoil == goods_kinds(career) || goods_material(career, material)->tier == 0)
            return false;
        career->pack[spoil]--;
    }
}

// Spoil is no loss, and makes way for anything else.
bool goods_have_room(const Career *career, const Yield *yields, int count) {
    double mass = 0;
    EACH_OF (yield, yields, count)
        if (goods_material(career, yield->material)->tier > 0)
            mass += yield->units * goods_material(career, yield->material)->mass;
    for (int material = 0; material < goods_kinds(career) && mass > 0; material++)
        if (goods_material(career, material)->tier > 0)
            mass += career->pack[material] * goods_material(career, material)->mass;
    return mass <= career->content->company.pack_mass;
}

static bool add_to_pack(Career *career, int material) {
    if (!make_room(career, material))
        return false;
    career->pack[material]++;
    career_tell(career, NEWS_MINED, "%s", goods_material(career, material)->name);
    arrlast(career->news).material = material;
    realm_tell(&career->world->realm, (Happening){"unit", goods_material(career, material)->id,
                                                  true, career->world->astronaut.tool.point});
    return true;
}

void goods_mine(Career *career) {
    const World *world = career->world;
    const ToolState *tool = &world->astronaut.tool;
    career->pack_full &= tool->status != TOOL_READY;
    EACH_OF (yield, tool->freed, world->astronaut.aboard ? 0 : tool->freed_count)
        for (int unit = 0; unit < yield->units; unit++)
            add_to_pack(career, yield->material);
    if (tool->cutting == 0)
        return;
    career->unit += tool->cutting * (tool->cut.rich ? 2 : 1) * TICK_SECONDS /
                    career->content->company.unit_seconds;
    if (career->unit < 1)
        return;
    career->unit = fmod(career->unit, 1);
    int material = (int)(world_material(world, world->astronaut.body, tool->cut.slot) -
                         goods_material(career, 0));
    career->pack_full = !add_to_pack(career, material);
}

double goods_in_holds(const Career *career, const Vessel *vessel, int *goods) {
    double room = 0;
    array_each (module, vessel->modules) {
        list_each (bay, (*module)->of_kind[PART_CARGO_BAY]) {
            const PartState *state = &(*module)->parts[*bay];
            room += module_part(*module, *bay)->figures.capacity - state->cargo;
            for (int material = 0; goods && state->goods && material < goods_kinds(career);
                 material++)
                goods[material] += state->goods[material];
        }
    }
    return room;
}

void goods_empty_holds(Career *career, Vessel *vessel) {
    goods_in_holds(career, vessel, career->warehouse);
    array_each (module, vessel->modules)
        list_each (bay, (*module)->of_kind[PART_CARGO_BAY])
            part_state_unload(&(*module)->parts[*bay]);
    vessel_reweigh(vessel);
}

static bool is_near_depot(const Career *career, int body, Vec3 point) {
    return body == BODY_HOME &&
           vec3_distance(point, colony_doorstep(&career->colony, BUILDING_DEPOT)) <=
               career->content->company.depot_reach;
}

Store goods_nearest_store(const Career *career) {
    const World *world = career->world;
    const Astronaut *astronaut = &world->astronaut;
    Store store = {0};
    double nearest = career->content->company.hold_reach;
    array_each (vessel, world->vessels) {
        double distance = bins_distance_to(world, *vessel);
        if (vessel_has(*vessel, PART_CARGO_BAY) && distance < nearest) {
            nearest = distance;
            store = (Store){.vessel = *vessel};
        }
    }
    array_each (outpost, outposts_of(world)->all) {
        double distance = outpost_distance(world, outpost, outpost->lockers);
        if (distance < nearest) {
            nearest = distance;
            store = (Store){.outpost = outpost};
        }
    }
    store.warehouse = !store.vessel && !store.outpost &&
                      is_near_depot(career, astronaut->body, astronaut->walker.position);
    return store;
}

static Bin *bins_of(Store store) {
    Bin *bins = NULL;
    if (store.vessel)
        bins_add_holds(&bins, store.vessel);
    if (store.outpost)
        arrput(bins, bin_of_outpost(store.outpost));
    return bins;
}

int goods_stored(const Career *career, int material) {
    Bin *bins = bins_of(goods_nearest_store(career));
    int units = 0;
    array_each (bin, bins)
        units += bin_count(*bin, material);
    arrfree(bins);
    return units;
}

// Says whether any moved.
static bool move_stack(Career *career, Store store, int material, bool into_pack) {
    Bin *bins = bins_of(store), pack = bin_of_pack(career);
    int units = 0;
    array_each (bin, bins)
        units += bin_move(career, into_pack ? *bin : pack, into_pack ? pack : *bin, material);
    arrfree(bins);
    return units > 0;
}

bool goods_fetch(Career *career, int material, Error *error) {
    return move_stack(career, goods_nearest_store(career), material, true) ||
           error_set(error, ERROR_CONTENT, NULL, 0, "The pack is full.");
}

bool goods_stow(Career *career, int material, Error *error) {
    Store store = goods_nearest_store(career);
    if (store.vessel || store.outpost)
        return move_stack(career, store, material, false) ||
               error_set(error, ERROR_CONTENT, NULL, 0, "The %s of %s is full.",
                         store.vessel ? "hold" : "storage",
                         store.vessel ? vessel_name(store.vessel) : store.outpost->name);
    if (!store.warehouse)
        return error_set(error, ERROR_CONTENT, NULL, 0,
                         "No cargo bay or warehouse is near enough.");
    career->warehouse[material] += career->pack[material];
    career->pack[material] = 0;
    contract_follow(career, NULL);
    return true;
}

void goods_drop(Career *career, int material, int units) {
    career->pack[material] -= int_min(units, career->pack[material]);
}

static bool is_at_depot(const Career *career, const Vessel *vessel) {
    return vessel->frame.kind == FRAME_GROUND &&
           is_near_depot(career, vessel->frame.body, vessel->body.pose.position);
}

double depot_price(const Career *career, int material) {
    return goods_material(career, material)->price *
           (1 + career->standing * career->content->company.standing_bonus);
}

static double discovery_pay(const Career *career, int material) {
    return career->discovered[material] ? 0
                                        : floor(career->content->company.discovery_pay *
                                                (goods_material(career, material)->tier + 1));
}

static int units_for_sale(const Career *career, int material) {
    return career->warehouse[material] - contract_reserves(career, material);
}

Counter depot_counter(const Career *career) {
    int *waiting = MEMORY_NEW(int, goods_kinds(career));
    array_each (vessel, career->world->vessels)
        if (is_at_depot(career, *vessel))
            goods_in_holds(career, *vessel, waiting);
    Counter counter = {DEPOT_UNLOAD,
                       goods_units(career, waiting) + goods_units(career, career->pack)};
    memory_free(waiting);
    if (counter.units > 0)
        return counter;
    for (int material = 0; material < goods_kinds(career); material++) {
        int units = units_for_sale(career, material);
        counter.units += units;
        counter.kept += career->warehouse[material] - units;
        counter.sum += floor(units * depot_price(career, material) + 0.5);
        counter.bonus += units > 0 ? discovery_pay(career, material) : 0;
    }
    counter.step = counter.units > 0 ? DEPOT_SELL : DEPOT_NOTHING;
    return counter;
}

static void unload(Career *career) {
    for (int material = 0; material < goods_kinds(career); material++) {
        career->warehouse[material] += career->pack[material];
        career->pack[material] = 0;
    }
    array_each (vessel, career->world->vessels)
        if (is_at_depot(career, *vessel))
            goods_empty_holds(career, *vessel);
    contract_follow(career, NULL);
}

// What is reserved is the cheapest, so selling the rest changes no reservation.
static void sell(Career *career, Counter counter) {
    Arena scratch = {0};
    career_book(career, DEALING_SALE, counter.sum, "Sold %d unit%s", counter.units,
                counter.units == 1 ? "" : "s");
    career_tell(career, NEWS_PAID, "Sold for %s.",
                money_text(&scratch, counter.sum + counter.bonus));
    for (int material = 0; material < goods_kinds(career); material++) {
        int units = units_for_sale(career, material);
        career->warehouse[material] -= units;
        if (units == 0 || career->discovered[material])
            continue;
        const char *name = goods_material(career, material)->name;
        career_book(career, DEALING_DISCOVERY, discovery_pay(career, material), "Discovered %s",
                    name);
        career_tell(career, NEWS_NOTE, "%s discovered.", name);
        career_add_standing(career, 1);
        career->discovered[material] = true;
    }
    arena_free(&scratch);
}

void depot_press(Career *career) {
    Counter counter = depot_counter(career);
    if (counter.step == DEPOT_UNLOAD)
        unload(career);
    else if (counter.step == DEPOT_SELL)
        sell(career, counter);
}
