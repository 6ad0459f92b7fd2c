// The editor on a ROM with 2,000 textures and a map of 500,000 blocks. Each round is all that one
// event costs, through to the quads of the next frame.
#include "app/bench/large_game.h"
#include "editor/frame/editor.h"
#include "host/file.h"

enum { TEXTURES = 2000, BLOCK_TYPES = 200, MAP_SIDE = 250, MAP_LAYERS = 8 };

static const char PICTURE[] = "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'>"
                              "<rect width='8' height='8' fill='teal'/></svg>";

// What a round waits for after its steps.
typedef enum Ending { END_FRAME, END_CHECK, END_PLAY } Ending;

static const char *write_rom(const Bench *bench, Arena *arena, Error *error) {
    Buffer textures = {0}, blocks = {0}, map = {0};
    ArchiveFile *files = NULL;
    for (int i = 0; i < int_max(bench_scaled(bench, TEXTURES), BLOCK_TYPES); i++) {
        buffer_print(&textures, "%s {key: 't%d', url: 'images/t%d.svg'},\n",
                     i ? "" : "export default [", i, i);
        arrput(files,
               ((ArchiveFile){text_format(arena, "images/t%d.svg", i), span_of_text(PICTURE)}));
    }
    for (int i = 0; i < BLOCK_TYPES; i++)
        buffer_print(&blocks, "%s B%d: {id: %d, solid: true, textures: {all: 't%d'}},\n",
                     i ? "" : "export default {", i, i + 1, i);
    for (int i = 0; i < (int)bench->count; i++)
        buffer_print(&map, "%s{\"x\":%d,\"y\":%g,\"z\":%d,\"typeId\":%d,\"isFloor\":false}",
                     i ? "," : "{\"player\":{\"x\":9,\"y\":8,\"z\":9},\"blocks\":[", i % MAP_SIDE,
                     floor((double)i / (MAP_SIDE * MAP_SIDE)) + 0.5, i / MAP_SIDE % MAP_SIDE,
                     i % BLOCK_TYPES + 1);
    buffer_print(&textures, "];\n");
    buffer_print(&blocks, "};\n");
    buffer_print(&map, "]}\n");
    arrput(files, ((ArchiveFile){"config/textures.js", buffer_span(&textures)}));
    arrput(files, ((ArchiveFile){"config/blocks.js", buffer_span(&blocks)}));
    arrput(files, ((ArchiveFile){"maps/default.json", buffer_span(&map)}));
    const char *path = bench_write_rom(arena, "editor", files, array_count(files), error);
    buffer_free(&textures);
    buffer_free(&blocks);
    buffer_free(&map);
    arrfree(files);
    return path;
}

static void finish(Shell *shell, Ending ending) {
    if (ending == END_CHECK) {
        project_settle(shell->editor->project);
        project_tend(shell->editor->project, 0);
    } else if (ending == END_PLAY) {
        shell_load(shell, true);
        shell_close_rom(shell);
    }
}

// Times `steps` after `setting`, with `between` left out of each round. With no steps, times
// opening.
static bool time_steps(Bench *bench, const char *setting, const char *between, const char *steps,
                       Ending ending, Error *error) {
    Arena scratch = {0};
    bench->count = bench_scaled(bench, MAP_SIDE * MAP_SIDE * MAP_LAYERS);
    const char *path = write_rom(bench, &scratch, error);
    bool ok = path != NULL;
    for (bool first = true; ok && (steps ? first : bench_round(bench)); first = false) {
        Shell *shell =
            shell_create((ShellDesc){.shown = ending == END_PLAY, .editor = &EDITOR_HOOKS});
        ok = EDITOR_HOOKS.open(shell, path, error) && bench_perform(shell, setting, error);
        while (ok && steps && bench_round(bench)) {
            ok = bench_perform(shell, between, error);
            if (ending == END_CHECK)
                finish(shell, ending);
            bench_restart(bench);
            ok = ok && bench_perform(shell, steps, error);
            finish(shell, ending);
        }
        shell_destroy(shell);
    }
    ok = (!path || file_remove(path, ok ? error : &(Error){0})) && ok;
    arena_free(&scratch);
    return ok;
}

