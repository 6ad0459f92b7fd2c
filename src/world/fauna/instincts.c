// What an animal decides. Like a block map's creatures it looks about only now and then, with the
// same senses and the same factions, and acts in every step on what it last saw.
#include "world/fauna/parts.h"

#include "world/actor/health.h"
#include "world/blocks/content.h"
#include "world/blocks/happenings.h"
#include "world/senses/senses.h"

enum {
    GLANCE_TICKS = 16,
    FLIGHT_TICKS = 200,
    ROAM_TICKS = 480,
    STALK_TICKS = 720,
    CHASE_TICKS = 330,
    BACK_OFF_TICKS = 45,
    FEED_TICKS = 900,
    WINDED_TICKS = 900,
    SATED_TICKS = 7200,
    FLINCH_TICKS = 10,
};

static const double VIEW_CONE = -0.2; // the cosine of half its angle
static const double CHEST_METRES = 0.9;
static const double CURIOUS_METRES = 9, SHY_METRES = 2.5, POUNCE_METRES = 9, BITE_METRES = 1.1;
static const double ROAM_METRES = 7, PROWL_METRES = 22, ARRIVED_METRES = 0.8;
static const double STALK_PACE = 1.5;  // of a walk
static const double TIMID_SHARE = 0.4; // of its health, below which a hunter gives up
static const double CALL_ODDS = 0.2, HEAD_UP_ODDS = 0.45;

typedef struct Animal {
    World *world;
    Creature *creature;
    const CreatureForm *form;
    Vec3 feet, up;
    Random random;
} Animal;

static Animal animal_of(World *world, Creature *creature) {
    Vec3 feet = creature->walker.position;
    return (Animal){
        world, creature,        creature->breed->form,
        feet,  vec3_unit(feet), {hash_word((uint64_t)world->ticks, (uint64_t)creature->id)}};
}

static void tell(const Animal *self, const char *name, double amount) {
    Vec3 middle = vec3_along(self->feet, self->up, creature_height(self->creature) / 2);
    realm_tell(&self->world->realm, (Happening){name, self->form->id, true, middle,
                                                .subject = self->creature->id, .amount = amount});
}

static void begin(Creature *creature, Doing doing, Vec3 goal, int ticks) {
    creature->doing = doing;
    creature->goal = goal;
    creature->timer = ticks;
}

static bool shares_den(const Creature *one, const Creature *other) {
    return other->doing != DOING_DEAD && vec3_distance(one->den, other->den) == 0;
}

// One that takes fright takes its herd along.
static void stampede(const Animal *self, Vec3 danger) {
    if (self->creature->doing != DOING_FLEE && self->creature->doing != DOING_DEAD)
        tell(self, TOLD_ALERT, 0);
    array_each (other, self->world->fauna->creatures)
        if (shares_den(self->creature, other))
            begin(other, DOING_FLEE, danger, FLIGHT_TICKS + other->place * GLANCE_TICKS / 2);
}

static void give_up(const Animal *self, int ticks) {
    self->creature->prey = 0;
    self->creature->sated = ticks;
    begin(self->creature, DOING_ROAM, self->creature->den, ROAM_TICKS);
}

void creature_hurt(World *world, Creature *creature, double damage, int attacker, Vec3 from) {
    Animal self = animal_of(world, creature);
    if (creature->doing == DOING_DEAD)
        return;
    creature->hp = maths_max(creature->hp - damage, 0);
    creature->flinching = FLINCH_TICKS;
    tell(&self, creature->hp > 0 ? TOLD_HURT : TOLD_DEATH, damage);
    if (creature->hp == 0) {
        begin(creature, DOING_DEAD, from, CARCASS_TICKS);
        arrput(world->fauna->losses, ((Loss){world->fauna->body, creature->den, creature->place,
                                             world->time + self.form->return_seconds}));
    }
    if (self.form->diet == DIET_GRAZER) {
        stampede(&self, from);
    } else if (creature->hp > self.form->health * TIMID_SHARE) {
        creature->prey = attacker;
        if (creature->doing != DOING_BITE && creature->doing != DOING_BACK_OFF)
            begin(creature, DOING_CHASE, from, CHASE_TICKS);
    } else if (creature->hp > 0) {
        give_up(&self, SATED_TICKS);
        begin(creature, DOING_FLEE, from, 2 * FLIGHT_TICKS);
    }
}

