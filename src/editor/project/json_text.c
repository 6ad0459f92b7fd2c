#include "editor/project/json_text.h"

#include "base/containers.h"
#include "base/text.h"
#include "editor/project/values.h"
#include "host/json.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST_LINE = 96, MOST_ON_ONE_LINE = 40 };
static const char BLANKS[] = " \t\r\n";

JsonStyle json_style_of(Arena *arena, Span text) {
    JsonStyle style = {"\n", "  "};
    for (size_t i = 1; i + 1 < text.size; i++) {
        if (text.data[i] != '\n')
            continue;
        style.newline = text.data[i - 1] == '\r' ? "\r\n" : "\n";
        size_t indent = strspn(text.data + i + 1, " \t");
        if (indent > 1 || text.data[i + 1] == '\t') {
            style.indent = text_from_span(arena, (Span){text.data + i + 1, indent});
            break;
        }
    }
    return style;
}

static void write_key(Buffer *out, const char *key, const char *colon) {
    if (!key)
        return;
    value_write(out, &(Value){VALUE_TEXT, .text = key}, VALUE_COMPACT);
    buffer_print(out, "%s", colon);
}

// Counts down the values within, and gives up at none.
static int spend(const Value *value, int budget) {
    for (int i = 0; i < value_count(value) && budget > 0; i++)
        budget = spend(value->items[i].value, budget - 1);
    return budget;
}

// With no margin, it is all on one line.
static void write_value(Buffer *out, const Value *value, const JsonStyle *style, Span margin) {
    if (style->write && style->write(style->context, value, out))
        return;
    if (value_count(value) == 0) {
        value_write(out, value, VALUE_COMPACT);
        return;
    }
    size_t start = out->size;
    if (margin.data && margin.size > 0 && spend(value, MOST_ON_ONE_LINE) > 0) {
        write_value(out, value, style, (Span){0});
        if (margin.size + out->size - start <= WIDEST_LINE)
            return;
        out->size = start;
    }
    Buffer inner = {0};
    if (margin.data)
        buffer_print(&inner, "%.*s%s", (int)margin.size, margin.data, style->indent);
    buffer_add(out, value->kind == VALUE_ARRAY ? "[" : "{", 1);
    for (int i = 0; i < value->count; i++) {
        if (margin.data)
            buffer_print(out, "%s%s%s", i ? "," : "", style->newline, inner.data);
        else if (i)
            buffer_print(out, ", ");
        write_key(out, value->items[i].key, ": ");
        write_value(out, value->items[i].value, style, (Span){inner.data, inner.size});
    }
    if (margin.data)
        buffer_print(out, "%s%.*s", style->newline, (int)margin.size, margin.data);
    buffer_add(out, value->kind == VALUE_ARRAY ? "]" : "}", 1);
    buffer_free(&inner);
}

void json_write_styled(Buffer *out, const Value *value, const JsonStyle *style, Span margin) {
    write_value(out, value, style, margin);
}

typedef struct Patch {
    Buffer *out;
    Arena scratch;
    JsonStyle style;
    bool is_minified;
} Patch;

// Where one item of an array or an object is written. An array's has no key before its value.
typedef struct Written {
    const char *start, *value, *end;
} Written;

static const char *skip_text(const char *at) {
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at + 1;
}

static const char *skip_value(const char *at) {
    if (!strchr("\"[{", *at))
        return at + strcspn(at, ",]} \t\r\n");
    int depth = 0;
    do {
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        at = *at == '"' ? skip_text(at) : at + 1;
    } while (depth > 0);
    return at;
}

static Written *find_items(const char *at) {
    Written *items = NULL;
    bool keyed = *at == '{';
    while (*at != ']' && *at != '}') {
        at += 1 + strspn(at + 1, BLANKS);
        Written item = {at, at};
        if (keyed) {
            item.value = strchr(skip_text(at), ':') + 1;
            item.value += strspn(item.value, BLANKS);
        }
        item.end = skip_value(item.value);
        arrput(items, item);
        at = item.end + strspn(item.end, BLANKS);
    }
    return items;
}

// For each item of `before`, its place in the text. Parsing sorts some keys and drops repeats.
static int *place_items(Patch *patch, const Written *written, const Value *before) {
    int *places = ARENA_NEW(&patch->scratch, int, before->count);
    Value *keys = value_new(&patch->scratch, VALUE_OBJECT);
    for (int i = 0; i < array_count(written); i++) {
        if (before->kind == VALUE_ARRAY) {
            places[i] = i;
            continue;
        }
        Span key = {written[i].start, (size_t)(skip_text(written[i].start) - written[i].start)};
        value_add(&patch->scratch, keys, json_parse(&patch->scratch, key, "", &(Error){0})->text,
                  keys);
    }
    return before->kind == VALUE_ARRAY ? places : value_match_items(&patch->scratch, keys, before);
}

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

