#include "play/hud/captions.h"

#include "play/session/shell.h"

#define CAPTION_SECONDS 3.0
#define EARSHOT_METRES 300.0

static const char *const WORDS[] = {
    [HAPPENED_IGNITION] = "[Engines ignite]",
    [HAPPENED_FLAMEOUT] = "[Engines sputter out]",
    [HAPPENED_CLAMPS_FREED] = "[Clamps clank open]",
    [HAPPENED_STAGE] = "[A stage bangs free]",
    [HAPPENED_CHUTES] = "[Parachutes pop]",
    [HAPPENED_TOUCHDOWN] = "[Thud of touchdown]",
    [HAPPENED_SPLASH] = "[Splash]",
    [HAPPENED_PART_LOST] = "[The hull tears]",
    [HAPPENED_EXPLOSION] = "[Explosion]",
    [HAPPENED_MENDED] = "[A welder crackles, then a chime]",
    [HAPPENED_HAND_LOST] = "[A cry, and a fall]",
    [HAPPENED_BOARDERS] = "[The boarding alarm wails]",
    [HAPPENED_REPELLED] = "[The shooting stops]",
    [HAPPENED_PARTY_AWAY] = "[A bugle calls the party]",
    [HAPPENED_PRIZE] = "[A fanfare]",
    [HAPPENED_DOCKED] = "[Docking latches close]",
    [HAPPENED_UNDOCKED] = "[Docking latches open]",
    [HAPPENED_SHOT] = "[Guns thud]",
    [HAPPENED_MISSILE] = "[A missile roars away]",
    [HAPPENED_HIT] = "[Shots ring on the hull]",
};

static bool is_heard(const Astronaut *astronaut, const WorldEvent *event, int was_aboard) {
    if (was_aboard || astronaut->aboard)
        return event->vessel == was_aboard || event->vessel == astronaut->aboard;
    return event->body == astronaut->body &&
           vec3_distance(event->point, astronaut->walker.position) < EARSHOT_METRES;
}

// It takes the place of the same words, or else of the oldest.
static void add(Captions *captions, const char *text, double now) {
    int last = COUNT_OF(captions->lines) - 1, at = last;
    while (at > 0 && captions->lines[at].text != text)
        at--;
    for (; at < last; at++)
        captions->lines[at] = captions->lines[at + 1];
    captions->lines[last].text = text;
    captions->lines[last].until = now + CAPTION_SECONDS;
}

void captions_observe(Shell *shell, int was_aboard) {
    const World *world = shell->game->world;
    array_each (event, world->events)
        if ((int)event->kind < COUNT_OF(WORDS) && WORDS[event->kind] &&
            is_heard(&world->astronaut, event, was_aboard))
            add(&shell->captions, WORDS[event->kind], shell->seconds);
}

void captions_describe(Shell *shell) {
    Ui *ui = shell->ui;
    if (!shell->settings.captions || !shell_is_playing(shell))
        return;
    // Beside the cards that run down that edge.
    double cards = map_is_open(shell->map) ? MAP_CARD_WIDTH
                   : shell->game->world && shell->game->world->astronaut.aboard
                       ? deck_card_width(ui)
                       : 0;
    ui_box (ui, .key = "captions", .anchor = ANCHOR_RIGHT,
            .x = -cards - shell->content->style.spacing.small, .pad = SPACE_LARGE,
            .align = ALIGN_END, .gap = SPACE_TINY) {
        for (int i = 0; i < COUNT_OF(shell->captions.lines); i++)
            if (shell->captions.lines[i].until > shell->seconds)
                ui_box (ui, .pad = SPACE_TINY, .pad_x = SPACE_MEDIUM, .fill = INK_BACKDROP,
                        .radius = RADIUS_SMALL)
                    ui_text(ui, shell->captions.lines[i].text, .strong = true);
    }
}
