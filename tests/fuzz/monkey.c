#include "fuzz/monkey.h"

#include "ui/tree.h"

// Steps in menus, and in the shipyard, before it starts to look for the way out.
enum { MENU_PATIENCE = 120, SHIPYARD_PATIENCE = 1200, STEPS_A_DESCRIPTION = 20 };

// It types no slashes or dots, so that a file's name cannot lead out of its own home.
static const char *const WORDS[] = {"a",           "Zo\xC3\xAB", "0", "7",   "-1",
                                    "99999999999", "1e9",        " ", "\"%s"};

static Random new_games;

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, cert-*): the linker's
int __wrap_game_random_seed(void);
int __wrap_game_random_seed(void) {
    return random_int(&new_games, 1, 100000);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, cert-*)

static void hold(Monkey *monkey, Shell *shell, Key key, int steps) {
    if (key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN) {
        shell_event(shell, &(Event){EVENT_WHEEL, .y = key == KEY_WHEEL_UP ? 1 : -1});
    } else if (key_name(key)) {
        shell_event(shell, &(Event){monkey->held[key] ? EVENT_KEY_REPEAT : EVENT_KEY_DOWN, key});
        monkey->held[key] = steps;
    }
}

static int any_length(Monkey *monkey) {
    return random_int(&monkey->random, 1, random_chance(&monkey->random, 0.5) ? 4 : 150);
}

// Mostly it lets these be, or else the world would hardly move.
static bool interrupts(Action action) {
    return action == ACTION_ESCAPE || action == ACTION_QUICKLOAD || action == ACTION_QUICK_MENU ||
           action == ACTION_SHIPYARD || action == ACTION_BLOCK_IMPORT ||
           action == ACTION_QUICKSAVE || action == ACTION_BLOCK_EXPORT ||
           action == ACTION_BLOCK_EDIT ||
           (action >= ACTION_PACK && action <= ACTION_CHEAT_COMPLETE);
}

static void press_something_live(Monkey *monkey, Shell *shell) {
    InputMode mode = shell_is_playing(shell)            ? shell_input_mode(shell)
                     : shell->screen == SCREEN_SHIPYARD ? MODE_SHIPYARD | MODE_SHIPYARD_CTRL
                                                        : MODE_ANY;
    Action action = ACTION_COUNT;
    while (action == ACTION_COUNT || !(ACTIONS[action].modes & mode))
        action = (Action)random_int(&monkey->random, 0, ACTION_COUNT - 1);
    if (interrupts(action) && (monkey->keeps_to_game || !random_chance(&monkey->random, 0.04)))
        return;
    if (action_is_shortcut(action))
        hold(monkey, shell, KEY_CTRL, 1);
    hold(monkey, shell, shell->keyboard.bindings.keys[action][0], any_length(monkey));
}

static void point_anywhere(Monkey *monkey, Shell *shell, Event event) {
    event.x = random_between(&monkey->random, 0, shell->width);
    event.y = random_between(&monkey->random, 0, shell->height);
    shell_event(shell, &event);
}

// Only the toolkit's own tree can say what there is to click.
static void click_a_control(Monkey *monkey, Shell *shell) {
    shell_describe(shell);
    const Ui *ui = shell->ui;
    const char *label = NULL;
    for (int i = ui->modal, seen = 0; i < ui->nodes[ui->modal].end; i++)
        if (ui->nodes[i].role && random_int(&monkey->random, 0, seen++) == 0)
            label = ui->nodes[i].label;
    Event pointer = {EVENT_POINTER};
    if (!label || shell_captures_mouse(shell) ||
        !ui_locate(shell->ui, &(NearMatch){.typed = label}, 1, &pointer.x, &pointer.y))
        return;
    shell_event(shell, &pointer);
    shell_event(shell, &(Event){EVENT_KEY_DOWN, KEY_MOUSE_LEFT});
    shell_event(shell, &(Event){EVENT_KEY_UP, KEY_MOUSE_LEFT});
}

static void do_something_rare(Monkey *monkey, Shell *shell) {
    Random *random = &monkey->random;
    int choice = random_int(random, 0, 19);
    Event event = {.finger = random_int(random, 0, 2)};
    event.x = random_between(random, -1, 1);
    event.y = random_between(random, -1, 1);
    if (choice < 10) {
        Key key = (Key)random_int(random, 1, KEY_PAD_RT);
        hold(monkey, shell, key, any_length(monkey));
    } else if (choice < 14) {
        shell_event(
            shell, &(Event){EVENT_TEXT, .text = WORDS[random_int(random, 0, COUNT_OF(WORDS) - 1)]});
    } else if (choice < 16) {
        EventKind stick = choice == 14 ? EVENT_LEFT_STICK : EVENT_RIGHT_STICK;
        shell_event(shell,
                    event.finger ? &(Event){stick} : &(Event){stick, .x = event.x, .y = event.y});
    } else if (choice < 18) {
        point_anywhere(monkey, shell, (Event){EVENT_TOUCH, .finger = event.finger});
        shell_event(shell, &(Event){EVENT_LIFT, .finger = random_int(random, 0, 2)});
    } else if (choice == 18) {
        shell_event(shell, &(Event){EVENT_RESIZE, .x = round(1400 + 1000 * event.x),
                                    .y = round(800 + 560 * event.y)});
    } else if (event.finger == 0) {
        shell_event(shell, &(Event){EVENT_BLUR});
    }
}

static void move_mouse(Monkey *monkey, Shell *shell) {
    if (shell_captures_mouse(shell)) {
        monkey->sweep = (Event){EVENT_MOTION, .x = random_between(&monkey->random, -12, 12)};
        monkey->sweep.y = random_between(&monkey->random, -5, 5);
    } else {
        point_anywhere(monkey, shell, (Event){EVENT_POINTER});
    }
}

static void act(Monkey *monkey, Shell *shell) {
    bool playing = shell_is_playing(shell) && !shell->game->journey->outcome;
    bool in_yard = shell->screen == SCREEN_SHIPYARD;
    monkey->steps_away = playing ? 0 : monkey->steps_away + 1;
    bool bored = monkey->steps_away > (in_yard ? SHIPYARD_PATIENCE : MENU_PATIENCE);
    if (!random_chance(&monkey->random, playing ? 0.12 : 0.25))
        return;
    double choice = random_unit(&monkey->random);
    if (bored && choice < 0.3 && shell->screen != SCREEN_SLOTS)
        hold(monkey, shell, KEY_ESCAPE, 1);
    else if (choice < (playing || in_yard ? 0.6 : 0.1))
        press_something_live(monkey, shell);
    else if (choice < (playing ? 0.9 : in_yard ? 0.8 : 0.2))
        move_mouse(monkey, shell);
    else if (choice < 0.97 && !(playing && monkey->keeps_to_game))
        click_a_control(monkey, shell);
    else if (!monkey->keeps_to_game)
        do_something_rare(monkey, shell);
}

void monkey_step(Monkey *monkey, Shell *shell) {
    new_games = monkey->random;
    for (Key key = 0; key < KEY_COUNT; key++)
        if (monkey->held[key] && --monkey->held[key] == 0)
            shell_event(shell, &(Event){EVENT_KEY_UP, key});
    act(monkey, shell);
    if (monkey->sweep.kind == EVENT_MOTION && shell_captures_mouse(shell))
        shell_event(shell, &monkey->sweep);
    shell_step(shell);
    if (random_int(&monkey->random, 1, STEPS_A_DESCRIPTION) == 1)
        shell_describe(shell);
}
