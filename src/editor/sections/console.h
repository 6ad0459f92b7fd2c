// A console whose lines run in a game of the project that is not shown. That game lasts until the
// project changes, so one line can build on another.
#pragma once

#include "editor/frame/editor.h"

typedef struct ConsoleLine {
    const char *text;
    UiInk ink;
} ConsoleLine;

// All-zero is one that has run nothing.
typedef struct Console {
    Shell *shell; // of that game
    uint64_t serial;
    ConsoleLine *lines; // stb_ds array
    Arena text;
    Buffer typed;
    bool has_news;
    Error fault; // the last that had a file to blame
} Console;

void console_describe(Editor *editor, Console *console);
void console_free(Console *console);
