#include "editor/ships/yard.h"

#include "editor/widgets/forms.h"
#include "play/shipyard/draft.h"

#include <string.h>

// A change to a part can break the ships that have it, and this is where they are mended.
static bool errs_only_in_ships(const Rom *rom) {
    array_each (problem, rom->problems.items)
        if (problem->level == PROBLEM_ERROR && !strstr(problem->file, "/ships/") &&
            !text_ends_with(problem->file, content_type_named("company")->file))
            return false;
    return true;
}

static const Value *latest(Editor *editor, const char *file) {
    const Value *ship = project_value(editor->project, file),
                *draft = project_value(editor->project, editor_draft_of(editor, file));
    return draft ? value_with(editor->arena, ship, "parts", value_get(draft, "parts")) : ship;
}

static bool start(Editor *editor, Rom *rom, PlayTest *test, Error *error) {
    Shell *shell = editor->shell;
    shell->rom = rom;
    shell->content = content_read_despite_errors(rom);
    bool flies = problems_pass(&rom->problems, error);
    if (!errs_only_in_ships(rom))
        return false;
    Problems problems = {0};
    Blueprint *ship = ARENA_NEW(&rom->arena, Blueprint, 1);
    blueprint_read(
        &(SchemaContext){&rom->arena, rom->catalogues, &problems, test->subject, .rom = rom},
        &shell->content->world.ships, latest(editor, test->subject), ship);
    // Parts that the ROM no longer has are left out.
    if (problems.error_count > 0)
        editor_complain(editor, &problems.first_error);
    else
        test->seen = placements_hash(ship->parts.items, ship->parts.count);
    problems_free(&problems);
    ShipyardDesc desc = {.lent = ship, .leave = shell_close_rom};
    if (flies) {
        desc.test = SORTIE_TEST_FLIGHT;
        desc.duel = SORTIE_DUEL;
    }
    return shipyard_open(shell, &desc, error);
}

static bool is_fit(const ShipRules *rules, const Blueprint *ship) {
    Arena scratch = {0};
    bool valid = ship_assemble(&scratch, rules, ship, NULL)->valid;
    arena_free(&scratch);
    return valid;
}

static void follow(Editor *editor, PlayTest *test) {
    const Shell *shell = editor->shell;
    Project *project = editor->project;
    if (!shell->shipyard)
        return;
    Blueprint ship = shipyard_blueprint(shell->shipyard);
    uint64_t hash = placements_hash(ship.parts.items, ship.parts.count);
    if (hash == test->seen)
        return;
    test->seen = hash;
    Arena scratch = {0};
    const char *file = test->subject, *draft = editor_draft_of(editor, file);
    const Value *parts =
        value_copy(editor->arena, value_get(blueprint_write(&scratch, &ship), "parts"));
    const Value *value = value_with(editor->arena, project_value(project, file), "parts", parts);
    arena_free(&scratch);
    bool fit = is_fit(&shell->content->world.ships.rules, &ship);
    project_begin(project, ui_format(editor->ui, "Build %s", ship.name), file);
    project_set_value(project, fit ? file : draft, value);
    if (fit)
        project_remove(project, draft);
}

void ships_open_yard(Editor *editor, const char *file) {
    project_seal(editor->project);
    editor_play(editor, &(PlayTest){.subject = file, .start = start, .follow = follow});
}
