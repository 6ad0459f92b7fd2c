#include "ship/staging.h"

#include <limits.h>
#include <stdlib.h>

// A decoupler or a parachute. Those whose orders are equal fire together.
typedef struct Trigger {
    int order[3];
    int part;
} Trigger;

static const Part *part_of(const Assembly *assembly, int part) {
    return assembly->parts.items[part].placement.part;
}

static StageKind kind_of(const Part *part) {
    if (part->kind == PART_PARACHUTE)
        return STAGE_CHUTES;
    return part->figures.kind == DECOUPLER_SIDE ? STAGE_SIDE : STAGE_STACK;
}

static int compare_orders(const Trigger *a, const Trigger *b) {
    for (int i = 0; i < COUNT_OF(a->order); i++)
        if (a->order[i] != b->order[i])
            return a->order[i] < b->order[i] ? -1 : 1;
    return 0;
}

static int compare_triggers(const void *a, const void *b) {
    int order = compare_orders(a, b);
    return order ? order : ((const Trigger *)a)->part - ((const Trigger *)b)->part;
}

// By part: the fewest decouplers between it and the root. 0 for leaves.
static int *count_decouplers(Arena *scratch, const Assembly *assembly) {
    int count = assembly->parts.count;
    int *depths = ARENA_NEW(scratch, int, count);
    bool *seen = ARENA_NEW(scratch, bool, count);
    Indices level = {ARENA_NEW(scratch, int, count)}, gates = {ARENA_NEW(scratch, int, count)};
    if (assembly->root != SHIP_NONE) {
        level.items[level.count++] = assembly->root;
        seen[assembly->root] = true;
    }
    for (int depth = 0; level.count > 0; depth++) {
        for (int i = 0; i < level.count; i++) {
            list_each (other, assembly->parts.items[level.items[i]].joined) {
                if (seen[*other])
                    continue;
                seen[*other] = true;
                depths[*other] = depth;
                Indices *list = part_of(assembly, *other)->kind == PART_DECOUPLER ? &gates : &level;
                list->items[list->count++] = *other;
            }
        }
        Indices done = {level.items};
        level = gates;
        gates = done;
    }
    return depths;
}

// Farthest from the bridge first. There, stack decouplers go from the tail up, and then all the
// side decouplers as one ring. Parachutes come last.
static void order_by_default(const Assembly *assembly, const int *depths, Trigger *trigger) {
    const Placement *placement = &assembly->parts.items[trigger->part].placement;
    StageKind kind = kind_of(placement->part);
    trigger->order[0] = kind == STAGE_CHUTES ? 1 : -depths[trigger->part];
    trigger->order[1] = (int)kind;
    trigger->order[2] = kind == STAGE_STACK ? placement->y : 0;
}

// Sorts the triggers, and gives each its stage in `stage_of`. Returns how many stages there are.
static int number_stages(Trigger *triggers, int *stage_of) {
    int count = array_count(triggers), stages = 0;
    if (count > 0)
        qsort(triggers, (size_t)count, sizeof *triggers, compare_triggers);
    for (int i = 0; i < count; i++) {
        if (i == 0 || compare_orders(&triggers[i - 1], &triggers[i]) != 0)
            stages = int_min(stages + 1, BLUEPRINT_MAX_STAGE);
        stage_of[triggers[i].part] = stages - 1;
    }
    return stages;
}

// By part: the stage that fires it, or SHIP_NONE.
static int *assign_stages(Arena *scratch, const Assembly *assembly, int *stage_count) {
    const int *depths = count_decouplers(scratch, assembly);
    int *stage_of = ARENA_NEW(scratch, int, assembly->parts.count);
    Trigger *triggers = NULL;
    for (int part = 0; part < assembly->parts.count; part++) {
        stage_of[part] = SHIP_NONE;
        PartKind kind = part_of(assembly, part)->kind;
        if (!assembly->parts.items[part].attached ||
            (kind != PART_DECOUPLER && kind != PART_PARACHUTE))
            continue;
        Trigger trigger = {.part = part};
        order_by_default(assembly, depths, &trigger);
        arrput(triggers, trigger);
    }
    number_stages(triggers, stage_of);
    // An automatic stage keeps its default place among the numbered ones, and goes before the one
    // that has its number.
    array_each (trigger, triggers) {
        const Placement *placement = &assembly->parts.items[trigger->part].placement;
        int usual = placement->part->kind == PART_PARACHUTE ? INT_MAX : stage_of[trigger->part] + 1;
        *trigger = (Trigger){{placement->stage ? placement->stage : usual, placement->stage != 0},
                             trigger->part};
    }
    *stage_count = number_stages(triggers, stage_of);
    arrfree(triggers);
    return stage_of;
}

static bool is_decoupler(const Assembly *assembly, int part) {
    return part_of(assembly, part)->kind == PART_DECOUPLER;
}

// Runs the flight backward: from what is left at the end, each stage puts back what it dropped.
static void find_frame_departures(Arena *scratch, const Assembly *assembly, const int *stage_of,
                                  Staging *staging) {
    int count = assembly->parts.count, *leaves_at = staging->leaves_at;
    bool *seen = ARENA_NEW(scratch, bool, count);
    Indices queue = {ARENA_NEW(scratch, int, count), 1}, held = {ARENA_NEW(scratch, int, count)};
    queue.items[0] = assembly->root;
    seen[assembly->root] = true;
    for (int stage = staging->stages.count, next = 0; stage >= 0; stage--) {
        list_each (decoupler, held)
            if (stage_of[*decoupler] == stage)
                queue.items[queue.count++] = *decoupler;
        for (; next < queue.count; next++) {
            leaves_at[queue.items[next]] = stage;
            list_each (other, assembly->parts.items[queue.items[next]].joined) {
                if (seen[*other])
                    continue;
                seen[*other] = true;
                bool fired = is_decoupler(assembly, *other) && stage_of[*other] < stage;
                Indices *list = fired ? &held : &queue;
                list->items[list->count++] = *other;
            }
        }
    }
}

