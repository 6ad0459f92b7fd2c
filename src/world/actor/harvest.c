#include "world/actor/harvest.h"

#include "world/actor/view.h"
#include "world/hooks.h"

// The metres that a plant may be from the line of aim, and how many more for each one along it.
static const double CUTTER_SLACK = 0.6, CUTTER_SPREAD = 0.3;
static const double LEANING_METRES = 5; // a growth may be in reach though its root is this far out

// How near a growth's axis comes to a line.
typedef struct Passing {
    Vec3 point;        // on the axis
    double gap, along; // the second is measured along the line
} Passing;

static Passing passing_of(AimLine line, const Growth *growth) {
    Vec3 off = vec3_sub(growth->root, line.from);
    double slant = vec3_dot(line.way, growth->axis);
    double ahead = vec3_dot(off, line.way), rise = vec3_dot(off, growth->axis);
    double up = (ahead * slant - rise) / maths_max(1 - slant * slant, 1e-9);
    double along = maths_clamp(ahead + slant * maths_clamp(up, 0, growth->height), 0, line.length);
    up = maths_clamp(along * slant - rise, 0, growth->height);
    Vec3 point = vec3_along(growth->root, growth->axis, up);
    return (Passing){point, vec3_distance(point, vec3_along(line.from, line.way, along)), along};
}

AimLine harvest_line(const World *world, double reach) {
    const Aim *aim = &world->astronaut.tool.aim;
    Vec3 eye = astronaut_camera(world).position, way = view_forward(&world->astronaut);
    Vec3 from = vec3_along(eye, way, vec3_dot(vec3_sub(astronaut_head(world), eye), way));
    double ground = aim->hit || aim->building ? vec3_dot(vec3_sub(aim->point, from), way) : reach;
    return (AimLine){from, way, maths_clamp(ground, 0, reach)};
}

static bool is_in_sight(const World *world, const Growth *growth) {
    return view_is_clear(world, vec3_along(growth->root, growth->axis, growth->height * 0.7));
}

// The laser takes the first rock that it hits, and the cutter the plant that is nearest its line.
// Work that has begun holds its quarry, so that a blade of grass cannot steal the cut from a tree.
void harvest_aim(World *world, double reach) {
    ToolState *tool = &world->astronaut.tool;
    AimLine line = harvest_line(world, reach);
    Vec3 head = astronaut_head(world);
    const Growth *const *near = wilds_near(world, head, reach + LEANING_METRES);
    double least = INFINITY;
    array_each (each, near) {
        const Growth *growth = *each;
        const Species *species = wilds_species(world, world->astronaut.body, growth);
        bool rock = species->form->rock;
        if (rock != (tool->held == TOOL_LASER))
            continue;
        Passing passing = passing_of(line, growth);
        bool begun = tool->progress > 0 && int3_equal(growth->cell, int3_floor(tool->quarry_cell));
        double slack = rock ? growth_radius(species, growth) * (begun ? 2 : 1.1)
                            : CUTTER_SLACK + CUTTER_SPREAD * passing.along;
        double rank = begun ? -1 : rock ? passing.along : passing.gap;
        if (passing.gap > slack || passing.along == 0 || rank >= least ||
            vec3_distance(passing.point, head) > reach || !is_in_sight(world, growth))
            continue;
        least = rank;
        tool->aim.has_quarry = true;
        tool->aim.quarry = *growth;
    }
}

int harvest_yields(const World *world, const Growth *growth, Yield yields[FORM_MAX_YIELDS]) {
    const Species *species = wilds_species(world, world->astronaut.body, growth);
    int count = 0;
    EACH_OF (rule, species->yields, species->yield_count) {
        int units = (int)(maths_lerp(rule->units.low, rule->units.high, growth->size) + 0.5);
        if (units > 0)
            yields[count++] = (Yield){rule->material, units};
    }
    return count;
}

static void take(World *world, const Growth *growth, const NatureForm *form) {
    ToolState *tool = &world->astronaut.tool;
    tool->freed_count = harvest_yields(world, growth, tool->freed);
    tool->progress = 0;
    tool->pause = form->rock ? TOOL_PAUSE_SECONDS : 0;
    wilds_fell(world, growth);
}

void harvest_work(World *world) {
    ToolState *tool = &world->astronaut.tool;
    const Growth *growth = &tool->aim.quarry;
    const Species *species = wilds_species(world, world->astronaut.body, growth);
    const NatureForm *form = species->form;
    if (!int3_equal(growth->cell, int3_floor(tool->quarry_cell)))
        tool->progress = 0;
    tool->quarry_cell = vec3_of_int3(growth->cell);
    // The cutter's beam climbs the plant, and the laser's stops at the near side of the rock.
    tool->point = vec3_along(growth->root, growth->axis,
                             growth->height * (form->rock ? 0.45 : tool->progress));
    tool->direction = vec3_unit(vec3_sub(tool->point, astronaut_head(world)));
    if (form->rock)
        tool->point = vec3_along(tool->point, tool->direction, -growth_radius(species, growth));
    tool->contact = tool->point;

    Yield yields[FORM_MAX_YIELDS];
    int count = harvest_yields(world, growth, yields);
    if (world->hooked && !world->content->hooks->has_room(world, yields, count)) {
        tool->status = TOOL_NO_ROOM;
        return;
    }
    tool->status = form->rock && tool->spin < 1 ? TOOL_SPINNING_UP : TOOL_HARVESTING;
    if (tool->status == TOOL_HARVESTING)
        tool->progress += TICK_SECONDS / form->cut_seconds;
    if (tool->progress >= 1)
        take(world, growth, form);
}
