// A pilot's instruments for a fight: marks over the world, and cards on the flight deck.
#pragma once

#include "play/flight/parts.h"

// Brackets on each enemy in sight, and where the fixed guns point and should point.
void sights_describe_marks(const Shell *shell);
// Whether the craft is armed or under threat, and so has a card for its hull and weapons.
bool sights_show_weapons(const Deck *deck);
// That card. Says whether there is a fight.
bool sights_describe_weapons(const Deck *deck);
// The enemy that the weapons are on. False if there is none.
bool sights_describe_enemy(const Deck *deck);
