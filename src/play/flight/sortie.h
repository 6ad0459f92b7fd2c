// Getting to a flight and back: the shipyard from the world, test flights, and going back in time
// to a launch or a quicksave.
#pragma once

#include "play/shipyard/shipyard.h"

typedef enum Rewind {
    REWIND_TO_LAUNCH,
    REWIND_TO_SHIPYARD,
    REWIND_TO_QUICKSAVE,
    REWIND_TO_ARRIVAL
} Rewind;

// The free flight of a shipyard that was opened with no game.
extern const ShipyardLaunch SORTIE_TEST_FLIGHT;
// Likewise, but in orbit and against shipyard_opponent.
extern const ShipyardLaunch SORTIE_DUEL;

// From the world. It ends a test flight.
void sortie_open_shipyard(Shell *shell);
void sortie_quicksave(Shell *shell);
bool sortie_can_rewind(const Shell *shell, Rewind rewind);
// Asks first, unless it is only a test flight.
void sortie_rewind(Shell *shell, Rewind rewind);
// That question.
void sortie_describe_question(Shell *shell);
