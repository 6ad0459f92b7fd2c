// A project as a zip, with the side files that estatal's editor writes.
#include "editor/project/inside.h"

#include "base/value_plain.h"
#include "editor/project/json_text.h"
#include "host/file.h"
#include "rom/site.h"

static const char MANIFEST[] = "editor-manifest.json";

// Written if a ROM with block maps lacks them.
static const PackageChange SIDE_FILES[] = {
    {"config/ui.json", {"{}\n", 3}},
    {"config/inventory-presets.json", {"{}\n", 3}},
};

static Value *count_content(Arena *arena, Project *project, const Content *content) {
    static const char *const COUNTED[] = {"blocks",   "items", "npcs",
                                          "factions", "menus", "textures"};
    Value *counts = value_new(arena, VALUE_OBJECT);
    EACH_OF (name, &COUNTED[0], COUNT_OF(COUNTED)) {
        const Value *module = project_value(project, project_module(project, *name));
        if (text_equal(*name, "factions") || text_equal(*name, "menus"))
            module = value_get(module, **name == 'f' ? "FACTIONS" : "menus");
        value_add_number(arena, counts, *name, value_count(module));
    }
    const WorldContent *world = &content->world;
    const MapEntry *first = maps_require(world->rom, &world->maps, NULL, &(Error){0});
    value_add_number(arena, counts, "mapBlocks", value_count(value_get(first->value, "blocks")));
    return counts;
}

static bool add_side_files(Project *project, Rom *rom, const Content *content, Error *error) {
    PackageChange changes[COUNT_OF(SIDE_FILES) + 1];
    int count = 0;
    bool has_blocks = project_has(project, project_module(project, "blocks"));
    EACH_OF (file, &SIDE_FILES[0], COUNT_OF(SIDE_FILES))
        if (has_blocks && !project_has(project, file->name))
            changes[count++] = *file;
    Buffer manifest = {0};
    json_patch(
        &manifest, (Span){0}, NULL,
        value_with(&rom->arena, NULL, "counts", count_content(&rom->arena, project, content)));
    changes[count++] = (PackageChange){MANIFEST, buffer_span(&manifest)};
    bool ok = package_change(rom->package, changes, count, error);
    buffer_free(&manifest);
    return ok;
}

static bool write_out(Project *project, const char *path, bool as_site, Error *error) {
    if (file_is_within(path, project->path))
        return error_set(error, ERROR_USAGE, path, 0,
                         "is the ROM that is being edited, or is in it; choose another place");
    Rom *rom = project_open_rom(project, NULL, error);
    const Content *content = rom ? content_read(rom) : NULL;
    Buffer bytes = {0};
    bool ok = rom && problems_pass(&rom->problems, error) &&
              add_side_files(project, rom, content, error) &&
              package_zip(rom->package, &bytes, error) &&
              (as_site ? site_write(rom, buffer_span(&bytes), path, &(SiteSize){0}, error)
                       : file_write(path, buffer_span(&bytes), NULL, error));
    buffer_free(&bytes);
    rom_close(rom);
    return ok;
}

bool project_export(Project *project, const char *zip, Error *error) {
    return write_out(project, zip, false, error);
}

bool project_export_site(Project *project, const char *path, Error *error) {
    return write_out(project, path, true, error);
}
