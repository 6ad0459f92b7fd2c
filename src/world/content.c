#include "world/content.h"

#include "base/text.h"
#include "field/brush.h"
#include "space/generator.h"
#include "world/battle/rules.h"
#include "world/crew/crew.h"
#include "world/fauna/forms.h"
#include "world/landscape.h"
#include "world/realm.h"
#include "world/ruins/forms.h"
#include "world/scenery.h"
#include "world/structures/rules.h"

static const SchemaField SUIT_FIELDS[] = {
    {FIELD(Suit, height, NUMBER), WITHIN(1, 3), DEFAULT(2), .help = "Metres."},
    {FIELD(Suit, radius, NUMBER), WITHIN(0.25, 0.5), DEFAULT(0.4), .help = "Half the width."},
    {FIELD(Suit, walk_speed, NUMBER), WITHIN(0.1, 50), DEFAULT(4.5), .help = "Metres a second."},
    {FIELD(Suit, sprint_speed, NUMBER), WITHIN(0.1, 100), DEFAULT(8), .help = "Metres a second."},
    {FIELD(Suit, swim_speed, NUMBER), WITHIN(0.1, 50), DEFAULT(3.2), .help = "Metres a second."},
    {FIELD(Suit, jump_speed, NUMBER), WITHIN(0, 50), DEFAULT(5),
     .help = "Metres a second, on leaving the ground."},
    {FIELD(Suit, steepest, NUMBER), WITHIN(20, 80), DEFAULT(55),
     .help = "The steepest slope that can be stood on, in degrees."},
    {FIELD(Suit, jet_lift, NUMBER), WITHIN(0.1, 50), DEFAULT(7),
     .help = "The jetpack's acceleration beyond what cancels gravity."},
    {FIELD(Suit, jet_speed, NUMBER), WITHIN(0.1, 100), DEFAULT(6),
     .help = "The fastest that it climbs, in metres a second."},
    {FIELD(Suit, jet_seconds, NUMBER), WITHIN(0.1, 3600), DEFAULT(3.5),
     .help = "How long a charge lasts. Underground it does not run down."},
    {FIELD(Suit, jet_recharge_seconds, NUMBER), WITHIN(0.1, 3600), DEFAULT(2.5),
     .help = "From empty to full, while standing or swimming."},
    {FIELD(Suit, recovery, NUMBER), WITHIN(0, 100), DEFAULT(6),
     .help = "Health regained each second, of 100, from five seconds after a hurt."},
};
const Schema SUIT_SCHEMA = SCHEMA_OF(Suit, SUIT_FIELDS);

static const SchemaField LASER_FIELDS[] = {
    {FIELD(Laser, reach, NUMBER), WITHIN(2, 40), DEFAULT(8), .help = "Metres from the astronaut."},
    {FIELD(Laser, bite_radius, NUMBER), WITHIN(0.25, 6), DEFAULT(2),
     .help = "Metres. A bite is never smaller than a voxel."},
    {FIELD(Laser, speed, NUMBER), WITHIN(0.1, 20), DEFAULT(1.8),
     .help = "How fast it bores, in metres a second."},
    {FIELD(Laser, spin_up, NUMBER), WITHIN(0.01, 5), DEFAULT(0.33),
     .help = "Seconds from pressing to cutting."},
    {FIELD(Laser, bite_seconds, NUMBER), WITHIN(0.03, 5), DEFAULT(0.12),
     .help = "The time between bites."},
    {FIELD(Laser, focus_radius, NUMBER), WITHIN(0, 40), DEFAULT(2),
     .help =
         "It gains focus while the aim strays no farther than this from the line it is boring."},
    {FIELD(Laser, focus_gain, NUMBER), WITHIN(0, 4), DEFAULT(0.6),
     .help = "How much faster it is at full focus."},
    {FIELD(Laser, focus_seconds, NUMBER), WITHIN(0.1, 60), DEFAULT(1.5), .help = "To reach that."},
    {FIELD(Laser, heat_loss, NUMBER), WITHIN(0, 0.9), DEFAULT(0.5),
     .help = "How much slower it is at full heat."},
    {FIELD(Laser, heat_seconds, NUMBER), WITHIN(0.1, 600), DEFAULT(9),
     .help = "Of cutting, to reach that."},
    {FIELD(Laser, cooling_seconds, NUMBER), WITHIN(0.1, 600), DEFAULT(1.5),
     .help = "Of rest, to lose it all."},
    {FIELD(Laser, damage, NUMBER), WITHIN(0, 1e6), DEFAULT(35),
     .help = "The health that it takes from a creature each second."},
};
static const Schema LASER_SCHEMA = SCHEMA_OF(Laser, LASER_FIELDS);

static const SchemaField CUTTER_FIELDS[] = {
    {FIELD(Cutter, reach, NUMBER), WITHIN(2, 20), DEFAULT(8), .help = "Metres from the astronaut."},
};
static const Schema CUTTER_SCHEMA = SCHEMA_OF(Cutter, CUTTER_FIELDS);

