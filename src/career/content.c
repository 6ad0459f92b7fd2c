#include "career/content.h"

#include "base/text.h"
#include "career/contracts.h"
#include "career/hooks.h"

#define DOLLARS WITHIN(0, 1e9)
#define METRES WITHIN(0, 1e6)

static const char COMPANY_FILE[] = "config/company.json",
                  CONTRACTS_FILE[] = "config/contracts.json";

static const SchemaField RANK_FIELDS[] = {
    {FIELD(Rank, name, TEXT), .help = "What the company is called at this standing."},
    {FIELD(Rank, standing, INT), .help = "The least standing that holds it."},
};
static const Schema RANK_SCHEMA = SCHEMA_OF(Rank, RANK_FIELDS);

static const SchemaField COMPANY_FIELDS[] = {
    {FIELD(CompanyRules, funds, INT), DOLLARS, DEFAULT(12000), .help = "At the start."},
    {FIELD(CompanyRules, standing, RANGE), WITHIN(-20, 100), DEFAULT([ -5, 10 ]),
     .help = "Its limits. It starts at 0."},
    {FIELD(CompanyRules, ranks, RECORD), .shape = SCHEMA_LIST, .record = &RANK_SCHEMA, DEFAULT([]),
     .help = "Lowest first."},
    {FIELD(CompanyRules, pack_mass, NUMBER), WITHIN(10, 1e5), DEFAULT(90),
     .help = "Kilograms that the suit pack holds."},
    {FIELD(CompanyRules, unit_seconds, NUMBER), WITHIN(0.02, 60), DEFAULT(0.4),
     .help = "Of cutting, for one unit, before focus, heat and rich veins."},
    {FIELD(CompanyRules, hold_reach, NUMBER), METRES, DEFAULT(12),
     .help = "How near a craft must be to take a stack from the pack."},
    {FIELD(CompanyRules, depot_reach, NUMBER), METRES, DEFAULT(140),
     .help = "The depot unloads all that is this near."},
    {FIELD(CompanyRules, standing_bonus, NUMBER), WITHIN(0, 0.045), DEFAULT(0.04),
     .help = "The share that prices rise by with each point of standing."},
    {FIELD(CompanyRules, discovery_pay, NUMBER), DOLLARS, DEFAULT(150),
     .help = "For a first sale, times one more than the material's tier."},
    {FIELD(CompanyRules, recovery_reach, NUMBER), WITHIN(0, 4), DEFAULT(1.9),
     .help = "A craft that is down this near the colony is recovered. It is in radii of home, "
             "since the ground turns under a flight by an angle."},
    {FIELD(CompanyRules, refund, NUMBER), WITHIN(0, 1), DEFAULT(0.8),
     .help = "The share of an unhurt part's cost that comes back."},
    {FIELD(CompanyRules, pickup_reach, NUMBER), METRES, DEFAULT(300),
     .help = "Nearer than this, a pickup is free."},
    {FIELD(CompanyRules, pickup_fee, NUMBER), DOLLARS, DEFAULT(250), .help = "Beyond that."},
    {FIELD(CompanyRules, pickup_per_km, NUMBER), DOLLARS, DEFAULT(40),
     .help = "On top of the fee."},
    {FIELD(CompanyRules, pickup_most, NUMBER), DOLLARS, DEFAULT(6000),
     .help = "The most that one costs."},
    {FIELD(CompanyRules, first_ship, TEXT), .refers = "ships", DEFAULT(""),
     .help = "The ready-made ship that a new company is offered."},
    {FIELD(CompanyRules, cheats, BOOL), DEFAULT(true), .help = "Whether the cheat keys work."},
    {FIELD(CompanyRules, cheat_funds, INT), DOLLARS, DEFAULT(25000),
     .help = "What the money cheat adds."},
};
const Schema COMPANY_RULES_SCHEMA = SCHEMA_OF(CompanyRules, COMPANY_FIELDS);

static const char *const GOAL_KINDS[] = {"reach",   "orbit", "enter",  "land",    "dock", "recover",
                                         "deliver", "tour",  "bounty", "salvage", "loot", NULL};
static const char *const PLACES[] = {"home", "moon", "planet", "chosen", NULL};
static const char *const GOODS_KINDS[] = {"any_ore", "named",     "of_home",
                                          "of_moon", "any_plant", NULL};