static Senses senses_of(Animal *self) {
    const Fauna *fauna = self->world->fauna;
    const BlockContent *content = self->world->content->blocks;
    Vec3 eye = vec3_along(self->feet, self->up, creature_height(self->creature));
    Vec3 ahead = quat_rotate(quat_inverse(fauna->level.rotation), self->creature->facing);
    return (Senses){&fauna->crowd,
                    &self->world->fields[fauna->body],
                    self->creature,
                    &self->world->astronaut,
                    content->relations + self->form->faction_index * content->factions.count,
                    RELATION_HOSTILE,
                    .eye = pose_to_local(fauna->level, eye),
                    .ahead = vec3_tangent(ahead, vec3(0, 1, 0)),
                    .cone = VIEW_CONE,
                    .sight = self->form->sight,
                    .all_round = self->form->sight / 2,
                    .hearing = self->form->sight,
                    .standing_chest = CHEST_METRES,
                    .crouching_chest = CHEST_METRES / 2,
                    .turn = (unsigned)random_bits(&self->random),
                    .frame = &fauna->level};
}

static Vec3 place_of(const Animal *self, const Member *member) {
    return pose_to_parent(self->world->fauna->level, vec3(member->x, member->y, member->z));
}

// It will let a quiet visitor come close, and looks up at them.
static void glance_as_grazer(Animal *self) {
    Senses senses = senses_of(self);
    const Member *danger = senses_enemy_seen(&senses);
    danger = danger ? danger : senses_noise_heard(&senses);
    const Astronaut *astronaut = &self->world->astronaut;
    Vec3 visitor = astronaut->walker.position;
    double apart = vec3_distance(visitor, self->feet) - creature_radius(self->creature);
    if (danger)
        stampede(self, place_of(self, danger));
    else if (self->creature->doing == DOING_FLEE || astronaut->aboard)
        return;
    else if (apart < SHY_METRES)
        begin(self->creature, DOING_BACK_OFF, visitor, BACK_OFF_TICKS);
    else if (apart < CURIOUS_METRES && self->creature->doing == DOING_WATCH)
        self->creature->goal = visitor;
}

static void glance_as_hunter(Animal *self) {
    Creature *creature = self->creature;
    if (creature->sated > 0 || creature->doing > DOING_ROAM)
        return;
    Senses senses = senses_of(self);
    const Member *enemy = senses_enemy_seen(&senses);
    enemy = enemy ? enemy : senses_noise_heard(&senses);
    if (!enemy || senses.relations[enemy->faction] != RELATION_HOSTILE ||
        dens_trespass(self->world, self->form, place_of(self, enemy)) > 0)
        return;
    creature->prey =
        enemy->who == &self->world->astronaut ? PREY_ASTRONAUT : ((Creature *)enemy->who)->id;
    begin(creature, DOING_STALK, place_of(self, enemy), STALK_TICKS);
    tell(self, TOLD_ALERT, 0);
}

// A herd drifts after its first member, and that one keeps near the den.
static Vec3 next_pasture(Animal *self) {
    Creature *leader = self->world->fauna->creatures;
    while (!shares_den(self->creature, leader))
        leader++;
    bool prowls = leader == self->creature || self->form->diet == DIET_HUNTER;
    return dens_spot_near(self->world, prowls ? leader->den : leader->walker.position,
                          prowls ? PROWL_METRES : ROAM_METRES, &self->random);
}

static void idle(Animal *self) {
    Creature *creature = self->creature;
    int ticks = random_int(&self->random, 2 * TICKS_PER_SECOND, 6 * TICKS_PER_SECOND);
    Vec3 ahead = vec3_add(self->feet, creature->facing);
    if (creature->doing == DOING_GRAZE && random_chance(&self->random, HEAD_UP_ODDS)) {
        begin(creature, DOING_WATCH, ahead, ticks);
        if (random_chance(&self->random, CALL_ODDS))
            tell(self, "call", 0);
    } else if (creature->doing == DOING_GRAZE || creature->doing == DOING_WATCH) {
        begin(creature, DOING_ROAM, next_pasture(self), ROAM_TICKS);
    } else {
        begin(creature, creature->doing == DOING_ROAM ? DOING_GRAZE : DOING_WATCH, creature->goal,
              ticks);
    }
}

