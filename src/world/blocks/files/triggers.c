// A map's triggers, as they are written.
#include "world/blocks/files/files.h"

#include "base/text.h"

#include <string.h>

typedef LIST(const char *) TextList;
typedef LIST(Vec3) PlaceList;

typedef struct WrittenTrigger {
    Trigger trigger;
    Vec3 from, to;
    const char *goal, *teleport;
    TextList after, fire;
    PlaceList open, close;
    ValueList boxes, spawn, items;
} WrittenTrigger;

static const char *const CAUSE_NAMES[] = {"enter",  "use",   "break",  "death",
                                          "pickup", "start", "signal", NULL};
static const char *const ENDING_NAMES[] = {"", "won", "lost", NULL};

#define TRIGGER(member, kind) NAMED(#member, WrittenTrigger, trigger.member, kind)

static const SchemaField TRIGGER_FIELDS[] = {
    {TRIGGER(id, TEXT), .help = "What other triggers, scripts and saves call it."},
    {TRIGGER(on, CHOICE), .choices = CAUSE_NAMES, .help = "What sets it off."},
    {FIELD(WrittenTrigger, from, VEC3), ANYWHERE, .help = "One corner cell of its box."},
    {FIELD(WrittenTrigger, to, VEC3), ANYWHERE, .help = "The opposite one. The same if absent."},
    {TRIGGER(tag, TEXT), .help = "The group whose deaths it waits for. Every enemy if absent."},
    {REFERS("item", WrittenTrigger, trigger.item, "things"),
     .help = "Whose picking up it waits for."},
    {REFERS("needs", WrittenTrigger, trigger.needs, "things"),
     .help = "The player must have this."},
    {FIELD(WrittenTrigger, after, TEXT), LISTED, .help = "These triggers must have fired."},
    {TRIGGER(otherwise, TEXT), .help = "Said when either is not so."},
    {TRIGGER(hint, TEXT), .help = "Shown while the crosshair is on it."},
    {TRIGGER(once, BOOL), DEFAULT(true),
     .help = "If absent, true for all but exits and teleports."},
    {TRIGGER(delay, INT), ANY_TICKS, .help = "Ticks until it acts."},
    {TRIGGER(message, TEXT), .help = "Said to the player, or the words of the ending."},
    {TRIGGER(sound, TEXT), .help = "Told as the detail of the event \"sound\"."},
    {TRIGGER(secret, BOOL), .help = "It counts as a secret found."},
    {FIELD(WrittenTrigger, goal, TEXT), .help = "The goal that it completes."},
    {FIELD(WrittenTrigger, open, VEC3), LISTED, ANYWHERE, .help = "A cell of each door to open."},
    {FIELD(WrittenTrigger, close, VEC3), LISTED, ANYWHERE, .help = "A cell of each door to shut."},
    {FIELD(WrittenTrigger, boxes, VALUE), OUTLINE(RECORD, LISTED, .record = &BLOCK_BOX_SCHEMA),
     LISTED, .help = "Blocks to lay or clear."},
    {FIELD(WrittenTrigger, spawn, VALUE), OUTLINE(RECORD, LISTED, .record = &PLACING_SCHEMA),
     LISTED, .help = "Creatures to add."},
    {FIELD(WrittenTrigger, items, VALUE), OUTLINE(RECORD, LISTED, .record = &LOOT_SCHEMA), LISTED,
     .help = "Things to leave lying."},
    {STACKS("give", WrittenTrigger, trigger.give, "things"), .help = "Things for the player."},
    {TRIGGER(damage, NUMBER), WITHIN(0, 1e9), .help = "Done to the player."},
    {FIELD(WrittenTrigger, teleport, TEXT), .help = "The entry of this map to move the player to."},
    {FIELD(WrittenTrigger, fire, TEXT), LISTED, .help = "Other triggers to set off."},
    {TRIGGER(exit, TEXT), .refers = "maps", .help = "The map to leave for."},
    {TRIGGER(entry, TEXT), .help = "Where to arrive there."},
    {TRIGGER(round, BOOL), DEFAULT(false),
     .help = "The exit starts a round, as in an arcade, which ends back here."},
    {TRIGGER(end, CHOICE), .choices = ENDING_NAMES, .help = "Ends the game."},
};
const Schema TRIGGER_SCHEMA = SCHEMA_OF(WrittenTrigger, TRIGGER_FIELDS);

// A list of records that each start with their id.
typedef struct Named {
    const char *what;
    const void *records;
    int count;
    size_t size;
} Named;

#define NAMED_IN(what, list) ((Named){what, (list).items, (list).count, sizeof *(list).items})

