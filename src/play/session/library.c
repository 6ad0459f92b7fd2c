#include "play/session/library.h"

#include "base/text.h"

#include <stdlib.h>

static const char FLAGSHIP[] = "solar";

static bool has_parts(const Rom *rom) {
    for (int i = 0; i < package_count(rom->package); i++)
        if (text_starts_with(package_name(rom->package, i), "parts/"))
            return true;
    return false;
}

void rom_list_read(RomList *list) {
    if (list->is_read)
        return;
    list->is_read = true;
    const char **paths = NULL;
    rom_list_bundled(&list->arena, &paths);
    array_each (path, paths) {
        // One that cannot be opened is listed all the same: choosing it says why.
        Error error;
        Rom *rom = rom_open(*path, &error);
        RomEntry entry = {*path, text_copy(&list->arena, rom ? rom->info.name : *path),
                          text_copy(&list->arena, rom ? rom->info.description : "")};
        entry.has_parts = rom && has_parts(rom);
        entry.rom = rom;
        size_t place = text_equal(*path, FLAGSHIP) ? 0 : arrlenu(list->entries);
        arrins(list->entries, place, entry);
    }
    arrfree(paths);
}

void rom_list_free(RomList *list) {
    array_each (entry, list->entries)
        rom_close(entry->rom);
    arrfree(list->entries);
    arena_free(&list->arena);
    *list = (RomList){0};
}

static int compare_slots(const void *first, const void *second) {
    const SlotEntry *a = first, *b = second;
    return a->info.date != b->info.date ? (a->info.date > b->info.date ? -1 : 1)
                                        : a->slot - b->slot;
}

void slot_list_read(SlotList *list, const Rom *rom) {
    if (list->is_read)
        return;
    list->is_read = true;
    for (int slot = 1; slot <= SAVE_SLOTS; slot++) {
        SlotEntry entry = {slot, save_inspect(&list->arena, rom, slot)};
        if (entry.info.state != SLOT_EMPTY)
            arrput(list->entries, entry);
    }
    if (list->entries)
        qsort(list->entries, arrlenu(list->entries), sizeof *list->entries, compare_slots);
}

void slot_list_free(SlotList *list) {
    arrfree(list->entries);
    arena_free(&list->arena);
    *list = (SlotList){0};
}
