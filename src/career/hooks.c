#include "career/hooks.h"

#include "base/text.h"
#include "career/bins.h"
#include "career/contracts.h"
#include "career/flights.h"
#include "career/goods.h"
#include "career/hunts.h"

#include <string.h>

// Things are saved by id, so that a ROM may add to its lists or reorder them.
typedef struct Tally {
    const char *id;
    int count;
} Tally;

typedef LIST(Tally) Tallies;

typedef struct StoredCareer {
    Colony colony;
    double opening;
    LIST(double) totals;
    LIST(LedgerEntry) ledger;
    int standing;
    const char *contract;
    int met, vessel;
    Tallies done, pack, warehouse;
    LIST(const char *) discovered, researched;
    LIST(int) visited;
    double unit;
    bool cheated, endless_funds;
    bool posted;
    int hunting_ground;
} StoredCareer;

#define MONEY WITHIN(-1e15, 1e15)

static const char *const DEALINGS[] = {"contract", "sale",   "discovery", "refund", "launch",
                                       "research", "pickup", "cheat",     NULL};
static const SchemaField ENTRY_FIELDS[] = {
    {FIELD(LedgerEntry, time, NUMBER), .help = "On the system's clock."},
    {FIELD(LedgerEntry, kind, CHOICE), .choices = DEALINGS, .help = "What sort of dealing."},
    {FIELD(LedgerEntry, amount, NUMBER), MONEY, .help = "Negative when spent."},
    {FIELD(LedgerEntry, text, TEXT), .help = "What it was for."},
};
static const Schema ENTRY_SCHEMA = SCHEMA_OF(LedgerEntry, ENTRY_FIELDS);

static const SchemaField TALLY_FIELDS[] = {
    {FIELD(Tally, count, INT), WITHIN(0, 1e9), .help = "How many."}};
static const Schema TALLY_SCHEMA = SCHEMA_OF(Tally, TALLY_FIELDS);
#define TALLIES .shape = SCHEMA_KEYED, .record = &TALLY_SCHEMA

static const SchemaField CAREER_FIELDS[] = {
    {FIELD(StoredCareer, colony, RECORD), .record = &COLONY_SCHEMA,
     .help = "Where its buildings stand."},
    {FIELD(StoredCareer, opening, NUMBER), MONEY, .help = "The first balance."},
    {FIELD(StoredCareer, totals, NUMBER), .shape = SCHEMA_LIST, MONEY,
     .help = "Of each sort of dealing."},
    {FIELD(StoredCareer, ledger, RECORD), .shape = SCHEMA_LIST, .record = &ENTRY_SCHEMA,
     .help = "The latest dealings."},
    {FIELD(StoredCareer, standing, INT), WITHIN(-20, 100), .help = "The company's."},
    {FIELD(StoredCareer, contract, TEXT), .help = "The one signed, or nothing."},
    {FIELD(StoredCareer, met, INT), WITHIN(0, CONTRACT_MAX_GOALS), .help = "Its goals met."},
    {FIELD(StoredCareer, vessel, INT), .help = "The craft that met them."},
    {FIELD(StoredCareer, done, RECORD), TALLIES, .help = "Contracts finished."},
    {FIELD(StoredCareer, pack, RECORD), TALLIES, .help = "Units carried."},
    {FIELD(StoredCareer, warehouse, RECORD), TALLIES, .help = "Units stored."},
    {FIELD(StoredCareer, discovered, TEXT), .shape = SCHEMA_LIST,
     .help = "Materials that have been sold."},
    {FIELD(StoredCareer, researched, TEXT), .shape = SCHEMA_LIST,
     .help = "Parts that have been bought."},
    {FIELD(StoredCareer, visited, INT), .shape = SCHEMA_LIST, WITHIN(0, SYSTEM_MAX_BODIES - 1),
     .help = "Bodies landed on."},
    {FIELD(StoredCareer, unit, NUMBER), WITHIN(0, 1), .help = "Toward the laser's next."},
    {FIELD(StoredCareer, cheated, BOOL), .help = "A cheat has been used."},
    {FIELD(StoredCareer, endless_funds, BOOL), .help = "That cheat is on."},
    {FIELD(StoredCareer, posted, BOOL), DEFAULT(false), .help = "The goal's quarry is out."},
    {FIELD(StoredCareer, hunting_ground, INT), WITHIN(-1, SYSTEM_MAX_BODIES - 1), DEFAULT(-1),
     .help = "The body that a contract's raiders are round."},
};
static const Schema CAREER_SCHEMA = SCHEMA_OF(StoredCareer, CAREER_FIELDS);

