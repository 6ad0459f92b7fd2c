#include "world/blocks/files/names.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static int compare_keys(const Name *a, const char *text, int number) {
    return a->number != number ? (a->number < number ? -1 : 1) : strcmp(a->text, text);
}

static int compare_names(const void *first, const void *second) {
    const Name *a = first, *b = second;
    int order = compare_keys(a, b->text, b->number);
    return order ? order : a->index - b->index;
}

void names_sort(NameTable *table) {
    if (table->count)
        qsort(table->items, (size_t)table->count, sizeof(Name), compare_names);
}

static int names_search(const NameTable *table, const char *text, int number) {
    int low = 0, high = table->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (compare_keys(&table->items[middle], text, number) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < table->count && compare_keys(&table->items[low], text, number) == 0;
    return found ? table->items[low].index : NONE;
}

int content_texture(const BlockContent *content, const char *key) {
    return names_search(&content->index->textures, key, 0);
}

int content_block_by_id(const BlockContent *content, int id) {
    return names_search(&content->index->block_ids, "", id);
}

int content_block_by_key(const BlockContent *content, const char *key) {
    return names_search(&content->index->block_keys, key, 0);
}

int content_npc_by_key(const BlockContent *content, const char *key) {
    return names_search(&content->index->npc_keys, key, 0);
}

int content_thing(const BlockContent *content, const char *id) {
    int thing = names_search(&content->index->things, id, 0);
    return thing != NONE ? thing : names_search(&content->index->item_keys, id, 0);
}

int content_faction(const BlockContent *content, const char *id) {
    for (int i = 0; i < content->factions.count; i++)
        if (text_equal(content->factions.items[i].id, id))
            return i;
    return NONE;
}

int names_add_faction(BlockContent *content, const char *id) {
    int known = content_faction(content, id);
    if (known != NONE || content->factions.count == BLOCKS_MAX_FACTIONS)
        return known;
    content->factions.items[content->factions.count] = (Faction){id, id};
    return content->factions.count++;
}

// The keys of an inventory are numbers written as text.
static int by_key_or_id(const NameTable *keys, const NameTable *ids, const Value *name) {
    double number = name->kind == VALUE_NUMBER ? name->number : NAN;
    if (name->kind == VALUE_TEXT) {
        int index = names_search(keys, name->text, 0);
        if (index != NONE)
            return index;
        char *end;
        number = strtod(name->text, &end);
        number = *end ? NAN : number;
    }
    return fabs(number) <= 1e9 ? names_search(ids, "", (int)number) : NONE;
}

int names_find(const BlockContent *content, const char *catalogue, const Value *name) {
    const BlockIndex *index = content->index;
    if (text_equal(catalogue, "blocks"))
        return by_key_or_id(&index->block_keys, &index->block_ids, name);
    if (text_equal(catalogue, "npcs"))
        return by_key_or_id(&index->npc_keys, &index->npc_ids, name);
    if (name->kind != VALUE_TEXT)
        return NONE;
    return text_equal(catalogue, "textures") ? content_texture(content, name->text)
           : text_equal(catalogue, "things") ? content_thing(content, name->text)
                                             : content_faction(content, name->text);
}
