// What the files of a form ask of its memory. Private to this floor.
#pragma once

#include "ui/form.h"

bool form_is_unfolded(Form *form, const char *path);
void form_set_unfolded(Form *form, const char *path, bool unfolded);
// Whether one of the form's buffers holds this path.
bool form_names_path(const Buffer *buffer, const char *path);
