#include "editor/viewport/orrery.h"

#include "play/stage/scout.h"

#include <string.h>

static const double SUN_HEIGHT = 0.7;

bool orrery_is_map(Editor *editor, const char *file) {
    // A block map may be huge, and need not be parsed to be passed over.
    Span bytes = text_starts_with(file, "maps/") ? project_bytes(editor->project, file) : (Span){0};
    return bytes.data && strstr(bytes.data, "\"system\"") &&
           text_equal(value_text_at(project_value(editor->project, file), "kind", ""), "system");
}

// Adds the files of the project's system maps to an stb_ds array.
static void orrery_list_maps(Editor *editor, const char ***files) {
    const char **all = NULL;
    project_list(editor->project, "maps/", ".json", &all);
    array_each (file, all)
        if (orrery_is_map(editor, *file))
            arrput(*files, *file);
    arrfree(all);
}

const char *orrery_map(Editor *editor, const Buffer *chosen) {
    const char **files = NULL;
    orrery_list_maps(editor, &files);
    const char *found = files ? files[0] : NULL;
    array_each (file, files)
        found = chosen->size && text_equal(*file, chosen->data) ? *file : found;
    arrfree(files);
    return found;
}

void orrery_pick_map(Editor *editor, Form *form, Buffer *chosen) {
    const char **files = NULL;
    orrery_list_maps(editor, &files);
    const char *picked = array_count(files) < 2
                             ? NULL
                             : ui_form_pick(editor->ui, form, "Map", orrery_map(editor, chosen),
                                            (Catalogue){"maps", {files, array_count(files)}});
    if (picked)
        buffer_set(chosen, picked);
    arrfree(files);
}

Orrery *orrery_read(Editor *editor, const char *map_file) {
    Orrery *orrery = MEMORY_NEW(Orrery, 1);
    orrery->rom = project_open_rom(editor->project, NULL, &(Error){0});
    orrery->content = orrery->rom ? content_read(orrery->rom) : NULL;
    if (orrery->content)
        list_each (entry, orrery->content->world.maps)
            if (entry->kind == &SYSTEM_KIND && text_equal(entry->file, map_file))
                orrery->entry = entry;
    if (!orrery->entry) {
        orrery_destroy(orrery);
        return NULL;
    }
    orrery->map = orrery->entry->checked;
    return orrery;
}

void orrery_start(Orrery *orrery, int seed, bool with_colony) {
    orrery->world =
        world_create(&orrery->content->world,
                     (WorldDesc){orrery->entry->name, seed, .hooked = with_colony}, &(Error){0});
    orrery->stage = stage_create(orrery->world, orrery->content->stage);
}

void orrery_destroy(Orrery *orrery) {
    if (!orrery)
        return;
    stage_destroy(orrery->stage);
    world_destroy(orrery->world);
    if (orrery->rom)
        rom_close(orrery->rom);
    memory_free(orrery);
}

void orrery_light(Orrery *orrery, Vec3 point, Vec3 heading) {
    orrery->world->time =
        scout_hour(orrery->world, (Stance){point, vec3_scale(heading, -1)}, SUN_HEIGHT);
    stage_observe(orrery->stage);
}

bool orrery_load(Editor *editor, Orrery *orrery, bool waits) {
    if (waits)
        stage_settle(orrery->stage, shell_quality(editor->shell));
    return stage_stream(orrery->stage, shell_quality(editor->shell)) >= 1 || waits;
}

void orrery_draw(Editor *editor, Orrery *orrery, Renderer *renderer) {
    if (orrery)
        stage_draw(orrery->stage, renderer, shell_quality(editor->shell), 1);
    else
        viewport_clear(renderer);
}

Vec3 orrery_orbit(Vec3 point, double yaw, double pitch) {
    Vec3 up = vec3_unit(point);
    Vec3 back = quat_rotate(quat_around(up, yaw), vec3_tangent(vec3(0, -1, 0), up));
    return vec3_along(vec3_scale(back, cos(pitch)), up, sin(pitch));
}
