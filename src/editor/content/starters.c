#include "editor/content/starters.h"

#include "base/value_plain.h"
#include "host/json.h"
#include "world/blocks/world.h"

extern const Span starter_pond, starter_Doodads, starter_planet, starter_materials,
    starter_archetypes, starter_astronaut, starter_laser, starter_spade, starter_pad, starter_clamp,
    starter_cockpit, starter_loper;

static const char ARCHETYPES_FILE[] = "config/archetypes.json";

static void add_if_missing(Project *project, const char *file, Span bytes) {
    if (!project_has(project, file))
        project_set_bytes(project, file, bytes);
}

void starter_add_drawing(Project *project, const char *file) {
    add_if_missing(project, "Doodads.svg", starter_Doodads);
    project_set_bytes(project, file, starter_pond);
}

static const Value *any_archetype(Project *project) {
    Arena *arena = project_arena(project);
    const Value *archetypes = project_value(project, ARCHETYPES_FILE);
    Value *ids = value_new(arena, VALUE_ARRAY);
    for (int i = 0; archetypes && archetypes->kind == VALUE_OBJECT && i < archetypes->count; i++)
        value_add_text(arena, ids, NULL, archetypes->items[i].key);
    return value_with(arena, value_new(arena, VALUE_OBJECT), "archetypes", ids);
}

void starter_add_system(Project *project, const char *file) {
    static const char *const BODIES[] = {"home", "planets", "moons"};
    add_if_missing(project, "config/materials.json", starter_materials);
    add_if_missing(project, ARCHETYPES_FILE, starter_archetypes);
    add_if_missing(project, "models/astronaut.json", starter_astronaut);
    add_if_missing(project, "models/laser.json", starter_laser);
    add_if_missing(project, "models/spade.json", starter_spade);
    add_if_missing(project, "models/pad.json", starter_pad);
    add_if_missing(project, "models/clamp.json", starter_clamp);
    add_if_missing(project, "models/cockpit.json", starter_cockpit);
    Arena *arena = project_arena(project);
    const Value *map = json_parse(arena, starter_planet, file, &(Error){0});
    EACH_OF (body, &BODIES[0], COUNT_OF(BODIES))
        map = value_with(arena, map, *body, any_archetype(project));
    project_set_value(project, file, value_with(arena, map, "props", NULL));
}

const Value *starter_complete_animal(Project *project, const Value *animal) {
    static const char MODEL[] = "models/loper.json", FACTION[] = "grazers";
    Arena *arena = project_arena(project);
    const Content *content = project_preview(project).content;
    bool has_faction = content && content_faction(content->world.blocks, FACTION) != NONE;
    add_if_missing(project, MODEL, starter_loper);
    animal = value_with(arena, animal, "model", value_text(arena, MODEL));
    return value_with(arena, animal, "faction",
                      value_text(arena, has_faction ? FACTION : "neutral"));
}

const Value *starter_complete_ruin(Project *project, const Value *ruin) {
    Arena *arena = project_arena(project);
    Preview preview = project_preview(project);
    const MapEntry *map =
        preview.content
            ? maps_first_of_kind(preview.rom, &preview.content->world.maps, &BLOCKS_KIND)
            : NULL;
    return value_with(arena, ruin, "map",
                      value_text(arena, text_copy(arena, map ? map->name : "")));
}
