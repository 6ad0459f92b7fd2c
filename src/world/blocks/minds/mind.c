// What a creature decides. It looks about only now and then, each in its turn, and acts in every
// step on what it last saw.
#include "world/blocks/minds/mind.h"

#include "world/senses/senses.h"

enum {
    GLANCE_TICKS = 16,
    TURN_TICKS = 4,
    BLOCK_USE_TICKS = 120,
    LOOK_ROUND_TICKS = 32,
    ORDER_TICKS = 3600,
    GAZE_TICKS = 180,
};

static const double HUNGRY_SHARE = 0.6;
static const double BLOCK_USE_RANGE = 1.2;
static const double PATROL_SHARE = 0.5; // of its speed
static const double ELBOW_RADII = 3, ELBOW_SHARE = 0.5;
// Among others, it searches from this many blocks short of the place.
enum { CROWDED_ARRIVAL = 3 };

void mind_set_goal(Actor *actor, Mood mood, Vec3 goal) {
    Mind *mind = &actor->mind;
    mind->mood = mood;
    mind->goal = within_reach(goal);
    mind->target = mind->strike_at = mind->plan_at = 0;
    mind->no_way = false;
    if (actor->body.grounded)
        travel_stop(mind);
}

void actor_order_move(BlockWorld *world, Actor *actor, Vec3 goal) {
    mind_set_goal(actor, MOOD_ORDERED, goal);
    actor->mind.wants_path = true;
    actor->mind.give_up_at = world->ticks + ORDER_TICKS;
}

void actor_order_look(BlockWorld *world, Actor *actor, Vec3 point) {
    mind_set_goal(actor, MOOD_IDLE, actor->body.position);
    actor_face(actor, point);
    double rise = point.y - actor_eye(world, actor).y;
    actor->pitch = maths_atan2(rise, level_distance(point, actor->body.position));
    actor->mind.give_up_at = world->ticks + GAZE_TICKS;
}

static void search(const BlockWorld *world, Actor *actor, Vec3 place) {
    if (actor->mind.mood != MOOD_SEARCH)
        mind_set_goal(actor, MOOD_SEARCH, place);
    actor->mind.goal = place;
    actor->mind.give_up_at = world->ticks + world->rules.search_ticks;
}

static bool thinks(const Actor *actor, const NpcType *type) {
    return type && (actor->hostile || type->controllable);
}

void mind_on_hurt(BlockWorld *world, Actor *actor, int attacker) {
    const NpcType *type = actor_type(world, actor);
    if (!thinks(actor, type))
        return;
    if (type->pain_chance > 0 && random_chance(&world->random, type->pain_chance)) {
        actor->pain_until = world->ticks + type->pain_ticks;
        actor->mind.strike_at = 0;
    }
    const Actor *other = actor_find(world, attacker);
    if (!other || other == actor || actor->mind.mood == MOOD_FIGHT ||
        actor->mind.mood == MOOD_ORDERED)
        return;
    actor_face(actor, other->body.position);
    if (content_relation(world->content, actor->faction, other->faction) == RELATION_HOSTILE)
        search(world, actor, other->body.position);
}

static Senses senses_of(const Self *self) {
    const BlockWorld *world = self->world;
    const BlockRules *rules = &world->rules;
    const BlockContent *content = world->content;
    const Actor *actor = self->actor;
    double sight = self->type->sight_range >= 0 ? self->type->sight_range : rules->vision_range;
    return (Senses){&world->works->crowd,
                    &world->field,
                    actor,
                    world->player,
                    content->relations + actor->faction * content->factions.count,
                    RELATION_HOSTILE,
                    .eye = actor_point(world, actor, SIGHT_HEIGHT),
                    .ahead = vec3(-maths_sin(actor->yaw), 0, -maths_cos(actor->yaw)),
                    .cone = maths_cos(rules->vision_degrees * DEGREE / 2),
                    .sight = sight,
                    .all_round = self->type->sight_range >= 0
                                     ? maths_min(sight, rules->detection_range)
                                     : rules->detection_range,
                    .hearing = self->type->hearing_range >= 0 ? self->type->hearing_range
                                                              : rules->shot_detection_range,
                    .standing_chest = rules->height * CHEST_HEIGHT,
                    .crouching_chest = rules->crouched_height * CHEST_HEIGHT,
                    .turn = (unsigned)hash_word((uint64_t)world->ticks, (uint64_t)actor->id)};
}

