#include "play/stage/animals.h"

#include "field/ground.h"
#include "field/planet.h"
#include "play/stage/outdoors.h"
#include "play/stage/puppet.h"
#include "play/stage/scout.h"
#include "world/fauna/fauna.h"

enum { FALLING_TICKS = 18, FADING_TICKS = 90 };

static const double SEEN_HEIGHTS = 45;   // how far away one is drawn, in its own heights
static const double FADING_SHARE = 0.85; // of that, from which it shrinks away
static const double STRIDE_HEIGHTS = 1.3, HOP_HEIGHTS = 1.9;

void menagerie_free(Menagerie *menagerie) {
    arena_free(&menagerie->arena);
    *menagerie = (Menagerie){0};
}

static bool is_painted(const MeshVertex *vertex, Color color) {
    return vertex->color[0] == color.r && vertex->color[1] == color.g &&
           vertex->color[2] == color.b;
}

static Mesh repainted(Arena *arena, const Mesh *mesh, const Breed *breed) {
    MeshBuilder builder = {0};
    EACH_OF (vertex, mesh->vertices, mesh->vertex_count) {
        MeshVertex copy = *vertex;
        const Color *color = is_painted(vertex, breed->form->coat)       ? &breed->coat
                             : is_painted(vertex, breed->form->markings) ? &breed->markings
                                                                         : NULL;
        if (color) {
            copy.color[0] = color->r;
            copy.color[1] = color->g;
            copy.color[2] = color->b;
        }
        arrput(builder.vertices, copy);
    }
    EACH_OF (index, mesh->indices, mesh->index_count)
        arrput(builder.indices, *index);
    return mesh_finish(&builder, arena);
}

static const Model *model_of(Menagerie *menagerie, const Fauna *fauna, const Breed *breed) {
    if (menagerie->body != fauna->body)
        menagerie_free(menagerie);
    menagerie->body = fauna->body;
    const Model **kept = &menagerie->models[breed - fauna->breeds[fauna->body].items];
    if (*kept)
        return *kept;
    Arena *arena = &menagerie->arena;
    Model *model = arena_copy(arena, &breed->form->figure, sizeof *model);
    model->joints.items =
        arena_copy(arena, model->joints.items, sizeof(Joint) * (size_t)model->joints.count);
    list_each (joint, model->joints)
        if (joint->mesh.index_count > 0)
            joint->mesh = repainted(arena, &joint->mesh, breed);
    return *kept = model;
}

static Gesture gesture_of(const Creature *creature, double time) {
    const CreatureForm *form = creature->breed->form;
    double step = creature_height(creature) * (form->hops ? HOP_HEIGHTS : STRIDE_HEIGHTS);
    double speed = vec3_distance(creature->previous, creature->walker.position) * TICKS_PER_SECOND;
    return (Gesture){
        fmod(time, 3600) + creature->id * 7.3,
        creature->stride / step * TAU,
        maths_min(speed / form->run_speed, 1),
        form->hops,
        maths_smoothstep(0, 1, creature->stoop),
        .lunge = creature->doing == DOING_BITE ? sin(PI * creature->timer / BITE_TICKS) : 0,
        .flinch = creature->flinching / (creature->flinching + 4.0),
        .fallen = creature->doing == DOING_DEAD
                      ? maths_smoothstep(-1, FALLING_TICKS, CARCASS_TICKS - creature->timer)
                      : 0};
}

// Tilted fore and aft to the ground, so that neither end stands on air.
static Quat stance_of(const World *world, const Creature *creature, Vec3 feet) {
    Vec3 up = vec3_unit(feet);
    FieldHit ground = field_distance(&world->fields[world->fauna->body], STOPS_BODIES, feet);
    bool leans = creature->walker.grounded && vec3_dot(ground.normal, up) > 0.5;
    Vec3 side = vec3_cross(creature->facing, up);
    Vec3 back_up = leans ? vec3_tangent(ground.normal, side) : up;
    return quat_looking(vec3_tangent(creature->facing, back_up), back_up);
}

void props_add_animals(Props *props, Menagerie *menagerie, const World *world, const Moment *moment,
                       double blend) {
    const Fauna *fauna = world->fauna;
    if (fauna->body != moment->body)
        return;
    array_each (creature, fauna->creatures) {
        Vec3 feet = vec3_lerp(creature->previous, creature->walker.position, blend);
        double reach = maths_min(FAUNA_REACH, SEEN_HEIGHTS * creature_height(creature));
        double size = 1 - maths_smoothstep(reach * FADING_SHARE, reach,
                                           vec3_distance(feet, props->scene.camera.position));
        if (creature->doing == DOING_DEAD)
            size *= maths_smoothstep(0, FADING_TICKS, creature->timer);
        if (size > 0)
            props_add_puppet(props, model_of(menagerie, fauna, creature->breed),
                             creature->breed->form->height, gesture_of(creature, moment->time),
                             (SceneMesh){.pose = {feet, stance_of(world, creature, feet)},
                                         .shelter = shelter_at(world, fauna->body, feet),
                                         .scale = creature->scale * size});
    }
}

// Some of each breed that the world has, gathered as for a group portrait.
const char *show_wildlife(Stage *stage, World *world) {
    enum { EACH = 2 };
    int body = world->astronaut.body;
    Breeds breeds = world->fauna->breeds[body];
    if (breeds.count == 0)
        return "has no animals";
    Stance stance = scout_vista(world, false);
    Vec3 up = vec3_unit(stance.feet), ahead = vec3_tangent(stance.heading, up);
    const Source *planet = ground_source(world->grounds[body]);
    world->time = scout_hour(world, (Stance){stance.feet, view_turned(ahead, up, 120)}, 0.6);
    view_stand(stage, world, stance.feet, ahead, 0);
    array_clear(world->fauna->creatures);
    int count = breeds.count * EACH;
    for (int i = 0; i < count; i++) {
        Vec3 way = view_turned(ahead, up, 80.0 * (i + 0.5) / count - 40);
        Vec3 feet =
            planet_surface(planet, vec3_unit(vec3_along(stance.feet, way, i % 2 ? 12 : 7.5)));
        Creature *creature = fauna_add(world, &breeds.items[i / EACH], feet, 0, feet);
        if (!creature)
            break;
        creature->facing = view_turned(way, vec3_unit(feet), i % 2 ? 100 : i % 4 ? 150 : -145);
        creature->stoop = i % 2;
    }
    Vec3 eye = vec3_along(vec3_along(stance.feet, ahead, 0.7), up, 2.2);
    Vec3 middle = planet_surface(planet, vec3_unit(vec3_along(stance.feet, ahead, 8)));
    stage_fix_camera(stage, body,
                     (Pose){eye, quat_looking(vec3_sub(vec3_along(middle, up, 0.8), eye), up)});
    return NULL;
}
