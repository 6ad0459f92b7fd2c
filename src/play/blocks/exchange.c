// A running map to and from a JSON file in the player's folder.
#include "play/blocks/view.h"

#include "base/text.h"
#include "host/file.h"

static const char *folder_of_maps(Arena *arena, const Shell *shell) {
    if (folder_of_downloads())
        return folder_of_downloads();
    return text_format(arena, "%s/maps/%s", folder_of_user(arena), shell->rom->info.id);
}

static const char *path_of_map(Arena *arena, const Shell *shell, const char *ending) {
    char *name = text_copy(arena, block_view_of(shell)->world->realm.map->name);
    for (char *letter = name; *letter; letter++)
        *letter = (char)(*letter == '/' ? '-' : *letter);
    return text_format(arena, "%s/%s%s", folder_of_maps(arena, shell), name, ending);
}

// The file may have been changed by hand since the last export, so one older copy is kept.
void view_export_map(Shell *shell) {
    Arena scratch = {0};
    Buffer json = {0};
    Error error;
    const char *path = path_of_map(&scratch, shell, ".json");
    const char *older =
        file_info(path).kind == FILE_PLAIN ? path_of_map(&scratch, shell, ".previous.json") : NULL;
    value_write(&json, block_world_export(block_view_of(shell)->world, &scratch), VALUE_INDENTED);
    if (folder_make(folder_of_maps(&scratch, shell), &error) &&
        file_write(path, buffer_span(&json), older, &error))
        shell_notify(shell, INK_TEXT, "Exported the map to %s", path);
    else
        shell_notify(shell, INK_DANGER, "The map was not exported. %s",
                     error_text(&scratch, &error));
    buffer_free(&json);
    arena_free(&scratch);
}

static bool import_map(Shell *shell, Arena *arena, const char *path, Error *error) {
    const BlockView *view = block_view_of(shell);
    bool editing = view->world->editing, swaps_cubes = view->swaps_cubes;
    Span json;
    BlockWorld *world = file_read(arena, path, (size_t)ROM_MAX_JSON_MB << 20, &json, error)
                            ? block_world_import(view->world, json, path, error)
                            : NULL;
    if (!world)
        return false;
    world->editing = editing;
    journey_replace_realm(shell->game->journey, &world->realm);
    game_follow_journey(shell->game);
    block_view_of(shell)->swaps_cubes = swaps_cubes;
    shell->game->saved_tick = -1;
    shell_enter_game(shell);
    return true;
}

void view_import_map(Shell *shell, const char *path) {
    if (!path && file_ask_upload(".json"))
        return;
    Arena scratch = {0};
    Error error;
    const char *usual = path_of_map(&scratch, shell, ".json");
    if (!path && file_info(usual).kind == FILE_ABSENT)
        shell_notify(shell, INK_WARNING, "Drop a map's file on the window, or put it at %s", usual);
    else if (import_map(shell, &scratch, path ? path : usual, &error))
        shell_notify(shell, INK_TEXT, "Imported %s", path ? path : usual);
    else
        shell_notify(shell, INK_DANGER, "The map was not imported. %s",
                     error_text(&scratch, &error));
    arena_free(&scratch);
}
