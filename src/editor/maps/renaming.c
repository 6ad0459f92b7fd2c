// Keeps triggers pointing at the entries, goals and triggers that they name when those are renamed.
#include "editor/maps/easel.h"

#include <string.h>
#include <strings.h>

typedef struct Renaming {
    Arena *arena;
    const char *from, *to;
    const char *exit; // only triggers that lead to this map count; may be NULL
} Renaming;

// Of a name, or a list of them.
static const Value *renamed(const Renaming *renaming, const Value *value) {
    for (int i = 0; value && value->kind == VALUE_ARRAY && i < value->count; i++) {
        const Value *item = renamed(renaming, value->items[i].value);
        if (item != value->items[i].value)
            value = value_with_item(renaming->arena, value, i, item);
    }
    return value && value->kind == VALUE_TEXT && text_equal(value->text, renaming->from)
               ? value_text(renaming->arena, renaming->to)
               : value;
}

static const Value *rename_in_triggers(const Renaming *renaming, const Value *map,
                                       const char *field) {
    Arena *arena = renaming->arena;
    const Value *before = value_get(map, "triggers"), *triggers = before;
    for (int i = 0; i < value_count(triggers); i++) {
        const Value *trigger = triggers->items[i].value, *old = value_get(trigger, field),
                    *now = renamed(renaming, old);
        if (now != old && (!renaming->exit ||
                           strcasecmp(value_text_at(trigger, "exit", ""), renaming->exit) == 0))
            triggers = value_with_item(arena, triggers, i, value_with(arena, trigger, field, now));
    }
    return triggers == before ? map : value_with(arena, map, "triggers", triggers);
}

static void rename_in_exits(Easel *easel, Renaming renaming) {
    Project *project = easel->editor->project;
    const char **files = NULL;
    renaming.exit = map_list_name(easel->editor, easel->file);
    easel_set_value(easel, rename_in_triggers(&renaming, easel->sheet->value, "entry"));
    project_list(project, "maps/", ".json", &files);
    array_each (file, files) {
        // A map is slow to parse, so it must at least have the name in it.
        if (text_equal(*file, easel->file) ||
            !strstr(project_bytes(project, *file).data, renaming.from))
            continue;
        const Value *map = project_value(project, *file),
                    *now = rename_in_triggers(&renaming, map, "entry");
        if (now != map)
            project_set_value(project, *file, now);
    }
    arrfree(files);
}

void renaming_entry(Easel *easel, const Mark *mark, const char *typed) {
    Arena *arena = easel->editor->arena;
    Renaming renaming = {arena, text_copy(arena, mark->name), text_copy(arena, typed)};
    array_each (other, easel->marks)
        if (other->id.kind == MARK_ENTRY && text_equal(other->name, typed)) {
            if (other != mark)
                editor_refuse(easel->editor, "This map already has an entry called %s.", typed);
            return;
        }
    const Value *map = mark_set(arena, easel->sheet->value, mark, mark->record, &easel->selected);
    map = value_with(arena, map, "entries",
                     value_with_key(arena, value_get(map, "entries"), renaming.from, renaming.to));
    project_begin(easel->editor->project, "Rename an entry", NULL);
    easel_set_value(easel, rename_in_triggers(&renaming, map, "teleport"));
    rename_in_exits(easel, renaming);
}

static int count_with_id(const Value *list, const char *id) {
    int count = 0;
    for (int i = 0; i < value_count(list); i++)
        count += text_equal(value_text_at(list->items[i].value, "id", ""), id);
    return count;
}

// An id may pass through another's as it is typed, and must not then take what names that one.
static const Value *follow_id(Arena *arena, const Value *before, const Value *map, const char *list,
                              const char *field) {
    const Value *old = value_get(before, list), *now = value_get(map, list);
    for (int i = 0; value_count(old) == value_count(now) && i < value_count(now); i++) {
        Renaming renaming = {arena, value_text_at(old->items[i].value, "id", ""),
                             value_text_at(now->items[i].value, "id", "")};
        if (renaming.from[0] && renaming.to[0] && !text_equal(renaming.from, renaming.to) &&
            !count_with_id(now, renaming.from) && !count_with_id(old, renaming.to))
            return rename_in_triggers(&renaming, map, field);
    }
    return map;
}

void renaming_follow_ids(Easel *easel, const Value *before) {
    static const char *const NAMERS[][2] = {
        {"goals", "goal"}, {"triggers", "after"}, {"triggers", "fire"}};
    const Value *map = easel->sheet->value;
    for (int i = 0; i < COUNT_OF(NAMERS); i++)
        map = follow_id(easel->editor->arena, before, map, NAMERS[i][0], NAMERS[i][1]);
    easel_set_value(easel, map);
}
