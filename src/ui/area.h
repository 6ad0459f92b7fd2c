// Many lines of code to edit, with numbers, colours and a fault shown in place. The text is the
// caller's, and so is its undoing.
#pragma once

#include "ui/widgets.h"

#include <ctype.h>

typedef struct UiAreaDesc {
    const char *label;
    const char *text;
    double height;  // 0 to take the room that there is
    int go_to_line; // from 1: takes the keyboard and puts the cursor there; otherwise 0
    int fault_line; // from 1; otherwise 0
    const char *fault;
    // Gives each of the first `size` bytes a UiInk. May be NULL.
    void (*color)(const char *text, size_t size, uint8_t *inks);
} UiAreaDesc;

// Whether a byte can be part of a name in JavaScript.
static inline bool code_is_name_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_' || letter == '$' || letter & 0x80;
}

// The text after an edit, which lasts until the next description; otherwise NULL.
const char *ui_area(Ui *ui, const UiAreaDesc *desc);
