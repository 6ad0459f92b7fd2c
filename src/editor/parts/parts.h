// What the files of the Parts section share, and the tab of research that the System section shows.
#pragma once

#include "editor/viewport/viewport.h"
#include "editor/widgets/forms.h"

// form.c. These give the edited part, within a step that they have begun, or NULL.
// `part` is what the value reads as, or NULL if it has errors.
const Value *part_form(Editor *editor, Form *form, const Value *value, const Part *part);
const Value *part_research_form(Editor *editor, Form *form, const Value *value);

// trial.c. A ship that has the part, made from one of the catalogue's. False if it fits on none.
bool part_trial_ship(Arena *arena, const ShipCatalogue *catalogue, const Part *part,
                     Blueprint *ship);

// painter.c. All-zero has the first brush in hand.
typedef struct PartPainter {
    Viewport canvas;
    int brush;
    char room;        // the letter that the room brush paints, or 0 for the part's own type
    Vec2 corner;      // of the cells, in the window
    double cell_size; // points
    Spot size;        // of the picture, in cells
    bool sets;        // this stroke turns a mark on, and not off
} PartPainter;

// A row of the brushes and the canvas. Both change the file.
void painter_describe(Editor *editor, PartPainter *painter, const char *file, const Part *part);
void painter_event(Editor *editor, PartPainter *painter, const char *file, const Event *event);

// research.c. All-zero shows the first part.
typedef struct Research {
    UiList list;
    Form form;
    int chosen;
} Research;

void research_describe(Editor *editor, Research *research);
void research_free(Research *research);
