#include "world/maps.h"

#include "base/text.h"
#include "world/realm.h"

#include <string.h>
#include <strings.h>

const MapKind *const MAP_KINDS[] = {
    &SYSTEM_KIND,
    &BLOCKS_KIND,
    &DRAWING_KIND,
    NULL,
};

static const char FOLDER[] = "maps/";
// Where a game starts if rom.json does not say and there is no map called "default".
static const char OVERWORLD[] = "SPACE";

static const char *without_extension(Arena *arena, const char *name) {
    bool has_one = text_has_extension(name, ".json") || text_has_extension(name, ".svg");
    return has_one ? text_from_span(arena, (Span){name, (size_t)(strrchr(name, '.') - name)})
                   : name;
}

const char *maps_name_of(Arena *arena, const char *file) {
    bool in_folder = strncasecmp(file, FOLDER, strlen(FOLDER)) == 0;
    const char *name = in_folder ? file + strlen(FOLDER) : file;
    bool is_map = text_has_extension(file, ".svg")
                      ? (in_folder || !strchr(file, '/')) && strcasecmp(name, "Doodads.svg") != 0
                      : in_folder && text_has_extension(file, ".json");
    return is_map ? without_extension(arena, name) : NULL;
}

const MapKind *map_kind_named(const char *name) {
    for (const MapKind *const *kind = MAP_KINDS; *kind; kind++)
        if (text_equal((*kind)->name, name))
            return *kind;
    return NULL;
}

static const MapKind *kind_of_json(Rom *rom, MapEntry *map) {
    if (!(map->value = rom_parse(rom, map->file)))
        return NULL;
    const Value *named = value_get(map->value, "kind");
    const char *name = named && named->kind == VALUE_TEXT ? named->text
                       : value_get(map->value, "blocks")  ? "blocks"
                                                          : NULL;
    const MapKind *kind = name && !text_equal(name, "drawing") ? map_kind_named(name) : NULL;
    if (!kind)
        problems_add(&rom->problems, named ? PROBLEM_ERROR : PROBLEM_WARNING,
                     rom_context(rom, map->file).file,
                     "is not a map: it needs a list of blocks, or a kind of \"blocks\" or "
                     "\"system\"");
    return kind;
}

static const MapEntry *find(const MapList *maps, const char *name) {
    list_each (map, *maps)
        if (strcasecmp(map->name, name) == 0)
            return map;
    return NULL;
}

static void declare_catalogue(Rom *rom, const MapList *maps) {
    Catalogue names = {"maps", {ARENA_NEW(&rom->arena, const char *, maps->count), maps->count}};
    for (int i = 0; i < maps->count; i++)
        names.ids.items[i] = maps->items[i].name;
    arrput(rom->catalogues, names);
}

MapList maps_find(Rom *rom) {
    MapEntry *found = NULL;
    int errors_before = rom->problems.error_count;
    for (int i = 0; i < package_count(rom->package); i++) {
        const char *file = package_name(rom->package, i);
        MapEntry map = {maps_name_of(&rom->arena, file), file};
        if (!map.name)
            continue;
        if (array_count(found) == MAPS_MOST) {
            problems_add(&rom->problems, PROBLEM_ERROR, rom->path,
                         "holds more than the limit of %d maps", MAPS_MOST);
            break;
        }
        map.kind =
            text_has_extension(file, ".svg") ? map_kind_named("drawing") : kind_of_json(rom, &map);
        const MapEntry *twin = find(&(MapList){found, array_count(found)}, map.name);
        if (map.kind && twin)
            problems_add(&rom->problems, PROBLEM_ERROR, rom_context(rom, file).file,
                         "has the same name as the map %s; rename one of them", twin->file);
        else if (map.kind)
            arrput(found, map);
    }
    MapList maps = {arena_copy(&rom->arena, found, arrlenu(found) * sizeof *found),
                    array_count(found)};
    arrfree(found);
    declare_catalogue(rom, &maps);
    // A first map that is broken has had its own error.
    Error missing;
    if (rom->problems.error_count == errors_before && !maps_require(rom, &maps, NULL, &missing))
        problems_add_error(&rom->problems, &missing);
    return maps;
}

const MapEntry *maps_require(Rom *rom, const MapList *maps, const char *name, Error *error) {
    Arena scratch = {0};
    NearMatch near = {without_extension(&scratch, name ? name : rom->info.first_map)};
    const MapEntry *map = find(maps, near.typed);
    if (!map && !name && text_equal(near.typed, "default") && maps->count > 0)
        map = find(maps, OVERWORLD) ? find(maps, OVERWORLD) : maps->items;
    if (!map) {
        list_each (other, *maps)
            near_match_offer(&near, other->name);
        error_set(error, ERROR_MISSING, rom->path, 0, "has no map called \"%s\"%s", near.typed,
                  maps->count ? near_match_hint(&scratch, &near)
                              : "; put a .json or .svg map in its maps folder");
    }
    arena_free(&scratch);
    return map;
}

const MapEntry *maps_first_of_kind(Rom *rom, const MapList *maps, const MapKind *kind) {
    const MapEntry *first = maps_require(rom, maps, NULL, &(Error){0});
    if (first && first->kind == kind)
        return first;
    list_each (map, *maps)
        if (map->kind == kind)
            return map;
    return NULL;
}

void maps_check_link(Rom *rom, const MapList *maps, const MapLink *link, const char *file) {
    Error error;
    if (!maps_require(rom, maps, link->map, &error))
        problems_add(&rom->problems, PROBLEM_ERROR, file, "a link leads nowhere: the ROM %s",
                     error.message);
}

bool maps_have_kind(const MapList *maps, const MapKind *kind) {
    list_each (map, *maps)
        if (map->kind == kind)
            return true;
    return false;
}
