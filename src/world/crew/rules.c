#include "world/crew/crew.h"

#include "rom/rom.h"

static const SchemaField FIELDS[] = {
    {FIELD(CrewRules, most, INT), WITHIN(0, 200), DEFAULT(24),
     .help = "The most hands that one ship musters, however many berths it has."},
    {FIELD(CrewRules, walk_speed, NUMBER), WITHIN(0.1, 30), DEFAULT(2.6),
     .help = "Cells a second. Each hand is a little faster or slower."},
    {FIELD(CrewRules, climb_speed, NUMBER), WITHIN(0.1, 30), DEFAULT(2.2),
     .help = "Cells a second, on a ladder."},
    {FIELD(CrewRules, mend_rate, NUMBER), WITHIN(0.1, 1e6), DEFAULT(14),
     .help = "Hit points that one hand puts back in a second."},
    {FIELD(CrewRules, hit_points, NUMBER), WITHIN(1, 1e6), DEFAULT(100), .help = "Of one hand."},
    {FIELD(CrewRules, heal_seconds, NUMBER), WITHIN(1, 1e6), DEFAULT(40),
     .help = "Of rest in a berth, to heal any wound."},
    {FIELD(CrewRules, pistol_damage, NUMBER), WITHIN(0, 1e6), DEFAULT(22),
     .help = "Hit points that one shot takes."},
    {FIELD(CrewRules, pistol_reload, NUMBER), WITHIN(0.1, 60), DEFAULT(0.7),
     .help = "Seconds between shots."},
    {FIELD(CrewRules, pistol_accuracy, NUMBER), WITHIN(0, 1), DEFAULT(0.65),
     .help = "The share of shots that hit."},
    {FIELD(CrewRules, beaten_accuracy, NUMBER), WITHIN(0, 1), DEFAULT(0.25),
     .help = "The same, for the crew of a raider that has given up."},
    {FIELD(CrewRules, pistol_range, INT), WITHIN(1, 64), DEFAULT(4),
     .help = "Cells, along a corridor or a ladder."},
    {FIELD(CrewRules, party, INT), WITHIN(0, 200), DEFAULT(4),
     .help = "The most hands in a boarding party."},
    {FIELD(CrewRules, boarder_armour, NUMBER), WITHIN(0, 1), DEFAULT(0.1),
     .help = "The share of a pistol's damage that a boarder's suit stops."},
    {FIELD(CrewRules, crossing_speed, NUMBER), WITHIN(0.1, 1000), DEFAULT(18),
     .help = "Metres a second, between ships. A party cannot reach one that moves faster."},
    {FIELD(CrewRules, crossing_reach, NUMBER), WITHIN(0, 1e5), DEFAULT(150),
     .help = "The widest gap that a party crosses, in metres."},
    {FIELD(CrewRules, seize_seconds, NUMBER), WITHIN(0.1, 3600), DEFAULT(4),
     .help = "That boarders must hold a cleared bridge for, to take the ship."},
    {FIELD(CrewRules, patience, NUMBER), WITHIN(0, 1e6), DEFAULT(2),
     .help = "Seconds that a raider lies alongside before it sends a party."},
};
const Schema CREW_RULES_SCHEMA = SCHEMA_OF(CrewRules, FIELDS);

const CrewRules *crew_rules_read(Rom *rom) {
    CrewRules *rules = ARENA_NEW(&rom->arena, CrewRules, 1);
    rom_read(rom, "config/crew.json", &CREW_RULES_SCHEMA, rules);
    return rules;
}