static const SchemaField GOAL_FIELDS[] = {
    {FIELD(GoalRule, kind, CHOICE), .choices = GOAL_KINDS, .help = "What must be done."},
    {FIELD(GoalRule, share, NUMBER), WITHIN(0, 0.9), DEFAULT(0),
     .help =
         "A height, as a share of the way from the ground to the edge of the sphere of influence."},
    {FIELD(GoalRule, place, CHOICE), .choices = PLACES, DEFAULT("home"), .help = "Where."},
    {FIELD(GoalRule, goods, CHOICE), .choices = GOODS_KINDS, DEFAULT("any_ore"),
     .help = "What to deliver."},
    {FIELD(GoalRule, material, TEXT), .refers = "materials", DEFAULT(""),
     .help = "The material, if the goods are \"named\"."},
    {FIELD(GoalRule, units, INT), WITHIN(1, 1e6), DEFAULT(1), .help = "How much to deliver."},
    {FIELD(GoalRule, raiders, REFERENCE), .shape = SCHEMA_LIST, .refers = "raiders", DEFAULT([]),
     .help = "The quarry of a bounty or a salvage: one to six kinds."},
    {FIELD(GoalRule, picks, INT), WITHIN(0, GOAL_MOST_QUARRY), DEFAULT(0),
     .help = "So many are drawn from those for each offer. 0 takes each once."},
    {FIELD(GoalRule, distance, NUMBER), WITHIN(50, 1e6), DEFAULT(220),
     .help = "Metres ahead of the player that the quarry is found."},
};
static const Schema GOAL_SCHEMA = SCHEMA_OF(GoalRule, GOAL_FIELDS);

static const SchemaField CONTRACT_FIELDS[] = {
    {FIELD(ContractRule, name, TEXT), .help = "Its title on the board."},
    {FIELD(ContractRule, brief, TEXT), DEFAULT(""), .help = "A sentence or two on how to do it."},
    {FIELD(ContractRule, pay, INT), DOLLARS, .help = "Paid when the last goal is met."},
    {FIELD(ContractRule, standing, INT), WITHIN(0, 20), DEFAULT(1), .help = "Gained with it."},
    {FIELD(ContractRule, after, REFERENCE), .shape = SCHEMA_LIST, .refers = "contracts",
     DEFAULT([]), .help = "Contracts that must be done first. They must come earlier in the file."},
    {FIELD(ContractRule, goals, RECORD), .shape = SCHEMA_LIST, .record = &GOAL_SCHEMA,
     .help = "One to eight, met in order."},
    {FIELD(ContractRule, repeats, BOOL), DEFAULT(false),
     .help = "It comes back, with new choices and pay."},
};
const Schema CONTRACT_RULE_SCHEMA = SCHEMA_OF(ContractRule, CONTRACT_FIELDS);

static void check_contract(Rom *rom, const WorldContent *world, const ContractRule *contract,
                           int index) {
    const char *file = rom_context(rom, CONTRACTS_FILE).file;
    if (contract->goals.count < 1 || contract->goals.count > CONTRACT_MAX_GOALS)
        problems_add(&rom->problems, PROBLEM_ERROR, file, "%s.goals must have from 1 to %d goals",
                     contract->id, CONTRACT_MAX_GOALS);
    list_each (earlier, contract->after)
        if (*earlier >= index)
            problems_add(&rom->problems, PROBLEM_ERROR, file,
                         "%s.after may name only contracts that come before it", contract->id);
    list_each (goal, contract->goals)
        if ((goal->kind == GOAL_BOUNTY || goal->kind == GOAL_SALVAGE) &&
            (goal->raiders.count < 1 || goal->raiders.count > GOAL_MOST_QUARRY))
            problems_add(
                &rom->problems, PROBLEM_ERROR, file,
                "%s.goals[%d].raiders must name from 1 to %d of those in config/battle.json",
                contract->id, (int)(goal - contract->goals.items), GOAL_MOST_QUARRY);
    // If the materials could not be read, that has been reported.
    list_each (goal, contract->goals)
        if (world->system.materials.count > 0 &&
            (goal->goods == GOODS_NAMED || goal->material[0]) &&
            (goal->goods != GOODS_NAMED || material_find(world, goal->material) < 0))
            problems_add(&rom->problems, PROBLEM_ERROR, file,
                         "%s.goals[%d] needs both \"goods\": \"named\" and a material's id, and "
                         "\"%s\" is given",
                         contract->id, (int)(goal - contract->goals.items), goal->material);
}

bool career_content_read(Rom *rom, WorldContent *world) {
    if (package_find(rom->package, COMPANY_FILE) < 0)
        return true;
    int errors_before = rom->problems.error_count;
    CareerContent *content = ARENA_NEW(&rom->arena, CareerContent, 1);
    const char *first_ship = rom_read(rom, COMPANY_FILE, &COMPANY_RULES_SCHEMA, &content->company)
                                 ? content->company.first_ship
                                 : "";
    if (first_ship[0] && !ship_catalogue_ship(&world->ships, first_ship))
        problems_add(&rom->problems, PROBLEM_ERROR, rom_context(rom, COMPANY_FILE).file,
                     "first_ship is \"%s\", which is not in ships/", first_ship);
    if (rom_read_catalogue(rom, CONTRACTS_FILE, "contracts", &CONTRACT_RULE_SCHEMA,
                           &content->contracts))
        for (int i = 0; i < content->contracts.count; i++)
            check_contract(rom, world, &content->contracts.items[i], i);
    content->colony = colony_rules_read(world);
    world->hooks = &CAREER_HOOKS;
    world->hook_content = content;
    return rom->problems.error_count == errors_before;
}

const CareerContent *career_content(const WorldContent *world) {
    return world->hooks == &CAREER_HOOKS ? world->hook_content : NULL;
}
