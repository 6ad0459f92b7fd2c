#include "pilot/gunner.h"

enum { REACTION_TICKS = 18, PLAN_TICKS = 30, LONGEST_ERRAND = 240 * TICKS_PER_SECOND };
enum { PATIENCE_TICKS = 15 * TICKS_PER_SECOND, RESPITE_TICKS = TICKS_PER_SECOND };
enum { SLOT_PISTOL, SLOT_SCATTERGUN, SLOT_STITCHER, SLOT_THUMPER };

#define FASTEST_TURN 0.11 // radians a tick
#define FARTHEST_FIGHT 19.0

static const char *const WEAPONS[] = {"pistol", "scattergun", "stitcher", "thumper"};

// What it means to do in one step.
typedef struct Intent {
    Vec3 walk, look_at;
    bool looks, jumps, shoots, uses;
    int slot;
} Intent;

BlockWorld *gunner_world(const Gunner *gunner) {
    return block_world_of(journey_realm(gunner->shell->game->journey));
}

static void hold(Gunner *gunner, Action action, bool down) {
    Key key = gunner->shell->keyboard.bindings.keys[action][0];
    if (gunner->shell->keyboard.down[key] != down)
        shell_event(gunner->shell, &(Event){down ? EVENT_KEY_DOWN : EVENT_KEY_UP, key});
}

static const Thing *weapon_in(const BlockWorld *world, int slot) {
    return &world->content->things.items[content_thing(world->content, WEAPONS[slot])];
}

static bool is_loaded(const BlockWorld *world, int slot, int rounds) {
    return actor_count(world->player, content_thing(world->content, WEAPONS[slot])) &&
           actor_count(world->player, weapon_in(world, slot)->weapon.ammo) >= rounds;
}

// Returns how far off the crosshair still is, in radians.
static double turn_toward(Gunner *gunner, Vec3 point, bool trembles) {
    const BlockWorld *world = gunner_world(gunner);
    const Actor *player = world->player;
    Vec3 way = vec3_unit(vec3_sub(point, actor_eye(world, player)));
    double right = remainder(player->yaw - maths_atan2(-way.x, -way.z), TAU);
    double turn[2] = {right, player->pitch - maths_asin(way.y)};
    double off = fabs(turn[0]) + fabs(turn[1]);
    for (int i = 0; i < 2; i++) {
        gunner->drift[i] = 0.95 * gunner->drift[i] + 0.55 * random_between(&gunner->random, -1, 1);
        turn[i] += trembles * gunner->drift[i] * gunner->tremor;
        turn[i] = round(maths_clamp(turn[i] * 0.4, -FASTEST_TURN, FASTEST_TURN) /
                        world->rules.look_speed);
    }
    shell_event(gunner->shell, &(Event){EVENT_MOTION, .x = turn[0], .y = turn[1]});
    return off;
}

static void carry_out(Gunner *gunner, Intent intent) {
    const BlockWorld *world = gunner_world(gunner);
    const Actor *player = world->player;
    Vec3 ahead = vec3(-maths_sin(player->yaw), 0, -maths_cos(player->yaw));
    Vec3 walk = vec3_unit_or(intent.walk, vec3(0, 0, 0));
    double forward = vec3_dot(walk, ahead), right = vec3_dot(walk, vec3(-ahead.z, 0, ahead.x));
    double off = intent.looks ? turn_toward(gunner, intent.look_at, gunner->target) : PI;
    bool in_hand = player->selected == content_thing(world->content, WEAPONS[intent.slot]);
    bool taps = world->ticks % 8 == 0;
    hold(gunner, ACTION_FORWARD, forward > 0.38);
    hold(gunner, ACTION_BACK, forward < -0.38);
    hold(gunner, ACTION_RIGHT, right > 0.38);
    hold(gunner, ACTION_LEFT, right < -0.38);
    hold(gunner, ACTION_BLOCK_JUMP, intent.jumps);
    hold(gunner, ACTION_BLOCK_SHOOT,
         intent.shoots && in_hand && off < (gunner->target ? 0.15 : 0.02));
    hold(gunner, ACTION_BLOCK_USE, intent.uses && off < 0.05 && taps);
    for (int slot = 0; slot < COUNT_OF(WEAPONS); slot++)
        hold(gunner, ACTION_BLOCK_SLOT_1 + slot,
             intent.shoots && slot == intent.slot && !in_hand && taps);
    shell_step(gunner->shell);
}

