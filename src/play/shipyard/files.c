// Opening and saving ships, and keeping the draft where a crash cannot reach it.
#include "play/shipyard/yard.h"

#include "host/file.h"

static void set_text(Buffer *buffer, const char *text) {
    Buffer fresh = {0}; // `text` may be the buffer's own
    buffer_print(&fresh, "%s", text);
    buffer_free(buffer);
    *buffer = fresh;
}

static uint64_t hash_of(const Blueprint *blueprint) {
    return placements_hash(blueprint->parts.items, blueprint->parts.count);
}

bool yard_load(Shipyard *yard, Opening opening, Error *error) {
    Arena arena = {0};
    Blueprint blueprint = opening.ready ? *opening.ready : (Blueprint){"", ""};
    if (!opening.ready && !opening.path)
        blueprint.name = store_free_name(&arena, yard->shell->rom, "Ship");
    if (opening.path && !store_read(&arena, yard->catalogue, opening.path, &blueprint, error)) {
        arena_free(&arena);
        return false;
    }
    // Parts that the old blueprint defined for itself go with it.
    if (yard->draft.origin.own_parts.count > 0) {
        array_clear(yard->clipboard);
        yard->category = NULL;
    }
    yard_use_tool(yard, YARD_SELECT);
    array_clear(yard->selection);
    draft_start(&yard->draft, arena, &blueprint);
    set_text(&yard->file, opening.path ? opening.path : "");
    yard->clean_hash = hash_of(&blueprint);
    yard_fit(yard);
    return true;
}

// A newcomer is met by a ship, and the smallest is the easiest to understand.
static const Blueprint *simplest_ship(const ShipCatalogue *catalogue) {
    const Blueprint *simplest = NULL;
    list_each (ship, catalogue->ships)
        if (!simplest || ship->blueprint.parts.count < simplest->parts.count)
            simplest = &ship->blueprint;
    return simplest;
}

// A draft counts as saved if its parts are those of the file, or the ready-made ship, of its name.
static void trace_draft(Shipyard *yard, Arena *scratch) {
    const char *name = yard->draft.origin.name;
    const char *path = store_path(scratch, yard->shell->rom, name);
    const Blueprint *ready = ship_catalogue_ship(yard->catalogue, name);
    Blueprint saved;
    Error error;
    bool is_saved = store_read(scratch, yard->catalogue, path, &saved, &error) &&
                    hash_of(&saved) == yard->clean_hash;
    set_text(&yard->file, is_saved ? path : "");
    if (!is_saved)
        yard->clean_hash = ready ? hash_of(ready) : placements_hash(NULL, 0);
}

// New work needs the draft's place, so one that cannot be read is moved among the saved ships.
static void set_draft_aside(Shipyard *yard, Arena *scratch, const Error *why) {
    const char *aside = NULL;
    for (int n = 1; !aside || file_info(aside).kind != FILE_ABSENT; n++)
        aside = store_path(scratch, yard->shell->rom, text_format(scratch, "Broken draft %d", n));
    Error error;
    bool moved = !yard->desc.path && file_move(yard->draft_file.data, aside, &error);
    shell_notify(yard->shell, INK_WARNING, "The draft could not be read: %s\nIt is kept as %s",
                 why->message, moved ? aside : yard->draft_file.data);
    if (!moved)
        yard->draft_file.size = 0;
}

static void resume_draft(Shipyard *yard, Arena *scratch) {
    uint64_t opened_hash = yard->clean_hash;
    Error error;
    if (!yard_load(yard, (Opening){yard->draft_file.data}, &error)) {
        set_draft_aside(yard, scratch, &error);
    } else if (yard->desc.path) {
        yard->clean_hash = opened_hash;
        set_text(&yard->file, "");
        shell_notify(yard->shell, INK_TEXT, "Your unsaved changes to this ship are back.");
    } else {
        trace_draft(yard, scratch);
    }
}

