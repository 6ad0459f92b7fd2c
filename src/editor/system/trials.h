// Play-tests that go straight to one record, which a game might take hours to come to. Each is a
// PlayTest's `start`, and its `subject` is the record's key.
#pragma once

#include "editor/frame/editor.h"

// Near a herd, and on the forecourt.
bool trial_of_animal(Editor *editor, Rom *rom, PlayTest *test, Error *error);
bool trial_of_ruin(Editor *editor, Rom *rom, PlayTest *test, Error *error);
// In orbit, against it.
bool trial_of_raider(Editor *editor, Rom *rom, PlayTest *test, Error *error);
// A new career, with it signed.
bool trial_of_contract(Editor *editor, Rom *rom, PlayTest *test, Error *error);

// Changes content that no game has started from, so that home has only this animal and this ruin.
// Either may be NULL.
void trial_bring_home(const WorldContent *content, const char *animal, const char *ruin);
