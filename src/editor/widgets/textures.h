// A project's textures: looking them up, adding them, and the one field that picks or uploads one.
#pragma once

#include "editor/frame/editor.h"

#define PICTURE_EXTENSIONS ".png .jpg .jpeg .webp .svg"

// NULL if there is no such key, or no such file. `key` may be NULL.
const char *textures_url(Editor *editor, const char *key);
// The picture of a block, an item or a creature, from its record.
RomImage *textures_image_of(Editor *editor, const Value *record);
// The same, by a name in one of the catalogues.
RomImage *textures_picture(void *editor, const char *catalogue, const char *name);
FileSpot textures_spot(Editor *editor, const char *key);

// These change the project within the step that is open.
// Adds the key or changes its url, and that of each alias of it. No `url` removes them.
void textures_set(Editor *editor, const char *key, const char *url);
// Copies a picture into the ROM and gives its key, or NULL after saying why not. With no `key` it
// makes a new one from the file's name.
const char *textures_upload(Editor *editor, const char *path, const char *key);

// A preview, a list to pick from and a button to upload. Gives the key that was chosen, or NULL.
// An upload begins a step whose group is the path.
const char *texture_field(Editor *editor, Form *form, const char *path, const char *key);
