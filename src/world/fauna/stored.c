// How the animals are saved.
#include "world/fauna/parts.h"

#include "base/text.h"

#define PLACE WITHIN(-1e8, 1e8)
#define UNIT WITHIN(-1.001, 1.001)
#define STEPS WITHIN(0, 1e6)
#define BODY WITHIN(BODY_STAR, SYSTEM_MAX_BODIES - 1)

static const double FASTEST = 1000; // metres a second

static const char *const DOINGS[] = {"graze", "watch",    "roam", "flee", "stalk", "chase",
                                     "bite",  "back_off", "feed", "dead", NULL};

static const SchemaField CREATURE_FIELDS[] = {
    {FIELD(Creature, id, INT), WITHIN(1, 1e9), .help = "Its own."},
    {FIELD(Creature, form, TEXT), .help = "What it is."},
    {FIELD(Creature, den, VEC3), PLACE, .help = "Where its herd came out."},
    {FIELD(Creature, place, INT), WITHIN(0, HERD_MAX), .help = "In that herd."},
    {FIELD(Creature, scale, NUMBER), WITHIN(0.1, 4), .help = "Against its model."},
    {FIELD(Creature, hp, NUMBER), WITHIN(0, 1e6), .help = "Health."},
    {FIELD(Creature, walker, RECORD), .record = &WALKER_SCHEMA, .help = "Place and motion."},
    {FIELD(Creature, facing, VEC3), UNIT, .help = "The way that it faces."},
    {FIELD(Creature, doing, CHOICE), .choices = DOINGS, .help = "What it is about."},
    {FIELD(Creature, goal, VEC3), PLACE, .help = "The place that that concerns."},
    {FIELD(Creature, prey, INT), WITHIN(PREY_ASTRONAUT, 1e9), .help = "Whom it is hunting."},
    {FIELD(Creature, stride, NUMBER), WITHIN(0, 1e15), .help = "Metres walked."},
    {FIELD(Creature, stoop, NUMBER), WITHIN(0, 1), .help = "How far its head is down."},
    {FIELD(Creature, detour, VEC3), UNIT, .help = "The way round what has stopped it."},
    {FIELD(Creature, timer, INT), STEPS, .help = "Steps left of what it is doing."},
    {FIELD(Creature, detouring, INT), STEPS, .help = "Of the detour."},
    {FIELD(Creature, flinching, INT), STEPS, .help = "Of flinching."},
    {FIELD(Creature, sated, INT), STEPS, .help = "Before it hunts again."},
};
static const Schema CREATURE_SCHEMA = SCHEMA_OF(Creature, CREATURE_FIELDS);

static const SchemaField LOSS_FIELDS[] = {
    {FIELD(Loss, body, INT), BODY, .help = "Its world."},
    {FIELD(Loss, den, VEC3), PLACE, .help = "Its herd's."},
    {FIELD(Loss, place, INT), WITHIN(0, HERD_MAX), .help = "In that herd."},
    {FIELD(Loss, returns, NUMBER), WITHIN(0, 2e15), .help = "When another takes its place."},
};
static const Schema LOSS_SCHEMA = SCHEMA_OF(Loss, LOSS_FIELDS);

typedef struct StoredFauna {
    int body, last_id;
    LIST(Creature) creatures;
    LIST(Loss) losses;
} StoredFauna;

static const SchemaField FAUNA_FIELDS[] = {
    {FIELD(StoredFauna, body, INT), BODY, .help = "The world that the animals are on."},
    {FIELD(StoredFauna, last_id, INT), WITHIN(0, 1e9), .help = "The newest one's."},
    {FIELD(StoredFauna, creatures, RECORD), .shape = SCHEMA_LIST, .record = &CREATURE_SCHEMA,
     .help = "Those near the astronaut."},
    {FIELD(StoredFauna, losses, RECORD), .shape = SCHEMA_LIST, .record = &LOSS_SCHEMA,
     .help = "Those that have died."},
};
static const Schema FAUNA_SCHEMA = SCHEMA_OF(StoredFauna, FAUNA_FIELDS);

Value *fauna_write(const World *world, const SchemaContext *context) {
    const Fauna *fauna = world->fauna;
    StoredFauna stored = {fauna->body,
                          fauna->last_id,
                          {fauna->creatures, array_count(fauna->creatures)},
                          {fauna->losses, array_count(fauna->losses)}};
    return fauna->last_id > 0 ? schema_write(context, &FAUNA_SCHEMA, &stored) : NULL;
}

void fauna_read(World *world, const SchemaContext *context, const Value *value) {
    Fauna *fauna = world->fauna;
    StoredFauna stored;
    if (!schema_read(context, &FAUNA_SCHEMA, value, "fauna", &stored))
        return;
    fauna->body = stored.body;
    fauna->last_id = stored.last_id;
    list_each (loss, stored.losses)
        arrput(fauna->losses, *loss);
    EACH_OF (creature, stored.creatures.items,
             int_min(stored.creatures.count, FAUNA_MAX_CREATURES)) {
        creature->breed = NULL;
        creature->previous = creature->walker.position;
        creature->walker.velocity = vec3_limit(creature->walker.velocity, FASTEST);
        list_each (breed, fauna->breeds[fauna->body])
            creature->breed = text_equal(breed->form->id, creature->form) ? breed : creature->breed;
        if (creature->breed)
            arrput(fauna->creatures, *creature);
    }
}
