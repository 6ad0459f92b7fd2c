// The editor's life, and the path of events and steps through it.
#include "editor/frame/commands.h"
#include "editor/frame/frame.h"
#include "editor/widgets/textures.h"
#include "host/file.h"

const Section *frame_section(const Editor *editor) {
    return SECTIONS[editor->frame->section].section;
}

static int row_of(const Section *section) {
    int row = 0;
    while (SECTIONS[row].section != section)
        row++;
    return row;
}

void *editor_state(Editor *editor, const Section *section) {
    return editor->frame->states[row_of(section)];
}

void *editor_show(Editor *editor, const Section *section) {
    editor->frame->section = row_of(section);
    return editor_state(editor, section);
}

// Calls one of the functions of the section that is showing, if it has that one.
#define CALL(editor, function, ...)                                              \
    ((editor)->project && frame_section(editor)->function                        \
         ? (void)frame_section(editor)->function(                                \
               editor, editor_state(editor, frame_section(editor)), __VA_ARGS__) \
         : (void)0)

static bool reveal_in(Editor *editor, const Section *section, FileSpot spot) {
    return section->reveal && section->reveal(editor, editor_state(editor, section), spot) &&
           editor_show(editor, section);
}

void editor_reveal(Editor *editor, FileSpot spot) {
    spot.path = spot.path ? spot.path : "";
    if (spot.line && reveal_in(editor, &SCRIPTS_SECTION, spot))
        return;
    for (const SectionRow *row = SECTIONS; row->section; row++)
        if (row->section != &CONFIG_SECTION && row->section != &SCRIPTS_SECTION &&
            reveal_in(editor, row->section, spot))
            return;
    if (!reveal_in(editor, &CONFIG_SECTION, spot) && !reveal_in(editor, &SCRIPTS_SECTION, spot))
        editor_show(editor, SECTIONS->section);
}

static void hear_project(void *context, UiInk ink, const char *text) {
    editor_say(context, ink, "%s", text);
}

void frame_close_project(Editor *editor) {
    EditorFrame *frame = editor->frame;
    for (int row = 0; row < array_count(frame->states); row++) {
        if (SECTIONS[row].section->free)
            SECTIONS[row].section->free(frame->states[row]);
        memory_free(frame->states[row]);
    }
    arrfree(frame->states);
    if (frame->discards)
        project_forget_unsaved(editor->project);
    project_close(editor->project);
    editor->project = NULL;
    editor->arena = NULL;
    frame->section = 0;
    frame->has_catalogues = false;
}

bool frame_open_project(Editor *editor, const char *rom, Error *error) {
    // The old one goes first, since it may be the same ROM, whose unsaved work one editor holds.
    Rom *trial = rom_open(rom, error);
    if (!trial)
        return false;
    rom_close(trial);
    frame_close_project(editor);
    editor->project = project_open(
        (ProjectDesc){rom, editor->shell->desc.autosaves, hear_project, editor}, error);
    if (!editor->project)
        return false;
    editor->arena = project_arena(editor->project);
    for (const SectionRow *row = SECTIONS; row->section; row++)
        arrput(editor->frame->states, memory_alloc(row->section->state_size));
    recent_note(editor);
    editor_say(editor, INK_TEXT, "Opened %s.", project_path(editor->project));
    return true;
}

static void close_editor(Shell *shell) {
    EditorFrame *frame = shell->editor->frame;
    frame_close_project(shell->editor);
    log_free(frame);
    arrfree(frame->catalogues);
    dialog_free(&frame->dialog);
    picker_free(&frame->picker);
    finder_free(&frame->finder);
    buffer_free(&frame->errand_path);
    buffer_free(&frame->recent);
    arena_free(&frame->test_text);
    arena_free(&frame->catalogue_text);
    memory_free(frame);
    memory_free(shell->editor);
    shell->editor = NULL;
}

static bool open_editor(Shell *shell, const char *rom, Error *error) {
    shell->editor = MEMORY_NEW(Editor, 1);
    *shell->editor = (Editor){shell, shell->ui, .frame = MEMORY_NEW(EditorFrame, 1)};
    recent_note(shell->editor);
    if (rom && !frame_open_project(shell->editor, rom, error)) {
        close_editor(shell);
        return false;
    }
    shell_close_rom(shell);
    shell_describe(shell);
    return true;
}

static void take_drop(Editor *editor, const char *path) {
    EditorFrame *frame = editor->frame;
    const Section *section = frame_section(editor);
    if (frame->dialog.stage == DIALOG_ASKING && frame->dialog.ask.kind >= ASK_FILE) {
        buffer_set(&frame->dialog.typed, path);
        picker_accept(editor);
    } else if (editor->project && section->drop &&
               section->drop(editor, editor_state(editor, section), path)) {
        return;
    } else if (file_info(path).kind == FILE_FOLDER || name_has_extension(path, ".zip")) {
        frame_run_errand(editor, ERRAND_OPEN, path);
    } else if (editor->project && name_has_extension(path, PICTURE_EXTENSIONS)) {
        project_begin(editor->project, "Add a texture", NULL);
        const char *key = textures_upload(editor, path, NULL);
        if (key)
            editor_reveal(editor, textures_spot(editor, key));
    } else {
        editor_say(editor, INK_WARNING, "This section has no use for %s.", path);
    }
}

static void escape(Editor *editor) {
    const Section *section = frame_section(editor);
    if (dialog_cancel(editor))
        return;
    if (ui_takes_text(editor->ui))
        ui_focus_field(editor->ui, NULL);
    else if (!(editor->project && section->escape &&
               section->escape(editor, editor_state(editor, section))))
        editor->frame->drawer = DRAWER_SHUT;
}

