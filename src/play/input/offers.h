// Which actions the game at hand has a use for, so that the controls page and the quick menu list
// only what works.
#pragma once

#include "play/input/actions.h"

typedef struct Shell Shell;

// With no ROM open, they all are.
bool action_is_offered(const Shell *shell, Action action);
