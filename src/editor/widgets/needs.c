#include "editor/widgets/needs.h"

#include "editor/content/kits.h"
#include "editor/content/starters.h"
#include "editor/content/types.h"
#include "editor/viewport/orrery.h"

static bool add_system(Project *project, Error *error) {
    (void)error;
    starter_add_system(project, project_free_name(project, "maps/", "stars", ".json"));
    return true;
}

static const char SHIPS_ADDED[] = "Added Solar's parts and ships.";

static const struct {
    const UiStroke *icon;
    const char *title, *about, *button;
    bool (*add)(Project *project, Error *error);
    const char *done;
} NEEDS[] = {
    [NEED_SYSTEM] =
        {GLYPH_PLANET, "No star system",
         "Worlds, ships and companies all belong to one. It is a map, like any other.",
         "Add a star system", add_system,
         "Added a star system. For players to start in it, make it the First map, under ROM."},
    [NEED_PARTS] =
        {GLYPH_COG, "No parts",
         "Ships are built from parts. Make your own from nothing, or start with Solar's.",
         "Add Solar's parts and ships", kit_add_ships, SHIPS_ADDED},
    [NEED_SHIPS] = {GLYPH_ROCKET, "No ships",
                    "Players start from ready-made ships, raiders fly them, and new parts are "
                    "tested on them.",
                    "Add Solar's parts and ships", kit_add_ships, SHIPS_ADDED},
    [NEED_CAREER] = {GLYPH_FLAG, "No company",
                     "Contracts are signed by a company, in its colony. With one, a game in a star "
                     "system is a career.",
                     "Add Solar's company and colony", kit_add_career,
                     "Added Solar's company and colony."},
};

static bool has_any(Project *project, const char *folder) {
    const char **files = NULL;
    project_list(project, folder, ".json", &files);
    bool any = array_count(files) > 0;
    arrfree(files);
    return any;
}

static bool is_met(Editor *editor, Need need) {
    if (need == NEED_SYSTEM)
        return orrery_map(editor, &(Buffer){0});
    if (need == NEED_CAREER)
        return project_has(editor->project, content_type_named("company")->file);
    return has_any(editor->project, need == NEED_PARTS ? "parts/" : "ships/");
}

bool need_describe(Editor *editor, Need need) {
    if (is_met(editor, need))
        return false;
    editor_message (editor, NEEDS[need].icon, NEEDS[need].title, NEEDS[need].about) {
        if (!ui_button(editor->ui, NEEDS[need].button, .icon = ICON_PLUS))
            continue;
        Error error;
        project_begin(editor->project, NEEDS[need].button, NULL);
        if (NEEDS[need].add(editor->project, &error))
            editor_say(editor, INK_TEXT, "%s", NEEDS[need].done);
        else
            editor_complain(editor, &error);
    }
    return true;
}