static void follow_modifiers(Editor *editor, const Event *event) {
    bool down = event->kind != EVENT_KEY_UP;
    if (event->key == KEY_CTRL || event->key == KEY_RIGHT_CTRL)
        editor->ctrl = down;
    if (event->key == KEY_SHIFT || event->key == KEY_RIGHT_SHIFT)
        editor->shift = down;
    if (event->key == KEY_ALTGR || event->kind == EVENT_BLUR)
        editor->ctrl = editor->shift = false;
}

// Shortcuts work even while a field has the keyboard.
static Action read_shortcut(const Editor *editor, const Event *event) {
    Key key = event->key;
    bool is_press = event->kind == EVENT_KEY_DOWN || event->kind == EVENT_KEY_REPEAT;
    if (!is_press || ui_is_modal(editor->ui))
        return ACTION_COUNT;
    Action action = key == KEY_UNDO   ? ACTION_EDITOR_UNDO
                    : key == KEY_REDO ? ACTION_EDITOR_REDO
                    : editor->ctrl && key < KEY_ENTER
                        ? shell_shortcut(editor->shell, MODE_EDITOR_CTRL, key)
                    : key >= KEY_F1 && key <= KEY_F11
                        ? bindings_find(&editor->shell->keyboard.bindings, MODE_EDITOR_LIST, key)
                        : ACTION_COUNT;
    if (action == ACTION_EDITOR_UNDO && editor->shift)
        action = ACTION_EDITOR_REDO;
    bool repeats = action == ACTION_EDITOR_UNDO || action == ACTION_EDITOR_REDO;
    return event->kind == EVENT_KEY_DOWN || repeats ? action : ACTION_COUNT;
}

static void route(Editor *editor, const Event *event) {
    Shell *shell = editor->shell;
    // A click starts a new step of the history, and so does moving on from a run of typing.
    Key key = event->key;
    bool moves_on = key == KEY_ENTER || key == KEY_TAB || (key >= KEY_RIGHT && key <= KEY_UP);
    if (editor->project && event->kind == EVENT_KEY_DOWN &&
        (key >= KEY_MOUSE_LEFT || (moves_on && ui_takes_text(editor->ui))))
        project_seal(editor->project);
    Action action = read_shortcut(editor, event);
    bool was_modal = ui_is_modal(editor->ui), for_ui = false;
    if (action == ACTION_COUNT) {
        for_ui = shell_offer_to_ui(shell, event);
        InputMode mode =
            frame_section(editor)->mode ? frame_section(editor)->mode : MODE_EDITOR_LIST;
        bool is_spare_shortcut = editor->ctrl && event->key && event->key < KEY_ENTER;
        action =
            keyboard_event(&shell->keyboard, for_ui || is_spare_shortcut ? MODE_MENU : mode, event);
        if (event->kind == EVENT_KEY_REPEAT && !for_ui && mode == MODE_EDITOR_LIST &&
            (event->key == KEY_UP || event->key == KEY_DOWN))
            action = bindings_find(&shell->keyboard.bindings, mode, event->key);
    }
    if (action == ACTION_ESCAPE)
        escape(editor);
    else if (action == ACTION_FRAME_COST)
        shell->shows_frame_cost ^= true;
    else if (!editor_act(editor, action) && !was_modal)
        CALL(editor, event, event, action, for_ui);
}

static void finish(Editor *editor) {
    Shell *shell = editor->shell;
    if (editor->frame->dialog.stage == DIALOG_ANSWERED)
        shell_describe(shell);
    Errand errand = frame_finish_errands(editor);
    if (errand != ERRAND_LEAVE && errand != ERRAND_QUIT)
        return;
    close_editor(shell);
    shell_close_rom(shell);
    shell->done = errand == ERRAND_QUIT || shell->desc.single_game;
}

static bool take_event(Shell *shell, const Event *event) {
    Editor *editor = shell->editor;
    follow_modifiers(editor, event);
    if (shell->screen != SCREEN_EDITOR) {
        if (!play_test_ends_with(editor, event))
            return false;
        if (event->kind != EVENT_QUIT)
            return true;
    }
    if (event->kind == EVENT_QUIT) {
        while (shell_top_panel(shell))
            shell_close_panel(shell);
        frame_run_errand(editor, ERRAND_QUIT, NULL);
    } else if (event->kind == EVENT_DROP) {
        take_drop(editor, event->text);
    } else if (shell_top_panel(shell)) {
        return false;
    } else {
        route(editor, event);
    }
    finish(editor);
    return true;
}

static void step(Shell *shell) {
    Editor *editor = shell->editor;
    if (shell->screen != SCREEN_EDITOR) {
        play_test_step(editor);
        return;
    }
    const Section *section = frame_section(editor);
    if (editor->project) {
        project_tend(editor->project, shell->seconds);
        if (section->step)
            section->step(editor, editor_state(editor, section));
    }
    finish(editor);
}

static void load(Shell *shell, bool waits) {
    Editor *editor = shell->editor;
    if (waits && editor->project) {
        project_settle(editor->project);
        // Lists and viewports go by where they were last laid out.
        shell_describe(shell);
        shell_describe(shell);
    }
    CALL(editor, load, waits);
}

static void describe(Shell *shell) {
    frame_describe(shell->editor);
}

static void draw(Shell *shell, Renderer *renderer, double scale) {
    if (!shell_top_panel(shell))
        CALL(shell->editor, draw, renderer, scale);
}

static void draw_pictures(Shell *shell, Renderer *renderer, bool waits) {
    CALL(shell->editor, draw_pictures, renderer, waits);
}

const EditorHooks EDITOR_HOOKS = {open_editor, close_editor, take_event, step,
                                  load,        describe,     draw,       draw_pictures};