static const SchemaField SPADE_FIELDS[] = {
    {FIELD(Spade, reach, NUMBER), WITHIN(2, 40), DEFAULT(10), .help = "Metres from the astronaut."},
    {FIELD(Spade, radius, NUMBER), WITHIN(0.25, 6), DEFAULT(3),
     .help = "Of the patch that it works, in metres."},
    {FIELD(Spade, speed, NUMBER), WITHIN(0.1, 20), DEFAULT(1.6),
     .help = "How fast the ground moves, in metres a second."},
};
static const Schema SPADE_SCHEMA = SCHEMA_OF(Spade, SPADE_FIELDS);

static const SchemaField TOOL_FIELDS[] = {
    {FIELD(ToolRules, laser, RECORD), .record = &LASER_SCHEMA, DEFAULT({}),
     .help = "The mining laser."},
    {FIELD(ToolRules, cutter, RECORD), .record = &CUTTER_SCHEMA, DEFAULT({}),
     .help = "The harvest cutter."},
    {FIELD(ToolRules, spade, RECORD), .record = &SPADE_SCHEMA, DEFAULT({}),
     .help = "The terrain spade."},
};
const Schema TOOL_RULES_SCHEMA = SCHEMA_OF(ToolRules, TOOL_FIELDS);

static const char TOOLS_FILE[] = "config/tools.json";

// Bites more than a radius apart would leave ribs of rock across the tunnel.
static void check_bites_overlap(Rom *rom, const Laser *laser, double voxel) {
    double apart = laser->speed * (1 + laser->focus_gain) * laser->bite_seconds;
    double radius = brush_true_radius(laser->bite_radius, voxel);
    if (apart > radius)
        problems_add(&rom->problems, PROBLEM_ERROR, rom_context(rom, TOOLS_FILE).file,
                     "laser bites %.3g m apart do not overlap into a tunnel at a radius of %.3g m; "
                     "lower speed or bite_seconds, or raise bite_radius",
                     apart, radius);
}

static void read_maps(const WorldContent *content, bool tools_read) {
    Rom *rom = content->rom;
    double finest_voxel = INFINITY;
    list_each (entry, content->maps) {
        if (entry->kind != &SYSTEM_KIND)
            continue;
        SystemMap *map = entry->checked = ARENA_NEW(&rom->arena, SystemMap, 1);
        if (!system_map_read(rom, &content->system, entry->file, map))
            continue;
        finest_voxel = maths_min(finest_voxel, map->voxel);
        if (map->seed && rom->problems.error_count == 0) {
            System system =
                system_generate(&rom->arena, &content->system, map, &map->options, map->seed);
            landscape_check(rom, map, &system);
            scenery_check(content, entry->file, map, &system);
        }
    }
    if (tools_read)
        check_bites_overlap(rom, &content->tools.laser, finest_voxel);
}

void world_content_read_system(WorldContent *content) {
    Rom *rom = content->rom;
    content->prop_kinds = ARENA_NEW(&rom->arena, PropKind *, 1);
    if (system_rules_read(rom, &content->system)) {
        forms_read(rom, &content->forms);
        content->fauna = fauna_rules_read(content);
        content->ruins = ruin_rules_read(content);
        build_rules_read(content);
    }
    rom_read(rom, "config/astronaut.json", &SUIT_SCHEMA, &content->suit);
    read_maps(content, rom_read(rom, TOOLS_FILE, &TOOL_RULES_SCHEMA, &content->tools));
    ship_catalogue_read(rom, &content->ships);
    rom_read(rom, "config/flight.json", &FLIGHT_RULES_SCHEMA, &content->flight);
    battle_rules_read(content);
    content->crew = crew_rules_read(rom);
}

bool world_content_read(Rom *rom, WorldContent *content) {
    int errors_before = rom->problems.error_count;
    *content = (WorldContent){rom, maps_find(rom)};
    bool has_system = maps_have_kind(&content->maps, &SYSTEM_KIND);
    if (has_system || maps_have_kind(&content->maps, &BLOCKS_KIND))
        BLOCKS_KIND.read_content(content);
    if (maps_have_kind(&content->maps, &DRAWING_KIND))
        DRAWING_KIND.read_content(content);
    if (has_system)
        SYSTEM_KIND.read_content(content);
    return rom->problems.error_count == errors_before;
}

const MapEntry *world_content_system(const WorldContent *content, const char *name, Error *error) {
    Rom *rom = content->rom;
    const MapEntry *map = name ? maps_require(rom, &content->maps, name, error)
                               : maps_first_of_kind(rom, &content->maps, &SYSTEM_KIND);
    if (map && map->kind == &SYSTEM_KIND)
        return map;
    if (map || !name)
        error_set(error, ERROR_CONTENT, rom->path, 0, "has no such star system");
    return NULL;
}

int material_find(const WorldContent *world, const char *id) {
    for (int i = 0; i < world->system.materials.count; i++)
        if (text_equal(world->system.materials.items[i].id, id))
            return i;
    return -1;
}
