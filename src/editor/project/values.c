#include "editor/project/values.h"

#include "base/containers.h"
#include "base/maths.h"
#include "base/text.h"
#include "rom/module.h"

#include <stdlib.h>
#include <string.h>

// Arrays that differ by a longer run than this are matched place by place.
enum { LONGEST_RUN = 48 };

int value_count(const Value *value) {
    return value && (value->kind == VALUE_ARRAY || value->kind == VALUE_OBJECT) ? value->count : 0;
}

bool value_same(const Value *a, const Value *b) {
    if (a == b)
        return true;
    if (!a || !b || a->kind != b->kind || value_count(a) != value_count(b))
        return false;
    for (int i = 0; i < value_count(a); i++)
        if ((a->kind == VALUE_OBJECT && !text_equal(a->items[i].key, b->items[i].key)) ||
            !value_same(a->items[i].value, b->items[i].value))
            return false;
    return a->kind == VALUE_BOOL     ? a->boolean == b->boolean
           : a->kind == VALUE_NUMBER ? a->number == b->number
                                     : a->kind != VALUE_TEXT || text_equal(a->text, b->text);
}

int value_index(const Value *object, const char *key) {
    for (int i = 0; object && object->kind == VALUE_OBJECT && i < object->count; i++)
        if (text_equal(object->items[i].key, key))
            return i;
    return -1;
}

const Value *value_with_key(Arena *arena, const Value *object, const char *key, const char *to) {
    int index = value_index(object, key);
    if (index < 0)
        return object;
    const Value *copy = value_with_item(arena, object, index, object->items[index].value);
    copy->items[index].key = text_copy(arena, to);
    return copy;
}

int value_follow(const Value *value, const char *path) {
    const char *at = path;
    while (value_count(value) > 0) {
        const Value *next = NULL;
        char *end = NULL;
        if (value->kind == VALUE_ARRAY && *at == '[') {
            long index = strtol(at + 1, &end, 10);
            next = *end++ == ']' && index >= 0 && index < value->count ? value->items[index].value
                                                                       : NULL;
        }
        const char *key = at + (*at == '.'), *after = end;
        for (int i = 0; value->kind == VALUE_OBJECT && i < value->count && !next; i++) {
            if (!text_starts_with(key, value->items[i].key))
                continue;
            after = key + strlen(value->items[i].key);
            next = strchr(".[ :,", *after) ? value->items[i].value : NULL;
        }
        if (!next)
            break;
        value = next;
        at = after;
    }
    return (int)(at - path);
}

static void match_keys(const Value *before, const Value *now, int *from) {
    struct {
        const char *key;
        int value;
    } *places = NULL;
    shdefault(places, -1);
    for (int i = 0; i < before->count; i++)
        shput(places, before->items[i].key, i);
    for (int i = 0; i < now->count; i++)
        from[i] = shget(places, now->items[i].key);
    shfree(places);
}

// How many items to pass over in each before they agree again. One of each, if they never do.
static void find_agreement(const ValueItem *before, int before_count, const ValueItem *now,
                           int now_count, int *dropped, int *added) {
    for (int run = 0; run <= LONGEST_RUN; run++)
        for (*dropped = int_min(run, before_count - 1); *dropped >= 0; --*dropped)
            if ((*added = run - *dropped) < now_count &&
                value_same(before[*dropped].value, now[*added].value))
                return;
    *dropped = *added = 1;
}

static void match_places(const Value *before, const Value *now, int *from) {
    int old_end = before->count, new_end = now->count, old_at = 0, new_at = 0;
    while (old_at < old_end && new_at < new_end &&
           value_same(before->items[old_at].value, now->items[new_at].value))
        from[new_at++] = old_at++;
    while (old_at < old_end && new_at < new_end &&
           value_same(before->items[old_end - 1].value, now->items[new_end - 1].value))
        from[--new_end] = --old_end;
    while (new_at < new_end) {
        int dropped = 0, added = 1;
        if (old_at < old_end)
            find_agreement(before->items + old_at, old_end - old_at, now->items + new_at,
                           new_end - new_at, &dropped, &added);
        if (dropped + added == 0)
            dropped = added = 1;
        for (int i = 0; i < added; i++)
            from[new_at++] = i < dropped ? old_at + i : -1;
        old_at += dropped;
    }
}

int *value_match_items(Arena *arena, const Value *before, const Value *now) {
    int *from = ARENA_NEW(arena, int, now->count);
    (now->kind == VALUE_OBJECT ? match_keys : match_places)(before, now, from);
    return from;
}

bool value_is_function(const Value *value) {
    return value_get(value, MODULE_FUNCTION) != NULL;
}

bool value_holds_function(const Value *value) {
    for (int i = 0; i < value_count(value); i++)
        if (value_holds_function(value->items[i].value))
            return true;
    return value_is_function(value);
}

const Value *value_function(Arena *arena, const char *name, const char *source, const char *fault) {
    Value *function = value_new(arena, VALUE_OBJECT);
    value_add_text(arena, function, MODULE_FUNCTION, name);
    value_add_text(arena, function, "source", source);
    if (fault)
        value_add_text(arena, function, "fault", fault);
    return function;
}
