#include "app/web/page.h"

#include "app/loop.h"
#include "editor/frame/editor.h"
#include "host/jobs.h"
#include "host/web/bridge.h"

static struct {
    Arena arena;
    Arguments arguments;
    Loop loop;
} page;

// Tells the page that the loop is over, and why if it failed.
static bool end(bool ok, Error *error) {
    ok = loop_end(&page.loop, ok, error);
    bridge_call(&page.arena, "ended", "%s",
                bridge_quote(&page.arena, ok ? NULL : error_text(&page.arena, error)));
    return false;
}

EXPORTED bool page_start(bool edits, int threads) {
    extern const Command PLAY_COMMAND, EDIT_COMMAND;
    const Value *given = bridge_call(&page.arena, "words", "%s", "");
    char **words = ARENA_NEW(&page.arena, char *, given->count + 1);
    for (int i = 0; i < given->count; i++)
        words[i] = text_copy(&page.arena, given->items[i].value->text);
    page.arguments.arena = &page.arena;
    Error error = {0};
    jobs_start(threads);
    return (cli_read(edits ? &EDIT_COMMAND : &PLAY_COMMAND, words, &page.arguments, &error) &&
            loop_begin(&page.loop, edits ? edit_open : play_open, &page.arguments, &error)) ||
           end(false, &error);
}

static Project *project_of(const Shell *shell) {
    return shell->editor ? shell->editor->project : NULL;
}

// The page shows its own button only over a menu, and keeps the project in its address.
static void tell_state(const Shell *shell) {
    Arena scratch = {0};
    bridge_call(&scratch, "setState", "%d,%s",
                shell->screen == SCREEN_SLOTS || shell_top_panel(shell),
                bridge_quote(&scratch, project_of(shell) ? project_path(project_of(shell)) : NULL));
    arena_free(&scratch);
}

EXPORTED bool page_frame(void) {
    Error error = {0};
    if (!page.loop.renderer)
        js_use_graphics();
    bool ok = (page.loop.renderer || loop_make_renderer(&page.loop, &error)) &&
              loop_frame(&page.loop, &error);
    const Shell *shell = page.loop.shell;
    tell_state(shell);
    return (ok && !shell->done && shell->screen != SCREEN_LAUNCHER) || end(ok, &error);
}

EXPORTED void page_lose_graphics(void) {
    loop_drop_renderer(&page.loop);
}

EXPORTED void page_keep(void) {
    Shell *shell = page.loop.shell;
    if (project_of(shell))
        project_settle(project_of(shell));
    shipyard_keep(shell->shipyard);
    if (shell->game)
        game_save(shell->parked ? shell->parked : shell->game);
}

EXPORTED void page_find(void) {
    Arena scratch = {0};
    Shell *shell = page.loop.shell;
    NearMatch label = {bridge_call(&scratch, "question", "%s", "")->text};
    double x = -1, y = -1;
    shell_describe(shell);
    bool is_control = ui_locate(shell->ui, &label, 1, &x, &y);
    bridge_call(&scratch, "answer", "%d,%d,%.0f,%g,%g",
                is_control || ui_shows(shell->ui, label.typed), shell_is_playing(shell),
                shell->game ? shell->game->journey->ticks : 0, x / shell->width, y / shell->height);
    arena_free(&scratch);
}
