// The pictures of a ROM's block maps, and the stock ones that stand in where it has none. It lives
// in the ROM's arena. No picture is decoded until it is drawn.
#pragma once

#include "field/block_look.h"
#include "play/content.h"
#include "rom/images.h"
#include "world/blocks/content.h"

typedef enum StockArt {
    ART_HAND,
    ART_FACE,
    ART_FRIENDLY, // these three are in Relation's order
    ART_NEUTRAL,
    ART_HOSTILE,
    ART_FRIENDLY_UNAWARE, // and so are these
    ART_NEUTRAL_UNAWARE,
    ART_HOSTILE_UNAWARE,
    ART_LIGHTLY_HURT, // from here to almost dead, each is worse
    ART_MODERATELY_HURT,
    ART_HEAVILY_HURT,
    ART_SEVERELY_HURT,
    ART_ALMOST_DEAD,
    ART_FACTION,
    ART_HEALTH,
    ART_ARMOR,
    ART_PARCEL, // a thing that has no picture
    ART_SPLAT,
    ART_PAIN_EDGE,
    ART_PAIN_ARC,
    ART_COUNT,
} StockArt;

typedef enum Gore { GORE_SPRAY, GORE_PUDDLE, GORE_WALL, GORE_KINDS } Gore;

typedef struct BlockLooks {
    const BlockContent *content;
    RomImage **textures; // NULL where the file is missing
    RomImage *art[ART_COUNT];
    bool marks_everyone;               // the ROM has its own icons for who has sensed the player
    LIST(RomImage *) gore[GORE_KINDS]; // the ROM's own; any may be empty
    bool *is_ammunition;               // by thing
    BlockLook *played, *edited;        // by block type, as each mode shows them
} BlockLooks;

void looks_read(Content *content);
// Warns of each texture whose file is not a picture that can be shown.
void looks_check(const BlockLooks *looks);

// NULL for NONE, and for a missing file.
static inline RomImage *looks_texture(const BlockLooks *looks, int texture) {
    return texture == NONE ? NULL : looks->textures[texture];
}

// Starts decoding a picture that will soon be needed, and says whether that has been done.
static inline bool looks_prepare(RomImage *image) {
    return !image || image->width > 0 || rom_image_levels(image, false);
}

// `texture` if it can be shown; otherwise the thing's icon, its block's side or a parcel.
RomImage *looks_thing(const BlockLooks *looks, int thing, int texture);
// The brightest that a picture's average colour can be, or `otherwise` until that is known.
Color looks_hue(const RomImage *image, Color otherwise);
// For a share of full health that is less than 1.
StockArt looks_injury(double health);
BlockStyle looks_style(const BlockLooks *looks, const BlockRules *rules, bool editing);
