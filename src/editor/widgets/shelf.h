// The records of one kind as they now stand, and what a maker does to them: adding, renaming,
// renumbering and deleting. records.c shows them.
#pragma once

#include "editor/widgets/records.h"

// One description's view of the records. They are an object, or a list of records with a `key`.
typedef struct Shelf {
    Editor *editor;
    Records *records;
    const RecordKind *kind;
    const char *file;
    SchemaField field;
    const Value *all;
    int chosen; // -1 if there are none
} Shelf;

Shelf shelf_open(Editor *editor, Records *records, const RecordKind *kind);
void shelf_ask_for_name(const Shelf *shelf, const char *tag, const char *verb, const char *start);
void shelf_choose(Shelf *shelf, int index);
// -1 if there is none.
int shelf_find(const Shelf *shelf, const char *key);
void shelf_act(Shelf *shelf, Action action);
int shelf_id_at(const Value *all, int index);
const char *shelf_key_at(const Shelf *shelf, int index);
Referent shelf_referent(const Shelf *shelf, const char *key, const Value *record);
void shelf_store(const Shelf *shelf, const Value *all);
// Carries out the key that was pressed, and the dialog that was answered.
void shelf_take_orders(Shelf *shelf);
