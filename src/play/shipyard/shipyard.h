// The shipyard: a screen of the shell, where a blueprint is painted. It opens from the launcher,
// the command line or a running game. The shell owns it, and keeps it, with the draft and its
// history, until the ROM is closed. It needs no GL. See docs/playing/shipyard.md.
#pragma once

#include "play/input/actions.h"
#include "render/overlay.h"
#include "render/scene.h"
#include "ship/stats.h"
#include "space/system.h"

// The points across that its panels need. In a narrower window the UI is made smaller, unless the
// player has asked for large text: then one panel shows at a time, which needs fewer.
enum { SHIPYARD_NARROWEST = 1160, SHIPYARD_FOLDED_NARROWEST = 640 };

typedef struct Shell Shell;
typedef struct Shipyard Shipyard;

// A button that hands over a valid ship. The shell is back on its former screen by then, and `run`
// may take it elsewhere. False returns to the shipyard, which shows the error. The blueprint and
// all that it points to are the shipyard's: blueprint_write makes a copy.
typedef struct ShipyardLaunch {
    const char *label, *tip;
    bool (*run)(Shell *shell, const Blueprint *blueprint, const ShipStats *stats, Error *error);
} ShipyardLaunch;

// All that it points to must last until the shipyard is left.
typedef struct ShipyardDesc {
    const System *system; // for destinations; NULL takes the ROM's first map with seed 1
    const char *path;     // a blueprint file to edit; NULL goes on with the player's draft
    // A ship to edit instead, which the caller keeps by watching shipyard_blueprint. No file is
    // then opened or saved.
    const Blueprint *lent;
    // One with no `run` has no button. `duel` has one for each raider: see shipyard_opponent.
    ShipyardLaunch test, launch, duel;
    // Called once the shell is back on its former screen. It may be NULL.
    void (*leave)(Shell *shell);
    bool
        for_company; // the shell's career pays for parts and researches them, and has its own draft
} ShipyardDesc;

// The shell must have a ROM open.
bool shipyard_open(Shell *shell, const ShipyardDesc *desc, Error *error);
// Drops the draft of the company that had the game's slot before.
void shipyard_forget_draft(Shell *shell);
// Writes the draft, if it is waiting to be. Both take NULL.
void shipyard_keep(Shipyard *yard);
void shipyard_destroy(Shipyard *yard);

// Every event comes here, with `for_ui` set if the UI or a panel took it. Returns the action that
// it pressed, or ACTION_COUNT.
Action shipyard_event(Shipyard *yard, const Event *event, bool for_ui);
void shipyard_step(Shipyard *yard);
// Closes a dialog, or empties the hand, or clears the selection, or else leaves.
void shipyard_escape(Shipyard *yard);
// Acts on a wish to leave or to launch. The shipyard may be gone afterwards.
void shipyard_settle(Shipyard *yard);

void shipyard_describe(Shipyard *yard);

// All that lies under the UI. It lasts until the next call or event.
typedef struct ShipyardPicture {
    Scene scene;
    Overlay marks;
} ShipyardPicture;

// `scale` is pixels to a point.
ShipyardPicture shipyard_picture(Shipyard *yard, double scale);

// The raider that the player last asked to fight.
const struct RaiderKind *shipyard_opponent(const Shipyard *yard);
// It borrows the draft, until the next event.
Blueprint shipyard_blueprint(const Shipyard *yard);
