// Words for the pilot: which key comes next, and what has just happened.
#include "play/flight/parts.h"

#include "play/hud/hud.h"
#include "play/screens/screens.h"
#include "world/battle/battle.h"

enum { HINT_SECONDS = 90, PROMPT_ROOM = 270 };

static bool has_stage_left(const Module *module, StageKind kind) {
    const Staging *staging = &module->design->staging;
    for (int i = module->fired; i < staging->stages.count; i++)
        if (staging->stages.items[i].kind == kind)
            return true;
    return false;
}

static bool has_lit_engine(const Module *module) {
    list_each (part, module->of_kind[PART_ENGINE])
        if (module_burns(module, *part))
            return true;
    return false;
}

static Hint next_step(const Deck *deck) {
    const Vessel *vessel = deck->vessel;
    const Module *module = vessel->modules[0];
    const Instruments *now = &deck->now;
    const Staging *staging = &module->design->staging;
    if (vessel->clamped)
        return vessel->helm.throttle > 0 ? (Hint){ACTION_STAGE, .does = "Lift off"}
                                         : (Hint){ACTION_THROTTLE_FULL, .does = "Full throttle"};
    if (now->situation <= SITUATION_AFLOAT)
        return (Hint){ACTION_BOARD, .does = vessel->helm.throttle > 0 ? NULL : "Step out"};
    bool coming_down = now->climb < -1 && now->situation <= SITUATION_SUBORBITAL;
    bool spent = now->fuel_capacity == 0;
    // A newcomer's first hop has a long coast in it.
    if (spent && now->situation == SITUATION_SUBORBITAL && now->climb > 0 && !deck->world->warp)
        return vessel->helm.throttle > 0 ? (Hint){ACTION_THROTTLE_CUT, .does = "Cut the throttle"}
                                         : (Hint){ACTION_WARP_FASTER, .does = "Speed up time"};
    if (module->fired < staging->stages.count) {
        bool chutes = staging->stages.items[module->fired].kind == STAGE_CHUTES;
        if (chutes && coming_down && deck->body->air.height > 0)
            return (Hint){ACTION_STAGE, .does = "Open the parachutes"};
        if (!chutes && now->thrust == 0)
            return (Hint){ACTION_STAGE, .does = has_lit_engine(module) ? "Drop the empty stage"
                                                                       : "Drop this stage"};
        if (!chutes && coming_down && now->air_density > 0 && vessel->helm.throttle == 0 &&
            module->of_kind[PART_GEAR].count == 0 && has_stage_left(module, STAGE_CHUTES))
            return (Hint){ACTION_STAGE, .does = "Drop this stage to land"};
    }
    // With no air, the ground is near only in the last seconds, when the pilot has to brake.
    bool needs_gear = coming_down && (now->near_ground || deck->body->air.height == 0) &&
                      !vessel->helm.gear && module->of_kind[PART_GEAR].count > 0;
    return (Hint){ACTION_GEAR, .does = needs_gear ? "Lower the landing gear" : NULL};
}

// Beside the craft, where it hides neither that nor the ground under it.
void coach_describe_next(const Deck *deck) {
    Hint hint = next_step(deck);
    if (hint.does && deck->shell->settings.key_hints &&
        shell_input_mode(deck->shell) == MODE_FLIGHT)
        ui_box (deck->ui, .key = "prompt", .anchor = ANCHOR_CENTRE, .width = PROMPT_ROOM,
                .align = ALIGN_START, .x = PROMPT_ROOM / 2.0 + 0.13 * ui_height(deck->ui),
                .y = -0.14 * ui_height(deck->ui))
            hud_describe_prompt(deck->shell, hint.first, hint.does);
}

void coach_describe_keys(const Deck *deck) {
    static const Hint HINTS[] = {
        {ACTION_PITCH_DOWN, ACTION_YAW_RIGHT, "Steer"},
        {ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT, "Roll"},
        {ACTION_THROTTLE_UP, ACTION_THROTTLE_DOWN, "Throttle"},
        {ACTION_THROTTLE_FULL, ACTION_THROTTLE_CUT, "Full, cut"},
        {ACTION_WARP_FASTER, ACTION_WARP_SLOWER, "Warp time"},
        {ACTION_LOOK, ACTION_LOOK, "Look (drag)"},
        {ACTION_MAP, ACTION_MAP, "Map"},
    };
    const Shell *shell = deck->shell;
    if (!deck->cramped && shell_input_mode(shell) == MODE_FLIGHT)
        hud_describe_hints(shell, HINTS, COUNT_OF(HINTS), ANCHOR_NONE,
                           HINT_SECONDS - shell->seconds_flown);
}

