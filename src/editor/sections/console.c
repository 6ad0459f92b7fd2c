#include "editor/sections/console.h"

#include "script/scripts.h"

#include <string.h>

enum {
    CONSOLE_HEIGHT = 170,
    IDLE_HEIGHT = 62,
    MOST_LINES = 200,
    LONGEST_LINE = 2000,
    LONGEST_INPUT = 10000
};

static const char CONSOLE_FILE[] = "eval";

static void print(Console *console, UiInk ink, Span text) {
    char *line = text_from_span(&console->text, text);
    text_cut(line, LONGEST_LINE);
    if (array_count(console->lines) == MOST_LINES)
        arrdel(console->lines, 0);
    arrput(console->lines, ((ConsoleLine){line, ink}));
    console->has_news = true;
}

static void print_error(Editor *editor, Console *console, Error error) {
    const char *name = project_name_of_path(editor->project, error.file);
    memmove(error.file, name, strlen(name) + 1);
    if (project_has(editor->project, error.file))
        console->fault = error;
    print(console, INK_DANGER,
          span_of_text(text_equal(error.file, CONSOLE_FILE) ? error.message
                                                            : error_text(&console->text, &error)));
}

static void take_lines(Console *console, Buffer *lines) {
    if (lines->size)
        print(console, INK_TEXT, (Span){lines->data, lines->size - 1});
    lines->size = 0;
}

static void collect(Editor *editor, Console *console) {
    ScriptDisplay *display = scripts_display(console->shell->game->journey);
    if (!display)
        return;
    take_lines(console, &display->printed);
    take_lines(console, &display->messages);
    for (; display->faults_shown < array_count(display->faults); display->faults_shown++)
        print_error(editor, console, display->faults[display->faults_shown]);
}

static void stop(Console *console) {
    if (console->shell)
        shell_destroy(console->shell);
    console->shell = NULL;
}

static bool start(Editor *editor, Console *console) {
    if (console->shell && console->serial == project_serial(editor->project))
        return true;
    stop(console);
    Error error;
    GameDesc desc = {.seed = 1, .career = true};
    Shell *shell = console->shell =
        shell_create((ShellDesc){.read_only = true, .single_game = true});
    Rom *rom = project_open_rom(editor->project, NULL, &error);
    console->serial = project_serial(editor->project);
    console->fault = (Error){0};
    if (rom && shell_adopt_rom(shell, rom, &error) &&
        game_usual_options(shell->content, NULL, &desc.options, &error) &&
        shell_start_game(shell, &desc, &error)) {
        print(console, INK_MUTED, span_of_text("A new game has started, out of sight."));
        collect(editor, console);
        return true;
    }
    print_error(editor, console, error);
    stop(console);
    return false;
}

static void run_line(Editor *editor, Console *console) {
    if (!start(editor, console))
        return;
    Arena scratch = {0};
    Error error;
    print(console, INK_ACCENT, span_of_text(text_format(&scratch, "› %s", console->typed.data)));
    Buffer text = {0};
    const Value *value =
        scripts_eval(console->shell->game->journey, console->typed.data, &text, &scratch, &error);
    take_lines(console, &text);
    collect(editor, console);
    if (value)
        value_write(&text, value, VALUE_COMPACT);
    if (value)
        print(console, INK_INSTRUMENT, buffer_span(&text));
    else
        print_error(editor, console, error);
    buffer_free(&text);
    arena_free(&scratch);
    buffer_set(&console->typed, "");
}

// The shell's own step would take what the scripts have printed.
static void run_second(Editor *editor, Console *console) {
    for (int tick = 0; tick < TICKS_PER_SECOND && start(editor, console); tick++) {
        Game *game = console->shell->game;
        const Realm *before = journey_realm(game->journey);
        Error error;
        game->presenter->step(console->shell);
        if (!journey_step(game->journey, &error))
            print_error(editor, console, error);
        journey_forget_happenings(game->journey);
        if (journey_realm(game->journey) != before)
            game_follow_journey(game);
        collect(editor, console);
    }
    if (console->shell)
        print(console, INK_MUTED,
              span_of_text(ui_format(editor->ui, "It is at tick %.0f.",
                                     console->shell->game->journey->ticks)));
}

static void describe_input(Editor *editor, Console *console) {
    Ui *ui = editor->ui;
    ui_box (ui, .key = "input", .row = true, .gap = SPACE_TINY) {
        ui_field(ui, "Console", &console->typed, LONGEST_INPUT,
                 "Try a line, such as game.player()");
        if (ui_field_entered(ui, "Console") && console->typed.size) {
            run_line(editor, console);
            ui_focus_within(ui);
        }
        if (ui_button(ui, "Run a second", BUTTON_QUIET,
                      .tip = "Let the console's game go on for 60 ticks"))
            run_second(editor, console);
        if (ui_button(ui, "Restart", BUTTON_QUIET, .tip = "Start the console's game again")) {
            stop(console);
            start(editor, console);
        }
    }
}

void console_describe(Editor *editor, Console *console) {
    Ui *ui = editor->ui;
    ui_box (ui, .key = "console", .height = console->lines ? CONSOLE_HEIGHT : IDLE_HEIGHT,
            .gap = SPACE_TINY) {
        ui_box (ui, .scroll = true, .grow = 1, .height = 1, .pad_x = SPACE_TINY) {
            if (!console->lines)
                editor_note(editor,
                            "The console runs your scripts in a game that is out of sight, and "
                            "starts it again whenever the ROM has changed.");
            array_each (line, console->lines)
                ui_text(ui, line->text, SIZE_CAPTION, line->ink, .wrap = true);
            ui_box (ui, .key = "end")
                if (console->has_news)
                    ui_reveal(ui);
            console->has_news = false;
        }
        describe_input(editor, console);
    }
}

void console_free(Console *console) {
    stop(console);
    arrfree(console->lines);
    arena_free(&console->text);
    buffer_free(&console->typed);
}
