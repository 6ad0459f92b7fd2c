// What a section needs of a ROM before it is of any use, and a page that offers to add it.
#pragma once

#include "editor/frame/editor.h"

typedef enum Need { NEED_SYSTEM, NEED_PARTS, NEED_SHIPS, NEED_CAREER } Need;

// If the ROM lacks it, fills a page that says so and returns true.
bool need_describe(Editor *editor, Need need);
