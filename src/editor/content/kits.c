#include "editor/content/kits.h"

static const char SOURCE[] = "solar", COLONY_FILE[] = "config/colony.json";

// Fits a file to a ROM that has none of the rest of Solar.
typedef const Value *Fitting(Project *project, const Value *value);

// The names of the files start with this.
typedef struct KitRow {
    const char *start;
    Fitting *fit; // may be NULL
} KitRow;

static const Value *without_unknown_materials(Project *project, const Value *part) {
    Arena *arena = project_arena(project);
    const Value *research = value_get(part, "research"), *wanted = value_get(research, "materials");
    const Value *known = project_value(project, "config/materials.json");
    for (int i = value_count(wanted) - 1; i >= 0; i--)
        if (!value_get(known, wanted->items[i].value->text))
            wanted = value_with_item(arena, wanted, i, NULL);
    return wanted ? value_with(arena, part, "research",
                               value_with(arena, research, "materials", wanted))
                  : part;
}

static const Value *without_links(Project *project, const Value *colony) {
    Arena *arena = project_arena(project);
    for (int i = 0; i < colony->count; i++)
        if (value_get(colony->items[i].value, "links"))
            colony = value_with_item(arena, colony, i,
                                     value_with(arena, colony->items[i].value, "links", NULL));
    return colony;
}

static const KitRow SHIPS[] = {{"parts/", without_unknown_materials}, {"ships/"}, {0}};
static const KitRow CAREER[] = {
    {"config/company.json"},  {COLONY_FILE, without_links}, {"models/command.json"},
    {"models/assembly.json"}, {"models/depot.json"},        {"models/tracking.json"},
    {"models/power.json"},    {"models/ramp.json"},         {0},
};

static bool copy_file(Project *project, Package *from, int index, Fitting *fit, Error *error) {
    Arena *arena = project_arena(project);
    const char *file = text_copy(arena, package_name(from, index));
    Span bytes;
    if (!package_read(from, index, arena, &bytes, error))
        return false;
    project_set_bytes(project, file, bytes);
    const Value *value = fit ? project_value(project, file) : NULL;
    if (value)
        project_set_value(project, file, fit(project, value));
    return true;
}

static bool copy_kit(Project *project, const KitRow *rows, Error *error) {
    Rom *rom = rom_open(SOURCE, error);
    bool ok = rom != NULL;
    for (const KitRow *row = rows; ok && row->start; row++)
        for (int i = 0; ok && i < package_count(rom->package); i++) {
            const char *file = package_name(rom->package, i);
            if (text_starts_with(file, row->start) && !project_has(project, file))
                ok = copy_file(project, rom->package, i, row->fit, error);
        }
    rom_close(rom);
    return ok;
}

bool kit_add_ships(Project *project, Error *error) {
    return copy_kit(project, SHIPS, error);
}

bool kit_add_career(Project *project, Error *error) {
    static const char CONTRACTS_FILE[] = "config/contracts.json";
    if (!kit_add_ships(project, error) || !copy_kit(project, CAREER, error))
        return false;
    if (!project_has(project, CONTRACTS_FILE))
        project_set_bytes(project, CONTRACTS_FILE, span_of_text("{}\n"));
    return true;
}
