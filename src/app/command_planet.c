// apsis planet: a whole planet at full detail, made of the first kind of world in Solar.
#include "app/cli.h"
#include "base/random.h"
#include "base/text.h"
#include "base/value_plain.h"
#include "field/planet.h"
#include "field/whole.h"
#include "rom/mesh_file.h"
#include "space/generator.h"

#include <inttypes.h>
#include <stdio.h>

// At these limits the mesh has about a hundred million triangles.
static const Option OPTIONS[] = {
    {"--seed", OPTION_WHOLE, "N", "Which planet", 0, SEED_MAX, .required = true},
    {"--radius", OPTION_NUMBER, "M", "Its radius in metres", LAND_MIN_RADIUS, 1000,
     .required = true},
    {"--relief", OPTION_NUMBER, "M", "The height of its hills; 8, or less on a small planet", 0,
     250},
    {"--caves", OPTION_NUMBER, "M", "How deep its caves go; 40, or less on a small planet", 0, 100},
    {"-o", OPTION_TEXT, "FILE", "Write the mesh to a .glb or .obj file"},
    JSON_OPTION,
};

static void add_chunk(ExportMesh *out, const WholeChunk *chunk, double voxel,
                      const SystemRules *rules) {
    uint32_t first = (uint32_t)array_count(out->vertices);
    EACH_OF (index, chunk->mesh.indices, chunk->mesh.index_count)
        arrput(out->indices, first + *index);
    EACH_OF (vertex, chunk->mesh.vertices, chunk->mesh.vertex_count) {
        Vec3 at = vec3_scale(chunk_vertex_place(chunk->key, vertex_position(vertex)), voxel);
        Vec3 normal = vec3_unit(vec3(vertex->normal[0], vertex->normal[1], vertex->normal[2]));
        int material =
            planet_material(&rules->archetypes.items[0], vertex->paint & PAINT_SLOT_MASK);
        Color color = rules->materials.items[material].color;
        arrput(out->vertices, ((ExportVertex){{at.x, at.y, at.z},
                                              {normal.x, normal.y, normal.z},
                                              {color.r, color.g, color.b}}));
    }
}

static bool export(const char *path, const WholeChunk *chunks, double voxel,
                   const SystemRules *rules, Error *error) {
    ExportMesh mesh = {"Planet"};
    array_each (chunk, chunks)
        add_chunk(&mesh, chunk, voxel, rules);
    bool ok = mesh_file_write(path, &mesh, 1, error);
    export_mesh_free(&mesh);
    return ok;
}

static void report(const Arguments *arguments, const WholeChunk *chunks) {
    uint64_t hash = 0;
    int triangles = 0;
    array_each (chunk, chunks) {
        const ChunkMesh *mesh = &chunk->mesh;
        if (mesh->index_count == 0)
            continue;
        triangles += mesh->index_count / 3;
        hash = hash_word(hash, chunk_id(chunk->key));
        hash =
            hash_bytes(hash, mesh->vertices, sizeof *mesh->vertices * (size_t)mesh->vertex_count);
        hash = hash_bytes(hash, mesh->indices, sizeof *mesh->indices * (size_t)mesh->index_count);
    }
    Arena *arena = arguments->arena;
    const char *digits = text_format(arena, "%016" PRIx64, hash);
    if (!cli_has(arguments, "--json")) {
        printf("%d triangles, hash %s\n", triangles, digits);
        return;
    }
    Value *result = value_new(arena, VALUE_OBJECT);
    value_add_number(arena, result, "triangles", triangles);
    value_add_text(arena, result, "hash", digits);
    cli_print_json(result);
}

static bool make_planet(const Arguments *arguments, const SystemRules *rules, Error *error) {
    double radius = cli_number(arguments, "--radius", 0);
    Landform land =
        planet_plain_landform(cli_int(arguments, "--seed", 0), radius,
                              cli_number(arguments, "--relief", maths_min(8, radius * 0.08)),
                              cli_number(arguments, "--caves", maths_min(40, radius * 0.4)));
    if (land.relief > radius / 4)
        return error_set(error, ERROR_USAGE, NULL, 0,
                         "--relief may be at most a quarter of the radius, which is %g",
                         radius / 4);
    const Archetype *kind = &rules->archetypes.items[0];
    Source *planet = planet_create(&land, kind->ores.items, kind->ores.count);
    WholeChunk *chunks = whole_mesh(planet);
    const char *path = cli_text(arguments, "-o");
    bool ok = !path || export(path, chunks, land.voxel, rules, error);
    if (ok)
        report(arguments, chunks);
    whole_free(chunks);
    planet->destroy(planet);
    return ok;
}

static bool run(const Arguments *arguments, Error *error) {
    Rom *rom = cli_begin_export(arguments, error);
    if (!rom)
        return false;
    SystemRules rules;
    system_rules_read(rom, &rules);
    bool ok = problems_pass(&rom->problems, error) && make_planet(arguments, &rules, error);
    rom_close(rom);
    return ok;
}

const Command PLANET_COMMAND = {"planet", NULL, "Generate and mesh a whole planet at full detail",
                                COMMAND_OPTIONS(OPTIONS), run};