static Vec3 chest_of(const BlockWorld *world, const Actor *actor) {
    return vec3_add(actor->body.position, vec3(0, actor_type(world, actor)->height * 0.55, 0));
}

// It keeps to its target, unless another is much nearer.
static const Actor *pick_enemy(Gunner *gunner) {
    const BlockWorld *world = gunner_world(gunner);
    Vec3 eye = actor_eye(world, world->player);
    const Actor *best = NULL;
    double nearest = FARTHEST_FIGHT;
    array_each (each, world->actors) {
        const Actor *actor = *each;
        if (actor->dead || actor->removed || actor->faction == world->player->faction)
            continue;
        BlockHit hit;
        Vec3 way = vec3_sub(chest_of(world, actor), eye);
        double distance = vec3_length(way),
               felt = distance * (actor->id == gunner->target ? 0.7 : 1);
        if (felt < nearest &&
            !blocks_raycast(&world->grid, STOPS_SHOTS, eye, vec3_unit(way), distance, &hit)) {
            nearest = felt;
            best = actor;
        }
    }
    if (best && best->id != gunner->target)
        gunner->seen_at = world->ticks;
    gunner->target = best ? best->id : 0;
    return best;
}

static int choose_weapon(const BlockWorld *world, const Actor *enemy, double distance) {
    // The last two charges are kept for walls.
    if (enemy->hp > 100 && distance > 6 && is_loaded(world, SLOT_THUMPER, 3))
        return SLOT_THUMPER;
    if (distance < 8 && is_loaded(world, SLOT_SCATTERGUN, 1))
        return SLOT_SCATTERGUN;
    return is_loaded(world, SLOT_STITCHER, 1) ? SLOT_STITCHER : SLOT_PISTOL;
}

// A shot that falls must be aimed high.
static Vec3 aim_for(const BlockWorld *world, int slot, Vec3 point) {
    const Weapon *weapon = &weapon_in(world, slot)->weapon;
    double ticks = vec3_distance(point, actor_eye(world, world->player)) / weapon->speed;
    point.y += world->rules.gravity * weapon->gravity_scale * ticks * ticks / 2;
    return point;
}

static void follow_path(Gunner *gunner, Errand errand, Intent *intent) {
    const BlockWorld *world = gunner_world(gunner);
    const Walker *body = &world->player->body;
    if (world->ticks >= gunner->plan_at && body->grounded) {
        scout_plan(world, errand, &gunner->path);
        gunner->plan_at = world->ticks + PLAN_TICKS;
    }
    for (; array_count(gunner->path) > 0; (void)arrpop(gunner->path)) {
        Int3 next = arrlast(gunner->path), head = int3(next.x, next.y + 1, next.z);
        Vec3 way = vec3(next.x - body->position.x, 0, next.z - body->position.z);
        if (vec3_length(way) < 0.3 && next.y > body->position.y - 0.7)
            continue;
        intent->walk = way;
        intent->jumps = next.y > body->position.y + 0.5;
        intent->uses = blocks_stop(&world->grid, STOPS_BODIES, head);
        Int3 far = gunner->path[int_max(array_count(gunner->path) - 4, 0)];
        intent->look_at = intent->uses ? blocks_centre(head) : vec3(far.x, far.y + 1.5, far.z);
        intent->looks = true;
        return;
    }
}

