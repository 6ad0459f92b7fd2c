// A creature that can see its enemy.
#include "world/blocks/minds/mind.h"
#include "world/senses/senses.h"

enum { ENDLESS_COUNT = 999, BURST_GAP_TICKS = 6, SIDESTEP_TICKS = 32 };

static const double WORST_AIM = 20 * DEGREE;
// It closes to this share of its reach, and a blow that it has begun lands a little beyond it.
static const double CLOSING_SHARE = 0.75, FOLLOW_THROUGH = 1.2;
static const double SIDESTEP_SHARE = 0.7;

static double melee_range(const Self *self) {
    return self->type->melee_range > 0 ? self->type->melee_range : self->world->rules.melee_range;
}

// As in estatal, the block in hand sets the range even when an item is fired.
static double firing_range(const Self *self) {
    const BlockContent *content = self->world->content;
    if (self->type->attack_range > 0 || self->type->weapon != NONE)
        return self->type->attack_range > 0 ? self->type->attack_range
                                            : self->world->rules.attack_range;
    const Thing *held = &content->things.items[self->actor->selected];
    if (held->block != NONE)
        return held->weapon.range;
    int stone = content_block_by_key(content, "STONE");
    return stone == NONE ? self->world->rules.attack_range
                         : content->things.items[content->blocks.items[stone].thing].weapon.range;
}

static int weapon_of(const Self *self) {
    if (self->type->weapon != NONE)
        return self->type->weapon;
    int held = self->actor->selected;
    return held != NONE && self->world->content->things.items[held].is_weapon ? held : NONE;
}

static void strike(const Self *self, Actor *enemy) {
    BlockWorld *world = self->world;
    Vec3 from = actor_point(world, self->actor, SIGHT_HEIGHT);
    Vec3 direction = vec3_unit(vec3_sub(enemy->body.position, self->actor->body.position));
    if (self->type->self_destructs) {
        actor_kill(world, self->actor, self->actor->id, direction);
        return;
    }
    double damage =
        self->type->melee_damage > 0 ? self->type->melee_damage : world->rules.melee_damage;
    bool lands = vec3_distance(enemy->body.position, self->actor->body.position) <=
                 melee_range(self) * FOLLOW_THROUGH;
    realm_tell(&world->realm,
               (Happening){TOLD_MELEE, actor_key(world, self->actor), true, from, direction,
                           self->actor->id, lands ? enemy->id : 0, damage});
    if (lands)
        actor_damage(world, enemy, damage, self->actor->id, direction);
}

static void fire(const Self *self, const Actor *enemy, int thing) {
    BlockWorld *world = self->world;
    const Weapon *weapon = &world->content->things.items[thing].weapon;
    Vec3 from = actor_point(world, self->actor, SIGHT_HEIGHT),
         to = actor_point(world, enemy, CHEST_HEIGHT);
    double flight = vec3_distance(from, to) / weapon->speed;
    to.y += maths_min(shot_gravity(world, weapon, false) * flight * flight / 2,
                      vec3_distance(from, to));
    shots_launch(world, thing, self->actor, from, vec3_unit(vec3_sub(to, from)),
                 (1 - self->type->accuracy) * WORST_AIM);
    if (self->type->weapon != NONE)
        return;
    if (actor_count(self->actor, weapon->ammo) < ENDLESS_COUNT)
        actor_take(world, self->actor, weapon->ammo, weapon->ammo_per_shot);
    self->actor->selected = inventory_best_weapon(world, self->actor, true);
}

// `shots_left` is 0 for a blow.
static void carry_out_attack(const Self *self, Actor *enemy) {
    BlockWorld *world = self->world;
    Mind *mind = self->mind;
    int thing = weapon_of(self);
    mind->strike_at = 0;
    if (!senses_line_is_clear(&world->field, actor_point(world, self->actor, SIGHT_HEIGHT),
                              actor_point(world, enemy, CHEST_HEIGHT)))
        return;
    self->actor->attacked_at = world->ticks;
    int interval = self->type->attack_interval >= 0 ? self->type->attack_interval
                                                    : world->rules.shoot_cooldown;
    self->actor->attack_ready_at = world->ticks + interval;
    if (mind->shots_left == 0) {
        strike(self, enemy);
    } else if (thing != NONE) {
        int gap = world->content->things.items[thing].weapon.interval;
        fire(self, enemy, thing);
        if (--mind->shots_left > 0)
            mind->strike_at = world->ticks + (gap ? gap : BURST_GAP_TICKS);
    }
}

static void consider_attack(const Self *self, const Actor *enemy) {
    Vec3 feet = self->actor->body.position;
    bool armed = weapon_of(self) != NONE;
    bool strikes = !armed || self->type->melee_damage > 0 || self->type->self_destructs;
    if (strikes && vec3_distance(feet, enemy->body.position) <= melee_range(self))
        self->mind->shots_left = 0;
    else if (armed && level_distance(feet, enemy->body.position) <= firing_range(self))
        self->mind->shots_left = self->type->burst;
    else
        return;
    self->mind->strike_at = self->world->ticks + self->type->wind_up;
}

// Within its range it only sidesteps, and makes room for its fellows.
static Stride hold_ground(const Self *self, Vec3 to_enemy) {
    Mind *mind = self->mind;
    if (self->type->strafes && is_turn_of(self->world, self->actor->id, SIDESTEP_TICKS))
        mind->strafe = random_int(&self->world->random, -1, 1);
    Vec3 side = mind->strafe ? vec3_unit_or(vec3(-to_enemy.z, 0, to_enemy.x), vec3(0, 0, 0))
                             : vec3(0, 0, 0);
    Vec3 step =
        vec3_scale(vec3_along(mind->elbow_room, side, mind->strafe * SIDESTEP_SHARE), self->speed);
    Stride stride = {.crouch = self->actor->crouched};
    if (!travel_step(self, step.x, step.z, &stride))
        mind->strafe = -mind->strafe;
    return stride;
}

static bool is_close_enough(const Self *self, Vec3 to_enemy) {
    if (weapon_of(self) == NONE)
        return vec3_length(to_enemy) <= melee_range(self) * CLOSING_SHARE;
    double range = firing_range(self);
    if (self->type->attack_range <= 0)
        range = maths_min(range, self->world->rules.attack_range);
    return level_distance(to_enemy, vec3(0, 0, 0)) <= range;
}

Stride fight_step(const Self *self, Actor *enemy) {
    Mind *mind = self->mind;
    int ticks = self->world->ticks;
    Vec3 to_enemy = vec3_sub(enemy->body.position, self->actor->body.position);
    // Stopping in the middle of a leap would drop it in the gap.
    if (!self->actor->body.grounded)
        return travel_by_path(self);
    if (!mind->strike_at && ticks >= self->actor->attack_ready_at)
        consider_attack(self, enemy);
    if (mind->strike_at) {
        if (ticks >= mind->strike_at)
            carry_out_attack(self, enemy);
        return (Stride){.crouch = self->actor->crouched};
    }
    if (is_close_enough(self, to_enemy)) {
        travel_stop(mind);
        return hold_ground(self, to_enemy);
    }
    return travel_eagerly(self);
}
