#include "play/input/offers.h"

#include "career/content.h"
#include "play/scripted/scripted.h"
#include "play/session/shell.h"

static bool has_weapons(const ShipCatalogue *ships) {
    list_each (part, ships->parts)
        if (part_is_weapon(part))
            return true;
    return false;
}

bool action_is_offered(const Shell *shell, Action action) {
    enum { OF_SHIPS = MODE_ABOARD | MODE_SHIPYARD | MODE_SHIPYARD_CTRL };
    if (!shell->content)
        return true;
    const WorldContent *content = &shell->content->world;
    // Before a game is chosen, it may yet be either a career or a sandbox.
    bool is_chosen = shell->game || shell->screen == SCREEN_SHIPYARD;
    const CareerContent *career =
        is_chosen && !company_career(shell) ? NULL : career_content(content);
    bool has_ships = content->ships.parts.count > 0;
    // The shell acts on these itself.
    if (action >= ACTION_QUICKSAVE && action <= ACTION_QUICK_MENU)
        return true;
    if (scripted_takes_controls(shell))
        return false;
    if (action >= ACTION_CHEAT_MOVE_COLONY && action <= ACTION_CHEAT_COMPLETE)
        return career && career->company.cheats;
    if (action >= ACTION_PACK && action <= ACTION_END_FLIGHT)
        return career;
    if (action >= ACTION_SAS_AIM && action <= ACTION_TURRETS)
        return has_weapons(&content->ships);
    if (action == ACTION_BUILDER || action == ACTION_PREVIOUS_BLOCK || action == ACTION_NEXT_BLOCK)
        return content->building;
    if (action == ACTION_SHIPYARD)
        return has_ships && !(is_chosen && career);
    bool needs_ship =
        action == ACTION_BOARD || action == ACTION_PLAN || !(ACTIONS[action].modes & ~OF_SHIPS);
    return has_ships || !needs_ship;
}
