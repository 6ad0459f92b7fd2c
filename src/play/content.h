// All of a ROM's content, for every floor. It lives in the ROM's arena.
#pragma once

#include "play/stage/stage.h"
#include "ui/style.h"
#include "world/content.h"

typedef struct Content {
    WorldContent world;
    const StageContent *stage;
    const struct BlockLooks *block_looks;
    const struct SoundBook *sounds;
    const struct MenuBook *menus;
    const struct EffectBook *effects;
    UiStyle style;
} Content;

// Reads everything, carrying on past problems so that the ROM's list has them all. NULL if there
// is an error among them.
const Content *content_read(Rom *rom);
// The same, but never NULL. After an error it cannot be played, and only its blocks can be used.
const Content *content_read_despite_errors(Rom *rom);
// The same, for the problems alone. It also tries the pictures, which play reads only once seen.
void content_check(Rom *rom);