// The ids of a LIST of records that start with one.
typedef struct Ids {
    const char *first;
    size_t size;
    int count;
} Ids;

#define IDS_OF(list) ((Ids){(const char *)(list).items, sizeof *(list).items, (list).count})

static const char *id_at(Ids ids, int index) {
    return *(const char *const *)(ids.first + ids.size * (size_t)index);
}

static Tallies tally_up(Arena *arena, Ids ids, const int *counts) {
    Tallies tallies = {ARENA_NEW(arena, Tally, ids.count)};
    for (int i = 0; i < ids.count; i++)
        if (counts[i] > 0)
            tallies.items[tallies.count++] = (Tally){id_at(ids, i), counts[i]};
    return tallies;
}

static const char **list_flagged(Arena *arena, Ids ids, const bool *flags, int *count) {
    const char **flagged = ARENA_NEW(arena, const char *, ids.count);
    for (int i = 0; i < ids.count; i++)
        if (flags[i])
            flagged[(*count)++] = id_at(ids, i);
    return flagged;
}

static Value *write_career(const World *world, const SchemaContext *context) {
    Career *career = career_of(world);
    Arena *arena = context->arena;
    Ids materials = IDS_OF(world->content->system.materials),
        contracts = IDS_OF(career->content->contracts);
    StoredCareer stored = {career->colony,
                           career->ledger.opening,
                           {career->ledger.totals, DEALING_COUNT},
                           {career->ledger.entries, array_count(career->ledger.entries)},
                           career->standing,
                           career->job.contract < 0 ? "" : id_at(contracts, career->job.contract),
                           career->job.met,
                           career->job.vessel,
                           tally_up(arena, contracts, career->times_done),
                           tally_up(arena, materials, career->pack),
                           tally_up(arena, materials, career->warehouse),
                           .visited = {ARENA_NEW(arena, int, SYSTEM_MAX_BODIES)},
                           .unit = career->unit,
                           .posted = career->job.posted,
                           .hunting_ground = career->hunting_ground,
                           .cheated = career->cheated,
                           .endless_funds = career->endless_funds};
    stored.discovered.items =
        list_flagged(arena, materials, career->discovered, &stored.discovered.count);
    stored.researched.items = list_flagged(arena, IDS_OF(world->content->ships.parts),
                                           career->researched, &stored.researched.count);
    for (int body = 0; body < SYSTEM_MAX_BODIES; body++)
        if (career->visited[body])
            stored.visited.items[stored.visited.count++] = body;
    return schema_write(context, &CAREER_SCHEMA, &stored);
}

// Loading on without something that the ROM has lost would drop it from the next save, so that is
// an error.
static int index_of(const SchemaContext *context, Ids ids, const char *id) {
    for (int i = 0; i < ids.count; i++)
        if (text_equal(id_at(ids, i), id))
            return i;
    problems_add(context->problems, PROBLEM_ERROR, context->file,
                 "needs \"%s\", which this ROM does not have", id);
    return -1;
}

static void read_tallies(const SchemaContext *context, Ids ids, Tallies tallies, int *counts) {
    list_each (tally, tallies) {
        int index = index_of(context, ids, tally->id);
        if (index >= 0)
            counts[index] = tally->count;
    }
}

