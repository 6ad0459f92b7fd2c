#include "world/landscape.h"

#include "base/random.h"
#include "base/text.h"
#include "field/ground.h"
#include "field/planet.h"
#include "world/world.h"

#include <string.h>

enum { LANDSCAPE_FORMAT = 1 };

static const char MAGIC[8] = {'A', 'P', 'S', 'I', 'S', 'G', 'N', 'D'};
static const double SITE_SEARCH_METRES = 200;

// Each sculpted world follows it: its number, its mark and its bricks.
typedef struct Header {
    char magic[8];
    uint32_t format, generator;
    uint64_t checksum; // of the rest
} Header;

uint64_t landscape_mark(const Landform *land) {
    // The rest of a Landform moves no surface. A field added later must not change old marks.
    double figures[] = {
        land->seed,      land->radius,     land->voxel,
        land->relief,    land->hill_size,  land->octaves,
        land->roughness, land->ridges,     land->terraces,
        land->craters,   land->cave_depth, land->sea == SEA_FROZEN ? land->sea_level : 0};
    return hash_bytes(0, figures, sizeof figures);
}

static bool sculpted_is_empty(const Sculpted *sculpted) {
    array_each (brick, sculpted->bricks)
        if (!brick_is_empty(brick))
            return false;
    return true;
}

bool landscape_fits(const Landscape *landscape, const System *system, int body) {
    const Sculpted *sculpted = &landscape->bodies[body];
    return sculpted_is_empty(sculpted) ||
           (body < system->bodies.count &&
            sculpted->land == landscape_mark(&system->bodies.items[body].land));
}

static void take_brick(void *context, const Brick *brick) {
    Sculpted *sculpted = context;
    // An empty one would cost ten times its bytes, and change nothing.
    if (!brick_is_empty(brick))
        arrput(sculpted->bricks, *brick);
}

static bool read_bodies(Landscape *landscape, Span bytes) {
    for (uint32_t body; bytes.size > 0;) {
        if (!span_read(&bytes, &body, sizeof body) || body < BODY_HOME || body >= SYSTEM_MAX_BODIES)
            return false;
        Sculpted *sculpted = &landscape->bodies[body];
        if (!span_read(&bytes, &sculpted->land, sizeof sculpted->land) ||
            !bricks_read(&bytes, MAX_EXTENT, take_brick, sculpted))
            return false;
    }
    return true;
}

bool landscape_read(Landscape *landscape, Span bytes, const char *file, Error *error) {
    Header header;
    *landscape = (Landscape){0};
    if (!span_read(&bytes, &header, sizeof header) ||
        memcmp(header.magic, MAGIC, sizeof MAGIC) != 0)
        return error_set(error, ERROR_SYNTAX, file, 0, "is not a file of sculpted ground");
    if (header.format > LANDSCAPE_FORMAT || header.generator > PLANET_GENERATOR)
        return error_set(error, ERROR_VERSION, file, 0,
                         "was sculpted in a newer Apsis; update Apsis to use it");
    if (header.checksum == hash_bytes(0, bytes.data, bytes.size) && read_bodies(landscape, bytes))
        return true;
    landscape_free(landscape);
    return error_set(error, ERROR_SYNTAX, file, 0, "is damaged: its ground cannot be read");
}

void landscape_write(const Landscape *landscape, Buffer *out) {
    Header header = {.format = LANDSCAPE_FORMAT, .generator = PLANET_GENERATOR};
    size_t start = out->size;
    buffer_add(out, &header, sizeof header);
    for (uint32_t body = 0; body < SYSTEM_MAX_BODIES; body++) {
        const Sculpted *sculpted = &landscape->bodies[body];
        if (sculpted_is_empty(sculpted))
            continue;
        const Brick **bricks = NULL;
        array_each (brick, sculpted->bricks)
            arrput(bricks, brick);
        buffer_add(out, &body, sizeof body);
        buffer_add(out, &sculpted->land, sizeof sculpted->land);
        bricks_write(bricks, array_count(bricks), out);
        arrfree(bricks);
    }
    memcpy(header.magic, MAGIC, sizeof MAGIC);
    header.checksum =
        hash_bytes(0, out->data + start + sizeof header, out->size - start - sizeof header);
    memcpy(out->data + start, &header, sizeof header);
}

void landscape_free(Landscape *landscape) {
    EACH_OF (sculpted, &landscape->bodies[0], SYSTEM_MAX_BODIES)
        arrfree(sculpted->bricks);
}

void landscape_check(Rom *rom, SystemMap *map, const System *system) {
    if (!map->ground[0])
        return;
    Landscape landscape;
    Error error;
    const char *file = rom_context(rom, map->ground).file;
    int index = package_require(rom->package, map->ground, &error);
    if (index < 0 || !package_read(rom->package, index, &rom->arena, &map->sculpted, &error) ||
        !landscape_read(&landscape, map->sculpted, file, &error)) {
        problems_add_error(&rom->problems, &error);
        return;
    }
    for (int body = BODY_HOME; body < SYSTEM_MAX_BODIES; body++)
        if (!landscape_fits(&landscape, system, body))
            problems_add(
                &rom->problems, PROBLEM_WARNING, file,
                "world %d was sculpted on other ground, so that work is left out; put back "
                "the seed and the settings that it had, or sculpt it afresh",
                body);
    landscape_free(&landscape);
}

static void stand_on_top(World *world) {
    Vec3 feet = world->astronaut.walker.position, up = vec3_unit(feet);
    const Field *field = &world->fields[BODY_HOME];
    // Under an arch or a roof the floor is the place, so the search starts at the nearest air.
    Vec3 from = vec3_along(feet, up, 1);
    for (int i = 0; i < SITE_SEARCH_METRES && field_overlaps(field, STOPS_BODIES, from, 0.5); i++)
        from = vec3_along(from, up, 1);
    FieldHit hit;
    if (field_raycast(field, STOPS_BODIES, from, vec3_scale(up, -1), SITE_SEARCH_METRES, &hit))
        world_place_astronaut(world, BODY_HOME, hit.point, world->astronaut.view.heading);
}

void landscape_apply(World *world, Span bytes) {
    Landscape landscape;
    if (!bytes.data || !landscape_read(&landscape, bytes, "", &(Error){0}))
        return;
    for (int body = BODY_HOME; body < world->system.bodies.count; body++) {
        const Brick *bricks = landscape.bodies[body].bricks;
        if (landscape_fits(&landscape, &world->system, body))
            ground_put_bricks(world->grounds[body], bricks, array_count(bricks));
    }
    stand_on_top(world);
    landscape_free(&landscape);
}
