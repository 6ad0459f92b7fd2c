#include "world/aspect.h"

#include "world/battle/battle.h"
#include "world/crew/crew.h"
#include "world/fauna/fauna.h"
#include "world/ruins/ruins.h"
#include "world/structures/outposts.h"
#include "world/world.h"

static const Aspect *const ASPECTS[] = {
    &WILDS_ASPECT,  &SCENERY_ASPECT, &STRUCTURES_ASPECT, &OUTPOSTS_ASPECT,
    &BATTLE_ASPECT, &CREW_ASPECT,    &RUINS_ASPECT,      &FAUNA_ASPECT,
};

void aspects_begin(World *world) {
    for (int i = 0; i < COUNT_OF(ASPECTS); i++)
        if (ASPECTS[i]->begin)
            ASPECTS[i]->begin(world);
}

void aspects_step(World *world, const Controls *controls) {
    for (int i = 0; i < COUNT_OF(ASPECTS); i++)
        if (ASPECTS[i]->step)
            ASPECTS[i]->step(world, controls);
}

void aspects_write(const World *world, const SchemaContext *context, Value *state) {
    for (int i = 0; i < COUNT_OF(ASPECTS); i++) {
        Value *kept = ASPECTS[i]->write ? ASPECTS[i]->write(world, context) : NULL;
        if (kept)
            value_add(context->arena, state, ASPECTS[i]->key, kept);
    }
}

void aspects_read(World *world, const SchemaContext *context, const Value *state) {
    for (int i = 0; i < COUNT_OF(ASPECTS) && context->problems->error_count == 0; i++)
        if (ASPECTS[i]->read)
            ASPECTS[i]->read(world, context, value_get(state, ASPECTS[i]->key));
}

void aspects_end(World *world) {
    for (int i = COUNT_OF(ASPECTS) - 1; i >= 0; i--)
        if (ASPECTS[i]->end)
            ASPECTS[i]->end(world);
}
