// The insides of a journey's scripts. Only src/script includes this.
#pragma once

#include "rom/sandbox/sandbox.h"
#include "script/menu_script.h"
#include "script/scripts.h"

typedef struct Variable {
    char *key;
    char *value; // JSON, on the heap
} Variable;

typedef struct Timer {
    const char *name;   // on the heap, while it runs
    double due, period; // in the journey's ticks; a period of 0 rings once
} Timer;

typedef struct Listened {
    char *key;
} Listened;

typedef struct Scripts {
    Rom *rom;
    Journey *journey; // NULL for a menu that is open before any game
    Sandbox sandbox;  // its random numbers are saved
    Arena arena;

    // Saved.
    Variable *variables; // stb_ds string map
    Timer *timers;       // stb_ds array
    const char *map;     // that the "map" event was last told for, or ""

    size_t variable_bytes;
    Listened *listened; // stb_ds string map, of the names of events
    ScriptDisplay display;
    Arena step_arenas[2]; // for text that must outlast a step; they take turns
    int turn;
    int requests; // in this step, of those that are kept in its arena

    // What `world.blocks` last saw.
    const Realm *listed_realm;
    uint64_t listed_revision;

    const MenuApi *menu_api; // while a menu's script runs
} Scripts;

// With the API and the config modules' hooks, but without the main script.
Scripts *scripts_create(Rom *rom, Journey *journey, Error *error);
void scripts_destroy(Scripts *scripts);
// The journey's own scripts, or else some that last until they are given back.
Scripts *scripts_borrow(Rom *rom, Journey *journey, Error *error);
void scripts_give_back(Scripts *scripts);

void scripts_note_fault(Scripts *scripts, const Error *fault);
// Hands happenings from `first` on to their listeners, and those that the listeners cause.
void scripts_deliver(Scripts *scripts, int first);
// The same for a star system's events, which are not among the happenings.
void scripts_deliver_flight(Scripts *scripts);
// Queues work by calling a function of js/events.js or js/estatal.js, and then does it.
void scripts_perform(Scripts *scripts, const char *function, const Value *arguments);

// A copy that lasts until the next step has ended.
const char *scripts_keep(Scripts *scripts, const char *text);
void scripts_tell(Scripts *scripts, const char *name, const char *detail);

// What a save holds. Reading replaces it all.
Value *scripts_write(const Scripts *scripts, Arena *arena);
bool scripts_read(Scripts *scripts, const Value *saved, Error *error);
void scripts_forget_saved(Scripts *scripts);
// A NULL `json` removes it.
void scripts_set_variable(Scripts *scripts, const char *name, const char *json);
void scripts_start_timer(Scripts *scripts, Timer timer);
void scripts_stop_timer(Scripts *scripts, int index);
