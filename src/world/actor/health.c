#include "world/actor/health.h"

#include "world/blocks/happenings.h"
#include "world/hooks.h"

enum { BURN_TICKS = TICKS_PER_SECOND / 2 };

static const double NOTICE_SECONDS = 6, SOLE_METRES = 0.25;
static const double BURN_DAMAGE = 6; // each time, from ground that glows fully

void health_hurt(World *world, double damage) {
    Astronaut *astronaut = &world->astronaut;
    if (astronaut->aboard || !(damage > 0))
        return;
    astronaut->hp = maths_max(astronaut->hp - damage, 0);
    astronaut->shock = HEALTH_SHOCK_SECONDS;
    realm_tell(&world->realm,
               (Happening){TOLD_HURT, "player", true, astronaut_head(world), .amount = damage});
}

static void rescue(World *world) {
    realm_tell(&world->realm,
               (Happening){TOLD_MESSAGE, "You were beaten. A rescue crew has patched you up.",
                           .amount = NOTICE_SECONDS});
    if (world->hooked)
        world->content->hooks->rescue(world);
    else
        world_place_astronaut(world, BODY_HOME, world->site,
                              vec3_sub(world->pad.position, world->site));
    world->astronaut.hp = HEALTH_FULL;
    world->astronaut.shock = 0;
}

static void burn(World *world) {
    const Astronaut *astronaut = &world->astronaut;
    if (astronaut->aboard || !astronaut->walker.grounded || (int64_t)world->ticks % BURN_TICKS != 0)
        return;
    double damage =
        BURN_DAMAGE * world_ground_heat(world, astronaut->body,
                                        vec3_along(astronaut->walker.position,
                                                   astronaut_up(astronaut), -SOLE_METRES));
    if (damage > 0 && astronaut->shock == 0)
        realm_tell(&world->realm,
                   (Happening){TOLD_MESSAGE,
                               "The ground is molten. Get off it, or fly the jetpack.",
                               .amount = NOTICE_SECONDS});
    health_hurt(world, damage);
}

void health_step(World *world) {
    Astronaut *astronaut = &world->astronaut;
    burn(world);
    if (astronaut->hp <= 0)
        rescue(world);
    else if (astronaut->shock > 0)
        astronaut->shock = maths_max(astronaut->shock - TICK_SECONDS, 0);
    else
        astronaut->hp = maths_approach(astronaut->hp, HEALTH_FULL,
                                       world->content->suit.recovery * TICK_SECONDS);
}
