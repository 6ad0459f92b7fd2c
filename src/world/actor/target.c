#include "world/actor/target.h"

#include "world/actor/harvest.h"
#include "world/blocks/content.h"
#include "world/fauna/fauna.h"
#include "world/ruins/ruins.h"
#include "world/senses/senses.h"

enum { PULSE_TICKS = 12 };

static const double NAMING_METRES = 30, SLACK_METRES = 0.35;
static const double CHEST_SHARE = 0.65; // of a guard's height

// It is aimed at as a ball, a little larger than itself. `girth` is that ball's radius.
static void consider(World *world, AimLine line, Sighted sighted, double girth) {
    Sighted *best = &world->astronaut.tool.aim.creature;
    Vec3 head = astronaut_head(world), off = vec3_sub(sighted.point, line.from);
    double along = maths_clamp(vec3_dot(off, line.way), 0, line.length);
    if (vec3_distance(off, vec3_scale(line.way, along)) > girth + SLACK_METRES || along == 0 ||
        !senses_line_is_clear(&world->fields[world->astronaut.body], head, sighted.point))
        return;
    sighted.point = vec3_along(sighted.point, vec3_unit(vec3_sub(head, sighted.point)), girth / 2);
    sighted.in_reach = vec3_distance(sighted.point, head) <= world->content->tools.laser.reach;
    if (!best->name || vec3_distance(sighted.point, head) < vec3_distance(best->point, head))
        *best = sighted;
}

static bool is_hostile(const World *world, int faction) {
    const BlockContent *content = world->content->blocks;
    return content_relation(content, faction, content->player_faction) == RELATION_HOSTILE;
}

static void consider_animals(World *world, AimLine line) {
    array_each (creature, world->fauna->creatures) {
        const CreatureForm *form = creature->breed->form;
        Vec3 feet = creature->walker.position;
        double middle = creature_height(creature) / 2;
        if (creature->doing != DOING_DEAD)
            consider(world, line,
                     (Sighted){creature->breed->name, creature->id,
                               .point = vec3_along(feet, vec3_unit(feet), middle),
                               creature->hp / form->health, is_hostile(world, form->faction_index)},
                     maths_max(middle, creature_radius(creature)));
    }
}

static void consider_guards(World *world, AimLine line, const Ruin *ruin) {
    const BlockWorld *inside = ruin->inside;
    array_each (each, inside->actors) {
        const Actor *actor = *each;
        if (actor == inside->player || actor->dead || actor->removed)
            continue;
        double height = actor_height(inside, actor);
        Vec3 chest = vec3_add(actor->body.position, vec3(0, height * CHEST_SHARE, 0));
        consider(world, line,
                 (Sighted){actor->name, actor->id, (int)(ruin - world->ruins->all) + 1,
                           pose_to_parent(ruin->pose, chest), actor->hp / actor->max_hp,
                           is_hostile(world, actor->faction)},
                 height * (1 - CHEST_SHARE));
    }
}

void target_aim(World *world) {
    AimLine line = harvest_line(world, NAMING_METRES);
    if (world->fauna && world->fauna->body == world->astronaut.body)
        consider_animals(world, line);
    // A corner may hide from the camera a guard that the astronaut can see, and be shot by.
    line.length = NAMING_METRES;
    const Ruin *ruins = world->ruins ? world->ruins->all : NULL;
    array_each (ruin, ruins)
        if (ruin->inside && ruin->body == world->astronaut.body &&
            ruin_holds(ruin, line.from, NAMING_METRES))
            consider_guards(world, line, ruin);
}

void target_burn(World *world) {
    ToolState *tool = &world->astronaut.tool;
    const Sighted *sighted = &tool->aim.creature;
    tool->point = tool->contact = sighted->point;
    tool->direction = vec3_unit(vec3_sub(tool->point, astronaut_head(world)));
    tool->status = tool->spin < 1 ? TOOL_SPINNING_UP : TOOL_HARVESTING;
    tool->pause = TOOL_PAUSE_SECONDS;
    if (tool->spin < 1 || (int64_t)world->ticks % PULSE_TICKS != 0)
        return;
    double damage = world->content->tools.laser.damage * PULSE_TICKS * TICK_SECONDS;
    if (sighted->ruin)
        ruin_hurt_guard(world, &world->ruins->all[sighted->ruin - 1], sighted->id, damage);
    else
        creature_hurt(world, fauna_find(world->fauna, sighted->id), damage, PREY_ASTRONAUT,
                      world->astronaut.walker.position);
}
