// One playing of a ROM: every map that has been visited, the one that the player is on, the links
// between them, and how it ends. This is what a save holds and what the state hash covers.
//
// A step is the realm's own step, then journey_step. Once everyone has looked at the happenings,
// journey_forget_happenings ends it.
#pragma once

#include "rom/link.h"
#include "world/realm.h"

typedef enum JourneyOutcome { OUTCOME_NONE, OUTCOME_WON, OUTCOME_LOST } JourneyOutcome;
extern const char *const OUTCOME_NAMES[];

// See world/round.h.
typedef struct Round {
    const MapEntry *map; // that it began on; NULL outside a round
    const char *entry;
    int first_realm; // those before it wait for the round to end
    double began_at; // its tick
    Buffer waiting;  // the checkpoint of the map that it was entered from, if that has any use
} Round;

typedef struct HighScore {
    const char *map;
    int score;
} HighScore;

struct Journey {
    const WorldContent *content;
    Arena arena;

    // Saved.
    int seed;
    bool hooked; // see WorldDesc
    double ticks;
    Realm **realms; // stb_ds array, in the order that they were last visited
    JourneyOutcome outcome;
    const char *ending; // the words that go with it
    double ended_at;    // its tick
    Buffer checkpoint;  // the journey as it was on coming to this map
    Round round;
    HighScore *high_scores; // stb_ds array

    void *script;                 // the state of the content's script hooks, if it has any
    const Value *kept_for_script; // as loaded, so that a ROM with no scripts does not lose it

    Happening *happenings; // stb_ds array
    const MapEntry *bound_for;
    Buffer entry;
    struct Saver *saver; // while one borrows from it
    bool bound_for_round;
};

// The floor of scripts hangs from a journey by these.
typedef struct ScriptHooks {
    // `saved` is what `write` gave, or NULL in a new game. A script's own fault is no failure.
    bool (*begin)(Journey *journey, const Value *saved, Error *error);
    void (*end)(Journey *journey);
    void (*step)(Journey *journey);
    Value *(*write)(const Journey *journey, Arena *arena);
    // A block type's `onUse` and an item's `use`. Types are indexes, and users are actors' ids.
    void (*use_block)(Realm *realm, int type, Int3 cell, int user);
    void (*use_item)(Realm *realm, int type, int user, int amount);
} ScriptHooks;

// The content must outlive it.
Journey *journey_create(const WorldContent *content, WorldDesc desc, Error *error);
void journey_destroy(Journey *journey);

static inline Realm *journey_realm(const Journey *journey) {
    return arrlast(journey->realms);
}

// Runs the scripts, and then follows the link that was taken, if any. False if that link's map
// could not be started; the player then stays where they are.
bool journey_step(Journey *journey, Error *error);
void journey_forget_happenings(Journey *journey);

// Goes to another map when this step ends. Within a round, a link starts no other.
bool journey_link(Journey *journey, MapLink link, Error *error);
// Only the first call counts. It copies the words.
void journey_end(Journey *journey, JourneyOutcome outcome, const char *words);
// A new journey, as this one was on coming to its map. Only the high scores are kept.
Journey *journey_restart(const Journey *journey, Error *error);
// Puts another state of the same map in place of the one being played, and destroys that.
void journey_replace_realm(Journey *journey, Realm *realm);

// For this floor: the journey takes it over, and the player is then on it.
void journey_add_realm(Journey *journey, const MapEntry *map, Realm *realm);
// Follows the link that was taken, if any.
bool journey_travel(Journey *journey, Error *error);
void journey_take_checkpoint(Journey *journey);

// See capture.h. It borrows the checkpoint too.
Capture *journey_capture(const Journey *journey);
void journey_write(const Journey *journey, Buffer *out);
// `file` names the bytes in errors.
Journey *journey_read(const WorldContent *content, Span bytes, const char *file, Error *error);
uint64_t journey_hash(const Journey *journey);
