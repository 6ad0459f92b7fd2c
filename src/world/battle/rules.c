#include "world/battle/rules.h"

#include "base/text.h"
#include "world/blocks/content.h"

static const char BATTLE_FILE[] = "config/battle.json";
static const char *const TACTICS[] = {"fight", "board", "drift", NULL};

static const SchemaField RAIDER_FIELDS[] = {
    {FIELD(RaiderKind, ship, TEXT), .refers = "ships",
     .help = "The ready-made ship that it flies."},
    {FIELD(RaiderKind, faction, TEXT), .refers = "factions", DEFAULT("raiders"),
     .help = "It attacks whatever this faction is hostile to."},
    {FIELD(RaiderKind, tactic, CHOICE), .choices = TACTICS, DEFAULT("fight"),
     .help = "Whether it keeps its range, closes to board, or only drifts."},
    {FIELD(RaiderKind, range, NUMBER), WITHIN(10, 1e5), DEFAULT(70),
     .help = "How far from its enemy it likes to fight."},
    {FIELD(RaiderKind, closing_speed, NUMBER), WITHIN(0.1, 1e3), DEFAULT(5),
     .help = "How fast it makes for that range."},
    {FIELD(RaiderKind, scatter, NUMBER), WITHIN(0, 20), DEFAULT(2),
     .help = "Multiplies the scatter of its guns."},
    {FIELD(RaiderKind, focus, NUMBER), WITHIN(0, 1), DEFAULT(0.2),
     .help = "The share of the time that it aims at its enemy's weapons."},
};
static const Schema RAIDER_SCHEMA = SCHEMA_OF(RaiderKind, RAIDER_FIELDS);

static const SchemaField BATTLE_FIELDS[] = {
    {FIELD(BattleRules, sight, NUMBER), WITHIN(10, 1e6), DEFAULT(300),
     .help = "Enemies notice each other within this distance, and time cannot be warped."},
    {FIELD(BattleRules, focus, NUMBER), WITHIN(0, 1), DEFAULT(0.75),
     .help = "The share of the time that the player's turrets aim at an enemy's weapons."},
    {FIELD(BattleRules, aim_seconds, NUMBER), WITHIN(0.1, 600), DEFAULT(4),
     .help = "How long a turret keeps to one part of its target."},
    {FIELD(BattleRules, clearance, NUMBER), WITHIN(0, 1e6), DEFAULT(30),
     .help = "Raiders stay this far above the air and the hills."},
    {FIELD(BattleRules, give_up_health, NUMBER), WITHIN(0, 1), DEFAULT(0.4),
     .help = "A raider with less than this share of its hull left gives up, armed or not."},
    {FIELD(BattleRules, raiders, RECORD), .shape = SCHEMA_KEYED, .record = &RAIDER_SCHEMA,
     DEFAULT({}), .help = "The kinds of raider, by id."},
};
const Schema BATTLE_RULES_SCHEMA = SCHEMA_OF(BattleRules, BATTLE_FIELDS);

static void resolve(WorldContent *content, RaiderKind *kind, bool ships_read) {
    Rom *rom = content->rom;
    const char *file = rom_context(rom, BATTLE_FILE).file;
    kind->blueprint = ship_catalogue_ship(&content->ships, kind->ship);
    kind->side = content_faction(content->blocks, kind->faction);
    if (!kind->blueprint && ships_read)
        problems_add(&rom->problems, PROBLEM_ERROR, file,
                     "raiders.%s.ship: there is no ship \"%s\" in ships/", kind->id, kind->ship);
    if (kind->side < 0)
        problems_add(&rom->problems, PROBLEM_ERROR, file,
                     "raiders.%s.faction: there is no faction \"%s\"", kind->id, kind->faction);
}

void battle_rules_read(WorldContent *content) {
    Rom *rom = content->rom;
    // A ship with an error of its own has been left out, and is not missing as well.
    bool ships_read = rom->problems.error_count == 0;
    BattleRules *rules = ARENA_NEW(&rom->arena, BattleRules, 1);
    content->battle = rules;
    if (!rom_read(rom, BATTLE_FILE, &BATTLE_RULES_SCHEMA, rules))
        rules->raiders.count = 0;
    Catalogue ids = {"raiders", {ARENA_NEW(&rom->arena, const char *, rules->raiders.count)}};
    list_each (kind, rules->raiders) {
        resolve(content, kind, ships_read);
        ids.ids.items[ids.ids.count++] = kind->id;
    }
    arrput(rom->catalogues, ids);
}

const RaiderKind *raider_kind(const WorldContent *content, const char *id) {
    list_each (kind, content->battle->raiders)
        if (text_equal(kind->id, id))
            return kind;
    return NULL;
}
