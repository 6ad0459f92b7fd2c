// The Menus section: a ROM's own menus, each on a stage where its elements are dragged about.
#pragma once

#include "editor/frame/editor.h"

extern const Section MENUS_SECTION;

// Where a point of the game's window is on the stage, as a pointer's event would give it.
Vec2 menu_stage_point_of(Editor *editor, Vec2 place);
