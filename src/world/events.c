#include "world/events.h"

#include "base/memory.h"

const char *world_event_name(WorldEventKind kind) {
    static const char *const NAMES[] = {
        [HAPPENED_IGNITION] = "ignition",     [HAPPENED_FLAMEOUT] = "flameout",
        [HAPPENED_CLAMPS_FREED] = "clamps",   [HAPPENED_STAGE] = "stage",
        [HAPPENED_CHUTES] = "chutes",         [HAPPENED_TOUCHDOWN] = "touchdown",
        [HAPPENED_SPLASH] = "splash",         [HAPPENED_PART_LOST] = "part_lost",
        [HAPPENED_EXPLOSION] = "explosion",   [HAPPENED_EJECTED] = "ejected",
        [HAPPENED_DOCKED] = "docked",         [HAPPENED_UNDOCKED] = "undocked",
        [HAPPENED_NEW_SPHERE] = "new_sphere", [HAPPENED_BURN_DONE] = "burn_done",
        [HAPPENED_SHOT] = "gunfire",          [HAPPENED_MISSILE] = "missile",
        [HAPPENED_HIT] = "shot_hit",          [HAPPENED_SURRENDER] = "surrender",
        [HAPPENED_MENDED] = "mended",         [HAPPENED_HAND_LOST] = "hand_lost",
        [HAPPENED_BOARDERS] = "boarders",     [HAPPENED_REPELLED] = "repelled",
        [HAPPENED_PARTY_AWAY] = "party_away", [HAPPENED_PARTY_LOST] = "party_lost",
        [HAPPENED_PRIZE] = "prize",           [HAPPENED_BRIDGE_LOST] = "bridge_lost",
    };
    return (int)kind < COUNT_OF(NAMES) ? NAMES[kind] : NULL;
}
