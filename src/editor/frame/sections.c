// Every section, in the order of the list.
#include "editor/frame/frame.h"

extern const Section ROM_SECTION;

extern const Section BLOCKS_SECTION, ITEMS_SECTION, CREATURES_SECTION, FACTIONS_SECTION;

extern const Section MAPS_SECTION, PRESETS_SECTION, MENUS_SECTION;

extern const Section TEXTURES_SECTION, UI_SECTION;

extern const Section SYSTEM_SECTION, SCULPT_SECTION, PARTS_SECTION, SHIPS_SECTION, ASSETS_SECTION;

// clang-format off
const SectionRow SECTIONS[] = {
    {"Game", &ROM_SECTION},
    {NULL, &CONFIG_SECTION},
    {NULL, &SCRIPTS_SECTION},

    {"World", &MAPS_SECTION},
    {NULL, &BLOCKS_SECTION},
    {NULL, &ITEMS_SECTION},
    {NULL, &CREATURES_SECTION},
    {NULL, &FACTIONS_SECTION},
    {NULL, &PRESETS_SECTION},

    {"Space", &SYSTEM_SECTION},
    {NULL, &SCULPT_SECTION},
    {NULL, &PARTS_SECTION},
    {NULL, &SHIPS_SECTION},

    {"Look", &TEXTURES_SECTION},
    {NULL, &UI_SECTION},
    {NULL, &MENUS_SECTION},
    {NULL, &ASSETS_SECTION},

    {0},
};
// clang-format on
