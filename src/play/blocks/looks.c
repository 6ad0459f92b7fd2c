#include "play/blocks/looks.h"

#include "base/color.h"
#include "base/text.h"

#include <string.h>

extern const Span block_art_svg;

// Its id in art.svg, and the texture of the ROM's that replaces it.
static const struct {
    const char *id, *key;
} ART[ART_COUNT] = {
    [ART_HAND] = {"hand"},
    [ART_FACE] = {"face", "ui_player_face"},
    [ART_FRIENDLY] = {"friendly", "sensed_friendly"},
    [ART_NEUTRAL] = {"neutral", "sensed_neutral"},
    [ART_HOSTILE] = {"hostile", "sensed_hostile"},
    [ART_FRIENDLY_UNAWARE] = {"friendly-unaware", "sensed_friendly_unseen"},
    [ART_NEUTRAL_UNAWARE] = {"neutral-unaware", "sensed_neutral_unseen"},
    [ART_HOSTILE_UNAWARE] = {"hostile-unaware", "sensed_hostile_unseen"},
    [ART_LIGHTLY_HURT] = {"hurt-1", "mdam_lightly_damaged"},
    [ART_MODERATELY_HURT] = {"hurt-2", "mdam_moderately_damaged"},
    [ART_HEAVILY_HURT] = {"hurt-3", "mdam_heavily_damaged"},
    [ART_SEVERELY_HURT] = {"hurt-4", "mdam_severely_damaged"},
    [ART_ALMOST_DEAD] = {"hurt-5", "mdam_almost_dead"},
    [ART_FACTION] = {"faction"},
    [ART_HEALTH] = {"health", "ui_health"},
    [ART_ARMOR] = {"armor", "ui_armor"},
    [ART_PARCEL] = {"parcel"},
    [ART_SPLAT] = {"splat"},
    [ART_PAIN_EDGE] = {"pain-edge"},
    [ART_PAIN_ARC] = {"pain-arc"},
};

static const char *const GORE_PREFIXES[GORE_KINDS] = {"blood_red", "blood_puddle_red",
                                                      "wall_blood_"};

// The stock block types keep a colour of their own when their pictures are missing.
static const struct {
    const char *key, *color;
} STOCK_COLORS[] = {
    {"STONE", "#8b8d92"}, {"GRASS", "#5d9445"}, {"WOOD", "#96693c"},  {"GOLD", "#e3b82f"},
    {"DOOR", "#6e4526"},  {"SAND", "#d9c48c"},  {"PLANT", "#3f7d3a"},
};

static BlockLook look_of(const BlockLooks *looks, const BlockType *type) {
    BlockLook look = {
        {looks_texture(looks, type->top), looks_texture(looks, type->side),
         looks_texture(looks, type->bottom)},
        .glow = type->glow_color,
        .max_hp = (float)type->max_hp,
        .opacity = (float)type->opacity,
        .cross = type->cross,
    };
    look.glow.a = (float)type->glow;
    const char *color = "#888888";
    EACH_OF (stock, &STOCK_COLORS[0], COUNT_OF(STOCK_COLORS))
        color = text_equal(stock->key, type->key) ? stock->color : color;
    color_parse(color, &look.color);
    return look;
}

static void find_art(BlockLooks *looks, Rom *rom) {
    const BlockContent *content = looks->content;
    for (StockArt art = 0; art < ART_COUNT; art++) {
        RomImage *own =
            looks_texture(looks, ART[art].key ? content_texture(content, ART[art].key) : NONE);
        if (art == ART_HAND && content->empty_hand_file != NONE)
            own = rom_image(rom, package_name(rom->package, content->empty_hand_file));
        looks->marks_everyone |= own && art == ART_HOSTILE;
        const char *name = text_format(&rom->arena, "(stock) art.svg#%s", ART[art].id);
        looks->art[art] = own ? own : rom_image_built_in(rom, name, block_art_svg);
    }
    for (Gore gore = 0; gore < GORE_KINDS; gore++) {
        looks->gore[gore].items = ARENA_NEW(&rom->arena, RomImage *, content->textures.count);
        for (int i = 0; i < content->textures.count; i++)
            if (looks->textures[i] &&
                text_starts_with(content->textures.items[i].key, GORE_PREFIXES[gore]))
                looks->gore[gore].items[looks->gore[gore].count++] = looks->textures[i];
    }
}

