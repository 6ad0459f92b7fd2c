// A folder of JSON files, each of which is one record, as a list: search, new, duplicate and
// delete.
#pragma once

#include "editor/widgets/forms.h"

typedef struct RackKind {
    const char *noun;   // "part"
    const char *folder; // "parts", which is also the catalogue that others know its files from
    const char *unused; // said before deleting one that nothing in the ROM uses
    // A new one, but for its name. NULL, after editor_refuse, if there can be none.
    const Value *(*fresh)(Editor *editor);
    // The second line of a file's row.
    const char *(*detail)(Editor *editor, const char *file);
} RackKind;

// All-zero shows the first file.
typedef struct Rack {
    UiList list;
    Form form;
    Buffer chosen;
    int index; // stands in when the chosen one has gone
} Rack;

// A file's "name", or else its id.
const char *rack_name(Editor *editor, const char *file);
// NULL if there are no files.
const char *rack_chosen(Editor *editor, Rack *rack, const RackKind *kind);
// Acts on the answers to its questions, fills a side with the list, and gives the chosen file.
const char *rack_describe(Editor *editor, Rack *rack, const RackKind *kind);
// The chosen one's name and its buttons, in a row that the caller has opened.
void rack_describe_head(Editor *editor, Rack *rack, const RackKind *kind);
void rack_act(Editor *editor, Rack *rack, const RackKind *kind, Action action);
bool rack_reveal(Editor *editor, Rack *rack, const RackKind *kind, FileSpot spot);
void rack_free(Rack *rack);
