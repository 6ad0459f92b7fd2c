// Who is near a place, without a look at everyone.
#include "world/blocks/works.h"

#include <stdlib.h>

// A shot is heard for long enough that everyone has had a turn to listen.
enum { NOISE_TICKS = 16, MOST_STRAYS = 128 };

static void gather(const BlockWorld *world, Crowd *crowd) {
    crowd_clear(crowd);
    array_each (slot, world->actors) {
        Actor *actor = *slot;
        if (!actor_is_alive(actor) || (world->editing && actor == world->player))
            continue;
        Vec3 feet = actor->body.position;
        bool noisy = actor->fired_at && world->ticks - actor->fired_at <= NOISE_TICKS;
        crowd_add(crowd, (Member){(float)feet.x, (float)feet.y, (float)feet.z,
                                  (uint16_t)actor->faction, !actor->crouched, noisy, actor});
    }
    crowd_sort(crowd);
}

void crowds_gather(BlockWorld *world) {
    gather(world, &world->works->crowd);
}

void crowds_note_stray(BlockWorld *world, Actor *actor) {
    Census *census = &world->works->census;
    census->fresh &= array_count(census->strays) < MOST_STRAYS;
    if (census->fresh)
        arrput(census->strays, actor);
}

void crowds_free(BlockWorld *world) {
    crowd_free(&world->works->crowd);
    crowd_free(&world->works->census.crowd);
    arrfree(world->works->census.strays);
}

static bool is_within(const BlockWorld *world, const Actor *actor, Vec3 point, double radius) {
    return actor != world->player && actor_is_alive(actor) &&
           vec3_distance(actor->body.position, point) <= radius;
}

static int compare_ids(const void *a, const void *b) {
    return (*(Actor *const *)a)->id - (*(Actor *const *)b)->id;
}

Actor **actors_near(BlockWorld *world, Vec3 point, double radius) {
    Census *census = &world->works->census;
    if (!census->fresh) {
        gather(world, &census->crowd);
        array_clear(census->strays);
        census->fresh = true;
    }
    Actor **found = NULL;
    for (Throng near = crowd_near(&census->crowd, point, radius); throng_next(&near);)
        EACH_OF (member, near.members, near.count)
            if (is_within(world, member->who, point, radius))
                arrput(found, member->who);
    array_each (stray, census->strays)
        if (is_within(world, *stray, point, radius))
            arrput(found, *stray);
    if (!found)
        return NULL;
    qsort(found, arrlenu(found), sizeof(Actor *), compare_ids);
    int kept = 1;
    array_each (actor, found)
        if (*actor != found[kept - 1])
            found[kept++] = *actor;
    arrsetlen(found, (size_t)kept);
    return found;
}
