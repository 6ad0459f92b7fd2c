// Reads the config modules in two passes, since records refer to each other: first every name, and
// then every record.
#include "world/blocks/files/files.h"

#include "base/text.h"
#include "rom/images.h"
#include "rom/module.h"
#include "world/blocks/files/names.h"

#include <string.h>

// An image that is not where its url says is sought in every folder, which is slow.
enum { MOST_IMAGES_SOUGHT = 200 };

static const char *const HOTKEY_BLOCKS[BLOCK_HOTKEYS] = {"STONE", "GRASS", "WOOD",
                                                         "GOLD",  "DOOR",  "SAND"};

typedef struct Module {
    const char *file;
    const Value *value; // NULL if there is none that can be used
    int count;
} Module;

static Module open_module(Reader *reader, const char *name, ValueKind kind) {
    Rom *rom = reader->content->rom;
    const char *file = module_file(rom, name);
    Module module = {file ? rom_context(rom, file).file : rom->path, module_read(rom, name)};
    reader_open(reader, module.file);
    if (!module.value)
        return module;
    if (module.value->kind != kind)
        reader_error(reader, "must give %s, not %s", value_kind_name(kind),
                     value_kind_name(module.value->kind));
    else if (module.value->count > BLOCKS_MAX_TYPES)
        reader_error(reader, "has %d records, past the limit of %d", module.value->count,
                     BLOCKS_MAX_TYPES);
    else
        return (Module){module.file, module.value, module.value->count};
    return (Module){module.file};
}

static NameTable new_table(Reader *reader, int room) {
    return (NameTable){ARENA_NEW(reader->arena, Name, room)};
}

static void enter(NameTable *table, const char *text, int number, int index) {
    table->items[table->count++] = (Name){text, number, index};
}

// Lets schema tables refer to a list whose records hold their names at `offset`.
static void declare(Rom *rom, const char *name, const void *records, int count, size_t size,
                    size_t offset) {
    Catalogue catalogue = {name, {ARENA_NEW(&rom->arena, const char *, count), count}};
    for (int i = 0; i < count; i++)
        memcpy(&catalogue.ids.items[i], (const char *)records + size * (size_t)i + offset,
               sizeof(const char *));
    arrput(rom->catalogues, catalogue);
}

#define DECLARE(rom, name, list, Type, member) \
    declare(rom, name, (list).items, (list).count, sizeof(Type), offsetof(Type, member))

static int find_image(Reader *reader, const char *url, int *sought) {
    Package *package = reader->content->rom->package;
    url += text_starts_with(url, "./") ? 2 : url[0] == '/';
    url += text_starts_with(url, "data/") ? strlen("data/") : 0;
    int file = rom_find_image(reader->content->rom, url);
    if (file >= 0 || !url[0] || (*sought)++ >= MOST_IMAGES_SOUGHT)
        return file;
    const char *ending = text_format(&reader->scratch, "/%s", url);
    for (int i = 0; i < package_count(package); i++)
        if (text_ends_with(package_name(package, i), ending))
            return i;
    return NONE;
}

static const SchemaField TEXTURE_FIELDS[] = {
    {FIELD(BlockTexture, key, TEXT), .help = "What records call it."},
    {FIELD(BlockTexture, url, TEXT), .help = "Its file in the ROM."},
};
const Schema TEXTURE_SCHEMA = SCHEMA_OF(BlockTexture, TEXTURE_FIELDS);

// The file's own name, however its url spelt it, and the part of a drawing that was asked for.
static const char *link_to(Reader *reader, const BlockTexture *texture) {
    const char *file = package_name(reader->content->rom->package, texture->file);
    const char *part = strrchr(texture->url, '#');
    return part && !strchr(file, '#') ? text_format(reader->arena, "%s%s", file, part) : file;
}

static void read_textures(Reader *reader, BlockContent *content) {
    Module module = open_module(reader, "textures", VALUE_ARRAY);
    content->textures.items = ARENA_NEW(reader->arena, BlockTexture, module.count);
    content->textures.count = module.count;
    NameTable *keys = &content->index->textures;
    *keys = new_table(reader, module.count);
    int sought = 0;
    content->empty_hand_file = find_image(reader, "images/empty-hand.png", &sought);
    for (int i = 0; i < module.count; i++) {
        BlockTexture *texture = &content->textures.items[i];
        const Value *record = module.value->items[i].value;
        reader_record(reader, &TEXTURE_SCHEMA, record->kind == VALUE_NULL ? NULL : record,
                      reader_path(reader, "", i), texture);
        texture->file = find_image(reader, texture->url, &sought);
        if (texture->file == NONE)
            reader_gripe(reader, "images are missing, and are drawn plain",
                         texture->url[0] ? texture->url : texture->key);
        else
            texture->url = link_to(reader, texture);
        enter(keys, texture->key, 0, i);
    }
    names_sort(keys);
    // Of textures with one key, the last counts.
    for (int i = keys->count - 2; i >= 0; i--)
        if (text_equal(keys->items[i].text, keys->items[i + 1].text))
            keys->items[i].index = keys->items[i + 1].index;
    DECLARE(content->rom, "textures", content->textures, BlockTexture, key);
}

