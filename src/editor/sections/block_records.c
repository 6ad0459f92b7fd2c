// The Blocks, Items and Creatures sections. A field that no group names still shows, under "More".
#include "editor/widgets/records.h"
#include "editor/widgets/textures.h"

static const FormGroup BLOCK_GROUPS[] = {
    {"Basics", "name solid isFloor droppable maxHP breaks"},
    {"Look", "textures opacity render glow glowColor editorOnly"},
    {"When it is used", "onUse playerOnly key lockedMessage closeAfter openOpacity becomes"},
    {"When it is thrown",
     "breakDamage bulletSpeed bulletLifetime projectileSize projectileTextureKey handTextureKey"},
    {"Harm and loot", "touchDamage explodes drops"},
    {NULL, "id"},
    {0},
};

static const RecordKind BLOCKS = {
    "block",
    "blocks",
    .about = "Blocks are what maps are built of: walls, floors, doors and crates.",
    .catalogues = "blocks things",
    .upper_keys = true,
    .numbered = true,
    .fresh =
        "{\"id\": 0, \"name\": \"\", \"solid\": true, \"maxHP\": 100, \"breakDamage\": 10, "
        "\"bulletSpeed\": 0.22, \"bulletLifetime\": 28, \"droppable\": true, \"textures\": {}}",
    .special = " DOOR PLAYER_SPAWN ",
    .groups = BLOCK_GROUPS,
    .picture = textures_image_of,
};

static const FormGroup ITEM_GROUPS[] = {
    {"Basics", "name textureKey slot maxCount selectable"},
    {"As food or gear", "isConsumable heal healLimit healValue armor useOnPickup gives use"},
    {"As a weapon", "projectileSpeed projectileDamage damage fireInterval automatic ammo "
                    "ammoPerShot pellets spread knockback blast"},
    {"Its shot", "projectileSize projectileGravityScale projectileDrag projectileLifetime "
                 "projectileGlow projectileTextureKey hitTextureKey"},
    {"Other pictures", "uiTextureKey dropTextureKey handTextureKey handFireTextureKey"},
    {NULL, "id placeable"},
    {0},
};

// Pictures that were the main one, or were never set, go on being the main one.
static const Value *keep_pictures_in_step(Editor *editor, const char *path, const Value *before,
                                          const Value *now) {
    static const char *const FOLLOWERS[] = {"uiTextureKey", "dropTextureKey", "handTextureKey"};
    const char *old = value_text_at(before, "textureKey", "");
    for (int i = 0; text_equal(path, "textureKey") && i < COUNT_OF(FOLLOWERS); i++)
        if (text_equal(value_text_at(before, FOLLOWERS[i], ""), old))
            now = value_with(editor->arena, now, FOLLOWERS[i], value_get(now, "textureKey"));
    return now;
}

// To the engine, a weapon is an item whose shots have a speed.
static void describe_weapon_switch(Editor *editor, const char *key, const Value *record) {
    static const struct {
        const char *name;
        double value;
    } USUAL[] = {{"projectileSpeed", 1},
                 {"projectileDamage", 10},
                 {"projectileGravityScale", 0.1},
                 {"projectileDrag", 0.99}};
    Ui *ui = editor->ui;
    bool is_weapon = value_number_at(record, "projectileSpeed", 0) > 0, switched = false;
    ui_box (ui, .key = "weapon", .row = true, .gap = SPACE_MEDIUM, .pad = SPACE_TINY) {
        switched = ui_switch(ui, "Weapon", &is_weapon);
        ui_text(ui, is_weapon ? "It is a weapon" : "It is not a weapon",
                .ink = is_weapon ? INK_TEXT : INK_MUTED);
    }
    if (!switched)
        return;
    record = value_with(editor->arena, record, USUAL->name, NULL);
    for (int i = 0; is_weapon && i < COUNT_OF(USUAL); i++)
        if (!value_get(record, USUAL[i].name))
            record = value_with(editor->arena, record, USUAL[i].name,
                                value_number(editor->arena, USUAL[i].value));
    const char *file = project_module(editor->project, "items");
    project_begin(editor->project, "Switch the weapon", NULL);
    project_set_value(editor->project, file,
                      value_with(editor->arena, project_value(editor->project, file), key, record));
}

static const RecordKind ITEMS = {
    "item",
    "items",
    .about = "Items are what the player and creatures carry: weapons, ammunition, food and keys.",
    .catalogues = "things",
    .upper_keys = true,
    .has_text_id = true,
    .fresh = "{}",
    .groups = ITEM_GROUPS,
    .picture = textures_image_of,
    .describe = describe_weapon_switch,
    .amend = keep_pictures_in_step,
};

static const FormGroup CREATURE_GROUPS[] = {
    {"Basics", "name texture faction maxHP isHostile isControllable interactable dialogue"},
    {"Look", "width height glow frames corpse"},
    {"Moving and sensing", "speed sightRange hearingRange reactionTime strafes usesBlocks picksUp"},
    {"Fighting", "weapon attackRange accuracy windUp attackInterval burst meleeDamage meleeRange "
                 "painChance painTicks hitRadius hitHeight explodes selfDestructs"},
    {"What it carries", "inventory blockDrops itemDrops itemInventory drops"},
    {NULL, "id"},
    {0},
};

static const RecordKind CREATURES = {
    "creature",
    "npcs",
    .about = "Creatures are everyone but the player: enemies, friends and bystanders.",
    .catalogues = "npcs",
    .upper_keys = true,
    .numbered = true,
    .fresh = "{\"id\": 0, \"name\": \"\", \"width\": 0.8, \"height\": 1.6, \"maxHP\": 100}",
    .groups = CREATURE_GROUPS,
    .picture = textures_image_of,
};

static void describe_blocks(Editor *editor, void *state) {
    Records *records = state;
    form_start_unfolded(&records->form, "textures");
    records_describe(editor, records, &BLOCKS);
}

static void describe_items(Editor *editor, void *state) {
    records_describe(editor, state, &ITEMS);
}

static void describe_creatures(Editor *editor, void *state) {
    records_describe(editor, state, &CREATURES);
}

static bool reveal_block(Editor *editor, void *state, FileSpot spot) {
    return records_reveal(editor, state, &BLOCKS, spot);
}

static bool reveal_item(Editor *editor, void *state, FileSpot spot) {
    return records_reveal(editor, state, &ITEMS, spot);
}

static bool reveal_creature(Editor *editor, void *state, FileSpot spot) {
    return records_reveal(editor, state, &CREATURES, spot);
}

const Section BLOCKS_SECTION = {
    "Blocks",        "What maps are built of",    GLYPH_BLOCK,
    RECORDS_SECTION, .describe = describe_blocks, .reveal = reveal_block};
const Section ITEMS_SECTION = {
    "Items",         "Weapons, ammunition, food and keys", GLYPH_SWORD,
    RECORDS_SECTION, .describe = describe_items,           .reveal = reveal_item};
const Section CREATURES_SECTION = {
    "Creatures",     "Enemies, friends and bystanders", GLYPH_CREATURE,
    RECORDS_SECTION, .describe = describe_creatures,    .reveal = reveal_creature};
