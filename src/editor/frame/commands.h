// What can be done with the whole project, from the bars, the keys and the ROM section.
#pragma once

#include "editor/frame/editor.h"

void editor_save(Editor *editor);
void editor_ask_save_as(Editor *editor);
void editor_ask_open(Editor *editor);
void editor_ask_export(Editor *editor);
// For browsers: as a folder, as that zipped, and as one page.
void editor_ask_site(Editor *editor);
void editor_ask_zipped_site(Editor *editor);
void editor_ask_page(Editor *editor);
void editor_start_new(Editor *editor);
// What the key of one of the frame's own actions does. False for any other action.
bool editor_act(Editor *editor, Action action);
// The status log, the newest line first, in the room that there is.
void editor_describe_log(Editor *editor);
