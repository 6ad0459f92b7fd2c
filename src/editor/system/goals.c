#include "editor/system/goals.h"

#include "base/value_plain.h"
#include "editor/content/types.h"

#include <string.h>

bool goal_is_idle(const Value *goal, const char *field) {
    static const struct {
        const char *field, *kinds;
    } USES[] = {
        {"share", "reach orbit"},       {"place", "orbit enter land loot"},
        {"goods", "deliver"},           {"units", "deliver"},
        {"raiders", "bounty salvage"},  {"picks", "bounty salvage"},
        {"distance", "bounty salvage"},
    };
    if (text_equal(field, "material"))
        return goal_is_idle(goal, "goods") ||
               !text_equal(value_text_at(goal, "goods", ""), "named");
    EACH_OF (use, &USES[0], COUNT_OF(USES))
        if (text_equal(use->field, field))
            return !strstr(use->kinds, value_text_at(goal, "kind", ""));
    return false;
}

// The first key of an object, or NULL.
static Value *first_name(Arena *arena, const Value *records) {
    return value_count(records) > 0 && records->kind == VALUE_OBJECT
               ? value_text(arena, records->items[0].key)
               : NULL;
}

// What it has no use for goes, and what it cannot do without is filled in.
static const Value *fit(Editor *editor, const Value *goal) {
    Arena *arena = editor->arena;
    for (int i = value_count(goal) - 1; i >= 0; i--)
        if (goal_is_idle(goal, goal->items[i].key))
            goal = value_with_item(arena, goal, i, NULL);
    const Value *battle = project_value(editor->project, content_type_named("battle")->file),
                *materials = project_value(editor->project, content_type_named("materials")->file),
                *raider = first_name(arena, value_get(battle, "raiders"));
    if (raider && !goal_is_idle(goal, "raiders") && !value_get(goal, "raiders"))
        goal = value_with(arena, goal, "raiders",
                          value_with_item(arena, value_new(arena, VALUE_ARRAY), 0, raider));
    if (!goal_is_idle(goal, "material") && !value_get(goal, "material"))
        goal = value_with(arena, goal, "material", first_name(arena, materials));
    return goal;
}

const Value *goals_amend(Editor *editor, const char *path, const Value *before, const Value *now) {
    if (!text_ends_with(path, "].kind") && !text_ends_with(path, "].goods"))
        return now;
    const Value *goals = value_get(now, "goals"), *old = value_get(before, "goals");
    for (int i = 0; i < int_min(value_count(goals), value_count(old)); i++)
        if (goals->items[i].value != old->items[i].value)
            goals = value_with_item(editor->arena, goals, i, fit(editor, goals->items[i].value));
    return value_with(editor->arena, now, "goals", goals);
}
