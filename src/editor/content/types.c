#include "editor/content/types.h"

#include "audio/book.h"
#include "career/content.h"
#include "editor/project/project.h"
#include "play/effects/book.h"
#include "play/menus/book.h"
#include "rom/model.h"
#include "world/battle/rules.h"
#include "world/blocks/files/schemas.h"
#include "world/crew/crew.h"
#include "world/drawing/content.h"
#include "world/fauna/forms.h"
#include "world/ruins/forms.h"
#include "world/structures/rules.h"

#include <string.h>
#include <strings.h>

#define TABLE(rows) \
    { 0, rows, COUNT_OF(rows) }

// The engine takes these files apart by hand, or leaves them to editors.
static const SchemaField FACTIONS_FIELDS[] = {
    {"FACTIONS", .type = SCHEMA_RECORD, SCHEMA_KEYED, .record = &FACTION_SCHEMA,
     .help = "By key. The player belongs to PLAYER, or else to the first."},
    {"FACTION_RELATIONS", .type = SCHEMA_VALUE, SCHEMA_KEYED, .refers = "factions",
     .help = "By id, how each treats the others: friendly, neutral or hostile. Hostile if absent."},
    {"FACTION_ORDER", .type = SCHEMA_REFERENCE, SCHEMA_LIST, .refers = "factions",
     .help = "Their order in lists."},
};
static const Schema FACTIONS_SCHEMA = TABLE(FACTIONS_FIELDS);

static const SchemaField UI_FIELDS[] = {
    {"playerName", .type = SCHEMA_TEXT, .help = "The player's name in a new map."},
    {"playerPortraitTextureKey", .type = SCHEMA_REFERENCE, .refers = "textures",
     DEFAULT("ui_player_face"), .help = "Their face in a new map."},
    {"aliases", .type = SCHEMA_REFERENCE, SCHEMA_KEYED, .refers = "textures",
     .help = "For each texture that the HUD asks for, the one whose picture it takes."},
};
static const Schema UI_SCHEMA = TABLE(UI_FIELDS);

static const SchemaField PRESET_FIELDS[] = {
    {"inventory", .type = SCHEMA_INT, SCHEMA_KEYED, .refers = "blocks",
     .help = "Counts of blocks."},
    {"itemInventory", .type = SCHEMA_INT, SCHEMA_KEYED, .refers = "things",
     .help = "Counts of items."},
};
static const Schema PRESET_SCHEMA = TABLE(PRESET_FIELDS);

