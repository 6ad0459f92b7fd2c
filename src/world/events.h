// What happened in the last step, for effects, sounds and notices. Nothing here is saved.
#pragma once

#include "base/vec.h"

typedef enum WorldEventKind {
    HAPPENED_REFUSAL, // `text` is a sentence that says why
    HAPPENED_IGNITION,
    HAPPENED_FLAMEOUT,
    HAPPENED_CLAMPS_FREED,
    HAPPENED_STAGE,
    HAPPENED_CHUTES,
    HAPPENED_TOUCHDOWN, // `size` is the speed
    HAPPENED_SPLASH,    // likewise
    HAPPENED_PART_LOST, // `text` is its name
    HAPPENED_EXPLOSION, // `size` is the radius
    HAPPENED_EJECTED,
    HAPPENED_DOCKED,
    HAPPENED_UNDOCKED,
    HAPPENED_NEW_SPHERE, // of `body`
    HAPPENED_BURN_DONE,
    HAPPENED_MENDED, // `text` is the part's name
    // These concern the player's side.
    HAPPENED_HAND_LOST,
    HAPPENED_BOARDERS, // are coming aboard `vessel`
    HAPPENED_REPELLED,
    HAPPENED_PARTY_AWAY,
    HAPPENED_PARTY_LOST,
    HAPPENED_PRIZE,        // `text` is the ship's name
    HAPPENED_BRIDGE_LOST,  // likewise
    HAPPENED_WARP_STOPPED, // `text` says why
    HAPPENED_SHOT,         // at the muzzle; `size` is its damage
    HAPPENED_MISSILE,      // likewise
    HAPPENED_HIT,          // on `vessel`, or else on the ground; likewise
    HAPPENED_SURRENDER,    // `text` is the raider's name
} WorldEventKind;

typedef struct WorldEvent {
    WorldEventKind kind;
    int vessel; // its id, or 0; it may be gone
    int body;
    Vec3 point, velocity; // in that body's ground frame
    double size;
    const char *text; // lasts until the next step
} WorldEvent;

// As sounds and scripts call it. NULL for one that only puts words on the screen.
const char *world_event_name(WorldEventKind kind);
