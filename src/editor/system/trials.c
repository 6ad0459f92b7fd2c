#include "editor/system/trials.h"

#include "career/contracts.h"
#include "field/ground.h"
#include "field/planet.h"
#include "play/stage/scout.h"
#include "world/battle/raiders.h"
#include "world/fauna/fauna.h"
#include "world/ruins/ruins.h"

static const double SUN_HEIGHT = 0.6, HERD_METRES = 16, HERD_SPACING = 3;

void trial_bring_home(const WorldContent *content, const char *animal, const char *ruin) {
    list_each (form, content->fauna->forms) {
        form->odds = animal && text_equal(form->id, animal);
        form->needs_air = false;
    }
    list_each (form, content->ruins->ruins)
        form->on_home = ruin && text_equal(form->id, ruin);
}

static void stand_by_day(Game *game, Vec3 feet, Vec3 heading) {
    World *world = game->world;
    heading = vec3_tangent(heading, vec3_unit(feet));
    world_place_astronaut(world, BODY_HOME, feet, heading);
    world->time = scout_hour(world, (Stance){feet, vec3_scale(heading, -1)}, SUN_HEIGHT);
    game_rearranged(game);
}

bool trial_of_animal(Editor *editor, Rom *rom, PlayTest *test, Error *error) {
    Shell *shell = editor->shell;
    if (!shell_adopt_rom(shell, rom, error))
        return false;
    trial_bring_home(&shell->content->world, test->subject, NULL);
    if (!play_test_start_game(editor, test, error))
        return false;
    World *world = shell->game->world;
    Breeds breeds = world->fauna->breeds[BODY_HOME];
    Stance stance = scout_vista(world, false);
    stand_by_day(shell->game, stance.feet, stance.heading);
    Vec3 den = vec3_along(stance.feet, world->astronaut.facing, HERD_METRES);
    Vec3 aside = vec3_cross(world->astronaut.facing, vec3_unit(den));
    int count = breeds.count > 0 ? (int)breeds.items->form->herd.high : 0;
    for (int i = 0; i < count; i++) {
        Vec3 at = vec3_along(den, aside, HERD_SPACING * (i - (count - 1) / 2.0));
        Vec3 feet = planet_surface(ground_source(world->grounds[BODY_HOME]), vec3_unit(at));
        fauna_add(world, breeds.items, feet, i, feet);
    }
    return true;
}

bool trial_of_ruin(Editor *editor, Rom *rom, PlayTest *test, Error *error) {
    Shell *shell = editor->shell;
    if (!shell_adopt_rom(shell, rom, error))
        return false;
    trial_bring_home(&shell->content->world, NULL, test->subject);
    if (!play_test_start_game(editor, test, error))
        return false;
    World *world = shell->game->world;
    array_each (ruin, world->ruins->all) {
        if (ruin->body != BODY_HOME)
            continue;
        ruin_raise(world, ruin);
        Vec3 court = ruin_forecourt(ruin);
        stand_by_day(shell->game, court, vec3_sub(ruin_threshold(ruin), court));
        return true;
    }
    editor_say(editor, INK_WARNING, "Home has no room for this ruin. Try another seed.");
    return true;
}

static int count_weapons(const Blueprint *ship) {
    int count = 0;
    list_each (placement, ship->parts)
        count += part_is_weapon(placement->part);
    return count;
}

bool trial_of_raider(Editor *editor, Rom *rom, PlayTest *test, Error *error) {
    Shell *shell = editor->shell;
    if (!shell_adopt_rom(shell, rom, error))
        return false;
    const WorldContent *content = &shell->content->world;
    const RaiderKind *kind = raider_kind(content, test->subject);
    PlayTest duel = *test;
    int most = -1;
    list_each (ship, content->ships.ships)
        if (count_weapons(&ship->blueprint) > most) {
            most = count_weapons(&ship->blueprint);
            duel.game.ship = ship->id;
        }
    if (!play_test_start_game(editor, &duel, error) ||
        (kind && !raider_stage_duel(shell->game->world, kind, error)))
        return false;
    game_rearranged(shell->game);
    return true;
}

bool trial_of_contract(Editor *editor, Rom *rom, PlayTest *test, Error *error) {
    Shell *shell = editor->shell;
    if (!shell_adopt_rom(shell, rom, error) || !play_test_start_game(editor, test, error))
        return false;
    Career *career = company_career(shell);
    for (int i = 0; career && i < career->content->contracts.count; i++) {
        ContractRule *rule = &career->content->contracts.items[i];
        if (!text_equal(rule->id, test->subject))
            continue;
        rule->after.count = 0;
        if (!contract_sign(career, i, error))
            editor_say(editor, INK_WARNING, "%s It needs a ruin to loot.", error->message);
    }
    return true;
}
