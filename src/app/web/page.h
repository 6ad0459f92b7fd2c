// What web/game.js calls. A page may not wait, so it starts the loop and then asks for each frame.
#pragma once

#include <stdbool.h>

// The words that would follow `apsis play` or `apsis edit` come from the page's `words`.
bool page_start(bool edits, int threads);
// False once it is over. The page has a launcher of its own, so coming to the shell's is leaving.
bool page_frame(void);
void page_lose_graphics(void);
// A page that is out of sight may be closed with no more warning.
void page_keep(void);
// Answers the page's `question`, which is a label or some text, by calling its `answer`.
void page_find(void);
