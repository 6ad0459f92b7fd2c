#include "world/fauna/forms.h"

#include "world/blocks/content.h"

static const char FAUNA_FILE[] = "config/fauna.json";
static const char *const DIETS[] = {"grazer", "hunter", NULL};

static const SchemaField FORM_FIELDS[] = {
    {FIELD(CreatureForm, names, TEXT), .shape = SCHEMA_LIST,
     .help = "Each world's breed is called by one."},
    {FIELD(CreatureForm, model, TEXT), .refers = "models",
     .help = "Its file, such as models/loper.json. The names of its joints say how they move."},
    {FIELD(CreatureForm, faction, TEXT), .refers = "factions",
     .help = "Says who its enemies are, and whose enemy it is."},
    {FIELD(CreatureForm, diet, CHOICE), .choices = DIETS, DEFAULT("grazer"),
     .help = "A grazer flees its enemies, and a hunter stalks them."},
    {FIELD(CreatureForm, odds, NUMBER), WITHIN(0, 1), DEFAULT(1),
     .help = "The chance that a world has it."},
    {FIELD(CreatureForm, needs_air, BOOL), DEFAULT(true),
     .help = "It is missing from airless worlds."},
    {FIELD(CreatureForm, biomes, RECORD), .record = &BIOMES_SCHEMA,
     .help = "Where it is found. Dens are about 40 m apart, and never in the sea or in caves."},
    {FIELD(CreatureForm, herd, RANGE), WITHIN(1, HERD_MAX), DEFAULT([ 1, 1 ]),
     .help = "How many share a den."},
    {FIELD(CreatureForm, scale, RANGE), WITHIN(0.25, 4), DEFAULT([ 1, 1 ]),
     .help = "A breed's size, against the model's."},
    {FIELD(CreatureForm, height, NUMBER), WITHIN(0.3, 6), DEFAULT(1.2),
     .help = "Of the model, in metres."},
    {FIELD(CreatureForm, radius, NUMBER), WITHIN(0.15, 2), DEFAULT(0.45),
     .help = "Half its width."},
    {FIELD(CreatureForm, hops, BOOL), DEFAULT(false), .help = "Its legs move together."},
    {FIELD(CreatureForm, walk_speed, NUMBER), WITHIN(0.1, 20), DEFAULT(1.2),
     .help = "Metres a second."},
    {FIELD(CreatureForm, run_speed, NUMBER), WITHIN(0.1, 30), DEFAULT(6), .help = "Likewise."},
    {FIELD(CreatureForm, sight, NUMBER), WITHIN(1, 50), DEFAULT(16),
     .help = "How far ahead it sees and hears, in metres. It senses half as far all round."},
    {FIELD(CreatureForm, health, NUMBER), WITHIN(1, 1e6), DEFAULT(30),
     .help = "The astronaut's is 100."},
    {FIELD(CreatureForm, bite, NUMBER), WITHIN(0, 1e6), DEFAULT(12),
     .help = "The health that a hunter's bite takes."},
    {FIELD(CreatureForm, coat, COLOR), DEFAULT("#cccccc"),
     .help = "Shapes of this colour take one from each world's ground and leaves."},
    {FIELD(CreatureForm, markings, COLOR), DEFAULT("#ff00ff"),
     .help = "Shapes of this colour take one from its flowers."},
    {FIELD(CreatureForm, return_seconds, NUMBER), WITHIN(1, 1e7), DEFAULT(1200),
     .help = "How long one that has died is missing from its herd."},
};
const Schema CREATURE_FORM_SCHEMA = SCHEMA_OF(CreatureForm, FORM_FIELDS);

static void finish_form(const WorldContent *content, CreatureForm *form) {
    Rom *rom = content->rom;
    const char *file = rom_context(rom, FAUNA_FILE).file;
    if (form->names.count == 0)
        problems_add(&rom->problems, PROBLEM_ERROR, file, "%s.names needs at least one name",
                     form->id);
    form->faction_index = content_faction(content->blocks, form->faction);
    if (form->faction_index == NONE)
        problems_add(&rom->problems, PROBLEM_ERROR, file,
                     "%s.faction is \"%s\", which is not in config/factions", form->id,
                     form->faction);
    model_read(rom, form->model, &form->figure);
}

const FaunaRules *fauna_rules_read(const WorldContent *content) {
    Rom *rom = content->rom;
    FaunaRules *rules = ARENA_NEW(&rom->arena, FaunaRules, 1);
    if (package_find(rom->package, FAUNA_FILE) < 0 ||
        !rom_read_catalogue(rom, FAUNA_FILE, "fauna", &CREATURE_FORM_SCHEMA, &rules->forms))
        return rules;
    if (rules->forms.count > FAUNA_MAX_FORMS)
        problems_add(&rom->problems, PROBLEM_ERROR, rom_context(rom, FAUNA_FILE).file,
                     "has %d forms, but the limit is %d", rules->forms.count, FAUNA_MAX_FORMS);
    else
        list_each (form, rules->forms)
            finish_form(content, form);
    return rules;
}
