// Every screen and panel. Each describes itself into `shell->ui` and acts on what was pressed.
#pragma once

#include "play/session/shell.h"
#include "ui/icons.h"
#include "ui/widgets.h"

// All that is showing now, back to front.
void screens_describe(Shell *shell);

void backdrop_describe(Ui *ui);
void launcher_describe(Shell *shell);
void slots_describe(Shell *shell);
// Copies a dropped save into a free slot.
void slots_take_file(Shell *shell, const char *path);
void delete_describe(Shell *shell);
void new_game_describe(Shell *shell);
void pause_describe(Shell *shell);
void ending_describe(Shell *shell);
void unsaved_describe(Shell *shell);
void settings_describe(Shell *shell);
void controls_describe(Shell *shell);
// True if the controls page was waiting for an input to bind, and has taken this event.
bool controls_capture(Shell *shell, const Event *event);
void quick_open(Shell *shell);
void quick_describe(Shell *shell);
void frame_cost_describe(Shell *shell);

// Parts that they share.
// Nothing, if there is no error.
void screen_error(Ui *ui, const Error *error);
// A button that does what Esc does.
void screen_back_button(Shell *shell, const char *label);
// Opens one row of a form, with its label. The tip is the help of the schema's field `name`.
void screen_open_row(Ui *ui, const char *label, const Schema *schema, const char *name);
// "4.2 s", "48 s", "3m 05s", "2h 10m", "3d 4h".
const char *screen_duration(Ui *ui, double seconds);
// "850 m", "2.4 km", "6,371 km".
const char *screen_distance(Ui *ui, double metres);