static Vec3 toward_goal(const Animal *self, double speed) {
    Vec3 way = vec3_flatten(vec3_sub(self->creature->goal, self->feet), self->up);
    return vec3_scale(vec3_unit_or(way, self->creature->facing), speed);
}

// Brings its goal up to date. False if the prey is dead or gone, or has reached safety.
static bool track_prey(const Animal *self, double *gap) {
    const World *world = self->world;
    Creature *creature = self->creature;
    const Creature *other = fauna_find(world->fauna, creature->prey);
    if (other ? other->doing == DOING_DEAD
              : creature->prey != PREY_ASTRONAUT || world->astronaut.aboard)
        return false;
    creature->goal = other ? other->walker.position : world->astronaut.walker.position;
    *gap = vec3_distance(creature->goal, self->feet) - creature_radius(creature) -
           (other ? creature_radius(other) : world->content->suit.radius);
    return dens_trespass(world, self->form, creature->goal) <= 0;
}

static void bite(const Animal *self, double gap) {
    World *world = self->world;
    Creature *creature = self->creature, *other = fauna_find(world->fauna, creature->prey);
    double jaws = creature_height(creature) / 2;
    tell(self, TOLD_MELEE, self->form->bite);
    begin(creature, DOING_BACK_OFF, creature->goal, BACK_OFF_TICKS);
    if (gap > BITE_METRES || !senses_line_is_clear(&world->fields[world->fauna->body],
                                                   vec3_along(self->feet, self->up, jaws),
                                                   vec3_along(creature->goal, self->up, jaws)))
        return;
    if (!other) {
        health_hurt(world, self->form->bite);
        return;
    }
    creature_hurt(world, other, self->form->bite, creature->id, self->feet);
    if (other->doing != DOING_DEAD)
        return;
    give_up(self, SATED_TICKS);
    begin(creature, DOING_FEED, other->walker.position, FEED_TICKS);
}

static Vec3 hunt(const Animal *self) {
    Creature *creature = self->creature;
    double gap = 0, run = self->form->run_speed;
    bool timed = creature->doing == DOING_STALK || creature->doing == DOING_CHASE;
    if (!track_prey(self, &gap) || (timed && creature->timer == 0)) {
        give_up(self, WINDED_TICKS);
        return vec3(0, 0, 0);
    }
    if (creature->doing == DOING_BITE && creature->timer == 0)
        bite(self, gap);
    else if (creature->doing == DOING_CHASE && gap < BITE_METRES)
        begin(creature, DOING_BITE, creature->goal, BITE_TICKS);
    else if (creature->doing == DOING_STALK ? gap < POUNCE_METRES : creature->timer == 0)
        begin(creature, DOING_CHASE, creature->goal, CHASE_TICKS);
    if (creature->doing == DOING_BACK_OFF)
        return toward_goal(self, -self->form->walk_speed);
    if (creature->doing == DOING_STALK)
        return toward_goal(self, self->form->walk_speed * STALK_PACE);
    return toward_goal(self, gap > BITE_METRES / 2 ? run : 0);
}

Vec3 instincts_decide(World *world, Creature *creature) {
    if (creature->doing == DOING_DEAD)
        return vec3(0, 0, 0);
    Animal self = animal_of(world, creature);
    if (creature_has_turn(world, creature, GLANCE_TICKS))
        (self.form->diet == DIET_HUNTER ? glance_as_hunter : glance_as_grazer)(&self);
    if (creature->prey)
        return hunt(&self);
    double left = vec3_length(vec3_flatten(vec3_sub(creature->goal, self.feet), self.up));
    if (creature->timer == 0 || (creature->doing == DOING_ROAM && left < ARRIVED_METRES))
        idle(&self);
    double walk = self.form->walk_speed;
    switch (creature->doing) {
    case DOING_ROAM:
        return toward_goal(&self, walk);
    case DOING_FLEE:
        return toward_goal(&self, -self.form->run_speed);
    case DOING_BACK_OFF:
        return toward_goal(&self, -walk);
    case DOING_FEED:
        return toward_goal(&self, left > creature_radius(creature) + BITE_METRES ? walk : 0);
    default:
        return vec3(0, 0, 0);
    }
}
