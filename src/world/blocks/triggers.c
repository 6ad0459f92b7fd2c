// A level's triggers at work. One that is set off acts at the end of a step, so none acts inside
// another, and a ring of them goes round once a step.
#include "world/blocks/works.h"

#include "base/text.h"
#include "world/journey.h"

static TriggerState *state_of(const BlockWorld *world, const Trigger *trigger) {
    return &world->works->triggers[trigger - world->level->triggers.items];
}

static bool is_armed(const BlockWorld *world, const Trigger *trigger, Cause cause) {
    const TriggerState *state = state_of(world, trigger);
    return trigger->on == cause && !state->due_at && !(trigger->once && state->fired);
}

static bool conditions_hold(const BlockWorld *world, const Trigger *trigger) {
    list_each (earlier, trigger->after)
        if (!world->works->triggers[*earlier].fired)
            return false;
    return trigger->needs == NONE || actor_count(world->player, trigger->needs) > 0;
}

static bool set_off(BlockWorld *world, const Trigger *trigger) {
    if (!conditions_hold(world, trigger)) {
        if (trigger->otherwise[0])
            block_world_say(world, trigger->otherwise);
        return false;
    }
    state_of(world, trigger)->due_at = int_max(world->ticks + trigger->delay, 1);
    return true;
}

static void signal_trigger(BlockWorld *world, const Trigger *trigger) {
    if (is_armed(world, trigger, trigger->on))
        set_off(world, trigger);
}

bool trigger_signal(BlockWorld *world, const char *id) {
    list_each (trigger, world->level->triggers) {
        if (text_equal(trigger->id, id)) {
            signal_trigger(world, trigger);
            return true;
        }
    }
    return false;
}

const Trigger *trigger_at(const BlockWorld *world, Int3 cell) {
    list_each (trigger, world->level->triggers)
        if (is_armed(world, trigger, ON_USE) && box_contains(trigger->cells, cell))
            return trigger;
    return NULL;
}

bool triggers_on_use(BlockWorld *world, Int3 cell) {
    bool refused = false, accepted = false;
    list_each (trigger, world->level->triggers)
        if (is_armed(world, trigger, ON_USE) && box_contains(trigger->cells, cell))
            *(set_off(world, trigger) ? &accepted : &refused) = true;
    return accepted || !refused;
}

void triggers_on_break(BlockWorld *world, Int3 cell) {
    list_each (trigger, world->level->triggers)
        if (is_armed(world, trigger, ON_BREAK) && box_contains(trigger->cells, cell))
            set_off(world, trigger);
}

static bool is_awaited(const Trigger *trigger, const Actor *actor) {
    return trigger->tag[0] ? text_equal(trigger->tag, actor->tag) : actor->tallied;
}

static bool any_awaited_lives(const BlockWorld *world, const Trigger *trigger) {
    array_each (actor, world->actors)
        if (actor_is_alive(*actor) && *actor != world->player && is_awaited(trigger, *actor))
            return true;
    return false;
}

void triggers_on_death(BlockWorld *world, const Actor *dead) {
    list_each (trigger, world->level->triggers)
        if (is_armed(world, trigger, ON_DEATH) && is_awaited(trigger, dead) &&
            !any_awaited_lives(world, trigger))
            set_off(world, trigger);
}

void triggers_on_pickup(BlockWorld *world, int thing) {
    list_each (trigger, world->level->triggers)
        if (is_armed(world, trigger, ON_PICKUP) && trigger->item == thing)
            set_off(world, trigger);
}

void triggers_arrive(BlockWorld *world, Vec3 at, double yaw) {
    Actor *player = world->player;
    actor_teleport(world, player, at);
    player->yaw = yaw;
    player->pitch = 0;
    list_each (trigger, world->level->triggers)
        if (trigger->exit[0] || trigger->teleport != NONE)
            state_of(world, trigger)->presence =
                body_is_in(world, player, trigger->cells) ? PRESENCE_INSIDE : PRESENCE_OUTSIDE;
}