static int find_named(Reader *reader, const char *path, Named among, const char *id) {
    if (!id[0])
        return NONE;
    NearMatch near = {.typed = id};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < among.count; i++) {
            const char *other;
            memcpy(&other, (const char *)among.records + among.size * (size_t)i, sizeof other);
            if (text_equal(other, id))
                return i;
            if (pass)
                near_match_offer(&near, other);
        }
    }
    reader_error(reader, "%s names the %s \"%s\", which this map does not have%s", path, among.what,
                 id, near_match_hint(&reader->scratch, &near));
    return NONE;
}

static int *find_triggers(Reader *reader, const char *path, const Level *level, TextList ids,
                          int *count) {
    int *found = ARENA_NEW(reader->arena, int, ids.count);
    list_each (id, ids) {
        found[*count] = find_named(reader, path, NAMED_IN("trigger", level->triggers), *id);
        *count += found[*count] != NONE;
    }
    return found;
}

static Int3 *cells_of(Reader *reader, PlaceList places, int *count) {
    Int3 *cells = ARENA_NEW(reader->arena, Int3, places.count);
    list_each (place, places)
        cells[(*count)++] = blocks_cell_at(*place);
    return cells;
}

static void read_layout(Reader *reader, const WrittenTrigger *written, const char *path,
                        Trigger *trigger) {
    Layout layout = {0};
    Arena *scratch = &reader->scratch;
    layout_read_boxes(reader, written->boxes, text_format(scratch, "%s.boxes", path), &layout);
    layout_read_entities(reader, written->spawn, text_format(scratch, "%s.spawn", path), &layout);
    layout_read_items(reader, written->items, text_format(scratch, "%s.items", path), &layout);
    LIST_FROM(reader->arena, trigger->fills, layout.fills);
    LIST_FROM(reader->arena, trigger->spawn, layout.npcs);
    LIST_FROM(reader->arena, trigger->loot, layout.loot);
    layout_free(&layout);
}

static void resolve(Reader *reader, const WrittenTrigger *written, const Value *value,
                    const char *path, const Level *level, Trigger *trigger) {
    bool has_box = value_given(value, "from") != NULL;
    if (!has_box && !value_given(value, "on"))
        trigger->on = ON_SIGNAL;
    if (!has_box && trigger->on <= ON_BREAK)
        reader_error(reader, "%s is on \"%s\", so it needs from, a cell", path,
                     CAUSE_NAMES[trigger->on]);
    trigger->cells =
        layout_box(written->from, value_given(value, "to") ? written->to : written->from);
    trigger->goal = find_named(reader, path, NAMED_IN("goal", level->goals), written->goal);
    trigger->teleport =
        find_named(reader, path, NAMED_IN("entry", level->entries), written->teleport);
    trigger->after.items =
        find_triggers(reader, path, level, written->after, &trigger->after.count);
    trigger->fire.items = find_triggers(reader, path, level, written->fire, &trigger->fire.count);
    trigger->open.items = cells_of(reader, written->open, &trigger->open.count);
    trigger->close.items = cells_of(reader, written->close, &trigger->close.count);
    if (!value_given(value, "once"))
        trigger->once = !trigger->exit[0] && trigger->teleport == NONE;
    read_layout(reader, written, path, trigger);
}

void triggers_read(Reader *reader, ValueList triggers, const MapList *maps, Level *level) {
    if (int_max(triggers.count, int_max(level->goals.count, level->entries.count)) >
        LEVEL_MAX_TRIGGERS) {
        reader_error(reader, "has more than the limit of %d triggers, goals or entries",
                     LEVEL_MAX_TRIGGERS);
        return;
    }
    WrittenTrigger *written = ARENA_NEW(&reader->scratch, WrittenTrigger, triggers.count);
    level->triggers.items = ARENA_NEW(reader->arena, Trigger, triggers.count);
    for (int i = 0; i < triggers.count; i++) {
        const char *path = reader_path(reader, "triggers", i);
        reader_record(reader, &TRIGGER_SCHEMA, triggers.items[i], path, &written[i]);
        Trigger *trigger = &written[i].trigger;
        trigger->id = trigger->id[0] ? trigger->id : text_copy(reader->arena, path);
        list_each (earlier, level->triggers)
            if (text_equal(earlier->id, trigger->id))
                reader_error(reader, "%s has the id \"%s\", as an earlier one does", path,
                             trigger->id);
        level->triggers.items[level->triggers.count++] = *trigger;
    }
    for (int i = 0; i < triggers.count; i++) {
        Trigger *trigger = &level->triggers.items[i];
        const char *path = reader_path(reader, "triggers", i);
        resolve(reader, &written[i], triggers.items[i], path, level, trigger);
        Error missing;
        if (trigger->exit[0] && !maps_require(reader->content->rom, maps, trigger->exit, &missing))
            reader_error(reader, "%s.exit leads nowhere: the ROM %s", path, missing.message);
    }
}
