// The Maps section: the list of a ROM's maps, and the painter for those made of blocks.
#pragma once

#include "editor/frame/editor.h"

extern const Section MAPS_SECTION;

// Where the middle of a cell is on the plan, as a pointer's event would give it.
Vec2 maps_point_of(Editor *editor, int x, int z);
