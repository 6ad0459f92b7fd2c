// apsis ship: assembles a blueprint with Solar's parts, and reports on it.
#include "app/cli.h"
#include "base/text.h"
#include "base/value_plain.h"
#include "host/file.h"
#include "rom/mesh_file.h"
#include "ship/hull/hull.h"
#include "ship/stats.h"

#include <stdio.h>

static const Option OPTIONS[] = {
    {"--destroy", OPTION_WHOLE, "INDEX", "Destroy this part first, counting from 0", 0,
     BLUEPRINT_MAX_PARTS - 1},
    {"-o", OPTION_TEXT, "FILE", "Write the hull to a .glb or .obj file"},
    JSON_OPTION,
};

static const char *const STAGE_KINDS[] = {"stack", "side", "chutes"};

typedef struct Report {
    Arena *arena;
    const char *name;
    const Assembly *built, *ship; // before damage, and after
    ShipStats stats;
} Report;

static Value *problem_json(Arena *arena, const Assembly *ship, const ShipProblem *problem) {
    Value *row = value_new(arena, VALUE_OBJECT);
    value_add_text(arena, row, "level", problem_level_name(problem->level));
    value_add_text(arena, row, "message", ship_problem_in_file(arena, ship, problem));
    if (problem->part != SHIP_NONE)
        value_add_number(arena, row, "part", problem->part);
    Value *cells = value_add(arena, row, "cells", value_new(arena, VALUE_ARRAY));
    list_each (spot, problem->spots)
        value_add(arena, cells, NULL, value_numbers(arena, (double[]){spot->x, spot->y}, 2));
    return row;
}

static Value *part_json(Arena *arena, const ShipPart *part) {
    Value *row = value_new(arena, VALUE_OBJECT);
    value_add_text(arena, row, "part", part->placement.part->id);
    value_add_bool(arena, row, "attached", part->attached);
    value_add_bool(arena, row, "leaf", part->leaf);
    value_add_bool(arena, row, "hermetic", part->hermetic);
    value_add_bool(arena, row, "lit", part->lit);
    return row;
}

static const char *burn_name(const ShipStats *stats, int fired) {
    return fired ? STAGE_KINDS[stats->staging.stages.items[fired - 1].kind] : "launch";
}

static Value *burn_json(Arena *arena, const ShipStats *stats, int fired) {
    const Burn *burn = &stats->burns.items[fired];
    Value *row = value_new(arena, VALUE_OBJECT);
    value_add_text(arena, row, "after", burn_name(stats, fired));
    value_add_number(arena, row, "mass", burn->start.mass);
    value_add_number(arena, row, "thrust", vec3_length(burn->thrust));
    value_add_number(arena, row, "delta_v", burn->delta_v);
    value_add_number(arena, row, "seconds", burn->seconds);
    value_add_number(arena, row, "tip_angle", burn->tip_angle / DEGREE);
    return row;
}

// What is true of a blueprint that could not even be read.
static Value *refusal_json(Arena *arena, const Problems *problems) {
    Value *json = value_new(arena, VALUE_OBJECT);
    value_add_bool(arena, json, "valid", false);
    Value *list = value_add(arena, json, "problems", value_new(arena, VALUE_ARRAY));
    array_each (problem, problems->items) {
        ShipProblem row = {.level = problem->level, .part = SHIP_NONE, .message = problem->message};
        value_add(arena, list, NULL, problem_json(arena, NULL, &row));
    }
    static const char *const TOTALS[] = {"mass", "rooms", "doors", "networks"};
    for (int i = 0; i < COUNT_OF(TOTALS); i++)
        value_add_number(arena, json, TOTALS[i], 0);
    value_add(arena, json, "parts", value_new(arena, VALUE_ARRAY));
    return json;
}

// An invalid blueprint is explained as it was drawn, whatever damage would leave of it.
static const Assembly *judged(const Report *report) {
    return report->built->valid ? report->ship : report->built;
}

static Value *report_json(const Report *report) {
    Arena *arena = report->arena;
    const Assembly *ship = report->ship;
    Value *json = value_new(arena, VALUE_OBJECT);
    value_add_text(arena, json, "name", report->name);
    value_add_bool(arena, json, "valid", report->built->valid);
    Value *problems = value_add(arena, json, "problems", value_new(arena, VALUE_ARRAY));
    list_each (problem, judged(report)->problems)
        value_add(arena, problems, NULL, problem_json(arena, judged(report), problem));
    value_add_number(arena, json, "mass", report->stats.dry_mass);
    value_add_number(arena, json, "fuel_mass", report->stats.fuel * ship->rules.fuel_mass);
    value_add_number(arena, json, "cost", report->stats.cost);
    value_add_number(arena, json, "rooms", ship->rooms.count);
    value_add_number(arena, json, "doors", ship->doors.count);
    value_add_number(arena, json, "networks", ship->networks.count);
    value_add_number(arena, json, "pieces", ship->piece_count);
    value_add_number(arena, json, "delta_v", report->stats.delta_v);
    Value *burns = value_add(arena, json, "stages", value_new(arena, VALUE_ARRAY));
    for (int fired = 0; fired < report->stats.burns.count; fired++)
        value_add(arena, burns, NULL, burn_json(arena, &report->stats, fired));
    Value *parts = value_add(arena, json, "parts", value_new(arena, VALUE_ARRAY));
    list_each (part, ship->parts)
        value_add(arena, parts, NULL, part_json(arena, part));
    return json;
}

