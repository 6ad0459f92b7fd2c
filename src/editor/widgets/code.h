// JavaScript and JSON in a text area.
#pragma once

#include "editor/frame/editor.h"
#include "ui/area.h"

// For UiAreaDesc.
void code_color(const char *text, size_t size, uint8_t *inks);
// The control of a form's row that refers to code. Gives the new value, or NULL. A null value
// stands for none.
const Value *code_field(Editor *editor, const FormRow *row);
