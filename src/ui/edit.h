// One line of text being edited: its characters, cursor, selection and undo history.
#pragma once

#include "host/input.h"

// All-zero is an edit that has not been started.
typedef struct Edit {
    int *codes; // stb_ds array
    int longest;
    struct EditState *state;
} Edit;

// Starts on `text` with all of it selected, to hold at most `longest` characters.
void edit_start(Edit *edit, const char *text, int longest);
void edit_free(Edit *edit);

// Replaces the selection. Control characters are dropped, and so is what does not fit.
void edit_type(Edit *edit, const char *text);
// Keys that do not edit are ignored. Cutting only deletes: copy the selection first.
void edit_key(Edit *edit, Key key, bool shift);
// Puts the cursor before a character, extending the selection to there if asked.
void edit_place(Edit *edit, int index, bool extend);

int edit_cursor(const Edit *edit);
// Both are the cursor if nothing is selected.
void edit_selection(const Edit *edit, int *start, int *end);
// Replaces what `out` holds with the characters from `start` up to `end`.
void edit_text(const Edit *edit, int start, int end, Buffer *out);
