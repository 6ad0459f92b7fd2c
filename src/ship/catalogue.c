#include "ship/catalogue.h"

#include "base/text.h"
#include "ship/assembly.h"

#include <string.h>
#include <strings.h>

static const SchemaField RULE_FIELDS[] = {
    {FIELD(ShipRules, cell_size, NUMBER), WITHIN(0.1, 10), DEFAULT(1), .help = "Metres."},
    {FIELD(ShipRules, fuel_mass, NUMBER), WITHIN(0.001, 1e4), DEFAULT(10),
     .help = "Kilograms in a unit of fuel."},
    {FIELD(ShipRules, filler_cells, INT), WITHIN(0, 10000), DEFAULT(4),
     .help = "More impassable cells than this, side by side, are drawn as one piece."},
    {FIELD(ShipRules, wall_hit_points, NUMBER), WITHIN(0.001, 1e9), DEFAULT(10),
     .help = "Of a wall along one cell."},
    {FIELD(ShipRules, armour_hit_points, NUMBER), WITHIN(0.001, 1e9), DEFAULT(100),
     .help = "Of armour along one cell."},
    {FIELD(ShipRules, rated_gravity, NUMBER), WITHIN(0.1, 100), DEFAULT(10),
     .help = "Of the home world that the parts' figures suit. On any other they are scaled."},
    {FIELD(ShipRules, rated_radius, NUMBER), WITHIN(1, 1e7), DEFAULT(260), .help = "Likewise."},
    {FIELD(ShipRules, rated_air_height, NUMBER), WITHIN(1, 1e6), DEFAULT(90), .help = "Likewise."},
    {FIELD(ShipRules, rated_air_density, NUMBER), WITHIN(0.001, 100), DEFAULT(0.7),
     .help = "Likewise."},
    {FIELD(ShipRules, thrust_scale, NUMBER), WITHIN(0.01, 100), DEFAULT(1),
     .help = "Multiplies all thrust."},
    {FIELD(ShipRules, pace, NUMBER), WITHIN(0.01, 100), DEFAULT(1),
     .help = "Multiplies how fast fuel is used and heat burns."},
    {FIELD(ShipRules, drag_scale, NUMBER), WITHIN(0, 100), DEFAULT(1),
     .help = "Multiplies the drag of hulls and fins."},
    {FIELD(ShipRules, parachute_scale, NUMBER), WITHIN(0, 100), DEFAULT(1),
     .help = "Multiplies the drag of parachutes."},
};
const Schema SHIP_RULES_SCHEMA = SCHEMA_OF(ShipRules, RULE_FIELDS);

static const char PARTS_FOLDER[] = "parts/", SHIPS_FOLDER[] = "ships/";

static const char *id_of(Arena *arena, const char *folder, const char *file) {
    Span stem = {file + strlen(folder), strlen(file) - strlen(folder) - strlen(".json")};
    return text_from_span(arena, stem);
}

// Lets other content refer to these files by id.
static void offer_ids(Rom *rom, const char *name, const char *folder, const char **files) {
    int count = array_count(files);
    Catalogue ids = {name, {ARENA_NEW(&rom->arena, const char *, count), count}};
    for (int i = 0; i < count; i++)
        ids.ids.items[i] = id_of(&rom->arena, folder, files[i]);
    arrput(rom->catalogues, ids);
}

static void check_research(const SchemaContext *context, const Value *value) {
    const Value *research = value_get(value, "research");
    SchemaField field = {.type = SCHEMA_REFERENCE, .shape = SCHEMA_LIST, DEFAULT([])};
    Indices found;
    field.refers = "parts";
    schema_read_field(context, &field, value_get(research, "needs"), "research.needs", &found);
    field.refers = "materials";
    if (schema_names(context, &field).ids.count > 0)
        schema_read_field(context, &field, value_get(research, "materials"), "research.materials",
                          &found);
}

// Says whether every part could be read.
static bool read_parts(Rom *rom, ShipCatalogue *catalogue) {
    const char **files = NULL;
    rom_list_json(rom, PARTS_FOLDER, &files);
    offer_ids(rom, "parts", PARTS_FOLDER, files);
    catalogue->parts.items = ARENA_NEW(&rom->arena, Part, array_count(files));
    array_each (file, files) {
        SchemaContext context = rom_context(rom, *file);
        const Value *value = rom_parse(rom, *file);
        if (value && part_read(&context, id_of(&rom->arena, PARTS_FOLDER, *file), value, "",
                               &catalogue->parts.items[catalogue->parts.count])) {
            catalogue->parts.count++;
            check_research(&context, value);
        }
    }
    bool all = catalogue->parts.count == array_count(files);
    arrfree(files);
    return all;
}

static bool check_assembles(const SchemaContext *context, const ShipRules *rules,
                            const Blueprint *blueprint) {
    Arena scratch = {0};
    const Assembly *assembly = ship_assemble(&scratch, rules, blueprint, NULL);
    list_each (problem, assembly->problems)
        if (problem->level == PROBLEM_ERROR)
            problems_add(context->problems, PROBLEM_ERROR, context->file, "%s", problem->message);
    bool valid = assembly->valid;
    arena_free(&scratch);
    return valid;
}

static void read_ships(Rom *rom, ShipCatalogue *catalogue) {
    const char **files = NULL;
    rom_list_json(rom, SHIPS_FOLDER, &files);
    offer_ids(rom, "ships", SHIPS_FOLDER, files);
    catalogue->ships.items = ARENA_NEW(&rom->arena, ReadyShip, array_count(files));
    array_each (file, files) {
        SchemaContext context = rom_context(rom, *file);
        const Value *value = rom_parse(rom, *file);
        ReadyShip ship = {id_of(&rom->arena, SHIPS_FOLDER, *file)};
        if (value && blueprint_read(&context, catalogue, value, &ship.blueprint) &&
            check_assembles(&context, &catalogue->rules, &ship.blueprint))
            catalogue->ships.items[catalogue->ships.count++] = ship;
    }
    arrfree(files);
}

bool ship_catalogue_read(Rom *rom, ShipCatalogue *catalogue) {
    int errors_before = rom->problems.error_count;
    *catalogue = (ShipCatalogue){0};
    schema_defaults(&SHIP_RULES_SCHEMA, &catalogue->rules);
    rom_read(rom, "config/ships.json", &SHIP_RULES_SCHEMA, &catalogue->rules);
    // Otherwise every use of a broken part would be reported as a second, misleading error.
    if (read_parts(rom, catalogue))
        read_ships(rom, catalogue);
    return rom->problems.error_count == errors_before;
}

const Part *ship_catalogue_part(const ShipCatalogue *catalogue, const char *id) {
    list_each (part, catalogue->parts)
        if (text_equal(part->id, id))
            return part;
    return NULL;
}

const Blueprint *ship_catalogue_ship(const ShipCatalogue *catalogue, const char *name) {
    list_each (ship, catalogue->ships)
        if (strcasecmp(ship->id, name) == 0 || strcasecmp(ship->blueprint.name, name) == 0)
            return &ship->blueprint;
    return NULL;
}
