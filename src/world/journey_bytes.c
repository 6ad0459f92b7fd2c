// A journey as bytes: its head, as JSON; each realm's own bytes; any checkpoint that waits for a
// round to end; then its own checkpoint.
#include "world/journey_bytes.h"

#include "base/random.h"
#include "base/text.h"
#include "base/value_plain.h"
#include "world/capture.h"
#include "world/snapshot.h"

const char *const OUTCOME_NAMES[] = {"none", "won", "lost", NULL};

static const SchemaField VISIT_FIELDS[] = {
    {FIELD(Visit, map, TEXT), .help = "The map's name."},
    {FIELD(Visit, kind, TEXT), .help = "Its kind."},
};
static const Schema VISIT_SCHEMA = SCHEMA_OF(Visit, VISIT_FIELDS);

static const SchemaField SCORE_FIELDS[] = {
    {FIELD(HighScore, map, TEXT), .help = "The map that its rounds begin on."},
    {FIELD(HighScore, score, INT), WITHIN(0, INT32_MAX), .help = "The best of them."},
};
static const Schema SCORE_SCHEMA = SCHEMA_OF(HighScore, SCORE_FIELDS);

static const SchemaField HEAD_FIELDS[] = {
    {FIELD(JourneyHead, seed, INT), WITHIN(0, INT32_MAX), .help = "What new maps start from."},
    {FIELD(JourneyHead, hooked, BOOL), .help = "Whether a system is a career."},
    {FIELD(JourneyHead, ticks, NUMBER), WITHIN(0, 1e15), .help = "Steps taken."},
    {FIELD(JourneyHead, visits, RECORD), .shape = SCHEMA_LIST, .record = &VISIT_SCHEMA,
     .help = "The maps that have been visited; the player is on the last."},
    {FIELD(JourneyHead, outcome, CHOICE), .choices = OUTCOME_NAMES, .help = "How the game ended."},
    {FIELD(JourneyHead, ending, TEXT), .help = "The words that go with that."},
    {FIELD(JourneyHead, ended_at, NUMBER), WITHIN(0, 1e15), .help = "The tick of that."},
    {FIELD(JourneyHead, script, VALUE), .help = "What its scripts keep, or null."},
    {FIELD(JourneyHead, round_map, TEXT), DEFAULT(""), .help = "Where the round began, if any."},
    {FIELD(JourneyHead, round_entry, TEXT), DEFAULT(""), .help = "The entry there."},
    {FIELD(JourneyHead, round_from, INT), WITHIN(0, MAPS_MOST), DEFAULT(0),
     .help = "How many of the visits are not the round's."},
    {FIELD(JourneyHead, round_began_at, NUMBER), WITHIN(0, 1e15), DEFAULT(0), .help = "Its tick."},
    {FIELD(JourneyHead, round_waits, BOOL), DEFAULT(false),
     .help = "Whether a checkpoint waits for the round to end."},
    {FIELD(JourneyHead, high_scores, RECORD), .shape = SCHEMA_LIST, .record = &SCORE_SCHEMA,
     DEFAULT([]), .help = "Of rounds that have been left."},
};
static const Schema HEAD_SCHEMA = SCHEMA_OF(JourneyHead, HEAD_FIELDS);

static void write_head(const JourneyHead *head, Capture *out) {
    capture_state(out, schema_write(&out->context, &HEAD_SCHEMA, head));
}

Capture *journey_capture(const Journey *journey) {
    Capture *out = capture_create(journey->content->rom->catalogues);
    Arena *arena = &out->arena;
    int count = array_count(journey->realms);
    JourneyHead head = {journey->seed,
                        journey->hooked,
                        journey->ticks,
                        {ARENA_NEW(arena, Visit, count), count},
                        journey->outcome,
                        journey->ending,
                        journey->ended_at,
                        journey->script ? journey->content->scripts->write(journey, arena)
                                        : journey->kept_for_script,
                        journey->round.map ? journey->round.map->name : "",
                        journey->round.entry,
                        journey->round.first_realm,
                        journey->round.began_at,
                        journey->round.waiting.size > 0,
                        {journey->high_scores, array_count(journey->high_scores)}};
    head.script = head.script ? head.script : value_new(arena, VALUE_NULL);
    for (int i = 0; i < count; i++) {
        const MapEntry *map = journey->realms[i]->map;
        head.visits.items[i] = (Visit){map->name, map->kind->name};
    }
    write_head(&head, out);
    array_each (realm, journey->realms) {
        capture_begin_sized(out);
        (*realm)->map->kind->write(*realm, out);
        capture_end_sized(out);
    }
    if (head.round_waits) {
        capture_begin_sized(out);
        capture_borrowed(out, buffer_span(&journey->round.waiting));
        capture_end_sized(out);
    }
    if (!journey_realm(journey)->map->kind->open_ended)
        capture_borrowed(out, buffer_span(&journey->checkpoint));
    return out;
}

void journey_write(const Journey *journey, Buffer *out) {
    capture_spend(journey_capture(journey), out);
}

