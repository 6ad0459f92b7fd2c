// The editor's life, and the hooks that the shell drives it by.
#include "editor/frame/frame.h"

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
    route_modifiers(editor, event);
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
        route_drop(editor, event->text);
    } else if (shell_top_panel(shell)) {
        return false;
    } else {
        route_event(editor, event);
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
    SECTION_CALL(editor, load, waits);
}

static void describe(Shell *shell) {
    frame_describe(shell->editor);
}

static void draw(Shell *shell, Renderer *renderer, double scale) {
    if (!shell_top_panel(shell))
        SECTION_CALL(shell->editor, draw, renderer, scale);
}

static void draw_pictures(Shell *shell, Renderer *renderer, bool waits) {
    SECTION_CALL(shell->editor, draw_pictures, renderer, waits);
}

const EditorHooks EDITOR_HOOKS = {open_editor, close_editor, take_event, step,
                                  load,        describe,     draw,       draw_pictures};
