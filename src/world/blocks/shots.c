// Shots and blasts. A shot is swept along the whole of each step, so it misses nothing in its way.
#include "world/blocks/works.h"

#include "world/senses/senses.h"

// Estatal's, for a weapon that gives none.
static const double PLAYER_GRAVITY_SCALE = 0.6, PLAYER_DRAG = 0.985;
static const double FASTEST = 100, SLOWEST = 1e-3;
// A blast starts this far out of the surface that was hit, so that the surface does not shield it.
static const double BLAST_STAND_OFF = 0.05;
static const double BLAST_SHOVE = 0.3, HARDEST_SHOVE = 0.5;

double shot_gravity(const BlockWorld *world, const Weapon *weapon, bool by_player) {
    double scale = weapon->gravity_scale >= 0 ? weapon->gravity_scale
                   : by_player                ? PLAYER_GRAVITY_SCALE
                                              : 0;
    return world->rules.gravity * scale;
}

static Vec3 strayed(Random *random, Vec3 direction, double radians) {
    if (radians <= 0)
        return direction;
    Vec3 aside = vec3_tangent(random_direction(random), direction);
    double angle = radians * sqrt(random_unit(random));
    return vec3_along(vec3_scale(direction, maths_cos(angle)), aside, maths_sin(angle));
}

void shots_launch(BlockWorld *world, int thing, Actor *shooter, Vec3 from, Vec3 direction,
                  double stray) {
    const Thing *own = &world->content->things.items[thing];
    const Weapon *weapon = &own->weapon;
    bool by_player = shooter == world->player;
    Shot shot = {thing,
                 shooter ? shooter->id : 0,
                 from,
                 from,
                 .gravity = shot_gravity(world, weapon, by_player),
                 .drag = weapon->drag >= 0 ? weapon->drag
                         : by_player       ? PLAYER_DRAG
                                           : 1};
    direction = strayed(&world->random, direction, stray);
    for (int i = 0; i < weapon->pellets && array_count(world->shots) < BLOCKS_MAX_SHOTS; i++) {
        shot.velocity =
            vec3_scale(strayed(&world->random, direction, weapon->spread * DEGREE), weapon->speed);
        arrput(world->shots, shot);
    }
    if (shooter)
        shooter->fired_at = shooter->attacked_at = world->ticks;
    realm_tell(&world->realm, (Happening){TOLD_SHOT, own->id, true, from, direction, shot.owner, 0,
                                          weapon->pellets});
}

void shot_fire(BlockWorld *world, int thing, int owner, Vec3 from, Vec3 direction) {
    shots_launch(world, thing, actor_find(world, owner), within_reach(from), direction, 0);
}

static void shove(const BlockWorld *world, Actor *actor, Vec3 direction, double speed) {
    const NpcType *type = actor_type(world, actor);
    bool rooted = type && type->speed == 0;
    if (speed > 0 && !rooted)
        actor->shove = vec3_limit(
            vec3_along(actor->shove, vec3(direction.x, 0, direction.z), speed), HARDEST_SHOVE);
}

static bool is_spared(const BlockWorld *world, const Actor *actor, int owner) {
    const Actor *shooter = world->rules.friendly_fire ? NULL : actor_find(world, owner);
    return shooter && shooter != actor &&
           content_relation(world->content, shooter->faction, actor->faction) == RELATION_FRIENDLY;
}

static void blast_bodies(BlockWorld *world, Blast blast, Vec3 centre, int owner) {
    Vec3 girth = vec3(world->rules.radius, 0, world->rules.radius);
    for (int i = 0; i < array_count(world->actors); i++) {
        Actor *actor = world->actors[i];
        Vec3 head = actor_point(world, actor, 1), chest = actor_point(world, actor, CHEST_HEIGHT);
        double share = 1 - vec3_distance_to_box(centre, vec3_sub(actor->body.position, girth),
                                                vec3_add(head, girth)) /
                               blast.radius;
        if (share <= 0 || !actor_is_alive(actor) || is_spared(world, actor, owner) ||
            !(senses_line_is_clear(&world->field, centre, chest) ||
              senses_line_is_clear(&world->field, centre, actor_eye(world, actor))))
            continue;
        Vec3 away = vec3_unit(vec3_sub(chest, centre));
        shove(world, actor, away, BLAST_SHOVE * share);
        actor_damage(world, actor, blast.damage * share, owner, away);
    }
}

// Only what never breaks shelters a block.
static bool is_sheltered(const BlockWorld *world, Vec3 centre, Vec3 target) {
    BlockHit hit;
    Vec3 line = vec3_sub(target, centre);
    return blocks_raycast(&world->grid, STOPS_SHOTS, centre, vec3_unit(line), vec3_length(line),
                          &hit) &&
           cell_type(world, hit.cell)->breaks == BREAKS_NEVER;
}