static const char *draft_path(const Shell *shell, Arena *arena) {
    const char *folder = store_folder(arena, shell->rom);
    return company_career(shell) ? text_format(arena, "%s/.draft%d.json", folder, shell->game->slot)
                                 : text_format(arena, "%s/.draft.json", folder);
}

void shipyard_forget_draft(Shell *shell) {
    Arena scratch = {0};
    // If it cannot be removed, the new company only starts with an old drawing.
    file_remove(draft_path(shell, &scratch), &(Error){0});
    arena_free(&scratch);
}

bool yard_begin(Shipyard *yard, Error *error) {
    if (yard->desc.lent)
        return yard_load(yard, (Opening){.ready = yard->desc.lent}, error);
    const char *path = yard->desc.path;
    const Career *career = company_career(yard->shell);
    const Blueprint *first =
        career ? ship_catalogue_ship(yard->catalogue, career->content->company.first_ship) : NULL;
    if (!yard_load(yard, (Opening){path, first ? first : simplest_ship(yard->catalogue)}, error))
        return false;
    Arena scratch = {0};
    if (yard->shell->desc.autosaves && path)
        buffer_print(&yard->draft_file, "%s.draft", path);
    else if (yard->shell->desc.autosaves && (!career || yard->shell->game->saver))
        buffer_print(&yard->draft_file, "%s", draft_path(yard->shell, &scratch));
    if (yard->draft_file.size && file_info(yard->draft_file.data).kind != FILE_ABSENT)
        resume_draft(yard, &scratch);
    yard->kept_version = yard->draft.version;
    arena_free(&scratch);
    return true;
}

static bool write_blueprint(const Shipyard *yard, const Blueprint *blueprint, const char *path,
                            Error *error) {
    Arena scratch = {0};
    const char *folder = store_folder(&scratch, yard->shell->rom);
    bool ok = (!text_starts_with(path, folder) || folder_make(folder, error)) &&
              blueprint_save(blueprint, path, error);
    arena_free(&scratch);
    return ok;
}

void shipyard_keep(Shipyard *yard) {
    if (!yard || (yard->kept_version == yard->draft.version && !yard->keeping_failed))
        return;
    yard->kept_version = yard->draft.version;
    if (!yard->draft_file.size)
        return;
    Blueprint blueprint = draft_blueprint(&yard->draft);
    Error error;
    // Beside a file of the player's own, a draft lies only for as long as it is needed.
    bool ok = yard->desc.path && hash_of(&blueprint) == yard->clean_hash
                  ? file_remove(yard->draft_file.data, &error)
                  : write_blueprint(yard, &blueprint, yard->draft_file.data, &error);
    if (!ok && !yard->keeping_failed)
        shell_notify(yard->shell, INK_DANGER, "The draft could not be kept. %s: %s", error.file,
                     error.message);
    yard->keeping_failed = !ok;
}

const char *yard_save_path(const Shipyard *yard, Arena *arena, const char *name) {
    if (yard->desc.path)
        return yard->desc.path;
    if (yard->file.size && text_equal(name, yard->draft.origin.name))
        return text_copy(arena, yard->file.data);
    return store_path(arena, yard->shell->rom, name);
}

bool yard_save(Shipyard *yard, const char *name, Error *error) {
    if (yard->shell->desc.read_only)
        return error_set(error, ERROR_USAGE, NULL, 0, "Nothing is saved while taking pictures.");
    const char *path = yard_save_path(yard, &yard->draft.arena, name);
    Blueprint blueprint = draft_blueprint(&yard->draft);
    blueprint.name = text_copy(&yard->draft.arena, name);
    if (!write_blueprint(yard, &blueprint, path, error))
        return false;
    yard->draft.origin.name = blueprint.name;
    yard->clean_hash = hash_of(&blueprint);
    set_text(&yard->file, path);
    draft_touch(&yard->draft);
    shipyard_keep(yard);
    return true;
}
