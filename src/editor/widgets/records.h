// A file of records as a list and a form: search, new, duplicate, rename and delete. Renaming
// updates what refers to the record, and deleting first shows it.
#pragma once

#include "editor/content/references.h"
#include "editor/widgets/forms.h"

typedef struct RecordKind {
    const char *noun;   // "block"
    const char *type;   // the name of the file's ContentType
    const char *within; // the field of the file that holds the records; NULL if the whole file does
    const char *about;  // said while there are none
    const char *catalogues; // see Referent; may be NULL
    bool fills_file;        // it shows all that lies beside `within` too
    bool upper_keys;        // a name as typed becomes A_KEY, and the record's `name`
    bool numbered;          // each has a number as its `id`
    bool has_text_id;       // others refer to it by its `id`, which follows its key
    bool shows_picture;     // `describe` does, so it needs no place at the side
    const char *fresh;      // the JSON of a new one; may be NULL
    const char *special; // keys that the game gives a meaning to, each between spaces; may be NULL
    const FormGroup *groups;

    // All may be NULL.
    bool (*is_idle)(const Value *record, const char *field); // see FormDesc
    RomImage *(*picture)(Editor *editor, const Value *record);
    // Above and below the form. They may change the project.
    void (*describe)(Editor *editor, const char *key, const Value *record);
    void (*describe_below)(Editor *editor, const char *key, const Value *record);
    // A viewport between the list and the form. `key` is NULL if there are no records.
    void (*describe_view)(Editor *editor, const char *key);
    // Fits `fresh` to this ROM, within the step that adds it.
    const Value *(*complete)(Project *project, const Value *fresh);
    // Amends an edit that the form has made to the field at `path`.
    const Value *(*amend)(Editor *editor, const char *path, const Value *before, const Value *now);
    // After one has been made, renamed or deleted, by what others call it. Either may be NULL.
    void (*renamed)(Editor *editor, const char *from, const char *to);
} RecordKind;

// All-zero shows the first record.
typedef struct Records {
    UiList list;
    Form form;
    Buffer chosen, field_search;
    int last_index; // stands in when the chosen one has gone
    Action action;  // pressed, for the next description to carry out
    bool has_action;
    Reference *users;
    uint64_t users_hash;
    Arena user_text;
} Records;

const char *records_file(Editor *editor, const RecordKind *kind);
// Fills a section's row.
void records_describe(Editor *editor, Records *records, const RecordKind *kind);
// These suit a Section whose state starts with a Records.
void records_event(Editor *editor, void *records, const Event *event, Action action, bool for_ui);
void records_free(void *records);
#define RECORDS_SECTION .state_size = sizeof(Records), .event = records_event, .free = records_free
// The key of the one that shows, or NULL if there are none.
const char *records_chosen(Editor *editor, Records *records, const RecordKind *kind);
bool records_reveal(Editor *editor, Records *records, const RecordKind *kind, FileSpot spot);
