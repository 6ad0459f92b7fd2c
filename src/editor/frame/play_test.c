// Going from the editor to the game as it stands, and back.
#include "editor/frame/frame.h"

#include "script/scripts.h"

enum { TEST_SEED = 1 };

static const char *copy_or_null(Arena *arena, const char *text) {
    return text ? text_copy(arena, text) : NULL;
}

void editor_play(Editor *editor, const PlayTest *test) {
    EditorFrame *frame = editor->frame;
    const Section *section = frame_section(editor);
    PlayTest *own = &frame->test;
    *own = test ? *test : (PlayTest){{.seed = TEST_SEED, .career = true, .start_menu = true}};
    if (!test && section->aim_test)
        section->aim_test(editor, editor_state(editor, section), own);
    Arena *arena = &frame->test_text;
    arena_reset(arena);
    own->game.map = copy_or_null(arena, own->game.map);
    own->game.ship = copy_or_null(arena, own->game.ship);
    own->subject = copy_or_null(arena, own->subject);
    own->extra.name = copy_or_null(arena, own->extra.name);
    if (own->extra.contents.data)
        own->extra.contents.data = text_from_span(arena, own->extra.contents);
    frame->errand = ERRAND_PLAY;
}

bool play_test_start_game(Editor *editor, const PlayTest *test, Error *error) {
    GameDesc game = test->game;
    return game_usual_options(editor->shell->content, game.map, &game.options, error) &&
           shell_start_game(editor->shell, &game, error);
}

static bool start_as_usual(Editor *editor, Rom *rom, PlayTest *test, Error *error) {
    return shell_adopt_rom(editor->shell, rom, error) && play_test_start_game(editor, test, error);
}

void play_test_begin(Editor *editor) {
    Shell *shell = editor->shell;
    EditorFrame *frame = editor->frame;
    PlayTest *test = &frame->test;
    Error error;
    ui_focus_field(editor->ui, NULL);
    frame->faults_logged = 0;
    Rom *rom = project_open_rom(editor->project, test->extra.name ? &test->extra : NULL, &error);
    if (rom && (test->start ? test->start : start_as_usual)(editor, rom, test, &error)) {
        shell_notify(shell, INK_TEXT, "%s goes back to the editor.",
                     shell_key_for(shell, ACTION_PLAY_TEST));
        return;
    }
    shell_close_rom(shell);
    frame->drawer = DRAWER_PROBLEMS;
    editor_complain(editor, &error);
}

bool play_test_ends_with(Editor *editor, const Event *event) {
    Shell *shell = editor->shell;
    PlayTest *test = &editor->frame->test;
    if (test->follow)
        test->follow(editor, test);
    Action action = event->kind == EVENT_KEY_DOWN
                        ? bindings_find(&shell->keyboard.bindings, MODE_EDITOR_LIST, event->key)
                        : ACTION_COUNT;
    if (event->kind != EVENT_QUIT && action != ACTION_PLAY_TEST)
        return false;
    shell_close_rom(shell);
    keyboard_release_all(&shell->keyboard);
    return true;
}

// What its scripts did wrong is still there to be read after it.
static void log_script_faults(Editor *editor) {
    const Game *game = editor->shell->game;
    const ScriptDisplay *display = game ? scripts_display(game->journey) : NULL;
    EditorFrame *frame = editor->frame;
    while (display && frame->faults_logged < array_count(display->faults))
        log_add_error(editor, &display->faults[frame->faults_logged++]);
}

void play_test_step(Editor *editor) {
    PlayTest *test = &editor->frame->test;
    log_script_faults(editor);
    if (!test->follow)
        return;
    test->follow(editor, test);
    project_tend(editor->project, editor->shell->seconds);
}
