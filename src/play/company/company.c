// The company's keys, and its part in each step.
#include "play/company/parts.h"

#include "career/flights.h"
#include "career/goods.h"
#include "world/structures/outposts.h"

Career *company_career(const Shell *shell) {
    return shell->game && shell->game->world && !shell->game->is_test
               ? career_of(shell->game->world)
               : NULL;
}

// A material keeps its row while it keeps coming. Otherwise it takes the stalest.
static void add_burst(Shell *shell, int material) {
    Burst *row = shell->office.bursts;
    EACH_OF (burst, &shell->office.bursts[0], COMPANY_BURSTS) {
        if (burst->until <= shell->seconds)
            *burst = (Burst){-1};
        if (row->material != material && (burst->material == material || burst->until < row->until))
            row = burst;
    }
    *row = (Burst){material, row->material == material ? row->units + 1 : 1,
                   shell->seconds + OFFICE_BURST_SECONDS};
}

// Says whether any of it was a payment.
static bool tell_news(Shell *shell, Career *career) {
    static const char *const NEWS_NAMES[] = {"goal", "paid", "mined", "note"};
    bool paid = false;
    array_each (news, career->news) {
        hearing_tell(shell, "news", NEWS_NAMES[news->kind]);
        paid |= news->kind == NEWS_PAID;
        if (news->kind == NEWS_MINED)
            add_burst(shell, news->material);
        else
            shell_notify(shell, news->kind == NEWS_NOTE ? INK_TEXT : INK_ACCENT, "%s%s",
                         news->kind == NEWS_GOAL ? "Goal met: " : "", news->text);
    }
    array_clear(career->news);
    return paid;
}

void company_settle(Shell *shell) {
    tell_news(shell, company_career(shell));
    shell->game->saved_tick = -1;
    if (shell->desc.autosaves)
        game_begin_save(shell->game);
}

void company_arrive(Shell *shell) {
    company_settle(shell);
    if (shell->game->stage)
        stage_cut(shell->game->stage);
    if (shell->screen == SCREEN_WORLD)
        shell_enter_game(shell);
}

static void enter_building(Shell *shell, const Career *career) {
    static const Panel PANELS[BUILDING_COUNT] = {[BUILDING_COMMAND] = PANEL_BOARD,
                                                 [BUILDING_DEPOT] = PANEL_DEPOT,
                                                 [BUILDING_TRACKING] = PANEL_TRACKING};
    Building building = colony_nearby(&career->colony, career->world);
    shell->office.board_tab = 0;
    if (building == BUILDING_COUNT && goods_nearest_store(career).outpost)
        shell_open_panel(shell, PANEL_PACK);
    else if (building == BUILDING_COUNT)
        shell_notify(shell, INK_WARNING, "There is no building near enough to enter.");
    else if (building == BUILDING_ASSEMBLY)
        sortie_open_shipyard(shell);
    else if (building == BUILDING_POWER)
        shell_notify(shell, INK_TEXT,
                     "It hums. A note on the door says: \"All is well. Do not make tea on it.\"");
    else
        shell_open_panel(shell, PANELS[building]);
}

static void cheat(Shell *shell, Cheat which) {
    Error error;
    if (!career_cheat(company_career(shell), which, &error))
        shell_notify(shell, INK_WARNING, "%s", error.message);
    else if (which == CHEAT_TELEPORT || which == CHEAT_MOVE_COLONY)
        company_arrive(shell);
    else
        company_settle(shell);
}

void cheat_describe(Shell *shell) {
    Ui *ui = shell->ui;
    Cheat which = shell->office.cheat;
    UiAnswer answer = ui_confirm(ui, "Use a cheat?",
                                 ui_format(ui, "%s. This save will wear a pink badge from now on.",
                                           ACTIONS[ACTION_CHEAT_MOVE_COLONY + which].label),
                                 "Cancel", "Cheat");
    if (answer)
        shell_close_panel(shell);
    if (answer == ANSWER_YES)
        cheat(shell, which);
}

void pickup_describe(Shell *shell) {
    Ui *ui = shell->ui;
    Career *career = company_career(shell);
    double fee = pickup_fee(career);
    UiAnswer answer = ui_confirm(
        ui, "Call for a pickup?",
        ui_format(ui, "You and your pack are brought to the colony, %s.%s",
                  fee > 0 ? ui_format(ui, "for %s", office_money(ui, fee)) : "free of charge",
                  career->world->astronaut.aboard ? " The craft is left to itself." : ""),
        "Cancel", "Call");
    if (answer)
        shell_close_panel(shell);
    if (answer == ANSWER_YES) {
        pickup_call(career);
        company_arrive(shell);
    }
}