// Records that give no number get ones that no other has.
static int *number_records(Reader *reader, Module module, NameTable *keys, NameTable *ids) {
    static const SchemaField ID_FIELD = {"id", .type = SCHEMA_INT, WITHIN(-1e9, 1e9)};
    int *numbers = ARENA_NEW(&reader->scratch, int, module.count), highest = 0;
    *keys = new_table(reader, module.count);
    *ids = new_table(reader, module.count);
    SchemaContext context = {reader->arena, NULL, reader->problems, module.file};
    for (int i = 0; i < module.count; i++) {
        const ValueItem *record = &module.value->items[i];
        const Value *id = value_as_number(&reader->scratch, value_given(record->value, "id"));
        if (id)
            schema_read_field(&context, &ID_FIELD, id,
                              text_format(&reader->scratch, "%s.id", record->key), &numbers[i]);
        highest = int_max(highest, numbers[i]);
    }
    for (int i = 0; i < module.count; i++) {
        if (!value_given(module.value->items[i].value, "id"))
            numbers[i] = ++highest;
        enter(keys, module.value->items[i].key, 0, i);
        enter(ids, "", numbers[i], i);
    }
    names_sort(keys);
    names_sort(ids);
    for (int i = 1; i < ids->count; i++)
        if (ids->items[i].number == ids->items[i - 1].number)
            reader_gripe(reader, "ids are taken by an earlier record, which maps will get",
                         module.value->items[ids->items[i].index].key);
    return numbers;
}

static void name_items(Reader *reader, Module module, BlockContent *content) {
    content->items.items = ARENA_NEW(reader->arena, ItemType, module.count);
    content->items.count = module.count;
    content->index->item_keys = new_table(reader, module.count);
    for (int i = 0; i < module.count; i++) {
        const ValueItem *record = &module.value->items[i];
        const Value *id = value_get(record->value, "id");
        content->items.items[i] = (ItemType){record->key, i};
        const char *text = !id                      ? record->key
                           : id->kind == VALUE_TEXT ? id->text
                           : id->kind == VALUE_NUMBER
                               ? text_format(reader->arena, "%.15g", id->number)
                               : record->key;
        content->things.items[i] = (Thing){text, .item = i, .block = NONE};
        enter(&content->index->item_keys, record->key, 0, i);
    }
    names_sort(&content->index->item_keys);
    DECLARE(content->rom, "items", content->items, ItemType, key);
}

static void name_blocks(Reader *reader, Module module, BlockContent *content) {
    content->blocks.items = ARENA_NEW(reader->arena, BlockType, module.count);
    content->blocks.count = module.count;
    int *ids =
        number_records(reader, module, &content->index->block_keys, &content->index->block_ids);
    for (int i = 0; i < module.count; i++) {
        const char *key = module.value->items[i].key;
        int thing = content->items.count + i;
        content->blocks.items[i] = (BlockType){key, .id = ids[i], .thing = thing};
        content->things.items[thing] = (Thing){key, .item = NONE, .block = i};
    }
    DECLARE(content->rom, "blocks", content->blocks, BlockType, key);
}

// Saves know things by id, so one whose id is taken gets another.
static void name_things(Reader *reader, BlockContent *content) {
    NameTable *ids = &content->index->things;
    *ids = new_table(reader, content->things.count);
    for (int i = 0; i < content->things.count; i++)
        enter(ids, content->things.items[i].id, 0, i);
    names_sort(ids);
    for (int i = ids->count - 1; i > 0; i--) {
        Thing *thing = &content->things.items[ids->items[i].index];
        if (text_equal(thing->id, ids->items[i - 1].text))
            ids->items[i].text = thing->id =
                thing->item == NONE
                    ? text_format(reader->arena, "block:%s", thing->id)
                    : text_format(reader->arena, "item:%s", content->items.items[thing->item].key);
    }
    names_sort(ids);
    DECLARE(content->rom, "things", content->things, Thing, id);
}

static void put_out_of_hand(BlockContent *content, Module items, int thing) {
    if (thing == NONE || thing >= items.count)
        return;
    const ItemType *item = &content->items.items[thing];
    bool has_a_use = content->things.items[thing].is_weapon || item->consumable || item->scripted;
    if (!has_a_use && !value_given(items.value->items[thing].value, "selectable"))
        content->things.items[thing].selectable = false;
}

