// A contract's goals in its form: each shows, and keeps, only what its kind has a use for.
#pragma once

#include "editor/frame/editor.h"

// These suit a RecordKind's `is_idle` and `amend`.
bool goal_is_idle(const Value *goal, const char *field);
const Value *goals_amend(Editor *editor, const char *path, const Value *before, const Value *now);
