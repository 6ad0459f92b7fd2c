#include "world/actor/tools.h"

#include "field/brush.h"
#include "field/planet.h"
#include "world/actor/harvest.h"
#include "world/actor/target.h"
#include "world/actor/view.h"
#include "world/structures/rules.h"

static const double SIGHT_METRES = 40;    // ground is named this far beyond the astronaut
static const double OPEN_AIR_SPEED = 14;  // of the laser's point, when it has no rock to cut
static const double SPADE_SECONDS = 0.05; // between its strokes

static Ground *ground_underfoot(const World *world) {
    return world->grounds[world->astronaut.body];
}

static double reach_of(const World *world) {
    const ToolRules *rules = &world->content->tools;
    double reaches[TOOL_COUNT] = {rules->laser.reach, rules->cutter.reach, rules->spade.reach,
                                  world->content->building ? world->content->building->reach : 0};
    return reaches[world->astronaut.tool.held];
}

static bool is_boring(const ToolState *tool) {
    return tool->status == TOOL_WORKING || tool->status == TOOL_END_OF_REACH;
}

// The readout and the cut both ask this, so they cannot disagree.
static Rock rock_at(const World *world, const FieldHit *hit) {
    const Source *planet = ground_source(ground_underfoot(world));
    int slot = hit->paint & PAINT_SLOT_MASK;
    return (Rock){slot, maths_max(planet_depth(planet, hit->point), 0),
                  slot >= SLOT_FIRST_ORE && planet_vein_is_rich(planet, hit->point)};
}

// The ground or the building that the line of aim meets first.
static Aim find_aim(const World *world) {
    const Astronaut *astronaut = &world->astronaut;
    Vec3 eye = astronaut_camera(world).position, forward = view_forward(astronaut);
    double length = astronaut->view.distance + SIGHT_METRES;
    Aim aim = {0};
    FieldHit hit;
    if (field_raycast(&world->fields[astronaut->body], STOPS_SHOTS, eye, forward, length, &hit)) {
        aim = (Aim){.hit = true,
                    .point = hit.point,
                    .normal = hit.normal,
                    .rock = rock_at(world, &hit),
                    .built = hit.built};
        length = vec3_distance(eye, hit.point);
    }
    if (view_meets_building(world, eye, forward, &length))
        aim = (Aim){.point = vec3_along(eye, forward, length), .building = true};
    aim.in_reach = aim.hit && vec3_distance(aim.point, astronaut_head(world)) <= reach_of(world);
    return aim;
}

void tools_aim(World *world) {
    Astronaut *astronaut = &world->astronaut;
    ToolState *tool = &astronaut->tool;
    const ToolRules *rules = &world->content->tools;
    tool->aim = (Aim){0};
    if (!ground_underfoot(world))
        return;
    const Source *planet = ground_source(ground_underfoot(world));
    tool->radius = brush_true_radius(
        tool->held == TOOL_LASER ? rules->laser.bite_radius : rules->spade.radius, planet->voxel);
    tool->aim = find_aim(world);
    if (tool->held == TOOL_LASER)
        target_aim(world);
    if (tool->held <= TOOL_CUTTER && !is_boring(tool) && !tool->aim.creature.in_reach)
        harvest_aim(world, reach_of(world));
}

// The ground aimed at, or else where the line of aim passes out of reach.
static Vec3 aim_limit(const World *world) {
    const Astronaut *astronaut = &world->astronaut;
    if (astronaut->tool.aim.in_reach)
        return astronaut->tool.aim.point;
    Vec3 head = astronaut_head(world), forward = view_forward(astronaut);
    Vec3 aside = vec3_flatten(vec3_sub(astronaut_camera(world).position, head), forward);
    double reach = reach_of(world);
    return vec3_along(vec3_add(head, aside), forward,
                      sqrt(maths_max(reach * reach - vec3_dot(aside, aside), 0)));
}

// True once in every `seconds` that it is called for, and at once after a rest.
static bool stroke_is_due(ToolState *tool, double seconds) {
    bool due = tool->since_bite == 0;
    tool->since_bite += TICK_SECONDS;
    if (tool->since_bite > seconds - TICK_SECONDS / 2)
        tool->since_bite = 0;
    return due;
}

