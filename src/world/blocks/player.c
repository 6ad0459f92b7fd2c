// The player's controls, in play.
#include "world/blocks/works.h"

#include "base/text.h"

#include <stdlib.h>

enum { DROP_SETTLING_TICKS = 60, MOST_CYCLED = 64 };

static const double STEEPEST_LOOK = PI / 2 - 0.001;
static const double TOSS_SPEED = 0.1;

bool button_pressed(bool held, bool *spent) {
    bool pressed = held && !*spent;
    *spent = held;
    return pressed;
}

Vec3 controls_heading(const BlockControls *controls, double yaw) {
    double sine = maths_sin(yaw), cosine = maths_cos(yaw);
    return vec3_limit(vec3(controls->right * cosine - controls->forward * sine, 0,
                           -controls->right * sine - controls->forward * cosine),
                      1);
}

static void take_in_hand(BlockWorld *world, int thing) {
    Actor *player = world->player;
    if (thing == player->selected)
        return;
    player->selected = thing;
    block_world_tell(world, TOLD_SELECT,
                     thing == NONE ? NULL : world->content->things.items[thing].id,
                     player->body.position, player->id, 0);
}

// Round what it carries, with the empty hand between the last and the first.
static int next_slot(const BlockWorld *world, int from, int way) {
    const Stack *stacks = world->player->stacks;
    int count = array_count(stacks);
    for (int i = 0; i < count; i++) {
        int thing = stacks[way > 0 ? i : count - 1 - i].thing;
        if (world->content->things.items[thing].selectable &&
            (from == NONE || (thing - from) * way > 0))
            return thing;
    }
    return NONE;
}

static void choose(BlockWorld *world, const BlockControls *controls) {
    int thing = world->player->selected;
    for (int i = 0; i < int_min(abs(controls->cycle), MOST_CYCLED); i++)
        thing = next_slot(world, thing, controls->cycle > 0 ? 1 : -1);
    if (controls->hotkey >= 1 && controls->hotkey <= BLOCK_HOTKEYS &&
        actor_count(world->player, world->content->hotkeys[controls->hotkey - 1]))
        thing = world->content->hotkeys[controls->hotkey - 1];
    take_in_hand(world, thing);
}

static void punch(BlockWorld *world) {
    Actor *player = world->player;
    BlockAim aim = block_world_aim(world, world->rules.melee_range);
    Vec3 direction = actor_facing(player);
    double damage = world->rules.melee_damage;
    player->attacked_at = world->ticks;
    player->attack_ready_at = world->ticks + world->rules.melee_interval;
    realm_tell(&world->realm, (Happening){TOLD_MELEE, "player", true, aim.point, direction,
                                          player->id, aim.actor, damage});
    if (aim.kind == AIM_ACTOR)
        actor_damage(world, actor_find(world, aim.actor), damage, player->id, direction);
    else if (aim.kind == AIM_BLOCK)
        cell_damage(world, aim.cell, damage, player->id, false);
}

// A press that comes too soon still counts, if it is held until the weapon is ready.
static void attack(BlockWorld *world, bool held) {
    Actor *player = world->player;
    bool *spent = &world->works->shoot_spent;
    *spent &= held;
    if (!held || *spent || world->ticks < player->attack_ready_at)
        return;
    *spent = true;
    int selected = player->selected;
    const Thing *thing = selected == NONE ? NULL : &world->content->things.items[selected];
    if (!thing || !thing->is_weapon) {
        punch(world);
    } else if (inventory_can_fire(world, player, selected)) {
        shots_launch(world, selected, player, actor_eye(world, player), actor_facing(player), 0);
        actor_take(world, player, thing->weapon.ammo, thing->weapon.ammo_per_shot);
        player->attack_ready_at = world->ticks + thing->weapon.interval;
        *spent = !thing->weapon.automatic || player->selected != selected;
    } else {
        block_world_tell(world, TOLD_EMPTY, thing->id, player->body.position, player->id, 0);
        take_in_hand(world, inventory_best_weapon(world, player, false));
    }
}

static void talk(BlockWorld *world, Actor *actor) {
    const NpcType *type = actor_type(world, actor);
    actor_face(actor, world->player->body.position);
    realm_tell(&world->realm, (Happening){TOLD_TALK, type->key, true, actor_eye(world, actor),
                                          .subject = world->player->id, .other = actor->id});
    block_world_speak(world, actor->id,
                      text_format(&world->works->said, "%s: %s", actor->name,
                                  type->dialogue[0] ? type->dialogue : "..."));
}

static void use(BlockWorld *world) {
    Actor *player = world->player;
    BlockAim aim = block_world_aim(world, world->rules.interaction_range);
    Actor *other = aim.kind == AIM_ACTOR ? actor_find(world, aim.actor) : NULL;
    if (other && actor_can_talk(world, other)) {
        talk(world, other);
        return;
    }
    if ((aim.kind == AIM_BLOCK && cell_use(world, aim.cell, player)) || player->selected == NONE)
        return;
    int block = world->content->things.items[player->selected].block;
    if (block == NONE) {
        actor_use_item(world, player, player->selected);
        return;
    }
    aim = block_world_aim(world, world->rules.placement_range);
    if (world->rules.can_build && aim.kind == AIM_BLOCK && cell_build(world, aim.before, block))
        actor_take(world, player, player->selected, 1);
}

static void drop(BlockWorld *world) {
    Actor *player = world->player;
    int thing = player->selected;
    if (!world->rules.can_build || thing == NONE)
        return;
    Pickup *pickup = pickup_add(world, (Stack){thing, 1}, actor_point(world, player, CHEST_HEIGHT),
                                vec3_scale(actor_facing(player), TOSS_SPEED));
    if (!pickup)
        return;
    pickup->ready_at = world->ticks + DROP_SETTLING_TICKS;
    actor_take(world, player, thing, 1);
    block_world_tell(world, TOLD_DROP, world->content->things.items[thing].id,
                     player->body.position, player->id, 1);
}

void player_step(BlockWorld *world, const BlockControls *controls) {
    Actor *player = world->player;
    if (player->dead) {
        body_move(world, player, (Stride){.crouch = true});
        return;
    }
    player->yaw = fmod(player->yaw - controls->look_right, TAU);
    player->pitch = maths_clamp(player->pitch + controls->look_up, -STEEPEST_LOOK, STEEPEST_LOOK);
    if (world->editing) {
        editing_step(world, controls);
        return;
    }
    const BlockRules *rules = &world->rules;
    double speed = rules->move_speed *
                   (controls->crouch || player->crouched ? rules->crouch_speed_multiplier : 1);
    Vec3 heading = controls_heading(controls, player->yaw);
    body_move(world, player,
              (Stride){heading.x * speed, heading.z * speed, controls->jump ? rules->jump_force : 0,
                       controls->crouch});
    choose(world, controls);
    attack(world, controls->shoot);
    if (button_pressed(controls->use, &world->works->use_spent))
        use(world);
    if (button_pressed(controls->drop, &world->works->drop_spent))
        drop(world);
}
