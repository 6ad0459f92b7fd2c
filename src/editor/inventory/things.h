// The names and pictures of a ROM's blocks, items and creatures, as its last check read them.
#pragma once

#include "editor/frame/editor.h"
#include "field/block_look.h"
#include "world/blocks/content.h"

// NULL while the ROM has no block map, or has never been free of errors.
const BlockContent *block_content_of(Editor *editor);
// Says why there is none.
const char *block_content_lack(Editor *editor);

static inline const char *name_or(const char *name, const char *key) {
    return name && name[0] ? name : key;
}

static inline const char *thing_name(const BlockContent *content, int thing) {
    return name_or(content->things.items[thing].name, content->things.items[thing].id);
}

// The face that a block is known by.
static inline BlockSide block_shown_side(const BlockType *type) {
    return type->is_floor ? BLOCK_TOP : BLOCK_SIDE;
}

// Each check makes its pictures anew. These are the project's own, which are decoded only once.
// Each may give NULL.
RomImage *lasting_picture(Editor *editor, const RomImage *checked);
RomImage *texture_picture(Editor *editor, int texture);
RomImage *thing_picture(Editor *editor, int thing);