#define WHOLE(form, schema, text) \
    { .type = SCHEMA_RECORD, .shape = SCHEMA_##form, .record = (schema), .help = (text) }
#define ESTATAL_MODULE .is_module = true, .is_lenient = true

const ContentType CONTENT_TYPES[] = {
    {"rom", "ROM", "rom.json", WHOLE(ONE, &ROM_INFO_SCHEMA, "The game's identity.")},
    {"style", "Style", "config/style.json",
     WHOLE(ONE, &UI_STYLE_SCHEMA, "The look of menus and the HUD.")},
    {"audio", "Sound", "config/audio.json",
     WHOLE(ONE, &SOUND_BOOK_SCHEMA, "Sounds, music, and the events that play them."),
     .is_module = true},
    {"effects", "Effects", "config/effects.json",
     WHOLE(ONE, &EFFECT_BOOK_SCHEMA, "Sparks, smoke and beams, and the events that show them."),
     .is_module = true},
    {"menus", "Menus", "config/menus.json", WHOLE(ONE, &MENUS_SCHEMA, "The game's own menus."),
     ESTATAL_MODULE},
    {"ui-layout", "HUD layout", "config/ui-layout.json",
     WHOLE(ONE, &LAYOUT_SCHEMA, "The game's own HUD and touch buttons."), ESTATAL_MODULE},
    {"config", "Block rules", "config/config.json",
     WHOLE(ONE, &BLOCK_RULES_SCHEMA, "The constants of block maps, in blocks and ticks."),
     ESTATAL_MODULE},
    {"blocks", "Blocks", "config/blocks.json",
     WHOLE(KEYED, &BLOCK_TYPE_SCHEMA, "Types of block, by key."), ESTATAL_MODULE},
    {"items", "Items", "config/items.json",
     WHOLE(KEYED, &ITEM_TYPE_SCHEMA, "Weapons, food, keys and ammunition, by key."),
     ESTATAL_MODULE},
    {"npcs", "Creatures", "config/npcs.json",
     WHOLE(KEYED, &NPC_TYPE_SCHEMA, "Types of creature, by key."), ESTATAL_MODULE},
    {"factions", "Factions", "config/factions.json",
     WHOLE(ONE, &FACTIONS_SCHEMA, "Who fights whom."), ESTATAL_MODULE},
    {"textures", "Textures", "config/textures.json",
     WHOLE(LIST, &TEXTURE_SCHEMA, "Pictures, and the keys that records know them by."),
     ESTATAL_MODULE},
    {"ui", "UI aliases", "config/ui.json",
     WHOLE(ONE, &UI_SCHEMA, "Kept for editors; the game does not read it."), .is_lenient = true},
    {"inventory-presets", "Inventory presets", "config/inventory-presets.json",
     WHOLE(KEYED, &PRESET_SCHEMA, "Inventories by name, kept for editors."), .is_lenient = true},
    {"block-map", "Block map", "maps/*.json", WHOLE(ONE, &LEVEL_SCHEMA, "A map of blocks."),
     .is_lenient = true, .kind = "blocks"},
    {"system-map", "Star system", "maps/*.json",
     WHOLE(ONE, &SYSTEM_MAP_SCHEMA, "The ranges that a star system is drawn from."),
     .kind = "system"},
    {"drawings", "Drawing rules", "config/drawings.json",
     WHOLE(ONE, &DRAWING_RULES_SCHEMA, "The constants of maps that are drawn in SVG."),
     .read_for = "drawing"},
    {"materials", "Materials", "config/materials.json",
     WHOLE(KEYED, &MATERIAL_SCHEMA, "What can be dug, carried and sold, by id."),
     .read_for = "system"},
    {"archetypes", "Archetypes", "config/archetypes.json",
     WHOLE(KEYED, &ARCHETYPE_SCHEMA, "Kinds of world, by id."), .read_for = "system"},
    {"flora", "Plants and rocks", "config/flora.json",
     WHOLE(KEYED, &FORM_SCHEMA, "The forms that species are drawn from, by id."),
     .read_for = "system"},
    {"fauna", "Wildlife", "config/fauna.json",
     WHOLE(KEYED, &CREATURE_FORM_SCHEMA, "The forms that animals are drawn from, by id."),
     .read_for = "system"},
    {"ruins", "Ruins", "config/ruins.json",
     WHOLE(ONE, &RUIN_RULES_SCHEMA, "The block maps that are set into planets."),
     .read_for = "system"},
    {"astronaut", "Astronaut", "config/astronaut.json",
     WHOLE(ONE, &SUIT_SCHEMA, "The suit's size, speeds and jetpack."), .read_for = "system"},
    {"tools", "Tools", "config/tools.json",
     WHOLE(ONE, &TOOL_RULES_SCHEMA, "The astronaut's tools."), .read_for = "system"},
    {"building", "Building", "config/building.json",
     WHOLE(ONE, &BUILD_RULES_SCHEMA, "What the builder can make, its costs, and refuelling pads."),
     .read_for = "system"},
    {"flight", "Flight", "config/flight.json",
     WHOLE(ONE, &FLIGHT_RULES_SCHEMA, "Air, water, crashes, docking and handling."),
     .read_for = "system"},
    {"crew", "Crew", "config/crew.json",
     WHOLE(ONE, &CREW_RULES_SCHEMA, "How crew walk, mend, fight and board."), .read_for = "system"},
    {"ship-rules", "Ship rules", "config/ships.json",
     WHOLE(ONE, &SHIP_RULES_SCHEMA, "What holds for every ship."), .read_for = "system"},
    {"battle", "Battles", "config/battle.json",
     WHOLE(ONE, &BATTLE_RULES_SCHEMA, "Fights between ships, and the kinds of raider."),
     .read_for = "system"},
    {"company", "Company", "config/company.json",
     WHOLE(ONE, &COMPANY_RULES_SCHEMA, "Money, standing and prices in a career."),
     .read_for = "system"},
    {"contracts", "Contracts", "config/contracts.json",
     WHOLE(KEYED, &CONTRACT_RULE_SCHEMA, "The work on offer, by id."), .read_for = "system"},
    {"colony", "Colony", "config/colony.json",
     WHOLE(ONE, &COLONY_RULES_SCHEMA, "The colony's buildings and their site."),
     .read_for = "system"},
    {"part", "Ship part", "parts/*.json", WHOLE(ONE, NULL, "One part that ships are built from."),
     .fit = part_file_schema, .read_for = "system"},
    {"ship", "Ship", "ships/*.json", WHOLE(ONE, &BLUEPRINT_SCHEMA, "A ready-made ship."),
     .read_for = "system"},
    {"model", "Model", "models/*.json",
     WHOLE(ONE, &MODEL_SCHEMA, "Joints that carry simple solids.")},
    {0},
};

static bool has_file(const ContentType *type, const char *file) {
    size_t fixed = strcspn(type->file, "*.");
    return strncasecmp(file, type->file, fixed) == 0 &&
           (type->file[fixed] == '*' || strrchr(file, '.') == file + fixed) &&
           name_has_extension(file, type->is_module ? ".json .js" : ".json");
}

const ContentType *content_type_of(const char *file, const Value *value) {
    for (const ContentType *type = CONTENT_TYPES; type->name; type++)
        if (has_file(type, file) &&
            (!type->kind || text_equal(type->kind, value_text_at(value, "kind", "blocks"))))
            return type;
    return NULL;
}

const ContentType *content_type_named(const char *name) {
    for (const ContentType *type = CONTENT_TYPES; type->name; type++)
        if (text_equal(type->name, name))
            return type;
    return NULL;
}

SchemaField content_field(Arena *arena, const ContentType *type, const Value *value) {
    SchemaField field = type->whole;
    field.record = type->fit ? type->fit(arena, value) : field.record;
    return field;
}