// The order in which to write the items of `now`: that of the text, unless they have been moved.
static int *order_items(Patch *patch, const int *from, const int *places, int count) {
    int *order = ARENA_NEW(&patch->scratch, int, count), kept = 0, last = -1;
    int(*sorted)[2] = arena_alloc(&patch->scratch, sizeof *sorted * (size_t)count);
    bool moved = false;
    for (int i = 0; i < count; i++) {
        if (from[i] < 0)
            continue;
        moved |= from[i] < last;
        last = from[i];
        sorted[kept][0] = places[from[i]];
        sorted[kept++][1] = i;
    }
    if (!moved)
        qsort(sorted, (size_t)kept, sizeof *sorted, compare_ints);
    for (int i = 0, next = 0; i < count; i++)
        order[i] = from[i] < 0 ? i : sorted[next++][1];
    return order;
}

static void copy(Patch *patch, const char *from, const char *to) {
    buffer_add(patch->out, from, (size_t)(to - from));
}

static void write_fresh(Patch *patch, const Value *value) {
    const Buffer *out = patch->out;
    size_t line = out->size;
    while (!patch->is_minified && line > 0 && out->data[line - 1] != '\n')
        line--;
    Span margin = {out->data + line, strspn(out->data + line, " \t")};
    margin.data = text_from_span(&patch->scratch, margin);
    if (patch->is_minified)
        value_write(patch->out, value, VALUE_COMPACT);
    else
        write_value(patch->out, value, &patch->style, margin);
}

static void write_gap(Patch *patch, const char *open, const Written *written, int place) {
    int count = array_count(written);
    place = place > 0 ? place : count - 1;
    if (place > 0) {
        copy(patch, written[place - 1].end, written[place].start);
        return;
    }
    buffer_print(patch->out, "%s", written->start == open + 1 && !patch->is_minified ? ", " : ",");
    copy(patch, open + 1, written->start);
}

static void patch_value(Patch *patch, const char *at, const Value *before, const Value *now);

static void patch_items(Patch *patch, const char *open, const Value *before, const Value *now) {
    Written *written = find_items(open);
    const int *places = place_items(patch, written, before);
    const int *from = value_match_items(&patch->scratch, before, now);
    const int *order = order_items(patch, from, places, now->count);
    copy(patch, open, written->start);
    for (int i = 0; i < now->count; i++) {
        int index = order[i], old = from[index];
        const ValueItem *item = &now->items[index];
        if (i > 0)
            write_gap(patch, open, written, old >= 0 ? places[old] : 0);
        if (old >= 0) {
            copy(patch, written[places[old]].start, written[places[old]].value);
        } else {
            write_key(patch->out, item->key, patch->is_minified ? ":" : ": ");
            bool renamed =
                item->key && index < before->count && !value_get(now, before->items[index].key);
            old = renamed ? index : -1;
        }
        if (old >= 0)
            patch_value(patch, written[places[old]].value, before->items[old].value, item->value);
        else
            write_fresh(patch, item->value);
    }
    const char *last = arrlast(written).end;
    copy(patch, last, last + strspn(last, BLANKS) + 1);
    arrfree(written);
}

static void patch_value(Patch *patch, const char *at, const Value *before, const Value *now) {
    if (value_same(before, now))
        copy(patch, at, skip_value(at));
    else if (before->kind == now->kind && value_count(before) > 0 && value_count(now) > 0)
        patch_items(patch, at, before, now);
    else
        write_fresh(patch, now);
}

void json_patch(Buffer *out, Span text, const Value *before, const Value *now) {
    Patch patch = {out};
    patch.style = json_style_of(&patch.scratch, text);
    if (before) {
        const char *start = span_without_bom(text).data;
        start += strspn(start, BLANKS);
        const char *end = skip_value(start);
        patch.is_minified = value_count(before) > 0 &&
                            !memchr(start, '\n', (size_t)(end - start)) && !strstr(start, "\": ");
        copy(&patch, text.data, start);
        patch_value(&patch, start, before, now);
        copy(&patch, end, text.data + text.size);
    } else {
        write_value(out, now, &patch.style, span_of_text(""));
        buffer_add(out, "\n", 1);
    }
    arena_free(&patch.scratch);
}
