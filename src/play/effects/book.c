#include "play/effects/book.h"

#include "base/text.h"
#include "host/json.h"
#include "rom/module.h"

#include <string.h>

extern const Span solar_effects_json, block_debris_json;

static const char *const SHAPES[] = {"sparks", "smoke", "ribbon", "pulses",
                                     "arc",    "light", "chips",  NULL};

#define LAYER(member, least, most) FIELD(EffectLayer, member, NUMBER), WITHIN(least, most)

static const SchemaField LAYER_FIELDS[] = {
    {FIELD(EffectLayer, shape, CHOICE), .choices = SHAPES, DEFAULT("sparks"),
     .help = "Sparks, smoke and chips fly free; the others lie along the effect's line."},
    {FIELD(EffectLayer, color, COLOR), DEFAULT("#ffffff"), .help = "Its colour."},
    {LAYER(brightness, 0, 100), DEFAULT(1),
     .help = "Multiplies the colour; far over 1 burns white."},
    {LAYER(tinted, 0, 1), DEFAULT(0),
     .help = "How much it takes the colour of its tool or ground."},
    {LAYER(cover, 0, 1), DEFAULT(0.6), .help = "How much it hides what is behind it."},
    {FIELD(EffectLayer, lit, BOOL), DEFAULT(false),
     .help = "It shows by the light around it, and so is dark at night."},
    {LAYER(radius, 0.001, 1000), DEFAULT(0.1), .help = "At its start; for a light, its reach."},
    {LAYER(growth, 0, 100), DEFAULT(1), .help = "Its last radius over its first."},
    {LAYER(life, 0.01, 20), DEFAULT(0.5), .help = "Seconds that it takes to fade."},
    {LAYER(flicker, 0, 1), DEFAULT(0), .help = "How much its length and light waver."},
    {FIELD(EffectLayer, along, RANGE), WITHIN(-10, 10), DEFAULT([ 0, 1 ]),
     .help = "The part of the line that it lies on or starts from."},
    {LAYER(speed, -1000, 1000), DEFAULT(0), .help = "Along the line, each second."},
    {LAYER(spread, 0, 1000), DEFAULT(0),
     .help = "Sparks' and smoke's speed in all directions; how far pulses and an arc stray."},
    {LAYER(spacing, 0.01, 1000), DEFAULT(1), .help = "From one pulse or wave to the next."},
    {LAYER(length, 0, 1000), DEFAULT(0),
     .help = "Of a pulse; for a spark, the seconds of its path that it is drawn over."},
    {FIELD(EffectLayer, count, INT), WITHIN(0, 500), DEFAULT(0),
     .help = "Sparks or puffs each time that the effect happens."},
    {FIELD(EffectLayer, pieces, INT), WITHIN(1, 16), DEFAULT(1),
     .help = "A chip shows one piece of a picture that is cut into so many each way."},
    {LAYER(scatter, 0, 1000), DEFAULT(0), .help = "How far from the line they start."},
    {LAYER(rate, 0, 1000), DEFAULT(0), .help = "Sparks or puffs a second while the effect lasts."},
    {LAYER(outward, 0, 1000), DEFAULT(0), .help = "Their speed square to the line, as a ring."},
    {LAYER(drag, 0, 50), DEFAULT(0), .help = "How fast thick air slows them, a second."},
    {LAYER(weight, -10, 10), DEFAULT(1),
     .help = "Their share of gravity in thick air. In vacuum all fall alike."},
    {LAYER(inherit, 0, 1), DEFAULT(1),
     .help = "The share of their source's velocity that they get."},
};
static const Schema LAYER_SCHEMA = SCHEMA_OF(EffectLayer, LAYER_FIELDS);

static const SchemaField EFFECT_FIELDS[] = {
    {FIELD(Effect, layers, RECORD), .shape = SCHEMA_LIST, .record = &LAYER_SCHEMA,
     .help = "What it is made of, drawn in order."},
    {FIELD(Effect, size, NUMBER), WITHIN(0, 1000), DEFAULT(1),
     .help = "Multiplies its layers' lengths and speeds."},
    {FIELD(Effect, size_per_amount, NUMBER), WITHIN(0, 1000), DEFAULT(0),
     .help = "Added to its size for each unit of the happening's amount."},
    {FIELD(Effect, largest, NUMBER), WITHIN(0.001, 1000), DEFAULT(1000),
     .help = "Limits its size."},
    {FIELD(Effect, least_amount, NUMBER), WITHIN(0, 1e6), DEFAULT(0),
     .help = "A happening with a smaller amount shows nothing."},
    {FIELD(Effect, reach, NUMBER), WITHIN(0, 1000), DEFAULT(0),
     .help = "The length of its line, unless that runs to a target."},
};
static const Schema EFFECT_SCHEMA = SCHEMA_OF(Effect, EFFECT_FIELDS);