static void tell(const BlockWorld *world, const char *name, const char *detail, double amount) {
    realm_tell(&world->realm,
               (Happening){name, detail, .subject = world->player->id, .amount = amount});
}

static void change_the_map(BlockWorld *world, const Trigger *trigger) {
    list_each (fill, trigger->fills)
        box_each (cell, fill->cells)
            cell_place(world, cell, fill->type);
    list_each (cell, trigger->open)
        cell_swing(world, *cell, true, 0);
    list_each (cell, trigger->close)
        cell_swing(world, *cell, false, 0);
    list_each (placing, trigger->spawn)
        actor_place(world, placing);
    list_each (loot, trigger->loot)
        pickup_add(world, loot->stack, loot->at, vec3(0, 0, 0));
}

static void keep_score(BlockWorld *world, const Trigger *trigger) {
    if (trigger->secret && !state_of(world, trigger)->fired)
        tell(world, TOLD_SECRET, trigger->id, ++world->tally.secrets_found);
    if (trigger->goal != NONE && !world->goals_done[trigger->goal]) {
        world->goals_done[trigger->goal] = true;
        tell(world, TOLD_GOAL, world->level->goals.items[trigger->goal].id, 0);
    }
}

// A map's ending is not that of a game in which it is only a ruin.
static bool is_ending(const BlockWorld *world, const Trigger *trigger) {
    return trigger->end && !world->works->visited;
}

static void move_on(BlockWorld *world, const Trigger *trigger) {
    if (trigger->teleport != NONE) {
        const Entry *entry = &world->level->entries.items[trigger->teleport];
        triggers_arrive(world, entry->at, entry->yaw);
        block_world_tell(world, TOLD_TELEPORT, entry->id, entry->at, world->player->id, 0);
    }
    Journey *journey = world->realm.journey;
    if (journey && trigger->exit[0] &&
        journey_link(journey, (MapLink){trigger->exit, trigger->entry, .round = trigger->round},
                     &(Error){0}))
        tell(world, TOLD_EXIT, trigger->exit, 0);
    if (journey && is_ending(world, trigger))
        journey_end(journey, trigger->end, trigger->message);
}

static void act(BlockWorld *world, const Trigger *trigger) {
    tell(world, TOLD_TRIGGER, trigger->id, 0);
    if (trigger->message[0] && !is_ending(world, trigger))
        block_world_say(world, trigger->message);
    if (trigger->sound[0])
        tell(world, TOLD_SOUND, trigger->sound, 0);
    keep_score(world, trigger);
    state_of(world, trigger)->fired = true;
    change_the_map(world, trigger);
    list_each (stack, trigger->give)
        inventory_collect(world, world->player, *stack);
    actor_damage(world, world->player, trigger->damage, 0, vec3(0, 0, 0));
    list_each (other, trigger->fire)
        signal_trigger(world, &world->level->triggers.items[*other]);
    move_on(world, trigger);
}

// A player who is refused is told once, and may then wait there for the conditions to hold.
static void watch_box(BlockWorld *world, const Trigger *trigger) {
    Presence *presence = &state_of(world, trigger)->presence;
    if (!body_is_in(world, world->player, trigger->cells))
        *presence = PRESENCE_OUTSIDE;
    else if (*presence == PRESENCE_OUTSIDE ||
             (*presence == PRESENCE_REFUSED && conditions_hold(world, trigger)))
        *presence = set_off(world, trigger) ? PRESENCE_INSIDE : PRESENCE_REFUSED;
}

void triggers_step(BlockWorld *world) {
    if (world->editing || world->player->dead)
        return;
    list_each (trigger, world->level->triggers) {
        TriggerState *state = state_of(world, trigger);
        if (is_armed(world, trigger, ON_ENTER))
            watch_box(world, trigger);
        if (is_armed(world, trigger, ON_START) && conditions_hold(world, trigger))
            set_off(world, trigger);
        if (state->due_at && world->ticks >= state->due_at) {
            state->due_at = 0;
            act(world, trigger);
        }
    }
}
