// A look into a drawn map's view, for tests that also know block maps: the names of the two clash.
#pragma once

#include "play/session/shell.h"

int drawn_view_zoom(const Shell *shell);