static bool editor_open(Bench *bench, Error *error) {
    return time_steps(bench, "click Textures", NULL, NULL, END_FRAME, error);
}

static bool editor_search(Bench *bench, Error *error) {
    return time_steps(bench, "click Textures\nclick \"Search textures\"", "press select-all",
                      "type 19", END_FRAME, error);
}

static bool editor_type(Bench *bench, Error *error) {
    return time_steps(bench, "click Textures\nclick url", "press end", "type x", END_FRAME, error);
}

static bool editor_undo(Bench *bench, Error *error) {
    return time_steps(bench, "click Textures\nclick Rename\ntype other\nclick OK", "press redo",
                      "press undo", END_FRAME, error);
}

#define AT_EASEL "click Maps\nclick Palette\npress page-down\npoint 500 300\nwheel 8\n"
// About thirty cells.
#define STROKE "point 400 300\ndown mouse-left\npoint 500 340\npoint 650 400\nup mouse-left\n"

static bool map_open(Bench *bench, Error *error) {
    return time_steps(bench, AT_EASEL, NULL, NULL, END_FRAME, error);
}

static bool map_stroke(Bench *bench, Error *error) {
    return time_steps(bench, AT_EASEL, "press undo", STROKE, END_FRAME, error);
}

static bool map_undo(Bench *bench, Error *error) {
    return time_steps(bench, AT_EASEL STROKE, "press redo", "press undo", END_FRAME, error);
}

static bool editor_check(Bench *bench, Error *error) {
    return time_steps(bench, "click Textures\nclick url", "press end", "type x", END_CHECK, error);
}

static bool map_check(Bench *bench, Error *error) {
    return time_steps(bench, AT_EASEL STROKE, "press undo", "press redo", END_CHECK, error);
}

static bool play_test(Bench *bench, Error *error) {
    return time_steps(bench, "click Textures", "", "press f4", END_PLAY, error);
}

// A round is one frame of a stroke with the widest brush, with its meshing, and then its end.
static bool editor_sculpt(Bench *bench, Error *error) {
    Shell *shell = shell_create((ShellDesc){.editor = &EDITOR_HOOKS});
    bool ok = EDITOR_HOOKS.open(shell, "solar", error) &&
              bench_perform(shell, "click Sculpt\nclick \"Sculpt this seed\"", error) &&
              bench_perform(shell,
                            "point 600 450\ndown ctrl\nwheel 1\nwheel 1\nwheel 1\nwheel 1\nup ctrl",
                            error);
    bench->count = 1;
    for (int round = 0; ok && bench_round(bench); round++) {
        ok = bench_perform(
            shell, round % 2 ? "click Add\npoint 600 450" : "click Carve\npoint 600 450", error);
        shell_step(shell);
        shell_load(shell, true);
        bench_restart(bench);
        ok = ok && bench_perform(shell, "press mouse-left", error);
        shell_load(shell, false);
    }
    shell_destroy(shell);
    return ok;
}

const BenchRow EDITOR_BENCH[] = {
    {"editor.open", "blocks", editor_open},      {"editor.search", "blocks", editor_search},
    {"editor.type", "blocks", editor_type},      {"editor.undo", "blocks", editor_undo},
    {"editor.map_open", "blocks", map_open},     {"editor.map_stroke", "blocks", map_stroke},
    {"editor.map_undo", "blocks", map_undo},     {"editor.check", "blocks", editor_check},
    {"editor.map_check", "blocks", map_check},   {"editor.play", "blocks", play_test},
    {"editor.sculpt", "strokes", editor_sculpt}, {0},
};
