#include "career/prospect.h"

#include "field/planet.h"

// It looks at a lattice that is fixed to the ground, so its answer holds still as the player walks.
enum { RANGE_STEPS = 7 };

static const double STEP_METRES = 2.5;

// The material of solid ore at a point, or NULL.
static const Material *ore_at(const World *world, Vec3 point) {
    int body = world->astronaut.body;
    FieldHit rock = field_distance(&world->fields[body], STOPS_SHOTS, point);
    int slot = rock.paint & PAINT_SLOT_MASK;
    return rock.distance < 0 && !rock.built && slot >= SLOT_FIRST_ORE
               ? world_material(world, body, slot)
               : NULL;
}

// A bite's worth of it, and not a speck.
static bool is_thick(const World *world, Vec3 point, const Material *material) {
    for (int side = 0; side < 6; side++) {
        Vec3 beside = point;
        beside.at[side / 2] += (side % 2 - 0.5) * STEP_METRES;
        if (ore_at(world, beside) != material)
            return false;
    }
    return true;
}

Vein prospect_nearest(const Career *career, const Goal *wanted) {
    const World *world = career->world;
    const Material *materials = world->content->system.materials.items;
    Vec3 feet = world->astronaut.walker.position;
    Int3 middle = int3_floor(vec3_scale(feet, 1 / STEP_METRES));
    IntBox range = box_grow((IntBox){middle, middle}, RANGE_STEPS);
    Vein nearest = {0};
    double least = RANGE_STEPS * STEP_METRES;
    box_each (at, range) {
        Vec3 point = vec3_scale(vec3_of_int3(at), STEP_METRES);
        const Material *ore = vec3_distance(point, feet) < least ? ore_at(world, point) : NULL;
        if (ore && goal_accepts(career, wanted, (int)(ore - materials)) &&
            is_thick(world, point, ore) &&
            !world_is_underwater(world, world->astronaut.body, point)) {
            nearest = (Vein){ore, point};
            least = vec3_distance(point, feet);
        }
    }
    return nearest;
}
