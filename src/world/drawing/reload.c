// Drawings that are saved during play. Each world is written, and read back over the new content.
#include "world/capture.h"
#include "world/drawing/loader.h"
#include "world/drawing/parts.h"
#include "world/save.h"

typedef struct Reading {
    DrawingMap *old, fresh;
} Reading;

typedef struct Reload {
    DrawingContent doodads;
    bool has_doodads;
    Reading *maps; // stb_ds array
} Reload;

static uint64_t stamp_of(const WorldContent *content, const DrawingFile *file) {
    return package_stamp(content->rom->package, package_find(content->rom->package, file->name));
}

static uint64_t stamp_of_all(const WorldContent *content) {
    uint64_t all = stamp_of(content, &content->drawings->file);
    list_each (entry, content->maps)
        if (entry->kind == &DRAWING_KIND)
            all = hash_word(all, stamp_of(content, &((const DrawingMap *)entry->checked)->file));
    return all;
}

// Maps point to doodads, so they are all read again with them.
static void read_changes(const WorldContent *content, Reload *reload, Problems *problems) {
    reload->has_doodads = stamp_of(content, &reload->doodads.file) != reload->doodads.file.stamp;
    if (reload->has_doodads && !drawing_doodads_read(content, problems, &reload->doodads))
        return;
    list_each (entry, content->maps) {
        Reading reading = {entry->checked};
        if (entry->kind == &DRAWING_KIND &&
            (reload->has_doodads ||
             stamp_of(content, &reading.old->file) != reading.old->file.stamp)) {
            drawing_map_read(content, &reload->doodads, problems, entry->file, &reading.fresh);
            arrput(reload->maps, reading);
        }
    }
}

// Leaves the old content in `reload`.
static void swap_in(Journey *journey, Reload *reload) {
    saver_wait(journey->saver);
    Buffer *states = MEMORY_NEW(Buffer, array_count(journey->realms));
    for (int i = 0; i < array_count(journey->realms); i++) {
        if (journey->realms[i]->map->kind == &DRAWING_KIND) {
            Capture *capture = capture_create(NULL);
            drawing_write(journey->realms[i], capture);
            capture_spend(capture, &states[i]);
        }
    }
    DrawingContent old = *journey->content->drawings;
    *journey->content->drawings = reload->doodads;
    reload->doodads = old;
    array_each (reading, reload->maps) {
        DrawingMap replaced = *reading->old;
        *reading->old = reading->fresh;
        reading->fresh = replaced;
    }
    for (int i = 0; i < array_count(journey->realms); i++) {
        DrawingWorld *world = (DrawingWorld *)journey->realms[i];
        if (states[i].data) {
            drawing_clear(world);
            drawing_populate(world);
            drawing_read(world, buffer_span(&states[i]), "", &(Error){0});
        }
        buffer_free(&states[i]);
    }
    memory_free(states);
}

bool drawing_reload(Journey *journey, Error *error) {
    const WorldContent *content = journey->content;
    uint64_t stamp = stamp_of_all(content);
    error->code = ERROR_NONE;
    if (stamp == content->drawings->last_looked)
        return false;
    Reload reload = {*content->drawings};
    Problems problems = {0};
    read_changes(content, &reload, &problems);
    bool changes = problems_pass(&problems, error) && reload.maps;
    if (changes)
        swap_in(journey, &reload);
    if (changes && problems.items)
        error_set(error, ERROR_CONTENT, problems.items->file, problems.items->line, "%s",
                  problems.items->message);
    content->drawings->last_looked = stamp;
    if (reload.has_doodads)
        arena_free(reload.doodads.file.arena);
    array_each (reading, reload.maps)
        arena_free(reading->fresh.file.arena);
    arrfree(reload.maps);
    problems_free(&problems);
    return changes;
}
