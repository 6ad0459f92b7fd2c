#include "editor/content/starters.h"

#include "base/value_plain.h"
#include "host/json.h"
#include "world/blocks/world.h"

extern const Span starter_pond, starter_Doodads, starter_planet, starter_materials,
    starter_archetypes, starter_astronaut, starter_laser, starter_cutter, starter_spade,
    starter_builder, starter_pad, starter_clamp, starter_cockpit, starter_cabinet, starter_loper,
    starter_relic, starter_warden, solar_effects_json;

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
    add_if_missing(project, "models/cutter.json", starter_cutter);
    add_if_missing(project, "models/spade.json", starter_spade);
    add_if_missing(project, "models/builder.json", starter_builder);
    add_if_missing(project, "models/pad.json", starter_pad);
    add_if_missing(project, "models/clamp.json", starter_clamp);
    add_if_missing(project, "models/cockpit.json", starter_cockpit);
    add_if_missing(project, "models/cabinet.json", starter_cabinet);
    // A system with no such file has these, and a first edit in Config must not lose them.
    add_if_missing(project, project_module(project, "effects"), solar_effects_json);
    Arena *arena = project_arena(project);
    const Value *map = json_parse(arena, starter_planet, file, &(Error){0});
    EACH_OF (body, &BODIES[0], COUNT_OF(BODIES))
        map = value_with(arena, map, *body, any_archetype(project));
    project_set_value(project, file, value_with(arena, map, "props", NULL));
}

static const Value *with_faction(Arena *arena, const Value *module, const char *key,
                                 const char *name) {
    Value *faction = value_new(arena, VALUE_OBJECT);
    const Value *order = value_get(module, "FACTION_ORDER");
    const Value *id = value_add(arena, faction, "id", value_text(arena, text_lower(arena, key)));
    value_add_text(arena, faction, "name", name);
    if (order && order->kind == VALUE_ARRAY)
        module = value_with(arena, module, "FACTION_ORDER",
                            value_with_item(arena, order, order->count, id));
    return value_with(arena, module, "FACTIONS",
                      value_with(arena, value_get(module, "FACTIONS"), key, faction));
}

// Adds it if need be, and gives its id. `relation` is how it and the player treat each other.
static const Value *faction_for(Project *project, const char *key, const char *name,
                                const char *relation) {
    Arena *arena = project_arena(project);
    const char *file = project_module(project, "factions"), *id = text_lower(arena, key);
    const Value *module = project_value(project, file), *all = value_get(module, "FACTIONS");
    for (int i = 0; all && all->kind == VALUE_OBJECT && i < all->count; i++) {
        const char *own = value_text_at(all->items[i].value, "id", all->items[i].key);
        if (text_equal(own, id) || text_equal(all->items[i].key, key))
            return value_text(arena, own);
    }
    if (!all || all->kind != VALUE_OBJECT || all->count == 0)
        module = with_faction(arena, module, "PLAYER", "Player");
    module = with_faction(arena, module, key, name);
    all = value_get(module, "FACTIONS");
    const ValueItem *own = &all->items[int_max(value_index(all, "PLAYER"), 0)];
    const char *player = value_text_at(own->value, "id", own->key);
    module = starter_relate(arena, module, player, id, relation);
    project_set_value(project, file, starter_relate(arena, module, id, player, relation));
    return value_text(arena, id);
}

const Value *starter_relate(Arena *arena, const Value *module, const char *from, const char *to,
                            const char *relation) {
    const Value *table = value_get(module, "FACTION_RELATIONS");
    const Value *row = value_with(arena, value_get(table, from), to, value_text(arena, relation));
    return value_with(arena, module, "FACTION_RELATIONS", value_with(arena, table, from, row));
}

const Value *starter_complete_animal(Project *project, const Value *animal) {
    static const char MODEL[] = "models/loper.json";
    Arena *arena = project_arena(project);
    add_if_missing(project, MODEL, starter_loper);
    animal = value_with(arena, animal, "model", value_text(arena, MODEL));
    return value_with(arena, animal, "faction",
                      faction_for(project, "GRAZERS", "Grazers", "neutral"));
}

const Value *starter_complete_raider(Project *project, const Value *raider) {
    Arena *arena = project_arena(project);
    const char **ships = NULL, *ship = "";
    project_list(project, "ships/", ".json", &ships);
    array_each (file, ships)
        if (!ship[0] || text_starts_with(*file, "ships/raider_hornet."))
            ship = file_stem(arena, *file);
    arrfree(ships);
    raider = value_with(arena, raider, "ship", value_text(arena, ship));
    return value_with(arena, raider, "faction",
                      faction_for(project, "RAIDERS", "Raiders", "hostile"));
}

const Value *starter_complete_ruin(Project *project, const Value *ruin) {
    Arena *arena = project_arena(project);
    add_if_missing(project, "models/warden.json", starter_warden);
    add_if_missing(project, "models/relic.json", starter_relic);
    Preview preview = project_preview(project);
    const MapEntry *map =
        preview.content
            ? maps_first_of_kind(preview.rom, &preview.content->world.maps, &BLOCKS_KIND)
            : NULL;
    return value_with(arena, ruin, "map",
                      value_text(arena, text_copy(arena, map ? map->name : "")));
}
