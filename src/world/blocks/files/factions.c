// config/factions.js
#include "world/blocks/files/files.h"

#include "base/text.h"
#include "world/blocks/files/names.h"

#include <string.h>

static const SchemaField FACTION_FIELDS[] = {
    {FIELD(Faction, id, TEXT), .help = "What NPCs and relations call it. Its key if absent."},
    {FIELD(Faction, name, TEXT), .help = "For the player."},
};
const Schema FACTION_SCHEMA = SCHEMA_OF(Faction, FACTION_FIELDS);

static const char *const RELATION_NAMES[] = {"friendly", "neutral", "hostile"};

// NULL, after an error, for one that is not an object.
static const Value *table_of(Reader *reader, const Value *parent, const char *key) {
    const Value *table = value_given(parent, key);
    if (table && table->kind != VALUE_OBJECT)
        reader_error(reader, "%s must be %s, not %s", key, value_kind_name(VALUE_OBJECT),
                     value_kind_name(table->kind));
    return table && table->kind == VALUE_OBJECT ? table : NULL;
}

// FACTION_ORDER only sorts them.
static void put_in_order(BlockContent *content, const Value *order) {
    Faction *factions = content->factions.items;
    int placed = 0;
    for (int i = 0; order && order->kind == VALUE_ARRAY && i < order->count; i++) {
        int at = names_find(content, "factions", order->items[i].value);
        if (at < placed)
            continue;
        Faction moved = factions[at];
        memmove(factions + placed + 1, factions + placed, sizeof moved * (size_t)(at - placed));
        factions[placed++] = moved;
    }
}

void factions_declare(Reader *reader, const Value *module, BlockContent *content) {
    content->factions.items = ARENA_NEW(reader->arena, Faction, BLOCKS_MAX_FACTIONS);
    const Value *table = table_of(reader, module, "FACTIONS");
    int count = table ? table->count : 0, best_claim = 0;
    const char *player = "player";
    if (count > BLOCKS_MAX_FACTIONS / 2) {
        reader_error(reader, "has %d factions, past the limit of %d", count,
                     BLOCKS_MAX_FACTIONS / 2);
        count = 0;
    }
    for (int i = 0; i < count; i++) {
        const char *key = table->items[i].key;
        Faction faction;
        reader_record(reader, &FACTION_SCHEMA, table->items[i].value, key, &faction);
        faction.id = faction.id[0] ? faction.id : key;
        Faction *added = &content->factions.items[names_add_faction(content, faction.id)];
        added->name = faction.name[0] ? faction.name : faction.id;
        int claim = text_equal(key, "PLAYER") ? 3 : text_equal(key, "player") ? 2 : 1;
        if (claim > best_claim) {
            best_claim = claim;
            player = faction.id;
        }
    }
    put_in_order(content, value_get(module, "FACTION_ORDER"));
    content->declared_factions = content->factions.count;
    content->player_faction = names_add_faction(content, player);
    names_add_faction(content, "neutral");
}

static void read_row(Reader *reader, const BlockContent *content, const Value *row,
                     uint8_t *relations) {
    for (int i = 0; row && i < row->count; i++) {
        const Value *given = row->items[i].value;
        int to = content_faction(content, row->items[i].key), relation = NONE;
        for (int k = 0; k < COUNT_OF(RELATION_NAMES); k++)
            if (given->kind == VALUE_TEXT && text_equal(given->text, RELATION_NAMES[k]))
                relation = k;
        if (relation == NONE)
            reader_gripe(reader,
                         "relations are not friendly, neutral or hostile, so count as hostile",
                         row->items[i].key);
        else if (to != NONE)
            relations[to] = (uint8_t)relation;
    }
}

void factions_relate(Reader *reader, const Value *module, BlockContent *content) {
    int count = content->factions.count, neutral = content_faction(content, "neutral");
    uint8_t *relations = ARENA_NEW(reader->arena, uint8_t, count * count);
    const Value *table = table_of(reader, module, "FACTION_RELATIONS");
    if (module && !table)
        reader_gripe(reader, "exports are missing, so every faction is hostile to the rest",
                     "FACTION_RELATIONS");
    for (int from = 0; from < count; from++) {
        uint8_t *row = relations + from * count;
        // Missing means hostile, but a ROM with no factions at all means no harm by "neutral".
        for (int to = 0; to < count; to++)
            row[to] =
                !module && (from == neutral || to == neutral) ? RELATION_NEUTRAL : RELATION_HOSTILE;
        read_row(reader, content, table_of(reader, table, content->factions.items[from].id), row);
        row[from] = RELATION_FRIENDLY;
    }
    content->relations = relations;
}