static void engage(const Self *self, const Actor *enemy) {
    BlockWorld *world = self->world;
    Actor *actor = self->actor;
    Mind *mind = self->mind;
    if (mind->mood != MOOD_FIGHT) {
        if (mind->mood != MOOD_SEARCH)
            realm_tell(&world->realm,
                       (Happening){TOLD_ALERT, self->type->key, true, actor->body.position,
                                   .subject = actor->id, .other = enemy->id});
        mind_set_goal(actor, MOOD_FIGHT, enemy->body.position);
        actor->attack_ready_at =
            int_max(actor->attack_ready_at, world->ticks + self->type->reaction_time);
    }
    mind->target = enemy->id;
    if (self->type->weapon == NONE)
        actor->selected = inventory_best_weapon(world, actor, true);
}

static void glance(const Self *self) {
    Senses senses = senses_of(self);
    Mind *mind = self->mind;
    const Member *seen = senses_enemy_seen(&senses);
    mind->sees_player = seen && seen->who == self->world->player;
    if (seen) {
        engage(self, seen->who);
        return;
    }
    if (mind->mood == MOOD_FIGHT)
        search(self->world, self->actor, mind->goal);
    const Member *heard = senses_noise_heard(&senses);
    if (heard && senses.relations[heard->faction] == RELATION_HOSTILE) {
        search(self->world, self->actor, vec3(heard->x, heard->y, heard->z));
        actor_face(self->actor, mind->goal);
    } else if (mind->mood == MOOD_IDLE && self->world->ticks >= mind->give_up_at) {
        const Member *other =
            heard ? heard : senses_neighbour(&senses, self->world->rules.proximity_range);
        mind->sees_player = other && other->who == self->world->player;
        if (other)
            actor_face(self->actor, vec3(other->x, other->y, other->z));
    }
}

static void eat(const Self *self) {
    const BlockContent *content = self->world->content;
    int best = NONE;
    double most = 0;
    array_each (stack, self->actor->stacks) {
        const ItemType *item =
            stack->thing < content->items.count ? &content->items.items[stack->thing] : NULL;
        if (item && (item->scripted || item->heal > 0) &&
            maths_max(item->heal_value, item->heal) > most) {
            most = maths_max(item->heal_value, item->heal);
            best = stack->thing;
        }
    }
    if (best != NONE)
        actor_use_item(self->world, self->actor, best);
}

// It leaves open doors open, and switches alone.
static void use_nearest_block(const Self *self) {
    BlockWorld *world = self->world;
    Vec3 middle = actor_point(world, self->actor, 0.5),
         reach = vec3(BLOCK_USE_RANGE, BLOCK_USE_RANGE, BLOCK_USE_RANGE);
    Vec3 half = vec3(0.5, 0.5, 0.5);
    IntBox around = {blocks_cell_at(vec3_add(vec3_sub(middle, reach), half)),
                     blocks_cell_at(vec3_sub(vec3_add(middle, reach), half))};
    double nearest = BLOCK_USE_RANGE;
    Int3 chosen = {0};
    box_each (cell, around) {
        const BlockType *type = cell_type(world, cell);
        if (!type || type->use == USE_NOTHING || type->player_only || type->becomes != NONE ||
            (type->is_door && !(blocks_stop(&world->grid, STOPS_BODIES, cell) &&
                                cell_opens_for(world, cell, self->actor))))
            continue;
        double distance = vec3_distance(middle, blocks_centre(cell));
        if (distance < nearest) {
            nearest = distance;
            chosen = cell;
        }
    }
    if (nearest == BLOCK_USE_RANGE)
        return;
    self->mind->use_at = world->ticks + BLOCK_USE_TICKS;
    cell_use(world, chosen, self->actor);
}

static void look_after_itself(const Self *self) {
    if (self->actor->hp < HUNGRY_SHARE * self->actor->max_hp)
        eat(self);
    if (self->type->uses_blocks && self->world->ticks >= self->mind->use_at &&
        is_turn_of(self->world, self->actor->id, 2 * GLANCE_TICKS))
        use_nearest_block(self);
}

static Vec3 way_out_of_crowd(const Self *self) {
    Vec3 feet = self->actor->body.position, push = vec3(0, 0, 0);
    double reach = maths_max(self->world->rules.radius * ELBOW_RADII, 2 * self->type->hit_radius);
    for (Throng near = crowd_near(&self->world->works->crowd, feet, reach); throng_next(&near);) {
        EACH_OF (member, near.members, near.count) {
            Vec3 away = vec3(feet.x - member->x, 0, feet.z - member->z);
            double square = vec3_dot(away, away);
            if (square >= reach * reach || member->who == self->actor ||
                fabs(feet.y - member->y) > 1)
                continue;
            // Two in the very same place part by their ids.
            if (square < 1e-6)
                away = vec3_scale(vec3(0.8, 0, 0.6),
                                  ((const Actor *)member->who)->id < self->actor->id ? 1 : -1);
            push = vec3_along(push, vec3_unit(away), 2 * (1 - sqrt(square) / reach));
        }
    }
    return vec3_limit(push, ELBOW_SHARE);
}

