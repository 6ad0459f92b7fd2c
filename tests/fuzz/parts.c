// A blueprint is read, assembled, measured, meshed, broken and written again. A part's file, whose
// heading names it, goes through all that in a blueprint of its own.
#include "fuzz/readers.h"
#include "fuzz/sound_state.h"

#include "host/json.h"
#include "ship/hull/hull.h"
#include "ship/stats.h"

static void use_ship(Arena *arena, const ShipRules *rules, const Blueprint *blueprint) {
    const Assembly *ship = ship_assemble(arena, rules, blueprint, NULL);
    ShipStats stats = ship_stats(arena, ship);
    require(isfinite(stats.dry_mass + stats.fuel + stats.cost + stats.delta_v));
    Hull hull = {0};
    (blueprint->parts.count % 2 ? hull_build : hull_build_inside)(&hull, ship);
    require_drawable(&hull.mesh);
    hull_free(&hull);
    if (!ship->valid)
        return;
    Damage damage = damage_create(ship);
    if (stats.staging.stages.count > 0)
        staging_fire(&stats.staging, ship, 0, &damage);
    damage_part(&damage, ship, ship->parts.count / 2, 1e9);
    ship_assemble(arena, rules, blueprint, &damage);
    damage_free(&damage);
}

static const Value *blueprint_round(Arena *arena, const Value *part) {
    static const char PAIR[] =
        "{\"name\": \"A\", \"parts\": [{\"part\": \"own\", \"x\": 0, \"y\": 2},"
        "{\"part\": \"pod\", \"x\": 0, \"y\": 0}]}";
    return value_with(arena, json_parse(arena, span_of_text(PAIR), "", &(Error){0}), "catalogue",
                      value_with(arena, NULL, "own", part));
}

static void read_part(Span input) {
    const Content *content = kept_shell("roms/solar")->content;
    const ShipCatalogue *catalogue = &content->world.ships;
    Arena arena = {0};
    Problems problems = {0};
    SchemaContext context = {&arena, content->world.rom->catalogues, &problems, "a.json"};
    bool is_part = strstr(take_heading(&arena, &input), "/parts/") != NULL;
    const Value *value = json_parse(&arena, input, "a.json", &(Error){0});
    Blueprint blueprint, again;
    if (value && blueprint_read(&context, catalogue,
                                is_part ? blueprint_round(&arena, value) : value, &blueprint)) {
        use_ship(&arena, &catalogue->rules, &blueprint);
        if (!is_part)
            require(
                blueprint_read(&context, catalogue, blueprint_write(&arena, &blueprint), &again));
    }
    problems_free(&problems);
    arena_free(&arena);
}

static void sow_parts(const char *folder) {
    sow_files(folder, "roms/solar/parts/*.json", true);
    sow_files(folder, "roms/solar/ships/*.json", true);
    sow_files(folder, "tests/data/skiff.json", true);
}

const Reader PARTS_READER = {"parts", read_part, sow_parts};
