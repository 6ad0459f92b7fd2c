#include "editor/viewport/diorama.h"

#include "play/stage/scout.h"

#include <string.h>

static const double SUN_HEIGHT = 0.7;

void diorama_list_maps(Editor *editor, const char ***files) {
    const char **all = NULL;
    project_list(editor->project, "maps/", ".json", &all);
    array_each (file, all) {
        // A block map may be huge, and need not be parsed to be passed over.
        Span bytes = project_bytes(editor->project, *file);
        if (bytes.data && strstr(bytes.data, "\"system\"") &&
            text_equal(value_text_at(project_value(editor->project, *file), "kind", ""), "system"))
            arrput(*files, *file);
    }
    arrfree(all);
}

const char *diorama_map(Editor *editor, const Buffer *chosen) {
    const char **files = NULL;
    diorama_list_maps(editor, &files);
    const char *found = files ? files[0] : NULL;
    array_each (file, files)
        found = chosen->size && text_equal(*file, chosen->data) ? *file : found;
    arrfree(files);
    return found;
}

void diorama_pick_map(Editor *editor, Form *form, Buffer *chosen) {
    const char **files = NULL;
    diorama_list_maps(editor, &files);
    const char *picked = array_count(files) < 2
                             ? NULL
                             : ui_form_pick(editor->ui, form, "Map", diorama_map(editor, chosen),
                                            (Catalogue){"maps", {files, array_count(files)}});
    if (picked)
        buffer_set(chosen, picked);
    arrfree(files);
}

const char *file_stem(Arena *arena, const char *file) {
    const char *slash = strrchr(file, '/'), *name = slash ? slash + 1 : file,
               *dot = strrchr(name, '.');
    return text_from_span(arena, (Span){name, dot ? (size_t)(dot - name) : strlen(name)});
}

Diorama *diorama_read(Editor *editor, const char *map_file) {
    Diorama *diorama = MEMORY_NEW(Diorama, 1);
    diorama->rom = project_open_rom(editor->project, NULL, &(Error){0});
    diorama->content = diorama->rom ? content_read(diorama->rom) : NULL;
    if (diorama->content)
        list_each (entry, diorama->content->world.maps)
            if (entry->kind == &SYSTEM_KIND && text_equal(entry->file, map_file))
                diorama->entry = entry;
    if (!diorama->entry) {
        diorama_destroy(diorama);
        return NULL;
    }
    diorama->map = diorama->entry->checked;
    return diorama;
}

void diorama_start(Diorama *diorama, int seed, bool with_colony) {
    diorama->world =
        world_create(&diorama->content->world,
                     (WorldDesc){diorama->entry->name, seed, .hooked = with_colony}, &(Error){0});
    diorama->stage = stage_create(diorama->world, diorama->content->stage);
}

void diorama_destroy(Diorama *diorama) {
    if (!diorama)
        return;
    stage_destroy(diorama->stage);
    world_destroy(diorama->world);
    if (diorama->rom)
        rom_close(diorama->rom);
    memory_free(diorama);
}

void diorama_light(Diorama *diorama, Vec3 point, Vec3 heading) {
    diorama->world->time =
        scout_hour(diorama->world, (Stance){point, vec3_scale(heading, -1)}, SUN_HEIGHT);
    stage_observe(diorama->stage);
}

bool diorama_load(Editor *editor, Diorama *diorama, bool waits) {
    if (waits)
        stage_settle(diorama->stage, shell_quality(editor->shell));
    return stage_stream(diorama->stage, shell_quality(editor->shell)) >= 1 || waits;
}

void diorama_draw(Editor *editor, Diorama *diorama, Renderer *renderer) {
    if (diorama)
        stage_draw(diorama->stage, renderer, shell_quality(editor->shell), 1);
    else
        viewport_clear(renderer);
}

Vec3 diorama_orbit(Vec3 point, double yaw, double pitch) {
    Vec3 up = vec3_unit(point);
    Vec3 back = quat_rotate(quat_around(up, yaw), vec3_tangent(vec3(0, -1, 0), up));
    return vec3_along(vec3_scale(back, cos(pitch)), up, sin(pitch));
}