uint64_t journey_hash(const Journey *journey) {
    Buffer bytes = {0};
    journey_write(journey, &bytes);
    uint64_t hash = hash_bytes(0, bytes.data, bytes.size);
    buffer_free(&bytes);
    return hash;
}

bool journey_read_head(Arena *arena, Span *bytes, const char *file, JourneyHead *head,
                       Error *error) {
    const Value *state = snapshot_read_state(arena, bytes, file, error);
    Problems problems = {0};
    if (state)
        schema_read(&(SchemaContext){arena, NULL, &problems, file}, &HEAD_SCHEMA, state, "", head);
    bool ok = state && problems_pass(&problems, error) &&
              (head->visits.count > head->round_from ||
               error_set(error, ERROR_SYNTAX, file, 0, "is damaged: it is on no map"));
    problems_free(&problems);
    for (int i = 0; ok && i < head->visits.count; i++)
        ok = span_take_sized(bytes, &head->visits.items[i].bytes) ||
             error_set(error, ERROR_SYNTAX, file, 0, "is damaged: its maps are cut short");
    return ok && (!head->round_waits || span_take_sized(bytes, &head->waiting) ||
                  error_set(error, ERROR_SYNTAX, file, 0, "is damaged: its round is cut short"));
}

static bool read_realm(Journey *journey, const Visit *visit, const char *file, Error *error) {
    const WorldContent *content = journey->content;
    const MapEntry *map = maps_require(content->rom, &content->maps, visit->map, error);
    if (!map || map->kind != map_kind_named(visit->kind))
        return error_set(error, ERROR_CONTENT, file, 0,
                         "needs the %s map \"%s\", which this ROM no longer has", visit->kind,
                         visit->map);
    Realm *realm = map->kind->read(content, map, visit->bytes, file, error);
    if (realm)
        journey_add_realm(journey, map, realm);
    return realm != NULL;
}

static bool read_rounds(Journey *journey, const JourneyHead *head, const char *file, Error *error) {
    list_each (best, head->high_scores)
        arrput(journey->high_scores, *best);
    journey->round = (Round){NULL, head->round_entry, head->round_from, head->round_began_at};
    if (head->waiting.size > 0)
        buffer_add(&journey->round.waiting, head->waiting.data, head->waiting.size);
    for (int i = head->round_from; head->round_from > 0 && i < head->visits.count; i++)
        if (text_equal(journey->realms[i]->map->name, head->round_map))
            journey->round.map = journey->realms[i]->map;
    return head->round_from == 0 || journey->round.map ||
           error_set(error, ERROR_SYNTAX, file, 0, "is damaged: its round began on no map");
}

Journey *journey_read(const WorldContent *content, Span bytes, const char *file, Error *error) {
    Journey *journey = MEMORY_NEW(Journey, 1);
    journey->content = content;
    JourneyHead head = {0};
    Span rest = bytes;
    bool ok = journey_read_head(&journey->arena, &rest, file, &head, error);
    journey->seed = head.seed;
    journey->hooked = head.hooked;
    journey->ticks = head.ticks;
    journey->outcome = head.outcome;
    journey->ending = head.ending;
    journey->ended_at = head.ended_at;
    journey->kept_for_script = ok && head.script->kind != VALUE_NULL ? head.script : NULL;
    for (int i = 0; ok && i < head.visits.count; i++)
        ok = read_realm(journey, &head.visits.items[i], file, error);
    if (!ok || !read_rounds(journey, &head, file, error) ||
        (content->scripts && !content->scripts->begin(journey, journey->kept_for_script, error))) {
        journey_destroy(journey);
        return NULL;
    }
    // A checkpoint holds no other, since it is its own.
    Span checkpoint = rest.size > 0 ? rest : bytes;
    buffer_add(&journey->checkpoint, checkpoint.data, checkpoint.size);
    return journey;
}

static double number_in(const Value *object, const char *key) {
    return maths_clamp(value_number_at(object, key, 0), 0, INT32_MAX);
}

bool journey_wrap_system(Arena *arena, Span *bytes, const char *file, Error *error) {
    const Value *state = snapshot_read_state(arena, &(Span){bytes->data, bytes->size}, file, error);
    if (!state)
        return false;
    Visit visit = {value_text_at(state, "map", ""), SYSTEM_KIND.name};
    Capture *wrapped = capture_create(NULL);
    write_head(&(JourneyHead){(int)number_in(value_get(state, "system"), "seed"),
                              value_get(state, "hooks") != NULL, number_in(state, "ticks"),
                              .visits = {&visit, 1}, .ending = "",
                              .script = value_new(arena, VALUE_NULL), .round_map = "",
                              .round_entry = ""},
               wrapped);
    capture_begin_sized(wrapped);
    capture_borrowed(wrapped, *bytes);
    capture_end_sized(wrapped);
    Buffer out = {0};
    capture_spend(wrapped, &out);
    *bytes = (Span){arena_copy(arena, out.data, out.size), out.size};
    buffer_free(&out);
    return true;
}
