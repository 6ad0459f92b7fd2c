#include "play/stage/facades.h"

#include "play/blocks/looks.h"
#include "world/structures/structures.h"

static const double REACH = 1000;    // metres within which structures are drawn
static const double LAMP_SIGHT = 60; // and within which their lamps light other things
static const double LAMP_REACH = 17, LAMP_STRENGTH = 2.2;
static const double LAMP_SPACING = 3; // lamps nearer together than this share one light

enum { MOST_LAMPS = 4 };

typedef struct Facade {
    int id; // of its structure
    BlockScenery *scenery;
} Facade;

typedef struct Lamp {
    SceneLight light;
    double distance;
} Lamp;

static bool is_in_reach(const Structure *structure, int body, Vec3 eye) {
    return structure && structure->body == body &&
           vec3_distance(eye, structure->centre) < REACH + structure->radius;
}

static BlockScenery *scenery_of(Facades *facades, const Structure *structure,
                                const BlockLooks *looks) {
    array_each (facade, facades->all)
        if (facade->id == structure->id)
            return facade->scenery;
    BlockScenery *scenery = scenery_create(&structure->grid);
    BlockStyle style = looks_style(looks, &looks->content->rules, false);
    scenery_set_style(scenery, style);
    arrput(facades->all, ((Facade){structure->id, scenery}));
    return scenery;
}

void facades_update(Facades *facades, const World *world, const StageContent *content, int body,
                    Vec3 eye, double seconds) {
    for (int i = array_count(facades->all) - 1; i >= 0; i--) {
        if (is_in_reach(structure_find(world, facades->all[i].id), body, eye))
            continue;
        scenery_destroy(facades->all[i].scenery);
        arrdel(facades->all, (size_t)i);
    }
    Structure *const *structures = content->blocks ? structures_on(world, body) : NULL;
    array_each (each, structures)
        if (is_in_reach(*each, body, eye))
            scenery_update(scenery_of(facades, *each, content->blocks),
                           pose_to_local((*each)->pose, eye), REACH, seconds);
}

// A scene's lights cast no shadows, so a lamp in a room counts only for someone who can see it.
static bool may_shine(const World *world, const Structure *structure, Vec3 lamp) {
    if (structures_cover(world, structure->body, lamp) == 0)
        return true;
    Vec3 line = vec3_sub(astronaut_head(world), lamp);
    return !field_raycast(&structure->field, STOPS_SIGHT, lamp, vec3_unit(line), vec3_length(line),
                          &(FieldHit){0});
}

static void gather_lamps(Lamp **lamps, const World *world, const Structure *structure,
                         const SceneryChunk *chunk, Vec3 eye) {
    array_each (lamp, chunk->shade.lamps) {
        Vec3 place = structure_cell_centre(structure, lamp->cell);
        if (vec3_distance(place, eye) < LAMP_SIGHT && may_shine(world, structure, place))
            arrput(*lamps, ((Lamp){{place, LAMP_REACH * lamp->glow.a,
                                    glow_color(lamp->glow, LAMP_STRENGTH * lamp->glow.a)},
                                   vec3_distance(place, world->astronaut.walker.position)}));
    }
}

static void light_lamps(Scene *scene, Lamp *lamps) {
    while (scene->light_count < SCENE_MAX_LIGHTS && scene->lamp_count < MOST_LAMPS &&
           array_count(lamps) > 0) {
        const Lamp *nearest = lamps;
        array_each (lamp, lamps)
            nearest = lamp->distance < nearest->distance ? lamp : nearest;
        SceneLight light = scene->lights[scene->light_count++] = nearest->light;
        scene->lamp_count++;
        for (int i = array_count(lamps) - 1; i >= 0; i--)
            if (vec3_distance(lamps[i].light.position, light.position) < LAMP_SPACING)
                arrdelswap(lamps, i);
    }
}

void facades_show(Facades *facades, Scene *scene, const World *world, const Moment *moment) {
    Lamp *lamps = NULL;
    array_clear(facades->shown);
    array_each (facade, facades->all) {
        const Structure *structure = structure_find(world, facade->id);
        if (!structure)
            continue;
        Pose ground = moment_frame_pose(moment, world, (Frame){structure->body, FRAME_GROUND});
        Int3 middle = structure_cell_at(structure, structure->centre);
        Vec3 top = structure_cell_centre(structure,
                                         int3(middle.x, structure->bounds.high.y + 1, middle.z));
        SceneStructure shown = {pose_compose(ground, structure->pose),
                                shelter_at(world, structure->body, top)};
        shown.chunks = scenery_chunks(facade->scenery, &shown.chunk_count);
        arrput(facades->shown, shown);
        // By day they add nothing that shows.
        bool shines = structure->body == moment->body &&
                      (moment->moods[MOOD_DARKNESS] > 0.01 || moment->shelter.cover > 0);
        EACH_OF (chunk, shown.chunks, shines ? shown.chunk_count : 0)
            if ((*chunk)->distance < LAMP_SIGHT)
                gather_lamps(&lamps, world, structure, *chunk, scene->camera.position);
    }
    light_lamps(scene, lamps);
    arrfree(lamps);
    scene->structures = facades->shown;
    scene->structure_count = array_count(facades->shown);
}

void facades_free(Facades *facades) {
    array_each (facade, facades->all)
        scenery_destroy(facade->scenery);
    arrfree(facades->all);
    arrfree(facades->shown);
}
