// Telling the maker what uses a thing, before it is deleted and after it is renamed.
#pragma once

#include "editor/content/references.h"
#include "editor/frame/editor.h"

enum { USES_NAMED = 12 };

// "STONE in Blocks, 2 times". It lasts for this description.
const char *use_name(Ui *ui, const Reference *use);
// Asks whether to delete `what`, with a list of what would lose it. If nothing would, it says
// `unused` instead; or if that is NULL, asks nothing and returns false.
bool uses_ask_to_delete(Editor *editor, const char *tag, const char *what, Referent referent,
                        const char *unused);
// The same for a drawing, a model or a sound. It always asks.
void uses_ask_to_delete_file(Editor *editor, const char *tag, const char *file);
// Warns of each script and drawing that still has its old name.
void uses_tell_mentions(Editor *editor, Referent referent);
