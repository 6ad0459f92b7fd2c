// Declared once: each call of the script API is one row, which drives its binding, the checking of
// its arguments, its line in the .d.ts file and its line in the reference page. A row names its
// parameters, and one table in calls.c says what each name is.
#pragma once

#include "base/value_plain.h"
#include "script/state.h"

// A call's arguments, by name. One that was left out has its default.
typedef struct Given {
    const char *name, *detail, *words, *label, *map, *entry, *file;
    const char *type, *thing, *faction, *material, *contract, *ship, *body;
    const Value *value;
    LIST(const char *) keys;
    bool on;
    int id, by, count;
    double seconds, amount, radius, reach, yaw, angle, opacity, throttle, mu, dt;
    double x, y, toX, toY, width, height;
    Vec3 position, target, direction, velocity, up, r, v;
    LIST(double) xy;
    Color color;
    MarkLook look;
} Given;

typedef struct Call {
    Scripts *scripts;
    Journey *journey;
    Realm *realm;
    Arena *arena; // for the answer
    Error *error;
    int count; // of the arguments that were given
    Given given;
} Call;

typedef struct ScriptCall {
    const char *name;
    // Names with spaces between, and "?" after any that may be left out. For a call that is written
    // in JavaScript, and so has no `answer`, they are written out as in TypeScript.
    const char *parameters;
    const char *returns; // a TypeScript type, or NULL
    // NULL is null, unless it comes from call_refuse.
    Value *(*answer)(Call *call);
    const char *help;
} ScriptCall;

typedef enum Needs {
    NEEDS_NOTHING,
    NEEDS_GAME,
    NEEDS_BLOCKS,
    NEEDS_SYSTEM,
    NEEDS_CAREER,
    NEEDS_DRAWING
} Needs;

// One global object. Those whose names start with $ are for the engine's own JavaScript.
typedef struct ScriptGroup {
    const char *name;
    Needs needs;
    const ScriptCall *calls;
    int count;
    const char *help;
} ScriptGroup;

#define CALLS_OF(rows) rows, COUNT_OF(rows)

extern const ScriptGroup EVENT_CALLS, TIMER_CALLS, SAVED_CALLS, GAME_CALLS, ORBIT_CALLS;
extern const ScriptGroup ACTION_CALLS, CAMERA_CALLS, HUD_CALLS, SOUND_CALLS;
extern const ScriptGroup ENTITY_CALLS, INVENTORY_CALLS, BLOCK_CALLS;
extern const ScriptGroup HERO_CALLS, DOODAD_CALLS;
extern const ScriptGroup SPACE_CALLS, GROUND_CALLS, VESSEL_CALLS;
extern const ScriptGroup MONEY_CALLS, CONTRACT_CALLS, GOODS_CALLS;
extern const ScriptGroup ENGINE_CALLS, WORLD_CALLS, MENU_CALLS;
// Ends with NULL.
extern const ScriptGroup *const SCRIPT_GROUPS[];
// What each of Needs is called in a sentence.
extern const char *const NEEDS_NAMES[];
extern const Schema MARK_LOOK_SCHEMA;

// A sandbox's `answer`, for the Scripts that are its context.
Value *calls_answer(void *context, const char *name, const Value *arguments, Arena *arena,
                    Error *error);
// Moves `*rest` past the next of a row's parameters. NULL at the end.
const SchemaField *calls_next_parameter(const char **rest, bool *optional);

// Makes the call throw. Returns NULL.
Value *call_refuse(Call *call, const char *format, ...) PRINTF_LIKE(2, 3);
// `kind` is what `near->typed` should have named.
Value *call_refuse_name(Call *call, const char *kind, const NearMatch *near);
// Counts something that will be kept for the step. False, and refused, once there are too many.
bool call_may_keep(Call *call);
// Adds the call's `words`, unless far more are waiting than anyone could read. Returns NULL.
Value *call_add_line(const Call *call, Buffer *lines);
// One part of what `apsis run --json` shows of the map.
Value *call_report(const Call *call, const char *key);