static void report(Shell *shell, const WorldEvent *event) {
    static const struct {
        UiInk ink;
        const char *words; // the event's text goes in place of %s
    } NEWS[] = {
        [HAPPENED_REFUSAL] = {INK_WARNING, "%s"},
        [HAPPENED_IGNITION] = {INK_TEXT, "Ignition"},
        [HAPPENED_FLAMEOUT] = {INK_WARNING, "The engines are out of fuel"},
        [HAPPENED_CLAMPS_FREED] = {INK_TEXT, "Clamps released"},
        [HAPPENED_STAGE] = {INK_TEXT, "Stage dropped"},
        [HAPPENED_CHUTES] = {INK_TEXT, "Parachutes armed"},
        [HAPPENED_TOUCHDOWN] = {INK_TEXT, "Touchdown at %.1f m/s"},
        [HAPPENED_SPLASH] = {INK_TEXT, "Splashdown at %.1f m/s"},
        [HAPPENED_PART_LOST] = {INK_DANGER, "%s destroyed"},
        [HAPPENED_EXPLOSION] = {INK_DANGER, "Explosion"},
        [HAPPENED_EJECTED] = {INK_DANGER, "You were thrown clear. The menu can revert the flight."},
        [HAPPENED_DOCKED] = {INK_TEXT, "Docked"},
        [HAPPENED_UNDOCKED] = {INK_TEXT, "Undocked"},
        [HAPPENED_NEW_SPHERE] = {INK_TEXT, "Now under the pull of %s"},
        [HAPPENED_BURN_DONE] = {INK_TEXT, "Burn complete"},
        [HAPPENED_MENDED] = {INK_TEXT, "%s mended"},
        [HAPPENED_HAND_LOST] = {INK_DANGER, "One of the crew is down"},
        [HAPPENED_BOARDERS] = {INK_DANGER, "Boarders!"},
        [HAPPENED_REPELLED] = {INK_ACCENT, "The boarders are beaten"},
        [HAPPENED_PARTY_AWAY] = {INK_TEXT, "The boarding party is on its way"},
        [HAPPENED_PARTY_LOST] = {INK_DANGER, "The boarding party is lost"},
        [HAPPENED_PRIZE] = {INK_ACCENT, "%s is yours"},
        [HAPPENED_BRIDGE_LOST] = {INK_DANGER, "Boarders have taken %s. The menu has ways home."},
        [HAPPENED_WARP_STOPPED] = {INK_TEXT, "Warp stopped. %s"},
        [HAPPENED_SURRENDER] = {INK_ACCENT, "%s has given up"},
    };
    WorldEventKind kind = event->kind;
    if ((int)kind >= COUNT_OF(NEWS) || !NEWS[kind].words)
        return;
    const Vessel *vessel = world_vessel(shell->game->world, event->vessel);
    if (kind == HAPPENED_TOUCHDOWN && vessel && vessel->frame.kind == FRAME_ORBIT)
        shell_notify(shell, INK_TEXT, "Bumped at %.1f m/s", event->size);
    else if (kind == HAPPENED_TOUCHDOWN || kind == HAPPENED_SPLASH)
        shell_notify(shell, NEWS[kind].ink, NEWS[kind].words, event->size);
    else if (kind == HAPPENED_EJECTED && shell->game->after_launch.size == 0)
        shell_notify(shell, INK_DANGER, "You were thrown clear.");
    else
        shell_notify(shell, NEWS[kind].ink, NEWS[kind].words,
                     kind == HAPPENED_NEW_SPHERE ? world_body(shell->game->world, event->body)->name
                                                 : event->text);
}

void deck_report(Shell *shell, int was_aboard) {
    const World *world = shell->game->world;
    array_each (event, world->events) {
        const Vessel *other =
            event->kind == HAPPENED_PART_LOST ? world_vessel(world, event->vessel) : NULL;
        if (event->kind == HAPPENED_REFUSAL)
            shell->piloting.pumping = 0;
        // In a fight the crew's card is enough, and losses must not be crowded out.
        if (event->kind == HAPPENED_MENDED && world_flown(world) &&
            battle_enemy(world, world_flown(world)))
            continue;
        if (!event->vessel || event->kind == HAPPENED_SURRENDER || event->vessel == was_aboard ||
            event->vessel == world->astronaut.aboard)
            report(shell, event);
        else if (other && world_flown(world) && battle_sees_enemy(world, world_flown(world), other))
            shell_notify(shell, INK_ACCENT, "%s: %s shot off", vessel_name(other), event->text);
    }
}
