// The moves that paths are made of.
#include "world/blocks/works.h"

enum {
    COST_WALK = 10,
    COST_CROUCH = 15,
    COST_CLIMB = 10, // more than a walk, for each cell of height
    COST_LEAP = 16,  // and COST_WALK for each cell of the gap
    COST_LEAP_UP = 4,
    COST_DROP = 12,
    COST_DEPTH = 20,
    DEEPEST_DROP = 3,
    FOOTING_SOUGHT = 4, // cells below someone in the air
};

// A jump must clear its ledge by at least this.
static const double LEAST_CLEARANCE = 0.05;

static int cells_for(double length) {
    return (int)ceil(length - 1e-6);
}

Gait gait_of(const BlockWorld *world, const Actor *actor) {
    const BlockRules *rules = &world->rules;
    double force = rules->jump_force;
    // In whole ticks a jump falls half of its first tick's rise short of the smooth curve.
    double apex = rules->gravity > 0 ? force * force / (2 * rules->gravity) - force / 2 : 0;
    return (Gait){world,
                  actor,
                  .standing = cells_for(rules->height),
                  .crouching = cells_for(maths_min(rules->crouched_height, rules->height)),
                  .jumping = cells_for(rules->height + JUMP_CLEARANCE),
                  .girth = cells_for(rules->radius - 0.5),
                  .highest_jump =
                      (int)maths_clamp(apex - LEAST_CLEARANCE, 0, rules->max_jump_height),
                  .widest_gap = rules->max_jump_distance,
                  .deepest_drop = (int)maths_min(DEEPEST_DROP, rules->fall_threshold),
                  .can_leap = apex >= JUMP_CLEARANCE};
}

static inline bool is_solid(const Gait *gait, Int3 cell) {
    return blocks_stop(&gait->world->grid, STOPS_BODIES, cell);
}

static inline bool hurts(const Gait *gait, Int3 cell) {
    const BlockType *type = gait->world->content->has_hazards ? cell_type(gait->world, cell) : NULL;
    return type && type->touch_damage > 0;
}

static inline bool has_floor(const Gait *gait, Int3 cell) {
    cell.y--;
    return is_solid(gait, cell) && !hurts(gait, cell);
}

// How many cells are clear from this one upward, counting no further than `most`.
static inline int room_in_column(const Gait *gait, Int3 cell, int most, bool through_doors) {
    for (int room = 0; room < most; room++, cell.y++)
        if (is_solid(gait, cell)
                ? !(through_doors && cell_opens_for(gait->world, cell, gait->actor))
                : hurts(gait, cell))
            return room;
    return most;
}

static inline int room_at(const Gait *gait, Int3 cell, int most, bool through_doors) {
    if (gait->girth == 0)
        return room_in_column(gait, cell, most, through_doors);
    for (int z = -gait->girth; z <= gait->girth; z++)
        for (int x = -gait->girth; x <= gait->girth; x++)
            most = room_in_column(gait, int3_add(cell, int3(x, 0, z)), most, through_doors);
    return most;
}

static inline bool is_clear(const Gait *gait, Int3 cell, int height) {
    return room_at(gait, cell, height, false) == height;
}

bool gait_can_stand(const Gait *gait, Int3 cell) {
    return has_floor(gait, cell) && room_at(gait, cell, gait->crouching, true) == gait->crouching;
}

bool gait_footing(const Gait *gait, Vec3 feet, Int3 *cell) {
    double radius = gait->world->rules.radius;
    for (int depth = 0; depth < FOOTING_SOUGHT; depth++) {
        // Under its middle or, since a body stands on any edge, under one of its corners.
        for (int corner = -1; corner < 4; corner++) {
            Vec3 offset =
                corner < 0 ? vec3(0, 0, 0)
                           : vec3(corner & 1 ? radius : -radius, 0, corner & 2 ? radius : -radius);
            *cell = blocks_cell_at(vec3_add(offset, vec3(feet.x, feet.y + 0.01 - depth, feet.z)));
            if (gait_can_stand(gait, *cell))
                return true;
        }
    }
    return false;
}

static Int3 raised(Int3 cell, int cells) {
    return int3(cell.x, cell.y + cells, cell.z);
}

static bool find_jump(const Gait *gait, Int3 from, Int3 next, PathMove *move) {
    for (int rise = 1; rise <= gait->highest_jump; rise++) {
        Int3 ledge = raised(next, rise);
        if (!has_floor(gait, ledge) || !is_clear(gait, ledge, gait->standing))
            continue;
        *move = (PathMove){{ledge, MOVE_JUMP}, COST_WALK + COST_CLIMB * rise};
        return is_clear(gait, from, rise + gait->standing);
    }
    return false;
}

static bool find_drop(const Gait *gait, Int3 next, PathMove *move) {
    for (int depth = 1; depth <= gait->deepest_drop && is_clear(gait, raised(next, -depth), 1);
         depth++) {
        *move = (PathMove){{raised(next, -depth), MOVE_DROP}, COST_DROP + COST_DEPTH * depth};
        if (has_floor(gait, move->to.cell))
            return true;
    }
    return false;
}

static bool find_leap(const Gait *gait, Int3 from, Int3 way, PathMove *move) {
    int room = room_at(gait, from, gait->jumping + 1, false);
    Int3 over = int3_add(from, way);
    for (int gap = 1; gap <= gait->widest_gap && !has_floor(gait, over); gap++) {
        room = room_at(gait, over, room, false);
        over = int3_add(over, way);
        int rise = is_solid(gait, over);
        if (room < gait->jumping + rise || rise > gait->highest_jump)
            return false;
        Int3 landing = raised(over, rise);
        *move = (PathMove){{landing, MOVE_LEAP}, COST_LEAP + COST_WALK * gap + COST_LEAP_UP * rise};
        if (has_floor(gait, landing))
            return is_clear(gait, landing, gait->jumping);
    }
    return false;
}

int gait_moves(const Gait *gait, Int3 from, PathMove moves[PATH_MOST_MOVES]) {
    static const Int3 WAYS[] = {{{1, 0, 0}}, {{-1, 0, 0}}, {{0, 0, 1}}, {{0, 0, -1}}};
    int count = 0;
    EACH_OF (way, WAYS, COUNT_OF(WAYS)) {
        Int3 next = int3_add(from, *way);
        bool floored = has_floor(gait, next);
        int room = room_at(gait, next, gait->standing, floored);
        if (floored && room >= gait->standing) {
            moves[count++] = (PathMove){{next, MOVE_WALK}, COST_WALK};
            continue;
        }
        count += find_jump(gait, from, next, &moves[count]);
        if (room < gait->crouching)
            continue;
        if (floored) {
            moves[count++] = (PathMove){{next, MOVE_CROUCH}, COST_CROUCH};
            continue;
        }
        count += find_drop(gait, next, &moves[count]);
        count += gait->can_leap && find_leap(gait, from, *way, &moves[count]);
    }
    return count;
}