static Intent fight(Gunner *gunner, const Actor *enemy, Errand errand) {
    const BlockWorld *world = gunner_world(gunner);
    Vec3 feet = world->player->body.position, way = vec3_sub(enemy->body.position, feet);
    double distance = vec3_length(way);
    Intent intent = {0};
    if (world->player->hp < 45 ||
        !scout_is_safe(world, blocks_cell_at(vec3_add(feet, vec3(0, 0.05, 0))))) {
        follow_path(gunner, errand, &intent);
    } else {
        way = vec3_unit_or(vec3(way.x, 0, way.z), vec3(1, 0, 0));
        if (random_chance(&gunner->random, 0.015))
            gunner->sidestep = random_int(&gunner->random, -1, 1);
        intent.walk = vec3_along(vec3_scale(vec3(-way.z, 0, way.x), gunner->sidestep), way,
                                 (distance > 14) - (distance < 5));
        Vec3 next = vec3_along(feet, vec3_unit_or(intent.walk, vec3(0, 0, 0)), 0.9);
        if (!scout_is_safe(world, blocks_cell_at(vec3_add(next, vec3(0, 0.05, 0))))) {
            intent.walk = vec3(0, 0, 0);
            gunner->sidestep *= -1;
        }
        gunner->plan_at = 0;
    }
    intent.uses = false;
    intent.slot = choose_weapon(world, enemy, distance);
    intent.look_at = aim_for(world, intent.slot, chest_of(world, enemy));
    intent.looks = intent.shoots = world->ticks - gunner->seen_at >= REACTION_TICKS;
    return intent;
}

static Intent decide(Gunner *gunner, Errand errand) {
    const BlockWorld *world = gunner_world(gunner);
    const Actor *enemy = pick_enemy(gunner);
    // A fight that drags on is getting nowhere from this spot.
    if (enemy &&
        (world->ticks - gunner->seen_at) % (PATIENCE_TICKS + RESPITE_TICKS) < PATIENCE_TICKS)
        return fight(gunner, enemy, errand);
    Intent intent = {0};
    follow_path(gunner, errand, &intent);
    if (intent.looks || errand.kind == ERRAND_GO || errand.kind == ERRAND_WAIT ||
        !scout_is_placed(world, errand,
                         blocks_cell_at(vec3_add(world->player->body.position, vec3(0, 0.05, 0)))))
        return intent;
    intent.slot = errand.kind == ERRAND_BLAST ? SLOT_THUMPER : SLOT_PISTOL;
    intent.look_at = aim_for(world, intent.slot, blocks_centre(errand.cell));
    intent.looks = true;
    intent.uses = errand.kind == ERRAND_USE;
    intent.shoots = !intent.uses;
    return intent;
}

static bool is_done(const Gunner *gunner, Errand errand) {
    const BlockWorld *world = gunner_world(gunner);
    Vec3 feet = world->player->body.position;
    if (errand.kind == ERRAND_GO)
        return vec3_distance(feet, vec3_of_int3(errand.cell)) < 0.6;
    if (errand.kind != ERRAND_USE)
        return !cell_type(world, errand.cell);
    return gunner->shell->keyboard
               .down[gunner->shell->keyboard.bindings.keys[ACTION_BLOCK_USE][0]] &&
           int3_equal(block_world_aim(world, world->rules.interaction_range).cell, errand.cell);
}

bool gunner_run(Gunner *gunner, Errand errand) {
    const Journey *journey = gunner->shell->game->journey;
    const BlockWorld *world = gunner_world(gunner);
    gunner->plan_at = 0;
    for (int tick = 0;
         gunner_world(gunner) == world && !journey->outcome && !is_done(gunner, errand); tick++) {
        const Actor *player = world->player;
        Vec3 feet = player->body.position;
        if (tick == LONGEST_ERRAND)
            fail_msg("%s: stuck at (%.1f, %.1f, %.1f) on the way to (%d, %d, %d)",
                     world->realm.map->name, feet.x, feet.y, feet.z, errand.cell.x, errand.cell.y,
                     errand.cell.z);
        double before = player->hp;
        carry_out(gunner, decide(gunner, errand));
        gunner->hurt += maths_max(before - player->hp, 0);
        gunner->lowest_hp = maths_min(gunner->lowest_hp, player->hp);
    }
    return journey->outcome != OUTCOME_LOST;
}
