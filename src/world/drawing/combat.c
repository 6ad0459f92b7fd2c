// Shots, harm and wrecks in a drawing.
#include "field/extrusion.h"
#include "world/drawing/parts.h"

enum { MOST_SHOTS = 2000 };

static const double RESPAWN_SECONDS = 2.2, BLAST_DIGS = 2.2;
static const double BARREL_SPEED = 2, BARREL_SWING = 100 * DEGREE, SCATTER = 3 * DEGREE;

// Each level of the ship's gun.
static const struct {
    double reload; // times its own
    int barrels;
} GUNS[GUN_LEVELS] = {{1, 1}, {0.65, 1}, {0.65, 2}};

static void dig(DrawingWorld *world, Vec2 at, double radius) {
    Ground *ground = world->grounds[GROUND_LOOSE];
    double wrap = drawing_wrap(world->map);
    bool dug = false;
    for (int copy = -(wrap > 0); ground && copy <= (wrap > 0); copy++)
        dug |= extrusion_dig(ground, vec2(at.x + copy * wrap, at.y), radius);
    if (!dug)
        return;
    drawing_tell(world, "dig", NULL, drawing_ship(world), at, radius);
    array_each (thing, world->things)
        if (vec2_distance(thing_position(thing), at) < 2 * radius + rigid_reach(&thing->body))
            rigid_wake(&thing->body);
}

static void lose_ship(DrawingWorld *world) {
    world->respawn = RESPAWN_SECONDS;
    world->thrusting = false;
    world->kept.ships_lost++;
    world->kept.gun = int_max(world->kept.gun - 1, 0);
}

void drawing_wreck(DrawingWorld *world, Thing *thing, const char *cause) {
    if (thing->gone)
        return;
    Vec2 at = thing_position(thing);
    thing->gone = true;
    thing->hull = 0;
    thing->body.velocity = thing->body.spin = vec3(0, 0, 0);
    drawing_tell(world, "explosion", DOODAD_CLASS_NAMES[thing->doodad->kind], thing, at,
                 thing->traits->score);
    if (thing == drawing_ship(world)) {
        lose_ship(world);
        drawing_tell(world, "ship_lost", cause, thing, at, 1);
        return;
    }
    drawing_award(world, thing->traits->score);
    dig(world, at,
        maths_min(BLAST_DIGS * thing->doodad->radius, 4 * world->map->ground.dig_radius));
    array_each (other, world->things)
        rigid_wake(&other->body);
    if (thing->doodad->kind == DOODAD_REACTOR && drawing_is_cleared(world)) {
        world->countdown = thing->traits->countdown;
        drawing_tell(world, "cleared", world->realm.map->name, drawing_ship(world),
                     thing_position(drawing_ship(world)), world->countdown);
    }
}

void drawing_hurt(DrawingWorld *world, Thing *thing, double damage) {
    if (!thing->gone && thing->traits->hull_max > 0 && (thing->hull -= damage) <= 0)
        drawing_wreck(world, thing, "damage");
}

static void fire(DrawingWorld *world, Thing *thing, double angle, int barrels) {
    Vec2 heading = nose_of(angle);
    Vec2 muzzle = vec2_along(thing_position(thing), heading, thing->doodad->radius * 0.6);
    for (int i = 0; i < barrels && array_count(world->shots) < MOST_SHOTS; i++) {
        double aside = (i - (barrels - 1) / 2.0) * thing->doodad->radius * 0.6;
        DrawnShot shot = {
            vec3_of_vec2(vec2_along(muzzle, vec2_quarter(heading), aside)),
            vec3_along(thing->body.velocity, vec3_of_vec2(heading), thing->traits->shot_speed),
            thing->traits->range / thing->traits->shot_speed, (int)(thing - world->things)};
        arrput(world->shots, shot);
    }
    drawing_tell(world, "shot", DOODAD_CLASS_NAMES[thing->doodad->kind], thing, muzzle, 1);
}

static bool sees_ship(const DrawingWorld *world, const Thing *turret, Vec2 toward) {
    double distance = vec2_length(toward), start = turret->doodad->radius / 2;
    Vec2 heading = vec2_unit(toward);
    return !drawing_ship(world)->gone && world->shield == 0 && distance < turret->traits->range &&
           !field_raycast(&world->field, STOPS_SIGHT,
                          vec3_of_vec2(vec2_along(thing_position(turret), heading, start)),
                          vec3_of_vec2(heading), maths_max(distance - start, 0), &(FieldHit){0});
}