static void find_departures(Arena *scratch, const Assembly *assembly, const int *stage_of,
                            Staging *staging) {
    int *leaves_at = staging->leaves_at;
    for (int part = 0; part < assembly->parts.count; part++)
        leaves_at[part] = assembly->parts.items[part].placed ? staging->stages.count : -1;
    if (assembly->root == SHIP_NONE)
        return;
    find_frame_departures(scratch, assembly, stage_of, staging);
    for (int part = 0; part < assembly->parts.count; part++) {
        if (!assembly->parts.items[part].leaf)
            continue;
        int last = 0;
        list_each (other, assembly->parts.items[part].touching)
            if (assembly->parts.items[*other].attached && !assembly->parts.items[*other].leaf)
                last = int_max(last, leaves_at[*other]);
        leaves_at[part] = is_decoupler(assembly, part) ? int_min(last, stage_of[part]) : last;
    }
}

static void list_stages(Arena *arena, const Assembly *assembly, const int *stage_of,
                        Staging *staging) {
    ShipStage *stages = staging->stages.items;
    int count = staging->stages.count;
    for (int part = 0; part < assembly->parts.count; part++) {
        if (stage_of[part] != SHIP_NONE)
            stages[stage_of[part]].parts.count++;
        if (staging->leaves_at[part] >= 0 && staging->leaves_at[part] < count)
            stages[staging->leaves_at[part]].leaving.count++;
    }
    list_each (stage, staging->stages)
        *stage = (ShipStage){STAGE_CHUTES,
                             {ARENA_NEW(arena, int, stage->parts.count)},
                             {ARENA_NEW(arena, int, stage->leaving.count)}};
    for (int part = 0; part < assembly->parts.count; part++) {
        if (stage_of[part] != SHIP_NONE) {
            ShipStage *stage = &stages[stage_of[part]];
            stage->parts.items[stage->parts.count++] = part;
            stage->kind = (StageKind)int_min(stage->kind, kind_of(part_of(assembly, part)));
        }
        if (staging->leaves_at[part] >= 0 && staging->leaves_at[part] < count) {
            Indices *leaving = &stages[staging->leaves_at[part]].leaving;
            leaving->items[leaving->count++] = part;
        }
    }
}

// An engine lights once every stack stage that drops other engines before it has fired.
static void find_ignitions(const Assembly *assembly, Staging *staging) {
    int lit_after[BLUEPRINT_MAX_STAGE + 1] = {0};
    for (int i = 0; i < staging->stages.count; i++) {
        const ShipStage *stage = &staging->stages.items[i];
        lit_after[i + 1] = lit_after[i];
        list_each (part, stage->leaving)
            if (stage->kind == STAGE_STACK && part_of(assembly, *part)->kind == PART_ENGINE)
                lit_after[i + 1] = i + 1;
    }
    for (int part = 0; part < assembly->parts.count; part++) {
        bool burns =
            assembly->parts.items[part].attached && part_of(assembly, part)->kind == PART_ENGINE;
        staging->lights_at[part] = burns ? lit_after[staging->leaves_at[part]] : INT_MAX;
    }
}

Staging staging_plan(Arena *arena, const Assembly *assembly) {
    Arena scratch = {0};
    Staging staging = {.leaves_at = ARENA_NEW(arena, int, assembly->parts.count),
                       .lights_at = ARENA_NEW(arena, int, assembly->parts.count)};
    const int *stage_of = assign_stages(&scratch, assembly, &staging.stages.count);
    staging.stages.items = ARENA_NEW(arena, ShipStage, staging.stages.count);
    find_departures(&scratch, assembly, stage_of, &staging);
    list_stages(arena, assembly, stage_of, &staging);
    find_ignitions(assembly, &staging);
    arena_free(&scratch);
    return staging;
}

void staging_fire(const Staging *staging, const Assembly *assembly, int stage, Damage *damage) {
    list_each (part, staging->stages.items[stage].parts)
        damage->parts.items[*part].released |= is_decoupler(assembly, *part);
}

Vec3 staging_separation(const Assembly *assembly, int decoupler) {
    const ShipPart *own = &assembly->parts.items[decoupler];
    const PartFigures *figures = &own->placement.part->figures;
    Spot step = spot_beside((Spot){0}, placement_side(&own->placement, figures->direction));
    Vec3 push = vec3(step.x * figures->separation, step.y * figures->separation, 0);
    // However it was turned, it pushes away from its neighbour on the bridge's side.
    Arena scratch = {0};
    const int *depths = count_decouplers(&scratch, assembly);
    int holder = decoupler;
    list_each (other, own->joined)
        if (holder == decoupler || depths[*other] < depths[holder])
            holder = *other;
    arena_free(&scratch);
    Vec3 away = vec3_sub(assembly_core(assembly, decoupler), assembly_core(assembly, holder));
    return vec3_dot(push, away) < 0 ? vec3_scale(push, -1) : push;
}

void staging_move(const Staging *staging, int from, int to, Blueprint *blueprint) {
    to = int_clamp(to, 0, staging->stages.count - 1);
    for (int i = 0; i < staging->stages.count; i++) {
        int place = i == from ? to : i - (i > from && i <= to) + (i < from && i >= to);
        list_each (part, staging->stages.items[i].parts)
            blueprint->parts.items[*part].stage = place + 1;
    }
}