static void print_report(const Report *report) {
    const Assembly *ship = report->ship;
    const ShipStats *stats = &report->stats;
    int attached = 0;
    list_each (part, ship->parts)
        attached += part->attached;
    printf("%s is %s.\n", report->name, report->built->valid ? "valid" : "not valid");
    printf("Parts attached: %d of %d. Rooms: %d. Doors: %d. Networks: %d.\n", attached,
           ship->parts.count, ship->rooms.count, ship->doors.count, ship->networks.count);
    printf("Mass: %.0f kg, and %.0f kg of fuel. Cost: %.0f.\n", stats->dry_mass,
           stats->fuel * ship->rules.fuel_mass, stats->cost);
    if (stats->delta_v > 0)
        printf("\nStage  After    Mass kg  Thrust kN  Delta-v m/s  Burn s  Tips at degrees\n");
    for (int fired = 0; stats->delta_v > 0 && fired < stats->burns.count; fired++) {
        const Burn *burn = &stats->burns.items[fired];
        printf("%5d  %-6s %9.0f %10.1f %12.0f %7.1f %16.0f\n", fired, burn_name(stats, fired),
               burn->start.mass, vec3_length(burn->thrust) / 1000, burn->delta_v, burn->seconds,
               burn->tip_angle / DEGREE);
    }
}

static bool export(const Report *report, const char *path, Error *error) {
    Mesh hull = hull_whole_mesh(report->arena, report->ship);
    if (hull.index_count == 0)
        return error_set(error, ERROR_CONTENT, path, 0, "was not written: no part is attached");
    ExportMesh mesh = {report->name};
    EACH_OF (index, hull.indices, hull.index_count)
        arrput(mesh.indices, *index);
    EACH_OF (vertex, hull.vertices, hull.vertex_count) {
        const float *at = vertex->position, *normal = vertex->normal, *color = vertex->color;
        arrput(mesh.vertices, ((ExportVertex){{at[0], at[1], at[2]},
                                              {normal[0], normal[1], normal[2]},
                                              {color[0], color[1], color[2]}}));
    }
    bool ok = mesh_file_write(path, &mesh, 1, error);
    export_mesh_free(&mesh);
    return ok;
}

static bool assemble(const Arguments *arguments, const ShipRules *rules, const Blueprint *blueprint,
                     Error *error) {
    Report report = {arguments->arena, blueprint->name};
    report.ship = report.built = ship_assemble(report.arena, rules, blueprint, NULL);
    int destroyed = cli_int(arguments, "--destroy", SHIP_NONE);
    if (destroyed >= blueprint->parts.count)
        return error_set(error, ERROR_USAGE, NULL, 0,
                         "--destroy counts from 0, and this ship has no part %d; it has %d",
                         destroyed, blueprint->parts.count);
    if (destroyed != SHIP_NONE) {
        Damage damage = damage_create(report.built);
        damage.parts.items[destroyed].gone = true;
        report.ship = ship_assemble(report.arena, rules, blueprint, &damage);
        damage_free(&damage);
    }
    report.stats = ship_stats(report.arena, report.ship);
    const char *path = cli_text(arguments, "-o");
    if (path && report.built->valid && !export(&report, path, error))
        return false;
    list_each (problem, judged(&report)->problems)
        fprintf(stderr, "%s: %s: %s\n", arguments->operand, problem_level_name(problem->level),
                ship_problem_in_file(report.arena, judged(&report), problem));
    if (cli_has(arguments, "--json"))
        cli_print_json(report_json(&report));
    else
        print_report(&report);
    return report.built->valid;
}

static void report_missing(Arena *arena, const ShipCatalogue *catalogue, const char *name,
                           Problems *problems) {
    NearMatch near = {.typed = name};
    list_each (ship, catalogue->ships)
        near_match_offer(&near, ship->id);
    problems_add(problems, PROBLEM_ERROR, name, "is not a file or a ready-made ship%s",
                 near_match_hint(arena, &near));
}

// A file wins over a ready-made ship of the same name.
static bool find_blueprint(const Arguments *arguments, const ShipCatalogue *catalogue,
                           Blueprint *blueprint) {
    const char *name = arguments->operand;
    const Blueprint *ready = ship_catalogue_ship(catalogue, name);
    FileKind kind = file_info(name).kind;
    Problems problems = {0};
    if (ready && kind != FILE_PLAIN)
        *blueprint = *ready;
    else if (kind == FILE_ABSENT)
        report_missing(arguments->arena, catalogue, name, &problems);
    else
        blueprint_load(arguments->arena, catalogue, name, &problems, blueprint);
    problems_print(stderr, &problems);
    bool found = problems.error_count == 0;
    if (!found && cli_has(arguments, "--json"))
        cli_print_json(refusal_json(arguments->arena, &problems));
    problems_free(&problems);
    return found;
}

static bool run(const Arguments *arguments, Error *error) {
    Rom *rom = cli_begin_export(arguments, error);
    if (!rom)
        return false;
    ShipCatalogue catalogue;
    Blueprint blueprint = {0};
    ship_catalogue_read(rom, &catalogue);
    bool ok = problems_pass(&rom->problems, error) &&
              find_blueprint(arguments, &catalogue, &blueprint) &&
              assemble(arguments, &catalogue.rules, &blueprint, error);
    rom_close(rom);
    return ok;
}

const Command SHIP_COMMAND = {"ship", "BLUEPRINT",
                              "Assemble a blueprint or a ready-made ship, and report on it",
                              COMMAND_OPTIONS(OPTIONS), run};
