// apsis gallery: a contact sheet, with a row for each seed and a column for each view.
#include "app/launch.h"
#include "app/picture.h"
#include "host/headless.h"
#include "host/image.h"

#include <string.h>

enum { MOST_VIEWS = 12, MOST_SEEDS = 24, USUAL_SEEDS = 12, USUAL_WIDTH = 640, GUTTER = 4 };

static const char USUAL_VIEWS[] = "ground,shore,cave,orbit,map";

static const Option OPTIONS[] = {
    {"-o", OPTION_TEXT, "FILE.png", "Write the sheet here", .required = true},
    {"--seed", OPTION_WHOLE, "N", "The first row's seed; 1 by default", 0, SEED_MAX - MOST_SEEDS},
    {"--rows", OPTION_WHOLE, "N", "How many seeds; 12 by default", 1, MOST_SEEDS},
    {"--views", OPTION_TEXT, "A,B...", "The columns; ground,shore,cave,orbit,map by default"},
    {"--width", OPTION_WHOLE, "N", "Of each picture, in pixels; 640 by default", 64, 1920},
    {"--home", OPTION_FLAG, NULL, "Stay on the home planet, rather than tour the others"},
    QUALITY_OPTION,
};

typedef struct Gallery {
    const Arguments *arguments;
    Renderer *renderer;
    const char *views[MOST_VIEWS];
    int columns, rows;
    Canvas canvas; // of one picture
    Image sheet;
} Gallery;

static bool is_view(const char *name) {
    for (const char *const *view = STAGE_VIEWS; *view; view++)
        if (text_equal(*view, name))
            return true;
    return text_equal(name, "map");
}

static bool read_views(Gallery *gallery, Error *error) {
    const char *list = cli_text(gallery->arguments, "--views");
    for (list = list ? list : USUAL_VIEWS; list;) {
        size_t length = strcspn(list, ",");
        const char *name = text_from_span(gallery->arguments->arena, (Span){list, length});
        if (!is_view(name))
            return error_set(error, ERROR_USAGE, NULL, 0,
                             "there is no view \"%s\"; --views takes a list such as %s", name,
                             USUAL_VIEWS);
        if (gallery->columns == MOST_VIEWS)
            return error_set(error, ERROR_USAGE, NULL, 0, "--views takes at most %d", MOST_VIEWS);
        gallery->views[gallery->columns++] = name;
        list = list[length] ? list + length + 1 : NULL;
    }
    return true;
}

// Each seed shows another of its planets, so that a sheet has every kind of world.
static int planet_for(const System *system, int seed) {
    int planets[SYSTEM_MAX_BODIES], count = 0;
    for (int body = BODY_HOME; body < system->bodies.count; body++)
        if (system->bodies.items[body].parent == BODY_STAR)
            planets[count++] = body;
    return planets[seed % count];
}

static bool arrange(const Gallery *gallery, Shell *shell, const char *view, Error *error) {
    Game *game = shell->game;
    if (!game->world)
        return error_set(error, ERROR_USAGE, NULL, 0, "a gallery needs a star system");
    if (text_equal(view, "map"))
        return map_arrange(shell, error);
    shell->hides_hud = true;
    if (!cli_has(gallery->arguments, "--home"))
        stage_visit(game->stage, game->world,
                    planet_for(&game->world->system, game->journey->seed));
    if (stage_arrange(game->stage, game->world, view, error))
        return true;
    // That world lacks something, such as a sea, which home may have.
    *error = (Error){0};
    stage_visit(game->stage, game->world, BODY_HOME);
    return stage_arrange(game->stage, game->world, view, error);
}

static void hang(Gallery *gallery, int row, int column) {
    Canvas canvas = gallery->canvas;
    size_t line = (size_t)canvas.width * 4;
    uint8_t *pixels = memory_alloc(line * (size_t)canvas.height);
    renderer_read(gallery->renderer, pixels);
    for (int y = 0; y < canvas.height; y++) {
        size_t at = (size_t)(row * (canvas.height + GUTTER) + y) * (size_t)gallery->sheet.width +
                    (size_t)column * (size_t)(canvas.width + GUTTER);
        memcpy(gallery->sheet.pixels + 4 * at, pixels + line * (size_t)y, line);
    }
    memory_free(pixels);
}

static bool draw_picture(Gallery *gallery, int row, int column, Error *error) {
    const Arguments *arguments = gallery->arguments;
    Shell *shell = shell_create((ShellDesc){.shown = true, .read_only = true, .single_game = true});
    picture_heed_quality(shell, arguments);
    GameDesc desc = {.seed = cli_int(arguments, "--seed", USUAL_SEED) + row, .career = true};
    bool ok = shell_open_rom(shell, arguments->operand, error) &&
              game_usual_options(shell->content, NULL, &desc.options, error) &&
              shell_start_game(shell, &desc, error) &&
              arrange(gallery, shell, gallery->views[column], error);
    if (ok) {
        shell_load(shell, true);
        picture_draw(shell, gallery->renderer, gallery->canvas, 1);
        hang(gallery, row, column);
        ok = renderer_check(gallery->renderer, error);
    }
    shell_destroy(shell);
    return ok;
}

static bool draw_sheet(Gallery *gallery, Error *error) {
    Image *sheet = &gallery->sheet;
    sheet->width = gallery->columns * (gallery->canvas.width + GUTTER) - GUTTER;
    sheet->height = gallery->rows * (gallery->canvas.height + GUTTER) - GUTTER;
    size_t size = (size_t)sheet->width * (size_t)sheet->height * 4;
    sheet->pixels = memset(memory_alloc(size), 0xFF, size);
    for (int row = 0; row < gallery->rows; row++)
        for (int column = 0; column < gallery->columns; column++)
            if (!draw_picture(gallery, row, column, error))
                return false;
    return image_write_png(cli_text(gallery->arguments, "-o"), sheet->pixels, sheet->width,
                           sheet->height, error);
}

static bool run(const Arguments *arguments, Error *error) {
    int width = cli_int(arguments, "--width", USUAL_WIDTH);
    Gallery gallery = {arguments, .rows = cli_int(arguments, "--rows", USUAL_SEEDS),
                       .canvas = {width, width * 9 / 16, .offscreen = true}};
    Headless *headless = NULL;
    bool ok = picture_check_output(arguments, error) && read_views(&gallery, error) &&
              (headless = headless_open(error)) && (gallery.renderer = renderer_create(error)) &&
              draw_sheet(&gallery, error);
    image_free(&gallery.sheet);
    renderer_destroy(gallery.renderer);
    if (headless)
        headless_close(headless);
    return ok;
}

const Command GALLERY_COMMAND = {"gallery", "ROM", "Draw a contact sheet of many star systems",
                                 COMMAND_OPTIONS(OPTIONS), .run = run};
