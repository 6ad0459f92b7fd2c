// Forms as the editor has them: ui/form.h with the project's names, pictures, uploads and code.
#pragma once

#include "editor/content/types.h"
#include "editor/frame/editor.h"

enum { FORM_WIDEST = 720 };
// A list, a form and its labels, where a viewport lies between the two.
enum { LIST_BESIDE_VIEW = 212, FORM_BESIDE_VIEW = 424, LABEL_BESIDE_VIEW = 130 };

// To be changed as need be, and handed to editor_form.
FormDesc editor_form_desc(Editor *editor, Form *form);
// Like ui_form. On an edit it begins a step of the history, so hand the project the result.
const Value *editor_form(Editor *editor, const FormDesc *desc, const Schema *schema,
                         const Value *record);
// The form of a whole file, which need not exist yet. It makes its own changes. `desc` is as above.
void editor_file_form(Editor *editor, const FormDesc *desc, const char *file);
// The name of a file's draft: see DRAFT_PREFIX. It lasts for this description.
const char *editor_draft_of(Editor *editor, const char *file);
// Opens a column for a form, which scrolls.
void editor_open_sheet(Editor *editor, const char *key);
#define editor_sheet(editor, key) UI_WITHIN ((editor)->ui, editor_open_sheet(editor, key))
