// apsis shot: pictures, with no display. It changes no save and no setting.
#include "app/launch.h"
#include "app/picture.h"
#include "editor/frame/editor.h"
#include "host/headless.h"
#include "host/image.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_SIDE = 16, LARGEST_SIDE = 8192 };

static const Option OPTIONS[] = {
    {"-o", OPTION_TEXT, "FILE.png", "Write the picture here, and a tape's pictures beside it",
     .required = true},
    WORLD_OPTIONS,
    {"--view", OPTION_TEXT, "NAME",
     "Show a place, such as cave or orbit, or a menu, such as pause"},
    {"--body", OPTION_WHOLE, "N", "Show the place on this planet or moon; home is 1", BODY_HOME,
     SYSTEM_MAX_BODIES - 1},
    {"--size", OPTION_TEXT, "WxH", "The size in pixels; 1280x720 by default"},
    {"--scale", OPTION_NUMBER, "N", "Pixels to a point of the UI, as on a sharper screen", 0.25, 4},
    QUALITY_OPTION,
    {"--no-hud", OPTION_FLAG, NULL, "Leave out the HUD"},
};

typedef struct MenuView {
    const char *name;
    Screen screen;
    Panel panel;
} MenuView;

static const MenuView MENU_VIEWS[] = {
    {"launcher", SCREEN_LAUNCHER},
    {"slots", SCREEN_SLOTS},
    {"new", SCREEN_SLOTS, PANEL_NEW_GAME},
    {"loading", SCREEN_LOADING},
    {"start", SCREEN_WORLD, PANEL_MENU},
    {"map", SCREEN_WORLD},
    {"pause", SCREEN_WORLD, PANEL_PAUSE},
    {"settings", SCREEN_WORLD, PANEL_SETTINGS},
    {"controls", SCREEN_WORLD, PANEL_CONTROLS},
    {"shipyard", SCREEN_SHIPYARD},
    {"editor", SCREEN_EDITOR},
    {"board", SCREEN_WORLD, PANEL_BOARD},
    {"ledger", SCREEN_WORLD, PANEL_BOARD},
    {"depot", SCREEN_WORLD, PANEL_DEPOT},
    {"tracking", SCREEN_WORLD, PANEL_TRACKING},
    {"pack", SCREEN_WORLD, PANEL_PACK},
    {"pickup", SCREEN_WORLD, PANEL_PICKUP},
    {"cheat", SCREEN_WORLD, PANEL_CHEAT},
    {"assembly", SCREEN_WORLD},
};

typedef struct Shot {
    const Arguments *arguments;
    Shell *shell;
    Renderer *renderer;
    Canvas canvas;
    MenuView menu;
    const char *place; // one of STAGE_VIEWS, or NULL
} Shot;

static bool read_size(Shot *shot, Error *error) {
    const char *size = cli_text(shot->arguments, "--size");
    char *end;
    long width = strtol(size ? size : "1280x720", &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < SMALLEST_SIDE || width > LARGEST_SIDE || height < SMALLEST_SIDE ||
        height > LARGEST_SIDE)
        return error_set(
            error, ERROR_USAGE, NULL, 0,
            "--size takes a width and height from %d to %d, such as 1280x720, not \"%s\"",
            SMALLEST_SIDE, LARGEST_SIDE, size);
    shot->canvas = (Canvas){(int)width, (int)height, .offscreen = true};
    // Left to itself, the UI takes up the same share of any picture as of one at 1280x720.
    double scale = cli_number(shot->arguments, "--scale",
                              maths_min((double)width / 1280, (double)height / 720));
    shell_event(shot->shell,
                &(Event){EVENT_RESIZE, .x = (double)width / scale, .y = (double)height / scale});
    return true;
}

static bool read_view(Shot *shot, Error *error) {
    const char *name = cli_text(shot->arguments, "--view"), *all = "";
    Arena *arena = shot->arguments->arena;
    shot->menu = (MenuView){.screen = SCREEN_WORLD};
    if (!name)
        return true;
    for (const char *const *place = STAGE_VIEWS; *place; place++) {
        shot->place = text_equal(*place, name) ? name : shot->place;
        all = text_format(arena, "%s%s%s", all, *all ? ", " : "", *place);
    }
    EACH_OF (menu, &MENU_VIEWS[0], COUNT_OF(MENU_VIEWS)) {
        shot->menu = text_equal(menu->name, name) ? *menu : shot->menu;
        all = text_format(arena, "%s, %s", all, menu->name);
    }
    return shot->place || shot->menu.name ||
           error_set(error, ERROR_USAGE, NULL, 0, "there is no view \"%s\"; the views are %s", name,
                     all);
}

static bool check_body(const Shot *shot, Error *error) {
    return shot->place || !cli_has(shot->arguments, "--body") ||
           error_set(error, ERROR_USAGE, NULL, 0, "--body needs a place, such as --view ground");
}

static bool write_picture(Shot *shot, const char *path, Error *error) {
    Canvas canvas = shot->canvas;
    if (shot->menu.screen != SCREEN_LOADING)
        shell_load(shot->shell, true);
    // Labels keep clear of where the cards were, which takes two frames to be known.
    for (int frame = 0; frame < 2; frame++)
        shell_describe(shot->shell);
    picture_draw(shot->shell, shot->renderer, canvas, 1);
    uint8_t *pixels = MEMORY_NEW(uint8_t, 4 * canvas.width * canvas.height);
    renderer_read(shot->renderer, pixels);
    bool ok = renderer_check(shot->renderer, error) &&
              image_write_png(path, pixels, canvas.width, canvas.height, error);
    memory_free(pixels);
    return ok;
}