// It leads the ship by half, so that both standing still and flying straight are unsafe.
static void work_turret(DrawingWorld *world, Thing *turret) {
    const Thing *ship = drawing_ship(world);
    const Traits *traits = turret->traits;
    Vec2 toward = vec2_sub(thing_position(ship), thing_position(turret));
    if (!sees_ship(world, turret, toward)) {
        turret->reload = maths_max(turret->reload, traits->reload / 2);
        return;
    }
    toward = vec2_along(toward, vec2_of_vec3(ship->body.velocity),
                        vec2_length(toward) / traits->shot_speed / 2);
    double angle = thing_angle(turret);
    toward = vec2_turn(toward, vec2_of_angle(-angle));
    double wanted = maths_atan2(toward.x, -toward.y);
    turret->aim = maths_approach(turret->aim, maths_clamp(wanted, -BARREL_SWING, BARREL_SWING),
                                 BARREL_SPEED * TICK_SECONDS);
    if (turret->reload > 0 || fabs(wanted - turret->aim) > SCATTER)
        return;
    Random random = drawing_random(world, (int)turret->body.id);
    turret->reload = traits->reload * random_between(&random, 0.8, 1.2);
    fire(world, turret, angle + turret->aim + random_between(&random, -SCATTER, SCATTER), 1);
}

// Turrets' shots are stopped by other things, but hurt only the ship.
static void strike(DrawingWorld *world, const DrawnShot *shot, Thing *struck, Vec3 at) {
    const Thing *shooter = &world->things[shot->shooter], *ship = drawing_ship(world);
    double damage = shooter->traits->damage;
    bool harms = struck == ship ? world->shield == 0 : shooter == ship;
    realm_tell(&world->realm,
               (Happening){"hit", DOODAD_CLASS_NAMES[struck->doodad->kind], true, at,
                           vec3_unit(vec3_scale(shot->velocity, -1)), (int)shooter->body.id,
                           (int)struck->body.id, harms ? damage : 0});
    if (struck != ship && body_is_free(&struck->body))
        rigid_push(&struck->body,
                   vec3_scale(shot->velocity, maths_min(struck->body.mass, ship->body.mass) / 20),
                   at);
    if (harms)
        drawing_hurt(world, struck, damage);
}

// False once it is spent.
static bool move_shot(DrawingWorld *world, DrawnShot *shot) {
    Vec3 heading = vec3_unit(shot->velocity);
    double length = vec3_length(shot->velocity) * TICK_SECONDS;
    FieldHit ground;
    bool lands =
        field_raycast(&world->field, STOPS_SHOTS, shot->position, heading, length, &ground);
    length = lands ? ground.distance : length;
    Thing *struck = NULL;
    array_each (thing, world->things) {
        Vec3 apart = vec3_sub(thing->body.pose.position, shot->position);
        if (!thing->gone && thing - world->things != shot->shooter &&
            !doodad_is_pickup(thing->doodad) &&
            fabs(apart.x) < rigid_reach(&thing->body) + length &&
            rigid_raycast(&thing->body, shot->position, heading, &length))
            struck = thing;
    }
    shot->position = vec3_along(shot->position, heading, length);
    if (struck) {
        strike(world, shot, struck, shot->position);
    } else if (lands) {
        realm_tell(&world->realm, (Happening){"hit", "ground", true, shot->position, ground.normal,
                                              shot->shooter + 1});
        if (shot->shooter == 0)
            dig(world, vec2_of_vec3(shot->position), world->map->ground.dig_radius);
    }
    return !struck && !lands && (shot->seconds -= TICK_SECONDS) > 0;
}

void drawing_step_combat(DrawingWorld *world, bool ship_fires) {
    Thing *ship = drawing_ship(world);
    if (!world->waiting)
        world->shield = maths_max(world->shield - TICK_SECONDS, 0);
    array_each (thing, world->things) {
        thing->reload = maths_max(thing->reload - TICK_SECONDS, 0);
        if (!thing->gone && thing->doodad->kind == DOODAD_TURRET)
            work_turret(world, thing);
    }
    if (ship_fires && ship->reload == 0) {
        ship->reload = ship->traits->reload * GUNS[world->kept.gun].reload;
        fire(world, ship, thing_angle(ship), GUNS[world->kept.gun].barrels);
    }
    int kept = 0;
    array_each (shot, world->shots)
        if (move_shot(world, shot))
            world->shots[kept++] = *shot;
    arrsetlen(world->shots, (size_t)kept);
}