static const SchemaField BOOK_FIELDS[] = {
    {FIELD(EffectBook, effects, RECORD), .shape = SCHEMA_KEYED, .record = &EFFECT_SCHEMA,
     DEFAULT({}), .help = "Effects by name."},
    {FIELD(EffectBook, events, VALUE), DEFAULT({}),
     OUTLINE(REFERENCE, .shape = SCHEMA_KEYED, .refers = "effects"),
     .help = "The effect that each happening shows, or \"\" for none."},
};
const Schema EFFECT_BOOK_SCHEMA = SCHEMA_OF(EffectBook, BOOK_FIELDS);

#define REFUSE(context, ...) \
    problems_add((context)->problems, PROBLEM_ERROR, (context)->file, __VA_ARGS__)

static const Effect *effect_called(const EffectBook *book, const char *name) {
    list_each (effect, book->effects)
        if (text_equal(effect->id, name))
            return effect;
    return NULL;
}

static void check_event(const SchemaContext *context, const EffectBook *book, const char *event,
                        const Value *value) {
    if (value->kind != VALUE_TEXT) {
        REFUSE(context, "events.%s must be the name of an effect, or \"\" for none", event);
    } else if (value->text[0] && !effect_called(book, value->text)) {
        NearMatch match = {value->text};
        list_each (effect, book->effects)
            near_match_offer(&match, effect->id);
        REFUSE(context, "events.%s: there is no effect \"%s\"%s", event, value->text,
               near_match_hint(context->arena, &match));
    }
}

static void check_book(const SchemaContext *context, const EffectBook *book) {
    if (book->events->kind != VALUE_OBJECT || book->events->count > EFFECTS_MOST_NAMES ||
        book->effects.count > EFFECTS_MOST_NAMES) {
        REFUSE(context, "effects and events must each be an object of at most %d names",
               EFFECTS_MOST_NAMES);
        return;
    }
    list_each (effect, book->effects)
        if (effect->layers.count > EFFECT_MOST_LAYERS)
            REFUSE(context, "effects.%s has more than %d layers", effect->id, EFFECT_MOST_LAYERS);
    for (int i = 0; i < book->events->count; i++)
        check_event(context, book, book->events->items[i].key, book->events->items[i].value);
}

const EffectBook *effect_book_read(Rom *rom, bool has_system) {
    EffectBook *book = ARENA_NEW(&rom->arena, EffectBook, 1);
    const char *file = module_file(rom, "effects");
    SchemaContext context = rom_context(rom, file ? file : "config/effects.json");
    const Value *value =
        !file && has_system ? json_parse(&rom->arena, solar_effects_json, context.file, &(Error){0})
                            : module_read(rom, "effects");
    if (schema_read(&context, &EFFECT_BOOK_SCHEMA, value, "", book))
        check_book(&context, book);
    EffectBook *stock = ARENA_NEW(&rom->arena, EffectBook, 1);
    schema_read(&context, &EFFECT_BOOK_SCHEMA,
                json_parse(&rom->arena, block_debris_json, "", &(Error){0}), "", stock);
    book->stock = stock;
    return book;
}

static bool is_called(const char *id, const char *name, const char *detail) {
    size_t length = strlen(name);
    return strncmp(id, name, length) == 0 &&
           (detail ? id[length] == ':' && text_equal(id + length + 1, detail) : !id[length]);
}

// False if the book says nothing of it.
static bool look_up(const EffectBook *book, const char *name, const char *detail,
                    const Effect **found) {
    for (int i = 0; i < book->events->count; i++) {
        if (is_called(book->events->items[i].key, name, detail)) {
            *found = effect_called(book, book->events->items[i].value->text);
            return true;
        }
    }
    list_each (effect, book->effects)
        *found = is_called(effect->id, name, detail) ? effect : *found;
    return *found != NULL;
}

const Effect *effect_book_find(const EffectBook *book, const char *name, const char *detail) {
    const Effect *found = NULL;
    while (book && !(detail && look_up(book, name, detail, &found)) &&
           !look_up(book, name, NULL, &found))
        book = book->stock;
    return found;
}
