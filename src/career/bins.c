#include "career/bins.h"

#include "career/goods.h"

Bin bin_of_pack(Career *career) {
    return (Bin){&career->pack, career->content->company.pack_mass};
}

Bin bin_of_outpost(Outpost *outpost) {
    return (Bin){&outpost->goods, outpost->capacity};
}

void bins_add_holds(Bin **bins, Vessel *vessel) {
    array_each (module, vessel->modules) {
        list_each (part, (*module)->of_kind[PART_CARGO_BAY]) {
            PartState *bay = &(*module)->parts[*part];
            arrput(*bins, ((Bin){&bay->goods, module_part(*module, *part)->figures.capacity, vessel,
                                 bay}));
        }
    }
}

double bins_distance_to(const World *world, const Vessel *vessel) {
    const Astronaut *astronaut = &world->astronaut;
    Vec3 centre = vessel_motion(world, vessel, (Frame){astronaut->body, FRAME_GROUND}).position;
    return vec3_distance(centre, astronaut->walker.position) - rigid_reach(&vessel->body);
}

int bin_count(Bin bin, int material) {
    return *bin.goods ? (*bin.goods)[material] : 0;
}

double bin_room(const Career *career, Bin bin) {
    return bin.capacity - (bin.bay ? bin.bay->cargo : goods_mass(career, *bin.goods));
}

static void bin_add(const Career *career, Bin bin, int material, int units) {
    if (units == 0)
        return;
    *bin.goods = *bin.goods ? *bin.goods : MEMORY_NEW(int, goods_kinds(career));
    (*bin.goods)[material] += units;
    if (!bin.bay)
        return;
    bin.bay->cargo = goods_mass(career, *bin.goods);
    vessel_reweigh(bin.vessel);
    rigid_wake(&bin.vessel->body);
}

int bin_move(const Career *career, Bin from, Bin to, int material) {
    int units = goods_that_fit(career, material, bin_room(career, to), bin_count(from, material));
    bin_add(career, from, material, -units);
    bin_add(career, to, material, units);
    return units;
}

static Bin *bins_at_hand(const World *world) {
    double reach = world->content->building->supply_reach;
    Bin *bins = NULL;
    arrput(bins, bin_of_pack(career_of(world)));
    array_each (outpost, outposts_of(world)->all)
        if (outpost_distance(world, outpost, outpost->lockers) <= reach)
            arrput(bins, bin_of_outpost(outpost));
    array_each (vessel, world->vessels)
        if (vessel_has(*vessel, PART_CARGO_BAY) && bins_distance_to(world, *vessel) <= reach)
            bins_add_holds(&bins, *vessel);
    return bins;
}

int bins_stock(const World *world, int material) {
    Bin *bins = bins_at_hand(world);
    int units = 0;
    array_each (bin, bins)
        units += bin_count(*bin, material);
    arrfree(bins);
    return units;
}

// What comes back is put away first, so that a trial and the real thing find the same room.
bool bins_settle(World *world, const int *bill, bool for_real) {
    const Career *career = career_of(world);
    Bin *bins = bins_at_hand(world);
    int kinds = goods_kinds(career);
    int *left = arena_copy(&world->step_arena, bill, sizeof(int) * (size_t)kinds);
    array_each (bin, bins) {
        double room = bin_room(career, *bin);
        for (int material = 0; material < kinds; material++) {
            int units = goods_that_fit(career, material, room, int_max(-left[material], 0));
            room -= units * world->content->system.materials.items[material].mass;
            left[material] += units;
            bin_add(career, *bin, material, for_real ? units : 0);
        }
    }
    bool fits = true;
    for (int material = 0; material < kinds; material++) {
        fits &= left[material] >= 0;
        EACH_OF (bin, bins, for_real ? array_count(bins) : 0) {
            int units = int_clamp(left[material], 0, bin_count(*bin, material));
            left[material] -= units;
            bin_add(career, *bin, material, -units);
        }
    }
    arrfree(bins);
    return fits;
}
