// A realm is the running state of one map. What differs by the kind of map sits behind a MapKind.
// Each kind steps its own realms, with controls of its own type.
#pragma once

#include "world/content.h"

enum { TICKS_PER_SECOND = 60 };
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

typedef struct Capture Capture;
typedef struct Journey Journey;

// The first member of each kind's state.
typedef struct Realm {
    const MapEntry *map;
    Journey *journey; // NULL if it stands alone, as in a benchmark
} Realm;

typedef struct WorldDesc {
    const char *map; // NULL for the ROM's first
    int seed;
    const SystemOptions *options; // of a system; NULL for the map's own
    bool hooked; // by the content's hooks, if it has any; otherwise a system is a sandbox
} WorldDesc;

// How the player comes to a map.
typedef struct Arrival {
    const Realm *from;
    const Realm *last_of_kind; // whose belongings they bring; NULL if there is none
    const char *entry;         // a named place to start at, or ""
    bool returning;            // they have been here before
} Arrival;

struct MapKind {
    const char *name; // as saves and scripts call it
    // Reads what maps of this kind share, and checks each of them. Problems go to the ROM's list.
    void (*read_content)(WorldContent *content);
    Realm *(*create)(const WorldContent *content, const MapEntry *map, WorldDesc desc,
                     Error *error);
    void (*destroy)(Realm *realm);
    // Its whole state. Equal states give equal bytes, since the hash is taken of them.
    void (*write)(const Realm *realm, Capture *out);
    // `file` names the bytes in errors.
    Realm *(*read)(const WorldContent *content, const MapEntry *map, Span bytes, const char *file,
                   Error *error);
    // After a link has been followed to it. May be NULL.
    void (*arrive)(Realm *realm, const Arrival *arrival);
    // Adds `player`, `npcs` and whatever else `apsis run --json` should show.
    void (*report)(const Realm *realm, Arena *arena, Value *report);
    int (*score)(const Realm *realm); // may be NULL
    bool open_ended;                  // nobody dies here, so a save holds no checkpoint
};

extern const MapKind SYSTEM_KIND, BLOCKS_KIND, DRAWING_KIND;

// Something that took place in this step. Scripts listen for these by name, and a ROM binds sounds
// and effects to them. Its text must last until the step has ended.
typedef struct Happening {
    const char *name;   // such as "shot"
    const char *detail; // narrows it, as the weapon's id does; may be NULL
    bool placed;        // otherwise it is heard everywhere
    Vec3 position, direction;
    int subject, other; // the ids of who did it and to whom, or 0
    double amount;
} Happening;

// Does nothing in a realm that stands alone.
void realm_tell(const Realm *realm, Happening happening);
