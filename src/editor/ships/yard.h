// Building a ready-made ship in the game's own shipyard. Each change goes into the project at once:
// into the ship's file while it is fit to fly, and otherwise into that file's draft.
#pragma once

#include "editor/frame/editor.h"

void ships_open_yard(Editor *editor, const char *file);