static void read_things(Reader *reader, BlockContent *content) {
    Module items = open_module(reader, "items", VALUE_OBJECT);
    Module blocks = open_module(reader, "blocks", VALUE_OBJECT);
    content->things.count = items.count + blocks.count;
    content->things.items = ARENA_NEW(reader->arena, Thing, content->things.count);
    name_items(reader, items, content);
    name_blocks(reader, blocks, content);
    name_things(reader, content);
    for (int i = 0; i < blocks.count; i++) {
        BlockType *type = &content->blocks.items[i];
        block_type_read(reader, blocks.value->items[i].value, type,
                        &content->things.items[type->thing]);
        content->has_hazards |= type->touch_damage > 0;
    }
    reader_open(reader, items.file);
    for (int i = 0; i < items.count; i++)
        item_type_read(reader, items.value->items[i].value, &content->items.items[i],
                       &content->things.items[i]);

    list_each (type, content->blocks)
        put_out_of_hand(content, items, type->key_item);
    list_each (thing, content->things)
        if (thing->is_weapon)
            put_out_of_hand(content, items, thing->weapon.ammo);
    for (int i = 0; i < BLOCK_HOTKEYS; i++) {
        int type = content_block_by_key(content, HOTKEY_BLOCKS[i]);
        content->hotkeys[i] = type == NONE ? NONE : content->blocks.items[type].thing;
    }
    list_each (item, content->items)
        if (item->slot)
            content->hotkeys[item->slot - 1] = item->thing;
}

static void read_npcs(Reader *reader, BlockContent *content) {
    Module module = open_module(reader, "npcs", VALUE_OBJECT);
    content->npcs.items = ARENA_NEW(reader->arena, NpcType, module.count);
    content->npcs.count = module.count;
    int *ids = number_records(reader, module, &content->index->npc_keys, &content->index->npc_ids);
    content->widest_hit_radius = ACTOR_HIT_RADIUS;
    for (int i = 0; i < module.count; i++) {
        NpcType *type = &content->npcs.items[i];
        *type = (NpcType){module.value->items[i].key, .id = ids[i]};
        npc_type_read(reader, module.value->items[i].value, type);
        content->widest_hit_radius = maths_max(content->widest_hit_radius, type->hit_radius);
    }
    DECLARE(content->rom, "npcs", content->npcs, NpcType, key);
}

static void check_entry(Reader *reader, const WorldContent *world, const Trigger *trigger) {
    const MapEntry *map = maps_require(world->rom, &world->maps, trigger->exit, &(Error){0});
    if (!map || map->kind != &BLOCKS_KIND)
        return;
    list_each (entry, ((const Level *)map->checked)->entries)
        if (text_equal(entry->id, trigger->entry))
            return;
    reader_error(reader, "a trigger leads to the entry \"%s\", which %s does not have",
                 trigger->entry, map->file);
}

static void read_levels(Reader *reader, WorldContent *world) {
    list_each (map, world->maps) {
        if (map->kind != &BLOCKS_KIND)
            continue;
        reader_open(reader, rom_context(world->rom, map->file).file);
        map->checked = level_read(reader, map->value, &world->maps);
    }
    list_each (map, world->maps) {
        if (map->kind != &BLOCKS_KIND)
            continue;
        reader_open(reader, rom_context(world->rom, map->file).file);
        list_each (trigger, ((const Level *)map->checked)->triggers)
            if (trigger->exit[0] && trigger->entry[0])
                check_entry(reader, world, trigger);
    }
}

void block_content_read(WorldContent *world) {
    Rom *rom = world->rom;
    BlockContent *content = ARENA_NEW(&rom->arena, BlockContent, 1);
    *content = (BlockContent){rom, .index = ARENA_NEW(&rom->arena, BlockIndex, 1)};
    world->blocks = content;
    Reader reader = {content, &rom->arena, &rom->problems, content};
    rules_read(&reader, open_module(&reader, "config", VALUE_OBJECT).value, content);
    Module factions = open_module(&reader, "factions", VALUE_OBJECT);
    factions_declare(&reader, factions.value, content);
    read_textures(&reader, content);
    read_things(&reader, content);
    read_npcs(&reader, content);
    read_levels(&reader, world);
    reader_open(&reader, factions.file);
    factions_relate(&reader, factions.value, content);
    declare(rom, "factions", content->factions.items, content->declared_factions, sizeof(Faction),
            0);
    DECLARE(rom, "sides", content->factions, Faction, id);
    reader_close(&reader);
}