static void blast_blocks(BlockWorld *world, Blast blast, Vec3 centre, int owner) {
    Vec3 reach = vec3(blast.radius, blast.radius, blast.radius), half = vec3(0.5, 0.5, 0.5);
    IntBox cells = {blocks_cell_at(vec3_sub(centre, reach)),
                    blocks_cell_at(vec3_add(centre, reach))};
    box_each (cell, cells) {
        const BlockType *type = cell_type(world, cell);
        if (!type || type->breaks == BREAKS_NEVER)
            continue;
        Vec3 middle = blocks_centre(cell);
        Vec3 nearest = vec3_min(vec3_max(centre, vec3_sub(middle, half)), vec3_add(middle, half));
        double share = 1 - vec3_distance(centre, nearest) / blast.radius;
        if (share > 0 && !is_sheltered(world, centre, vec3_lerp(nearest, middle, 0.1)))
            cell_damage(world, cell, blast.damage * share, owner, true);
    }
}

void blast_set_off(BlockWorld *world, Blast blast, Vec3 centre, int owner, const char *detail) {
    blast.radius = maths_min(blast.radius, BLAST_MAX_RADIUS);
    if (!(blast.radius > 0))
        return;
    centre = within_reach(centre);
    block_world_tell(world, TOLD_BLAST, detail, centre, owner, blast.radius);
    blast_bodies(world, blast, centre, owner);
    blast_blocks(world, blast, centre, owner);
}

// The nearest within `*distance`, which it shortens to that.
static Actor *first_body(const BlockWorld *world, const Shot *shot, Vec3 direction,
                         double *distance) {
    Actor *first = NULL;
    Vec3 middle = vec3_along(shot->position, direction, *distance / 2);
    double reach = *distance / 2 + world->content->widest_hit_radius;
    for (Throng near = crowd_near(&world->works->crowd, middle, reach); throng_next(&near);) {
        EACH_OF (member, near.members, near.count) {
            if (maths_max(fabs(member->x - middle.x), fabs(member->z - middle.z)) > reach + 0.01)
                continue;
            Actor *actor = member->who;
            if (actor->id == shot->owner || !actor_is_alive(actor))
                continue;
            double at = body_hit_by_ray(world, actor, shot->position, direction, *distance);
            if (at < *distance && !is_spared(world, actor, shot->owner)) {
                *distance = at;
                first = actor;
            }
        }
    }
    return first;
}

// False once it is spent.
static bool fly(BlockWorld *world, Shot *shot) {
    const Thing *thing = &world->content->things.items[shot->thing];
    const Weapon *weapon = &thing->weapon;
    shot->previous = shot->position;
    shot->velocity.y -= shot->gravity;
    shot->velocity = vec3_limit(vec3_scale(shot->velocity, shot->drag), FASTEST);
    double speed = vec3_length(shot->velocity), distance = speed;
    Vec3 direction = vec3_unit(shot->velocity);
    BlockHit wall;
    bool walled =
        blocks_raycast(&world->grid, STOPS_SHOTS, shot->position, direction, distance, &wall);
    distance = walled ? wall.distance : distance;
    Actor *victim = first_body(world, shot, direction, &distance);
    shot->position = vec3_along(shot->position, direction, distance);
    bool faded = ++shot->age == weapon->lifetime || (speed < SLOWEST && shot->gravity == 0);
    if (!victim && !walled && !faded)
        return !block_world_has_lost(world, shot->position);

    Vec3 back = vec3_scale(direction, -1),
         normal = walled && !victim ? vec3_unit_or(vec3_of_int3(wall.face), back) : back;
    if (victim || walled)
        realm_tell(&world->realm,
                   (Happening){TOLD_HIT, thing->id, true, shot->position, normal, shot->owner,
                               victim ? victim->id : 0, weapon->damage});
    if (victim) {
        shove(world, victim, direction, weapon->knockback);
        actor_damage(world, victim, weapon->damage, shot->owner, direction);
    } else if (walled) {
        cell_damage(world, wall.cell, weapon->damage, shot->owner, false);
    }
    blast_set_off(world, weapon->blast, vec3_along(shot->position, normal, BLAST_STAND_OFF),
                  shot->owner, thing->id);
    return false;
}

void shots_step(BlockWorld *world) {
    int kept = 0;
    for (int i = 0; i < array_count(world->shots); i++)
        if (fly(world, &world->shots[i]))
            world->shots[kept++] = world->shots[i];
    if (world->shots)
        arrsetlen(world->shots, (size_t)kept);
}
