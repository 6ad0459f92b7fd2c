// A list that can be searched, and that costs little however long it is: only the rows in sight
// are described.
#pragma once

#include "ui/widgets.h"

enum { UI_ROW_HEIGHT = 32 };

// All-zero has no search.
typedef struct UiList {
    Buffer search;
    int revealed; // one more than the chosen row that it last scrolled to
} UiList;

typedef struct UiRow {
    const char *label;  // which a tape clicks it by
    const char *detail; // may be NULL; it is searched too
    const char *note;   // at the right; may be NULL
    UiInk ink;          // of the note
    const UiStroke *icon;
    const char *tip; // may be NULL
} UiRow;

typedef struct UiListDesc {
    const char *name; // its search field is "Search NAME"
    int count;
    UiRow (*row)(void *context, int index);
    // May be NULL, and may give NULL. It is asked only about rows in sight.
    struct RomImage *(*picture)(void *context, int index);
    void *context;
    int chosen;        // -1 for none
    double tile;       // above 0, a grid of pictures about this wide
    double height;     // 0 to take the room that there is
    bool plain;        // it has no search field
    bool two_lines;    // the detail goes under the label
    const char *empty; // said when there are no rows; may be NULL
} UiListDesc;

// The row that was pressed, or -1. Enter in its search field presses the first.
int ui_list(Ui *ui, UiList *list, const UiListDesc *desc);
void ui_list_free(UiList *list);
// Whether `text` has each word of `search`, in any letter case.
bool ui_matches(const char *text, const char *search);
// A picture on a dark square. `image` may be NULL.
void ui_thumbnail(Ui *ui, struct RomImage *image, double size);

// For the open scrolling box, whose rows differ in height but are taller than a control: how many
// of them are enough to reach well past what is in sight.
int ui_rows_enough(Ui *ui);