// Where the cutting point heads. The line of aim passes above and beside the astronaut, so for one
// who follows close behind the point, keeping to that line would bend the tunnel ever up and right.
// Nearby, the point may therefore run parallel to it.
static Vec3 boring_goal(const World *world) {
    const ToolState *tool = &world->astronaut.tool;
    Vec3 forward = view_forward(&world->astronaut), goal = aim_limit(world);
    Vec3 off_line = vec3_flatten(vec3_sub(tool->point, goal), forward);
    double ahead = vec3_dot(vec3_sub(tool->point, astronaut_head(world)), forward);
    double slack = tool->radius * 0.8 * (1 - maths_smoothstep(1, 2.5, ahead / tool->radius));
    return vec3_along(goal, vec3_unit(off_line), maths_min(vec3_length(off_line), slack));
}

// The rock ahead of the cutting point or, failing that, any beside it that is being aimed at.
static bool find_rock(const World *world, FieldHit *hit) {
    const ToolState *tool = &world->astronaut.tool;
    const Field *field = &world->fields[world->astronaut.body];
    return field_raycast(field, STOPS_SHOTS, tool->point, tool->direction, tool->radius * 1.5,
                         hit) ||
           (tool->aim.in_reach &&
            field_raycast(field, STOPS_SHOTS, tool->point,
                          vec3_unit(vec3_sub(tool->aim.point, tool->point)), tool->radius, hit));
}

static double laser_pace(const Laser *laser, const ToolState *tool) {
    return (1 + laser->focus_gain * tool->focus) * (1 - laser->heat_loss * tool->heat);
}

// Focus builds while the aim stays on the line being bored, and outlasts a short rest. Heat builds
// with cutting and soon fades, so bursts beat one long burn.
static void temper_laser(World *world) {
    ToolState *tool = &world->astronaut.tool;
    const Laser *laser = &world->content->tools.laser;
    Vec3 stray =
        vec3_flatten(vec3_sub(aim_limit(world), tool->point), view_forward(&world->astronaut));
    bool steady = tool->held == TOOL_LASER && vec3_length(stray) <= laser->focus_radius;
    double focusing = !steady ? -4 : tool->cutting > 0 ? 1 : -0.2;
    double heating = tool->cutting > 0            ? 1 / laser->heat_seconds
                     : tool->status == TOOL_READY ? -1 / laser->cooling_seconds
                                                  : 0;
    tool->focus = maths_clamp(tool->focus + focusing / laser->focus_seconds * TICK_SECONDS, 0, 1);
    tool->heat = maths_clamp(tool->heat + heating * TICK_SECONDS, 0, 1);
}

// The cutting point is carried toward the aim, never found afresh, so the beam cannot jump and each
// bite overlaps the last.
static void bore(World *world) {
    ToolState *tool = &world->astronaut.tool;
    const Laser *laser = &world->content->tools.laser;
    Vec3 goal = boring_goal(world);
    tool->direction = vec3_unit_or(vec3_sub(goal, tool->point), view_forward(&world->astronaut));
    FieldHit ahead;
    bool cutting = find_rock(world, &ahead) && !ahead.built;
    if (cutting && stroke_is_due(tool, laser->bite_seconds))
        brush_apply(ground_underfoot(world), (Brush){BRUSH_DIG, tool->point, tool->radius});
    double speed = cutting ? laser->speed * laser_pace(laser, tool) : OPEN_AIR_SPEED;
    double step = speed * TICK_SECONDS, left = vec3_distance(goal, tool->point);
    // At the end of its reach it has nothing more to bite, so it yields nothing.
    if (cutting && left > step) {
        tool->cutting = laser_pace(laser, tool);
        tool->cut = rock_at(world, &ahead);
    }
    tool->point = left <= step ? goal : vec3_along(tool->point, tool->direction, step);
    tool->status = left <= step && !tool->aim.in_reach ? TOOL_END_OF_REACH : TOOL_WORKING;
    tool->contact = cutting ? ahead.point : tool->point;

    // An astronaut who falls or runs off takes the beam with them.
    if (vec3_distance(tool->point, astronaut_head(world)) > laser->reach + tool->radius)
        tool->status = TOOL_OUT_OF_REACH;
}