// The key that enters a building also works a refuelling pad, which the world sees to.
static bool works_pad(Shell *shell) {
    const World *world = shell->game->world;
    const Career *career = company_career(shell);
    if (!world || (career && colony_nearby(&career->colony, world) != BUILDING_COUNT))
        return false;
    Arena scratch = {0};
    Refuelling now = outposts_refuelling(world, &scratch);
    if (now.refusal)
        shell_notify(shell, INK_WARNING, "%s.", now.refusal);
    arena_free(&scratch);
    return now.at_pad;
}

void company_act(Shell *shell, Action action) {
    if (action < ACTION_ENTER || action > ACTION_CHEAT_COMPLETE ||
        (action == ACTION_ENTER && works_pad(shell)))
        return;
    shell->office.dropping = 0;
    Career *career = company_career(shell);
    if (!career) {
        shell_notify(shell, INK_WARNING,
                     action == ACTION_ENTER ? "There is nothing near enough to enter."
                                            : "That key is for a career.");
    } else if (action == ACTION_ENTER) {
        enter_building(shell, career);
    } else if (action == ACTION_PACK) {
        shell_open_panel(shell, PANEL_PACK);
    } else if (action == ACTION_OBJECTIVE) {
        shell->office.hides_objective ^= true;
    } else if (action >= ACTION_CHEAT_MOVE_COLONY) {
        shell->office.cheat = (Cheat)(action - ACTION_CHEAT_MOVE_COLONY);
        if (career->cheated || !career->content->company.cheats)
            cheat(shell, shell->office.cheat);
        else
            shell_open_panel(shell, PANEL_CHEAT);
    }
}

bool company_event(Shell *shell, const Event *event) {
    Panel panel = shell_top_panel(shell);
    if (event->kind != EVENT_KEY_DOWN || panel < PANEL_BOARD || panel > PANEL_PACK)
        return false;
    Action action = bindings_find(&shell->keyboard.bindings, MODE_ON_FOOT, event->key);
    bool beside = fabs(shell->pointer_x - shell->width / 2) > OFFICE_WIDTH * shell_zoom(shell) / 2;
    if (action == ACTION_FIRE && (beside || event->key != KEY_MOUSE_LEFT))
        shell_notify(shell, INK_WARNING, "The tools do not work while a panel is open.");
    // However the keys are bound, those that press the panel's buttons must still do that.
    if (action != (panel == PANEL_PACK ? ACTION_PACK : ACTION_ENTER) || event->key == KEY_ENTER ||
        event->key == KEY_MOUSE_LEFT)
        return false;
    shell_close_panel(shell);
    return true;
}

void company_control(Shell *shell, Controls *controls) {
    Office *office = &shell->office;
    int aboard = shell->game->world->astronaut.aboard;
    if (!company_career(shell))
        return;
    controls->take_control = office->take_control;
    if (aboard && office->tracked) {
        controls->flight.set_target = office->tracked != aboard;
        controls->flight.target = (Target){.vessel = office->tracked};
        office->tracked = 0;
    }
}

// Says whether the flight has ended. Recovery takes the craft apart, so a tap is not enough.
static bool heed_ending(Shell *shell, Career *career) {
    EndingKind kind = flight_ending(career).kind;
    bool holds = kind == ENDING_RECOVER && keyboard_holds(&shell->keyboard, ACTION_END_FLIGHT);
    shell->office.steps_held = holds ? shell->office.steps_held + 1 : 0;
    if (kind == ENDING_RECOVER ? shell->office.steps_held < OFFICE_RECOVER_STEPS
                               : shell->keyboard.presses[ACTION_END_FLIGHT] == 0)
        return false;
    shell->office.steps_held = 0;
    Error error;
    if (flight_end(career, &error))
        return true;
    shell_notify(shell, INK_WARNING, "%s", error.message);
    return false;
}

void company_observe(Shell *shell) {
    Career *career = company_career(shell);
    if (!career)
        return;
    bool moved = shell->office.take_control || heed_ending(shell, career);
    shell->office.take_control = 0;
    if (moved)
        company_arrive(shell);
    else if (tell_news(shell, career))
        company_settle(shell);
}