void looks_read(Content *content) {
    const BlockContent *blocks = content->world.blocks;
    Rom *rom = content->world.rom;
    if (!blocks || content->block_looks)
        return;
    BlockLooks *looks = ARENA_NEW(&rom->arena, BlockLooks, 1);
    looks->content = blocks;
    looks->textures = ARENA_NEW(&rom->arena, RomImage *, blocks->textures.count);
    for (int i = 0; i < blocks->textures.count; i++)
        if (blocks->textures.items[i].file != NONE)
            looks->textures[i] = rom_image(rom, blocks->textures.items[i].url);
    find_art(looks, rom);
    looks->played = ARENA_NEW(&rom->arena, BlockLook, blocks->blocks.count);
    looks->edited = ARENA_NEW(&rom->arena, BlockLook, blocks->blocks.count);
    for (int i = 0; i < blocks->blocks.count; i++) {
        looks->played[i] = looks->edited[i] = look_of(looks, &blocks->blocks.items[i]);
        looks->played[i].hidden = blocks->blocks.items[i].editor_only;
    }
    looks->is_ammunition = ARENA_NEW(&rom->arena, bool, blocks->things.count);
    list_each (thing, blocks->things)
        if (thing->is_weapon && thing->weapon.ammo != NONE)
            looks->is_ammunition[thing->weapon.ammo] = true;
    content->block_looks = looks;
}

void looks_check(const BlockLooks *looks) {
    EACH_OF (image, looks->textures, looks->content->textures.count)
        if (*image)
            rom_check_image((*image)->rom, (*image)->file);
}

RomImage *looks_thing(const BlockLooks *looks, int thing, int texture) {
    const Thing *what = &looks->content->things.items[thing];
    RomImage *choices[] = {looks_texture(looks, texture), looks_texture(looks, what->icon),
                           what->block != NONE ? looks->played[what->block].images[BLOCK_SIDE]
                                               : NULL};
    EACH_OF (choice, &choices[0], COUNT_OF(choices))
        if (*choice)
            return *choice;
    return looks->art[ART_PARCEL];
}

Color looks_hue(const RomImage *image, Color otherwise) {
    Color mean = image ? image->mean : (Color){0};
    float most = fmaxf(mean.r, fmaxf(mean.g, mean.b));
    return most > 0 ? (Color){mean.r / most, mean.g / most, mean.b / most, 1} : otherwise;
}

StockArt looks_injury(double health) {
    static const double AT_MOST[] = {0.7, 0.5, 0.3, 0.15};
    StockArt art = ART_LIGHTLY_HURT;
    EACH_OF (share, &AT_MOST[0], COUNT_OF(AT_MOST))
        art += health <= *share;
    return art;
}

BlockStyle looks_style(const BlockLooks *looks, const BlockRules *rules, bool editing) {
    const TerrainLook *terrain = editing ? &rules->editor_terrain : &rules->terrain;
    return (BlockStyle){
        editing ? looks->edited : looks->played,
        .cubes = !terrain->smooth,
        .faceted = terrain->faceted,
        .subdivisions = int_max(terrain->subdivisions, 1),
        .iso_level = terrain->iso_level,
        .swell = maths_clamp(terrain_swell(terrain), -TERRAIN_MOST_SWELL, TERRAIN_MOST_SWELL),
        .gap = maths_max(1 - rules->block_size, 0),
        .top_scale = terrain->top_scale,
        .side_scale = terrain->side_scale,
    };
}