static Stride patrol(Self *self) {
    Mind *mind = self->mind;
    if (mind->mood == MOOD_IDLE || travel_has_arrived(self) ||
        (mind->no_way && self->world->ticks >= mind->plan_at)) {
        mind->route_next =
            (mind->route_next + (mind->mood == MOOD_PATROL)) % array_count(mind->route);
        mind_set_goal(self->actor, MOOD_PATROL, mind->route[mind->route_next]);
    }
    self->speed *= PATROL_SHARE;
    return travel_by_path(self);
}

static Stride give_up(const Self *self) {
    mind_set_goal(self->actor, MOOD_IDLE, self->mind->goal);
    self->mind->give_up_at = 0;
    return (Stride){0};
}

static Stride obey(const Self *self) {
    Mind *mind = self->mind;
    bool done = travel_has_arrived(self) || mind->no_way || self->world->ticks >= mind->give_up_at;
    return done && self->actor->body.grounded ? give_up(self) : travel_by_path(self);
}

static Stride seek(const Self *self) {
    Mind *mind = self->mind;
    const Walker *body = &self->actor->body;
    if (body->grounded && self->world->ticks >= mind->give_up_at)
        return give_up(self);
    bool crowded = vec3_dot(mind->elbow_room, mind->elbow_room) > 0 && !mind->wants_path &&
                   array_count(mind->path) <= CROWDED_ARRIVAL;
    if (!body->grounded ||
        vec3_distance(mind->goal, body->position) >= (crowded ? CROWDED_ARRIVAL : 1))
        return travel_eagerly(self);
    travel_stop(mind);
    if (is_turn_of(self->world, self->actor->id, LOOK_ROUND_TICKS))
        self->actor->yaw = random_between(&self->world->random, -PI, PI);
    Stride stride = {0};
    if (travel_step(self, mind->elbow_room.x * self->speed, mind->elbow_room.z * self->speed,
                    &stride))
        mind->goal = body->position;
    return stride;
}

static Stride fight(const Self *self) {
    Actor *actor = self->actor, *enemy = actor_find(self->world, self->mind->target);
    if (!actor_is_alive(enemy)) {
        search(self->world, actor, actor->body.position);
        return (Stride){0};
    }
    self->mind->goal = enemy->body.position;
    if (is_turn_of(self->world, actor->id, TURN_TICKS))
        actor_face(actor, enemy->body.position);
    return fight_step(self, enemy);
}

static Stride decide(Self *self) {
    BlockWorld *world = self->world;
    Actor *actor = self->actor;
    if (self->mind->mood == MOOD_ORDERED)
        return obey(self);
    if (!thinks(actor, self->type) ||
        (actor->body.grounded && (world->editing || world->ticks < actor->pain_until)))
        return (Stride){0};
    if (is_turn_of(world, actor->id, GLANCE_TICKS) && !world->editing) {
        glance(self);
        look_after_itself(self);
    }
    if (self->mind->mood != MOOD_FIGHT && self->mind->mood != MOOD_SEARCH)
        self->mind->elbow_room = vec3(0, 0, 0);
    else if (is_turn_of(world, actor->id, 2 * TURN_TICKS))
        self->mind->elbow_room = way_out_of_crowd(self);
    switch (actor_is_alive(actor) ? self->mind->mood : MOOD_IDLE) {
    case MOOD_FIGHT:
        return fight(self);
    case MOOD_SEARCH:
        return seek(self);
    default:
        return array_count(self->mind->route) && world->ticks >= self->mind->give_up_at
                   ? patrol(self)
                   : (Stride){0};
    }
}

void mind_step(BlockWorld *world, Actor *actor) {
    const NpcType *type = actor_type(world, actor);
    Self self = {world, actor, type, &actor->mind,
                 type && type->speed >= 0 ? type->speed : world->rules.move_speed};
    Stride stride = actor->dead ? (Stride){0} : decide(&self);
    if (actor->removed)
        return;
    bool moves = stride.x != 0 || stride.z != 0;
    if (moves && actor->mind.mood != MOOD_FIGHT && is_turn_of(world, actor->id, TURN_TICKS))
        actor_face(actor, vec3_add(actor->body.position, vec3(stride.x, 0, stride.z)));
    body_move(world, actor, stride);
}