static bool take_tape_picture(void *context, const char *name, Error *error) {
    Shot *shot = context;
    const char *output = cli_text(shot->arguments, "-o"), *slash = strrchr(output, '/');
    int folder_length = slash ? (int)(slash + 1 - output) : 0;
    return write_picture(
        shot, text_format(shot->arguments->arena, "%.*s%s.png", folder_length, output, name),
        error);
}

static bool go_to_place(const Shot *shot, Error *error) {
    const Game *game = shot->shell->game;
    int body = cli_int(shot->arguments, "--body", 0), count = game->world->system.bodies.count;
    if (body >= count)
        return error_set(error, ERROR_USAGE, NULL, 0, "--body takes 1 to %d in this star system",
                         count - 1);
    if (body)
        stage_visit(game->stage, game->world, body);
    return stage_arrange(game->stage, game->world, shot->place, error);
}

static bool open_panel(Shell *shell, MenuView menu, Error *error) {
    bool assembly = text_equal(menu.name, "assembly");
    if ((assembly || (menu.panel >= PANEL_BOARD && menu.panel <= PANEL_CHEAT)) &&
        !company_career(shell))
        return error_set(error, ERROR_USAGE, NULL, 0, "the view \"%s\" needs a career", menu.name);
    shell->office.board_tab = text_equal(menu.name, "ledger");
    if (assembly)
        sortie_open_shipyard(shell);
    else if (menu.panel == PANEL_MENU && !shell->content->menus->start)
        return error_set(error, ERROR_USAGE, NULL, 0, "this ROM has no start menu");
    else if (menu.panel == PANEL_MENU)
        menus_open(shell, shell->content->menus->start);
    else if (menu.panel == PANEL_PAUSE)
        shell_pause(shell);
    else if (menu.panel)
        shell_open_panel(shell, menu.panel);
    return true;
}

// A place or a menu outside the game is where the tape starts. A panel opens after it has ended.
static bool set_scene(Shot *shot, const Tape *tape, Error *error) {
    Shell *shell = shot->shell;
    MenuView menu = shot->menu;
    if (menu.screen == SCREEN_LAUNCHER)
        shell_close_rom(shell);
    else if (menu.screen == SCREEN_SLOTS && menu.panel)
        shell_open_panel(shell, menu.panel);
    else if (menu.screen == SCREEN_EDITOR
                 ? !EDITOR_HOOKS.open(shell, shot->arguments->operand, error)
             : menu.screen == SCREEN_SHIPYARD
                 ? !shell_open_shipyard(shell, NULL, error)
                 : menu.screen != SCREEN_SLOTS &&
                       !launch_game(shell, shot->arguments, tape, 0, USUAL_SEED, error))
        return false;
    bool on_map = menu.name && text_equal(menu.name, "map");
    if ((shot->place || on_map) && !shell->game->world)
        return error_set(error, ERROR_USAGE, NULL, 0, "the view \"%s\" needs a star system",
                         cli_text(shot->arguments, "--view"));
    if (shot->place && !go_to_place(shot, error))
        return false;
    // The HUD belongs to the astronaut's own camera.
    shell->hides_hud |= shot->place && stage_camera_is_fixed(shell->game->stage);
    if (on_map && !map_arrange(shell, error))
        return false;
    if (shot->place)
        shell->piloting.view = stage_flight_view(shell->game->stage);
    Playback playback = {tape, take_tape_picture, shot};
    while (menu.screen != SCREEN_LOADING && !shell->done) {
        if (shell->screen == SCREEN_LOADING)
            shell_load(shell, true);
        bool ended = playback_has_ended(&playback);
        if (!(ended ? playback_feed : playback_step)(&playback, shell, error))
            return false;
        if (ended && shell->screen != SCREEN_LOADING)
            break;
    }
    return menu.screen != SCREEN_WORLD || !menu.name || open_panel(shell, menu, error);
}

static bool shoot(const Arguments *arguments, Error *error) {
    Shell *shell = shell_create((ShellDesc){
        .shown = true, .read_only = true, .single_game = true, .editor = &EDITOR_HOOKS});
    picture_heed_quality(shell, arguments);
    shell->hides_hud = cli_has(arguments, "--no-hud");
    Shot shot = {arguments, shell};
    Tape tape = {0};
    Headless *headless = NULL;
    bool ok = picture_check_output(arguments, error) && read_size(&shot, error) &&
              read_view(&shot, error) && check_body(&shot, error) &&
              (shot.menu.screen == SCREEN_EDITOR ? launch_read_tape(arguments, &tape, error)
                                                 : launch_open(shell, arguments, &tape, error)) &&
              (headless = headless_open(error)) && (shot.renderer = renderer_create(error)) &&
              set_scene(&shot, &tape, error) &&
              write_picture(&shot, cli_text(arguments, "-o"), error);
    shell_destroy(shell);
    tape_free(&tape);
    if (shot.renderer)
        renderer_destroy(shot.renderer);
    if (headless)
        headless_close(headless);
    return ok;
}

const Command SHOT_COMMAND = {"shot", "ROM", "Draw a picture with no display",
                              COMMAND_OPTIONS(OPTIONS), .run = shoot};