static void read_flags(const SchemaContext *context, Ids ids, const char **flagged, int count,
                       bool *flags) {
    EACH_OF (id, flagged, count) {
        int index = index_of(context, ids, *id);
        if (index >= 0)
            flags[index] = true;
    }
}

static Career *empty_career(World *world) {
    Arena *arena = &world->arena;
    const CareerContent *content = career_content(world->content);
    int materials = world->content->system.materials.count;
    Career *career = world->hooked = ARENA_NEW(arena, Career, 1);
    *career = (Career){world,
                       content,
                       .ledger.opening = content->company.funds,
                       .job.contract = -1,
                       .hunting_ground = -1,
                       .times_done = ARENA_NEW(arena, int, content->contracts.count),
                       .pack = ARENA_NEW(arena, int, materials),
                       .warehouse = ARENA_NEW(arena, int, materials),
                       .discovered = ARENA_NEW(arena, bool, materials),
                       .researched = ARENA_NEW(arena, bool, world->content->ships.parts.count)};
    career->visited[BODY_HOME] = true;
    return career;
}

static void read_career(World *world, const SchemaContext *context, const Value *value) {
    Career *career = empty_career(world);
    StoredCareer stored = {0};
    if (!schema_read(context, &CAREER_SCHEMA, value, "company", &stored))
        return;
    Ids materials = IDS_OF(world->content->system.materials),
        contracts = IDS_OF(career->content->contracts);
    career->colony = stored.colony;
    if (!colony_restore(&career->colony, career->content->colony, world))
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "company.colony has no place for each building");
    career->ledger.opening = stored.opening;
    for (int kind = 0; kind < int_min(stored.totals.count, DEALING_COUNT); kind++)
        career->ledger.totals[kind] = stored.totals.items[kind];
    list_each (entry, stored.ledger) {
        size_t size = strlen(entry->text) + 1;
        entry->text = memcpy(memory_alloc(size), entry->text, size);
        arrput(career->ledger.entries, *entry);
    }
    if (stored.contract[0])
        career->job = (Signed){index_of(context, contracts, stored.contract), stored.met,
                               stored.vessel, stored.posted};
    read_tallies(context, contracts, stored.done, career->times_done);
    read_tallies(context, materials, stored.pack, career->pack);
    read_tallies(context, materials, stored.warehouse, career->warehouse);
    read_flags(context, materials, stored.discovered.items, stored.discovered.count,
               career->discovered);
    read_flags(context, IDS_OF(world->content->ships.parts), stored.researched.items,
               stored.researched.count, career->researched);
    list_each (body, stored.visited)
        career->visited[*body] = true;
    career->standing = stored.standing;
    career->unit = stored.unit;
    career->hunting_ground = stored.hunting_ground;
    career->cheated = stored.cheated;
    career->endless_funds = stored.endless_funds;
}

static void begin_career(World *world) {
    Career *career = empty_career(world);
    colony_found(&career->colony, career->content->colony, world);
}

static void step_career(World *world) {
    Career *career = career_of(world);
    const Vessel *flown = world_flown(world);
    if (flown ? vessel_situation(world, flown) <= SITUATION_AFLOAT
              : world->astronaut.walker.grounded)
        career->visited[world->astronaut.body] = true;
    goods_mine(career);
    hunts_tidy(career);
    contract_follow(career, NULL);
}

static void end_career(World *world) {
    Career *career = career_of(world);
    colony_free(&career->colony);
    array_each (entry, career->ledger.entries)
        memory_free((char *)entry->text);
    arrfree(career->ledger.entries);
    arrfree(career->news);
}

static bool has_room(const World *world, const Yield *yields, int count) {
    return goods_have_room(career_of(world), yields, count);
}

static void rescue(World *world) {
    pickup_call(career_of(world));
}

const WorldHooks CAREER_HOOKS = {
    "company",  begin_career, step_career,      write_career,        read_career,
    end_career, has_room,     .rescue = rescue, .stock = bins_stock, .settle = bins_settle};
