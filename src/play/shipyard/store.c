#include "play/shipyard/store.h"

#include "base/text.h"
#include "host/file.h"

#include <string.h>

const char *store_folder(Arena *arena, const Rom *rom) {
    return text_format(arena, "%s/ships/%s", folder_of_user(arena), rom->info.id);
}

// What any common file system would refuse or hide is written as in a URL.
const char *store_path(Arena *arena, const Rom *rom, const char *name) {
    Buffer path = {0};
    buffer_print(&path, "%s/", store_folder(arena, rom));
    for (const char *at = name; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte < ' ' || strchr("/\\:*?\"<>|%", byte) || (byte == '.' && at == name))
            buffer_print(&path, "%%%02X", byte);
        else
            buffer_add(&path, at, 1);
    }
    const char *result = text_format(arena, "%s.json", path.data);
    buffer_free(&path);
    return result;
}

const char *store_free_name(Arena *arena, const Rom *rom, const char *name) {
    const char *space = strrchr(name, ' ');
    bool numbered = space && !space[1 + strspn(space + 1, "0123456789")];
    int stem = (int)(numbered ? (size_t)(space - name) : strlen(name));
    bool first_counts = numbered || file_info(store_path(arena, rom, name)).kind == FILE_ABSENT;
    for (int n = first_counts ? 1 : 2;; n++) {
        const char *free_name = text_format(arena, "%.*s %d", stem, name, n);
        if (file_info(store_path(arena, rom, free_name)).kind == FILE_ABSENT)
            return free_name;
    }
}

bool store_read(Arena *arena, const ShipCatalogue *catalogue, const char *path,
                Blueprint *blueprint, Error *error) {
    Problems problems = {0};
    blueprint_load(arena, catalogue, path, &problems, blueprint);
    bool ok = problems_pass(&problems, error);
    problems_free(&problems);
    return ok;
}

static StoredShip inspect(Arena *arena, const ShipCatalogue *catalogue, const char *folder,
                          const char *file) {
    StoredShip ship = {text_format(arena, "%s/%s", folder, file), file};
    Arena scratch = {0};
    Blueprint blueprint;
    Error error;
    if (store_read(&scratch, catalogue, ship.path, &blueprint, &error)) {
        ship.name = text_copy(arena, blueprint.name);
        ship.part_count = blueprint.parts.count;
    } else {
        ship.trouble = error.line ? text_format(arena, "Line %d: %s", error.line, error.message)
                                  : text_copy(arena, error.message);
    }
    arena_free(&scratch);
    return ship;
}

void store_list(StoredShips *list, const Rom *rom, const ShipCatalogue *catalogue) {
    store_list_free(list);
    const char *folder = store_folder(&list->arena, rom), **files = NULL;
    Error error;
    if (file_info(folder).kind != FILE_ABSENT && !folder_list(&list->arena, folder, &files, &error))
        arrput(list->ships,
               ((StoredShip){folder, folder, .trouble = text_copy(&list->arena, error.message)}));
    array_each (file, files)
        if (**file != '.' && text_ends_with(*file, ".json"))
            arrput(list->ships, inspect(&list->arena, catalogue, folder, *file));
    arrfree(files);
}

void store_list_free(StoredShips *list) {
    arrfree(list->ships);
    arena_free(&list->arena);
}