// Says whether it is aimed at a structure or a building within reach, and stops it there if so.
static bool is_blocked(World *world) {
    ToolState *tool = &world->astronaut.tool;
    if (!(tool->aim.built || tool->aim.building) ||
        vec3_distance(tool->aim.point, astronaut_head(world)) > reach_of(world))
        return false;
    tool->point = tool->contact = tool->aim.point;
    tool->status = TOOL_BLOCKED;
    return true;
}

static void use_laser(World *world) {
    ToolState *tool = &world->astronaut.tool;
    tool->spin = maths_min(tool->spin + TICK_SECONDS / world->content->tools.laser.spin_up, 1);
    if (tool->aim.creature.in_reach) {
        target_burn(world);
        return;
    }
    if (tool->aim.has_quarry) {
        harvest_work(world);
        return;
    }
    if (is_blocked(world))
        return;
    if (!is_boring(tool)) {
        tool->point = tool->contact = aim_limit(world);
        tool->direction = view_forward(&world->astronaut);
        tool->since_bite = 0;
        tool->status = tool->aim.in_reach || tool->pause > 0 ? TOOL_SPINNING_UP : TOOL_OUT_OF_REACH;
        if (tool->spin < 1 || tool->pause > 0 || !tool->aim.in_reach)
            return;
    }
    bore(world);
}

static void use_cutter(World *world) {
    ToolState *tool = &world->astronaut.tool;
    tool->point = tool->contact = aim_limit(world);
    tool->status = TOOL_OUT_OF_REACH;
    if (tool->aim.has_quarry)
        harvest_work(world);
    else
        is_blocked(world);
}

// Heaping ground lifts the astronaut, but not once their helmet meets a roof or a wall.
static bool would_bury(const World *world, Brush brush) {
    const Suit *suit = &world->content->suit;
    Vec3 head = astronaut_head(world);
    return brush.kind != BRUSH_LOWER &&
           vec3_distance(head, brush.centre) < world->astronaut.tool.radius + suit->height &&
           field_overlaps(&world->fields[world->astronaut.body], STOPS_BODIES, head,
                          suit->radius / 2);
}

static void use_spade(World *world, const Controls *controls) {
    ToolState *tool = &world->astronaut.tool;
    tool->point = tool->contact = aim_limit(world);
    tool->status = tool->aim.in_reach ? TOOL_WORKING : TOOL_OUT_OF_REACH;
    if (is_blocked(world) || !tool->aim.in_reach)
        return;
    Brush brush = {controls->raise ? BRUSH_RAISE : BRUSH_LOWER, tool->point, tool->radius,
                   world->content->tools.spade.speed * SPADE_SECONDS};
    if (controls->level) {
        // The height first aimed at holds for as long as the key does.
        double height = vec3_length(tool->point);
        tool->level_radius = tool->level_radius > 0 ? tool->level_radius : height;
        brush.kind = BRUSH_LEVEL;
        brush.amount *= 2;
        brush.up = vec3_unit(tool->point);
        brush.height = tool->level_radius - height;
    }
    if (stroke_is_due(tool, SPADE_SECONDS) && !would_bury(world, brush))
        brush_apply(ground_underfoot(world), brush);
}

void tools_step(World *world, const Controls *controls) {
    ToolState *tool = &world->astronaut.tool;
    if (controls->pick_tool && (int)controls->tool >= world_tool_count(world))
        world_refuse(world, "This game has nothing to build.");
    else if (controls->pick_tool && controls->tool != tool->held)
        *tool = (ToolState){.held = controls->tool};
    tools_aim(world);
    tool->cutting = 0;
    tool->freed_count = 0;
    tool->pause = maths_max(tool->pause - TICK_SECONDS, 0);
    tool->level_radius = controls->level ? tool->level_radius : 0;
    if (tool->held == TOOL_LASER && controls->fire) {
        use_laser(world);
    } else if (tool->held == TOOL_CUTTER && controls->fire) {
        use_cutter(world);
    } else if (tool->held == TOOL_SPADE && (controls->fire || controls->raise || controls->level)) {
        use_spade(world, controls);
    } else {
        tool->status = TOOL_READY;
        tool->since_bite = 0;
        tool->spin = maths_max(tool->spin - TICK_SECONDS / world->content->tools.laser.spin_up, 0);
    }
    tool->progress = tool->status == TOOL_HARVESTING ? tool->progress : 0;
    temper_laser(world);
}
