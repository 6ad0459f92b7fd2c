// Saving, opening and exporting, with the questions that they ask.
#include "editor/frame/commands.h"
#include "editor/frame/frame.h"
#include "host/file.h"

#include <string.h>

enum { QUESTION_WIDTH = 520 };

void frame_run_errand(Editor *editor, Errand errand, const char *path) {
    EditorFrame *frame = editor->frame;
    buffer_set(&frame->errand_path, path ? path : "");
    // Told twice to quit, it goes, and the unsaved work is there to be recovered.
    bool insists = errand == ERRAND_QUIT && frame->held_errand == ERRAND_QUIT;
    bool asks = editor->project && project_is_changed(editor->project) && !insists;
    dialog_cancel(editor);
    *(asks ? &frame->held_errand : &frame->errand) = errand;
}

Errand frame_finish_errands(Editor *editor) {
    Errand errand = editor->frame->errand;
    editor->frame->errand = ERRAND_NONE;
    Error error;
    if (errand == ERRAND_PLAY)
        play_test_begin(editor);
    else if (errand == ERRAND_START_PAGE)
        frame_close_project(editor);
    else if (errand == ERRAND_OPEN &&
             !frame_open_project(editor, editor->frame->errand_path.data, &error))
        editor_complain(editor, &error);
    editor->frame->discards &= errand >= ERRAND_LEAVE;
    return errand;
}

static const char *export_stem(Editor *editor) {
    const char *name = project_free_name(editor->project, "", project_name(editor->project), "");
    return text_lower(editor->arena, name);
}

void editor_ask_save_as(Editor *editor) {
    bool is_copy = !project_has_folder(editor->project);
    editor_ask(editor, (Ask){ASK_NEW_FOLDER, "save as", "Save to a folder",
                             is_copy ? "A zip or a bundled game stays as it is. Name a new folder "
                                       "for your copy, and the editor will go on there."
                                     : "Name a new folder, and the editor will go on there.",
                             export_stem(editor), "Save"});
}

static void after_saving(Editor *editor) {
    EditorFrame *frame = editor->frame;
    recent_note(editor);
    editor_say(editor, INK_ACCENT, "Saved %s.", project_path(editor->project));
    frame->errand = frame->held_errand;
    frame->held_errand = ERRAND_NONE;
}

void editor_save(Editor *editor) {
    Error error;
    if (!project_has_folder(editor->project))
        editor_ask_save_as(editor);
    else if (project_save(editor->project, &error))
        after_saving(editor);
    else if (!project_conflict(editor->project))
        editor_complain(editor, &error);
}

void editor_ask_open(Editor *editor) {
    editor_ask(editor, (Ask){ASK_ROM, "open", "Open a ROM",
                             "Pick a zip, or go into a ROM's folder and open that.", .yes = "Open",
                             .extensions = ".zip"});
}

void editor_ask_export(Editor *editor) {
    editor_ask(editor,
               (Ask){ASK_NEW_FILE, "export", "Export a zip",
                     "One file that holds the whole game, to hand to players.",
                     text_format(editor->arena, "%s.zip", export_stem(editor)), "Export", ".zip"});
}

// A browser cannot hand over a folder, so there it is a zip to unpack.
void editor_ask_site(Editor *editor) {
    bool zipped = folder_of_downloads();
    editor_ask(
        editor,
        (Ask){zipped ? ASK_NEW_FILE : ASK_NEW_FOLDER, "site", "Export a web site",
              zipped ? "Unpack it, and put its files on any static host."
                     : "Put this folder on any static host, and send people its link.",
              text_format(editor->arena, "%s-site%s", export_stem(editor), zipped ? ".zip" : ""),
              "Export", zipped ? ".zip" : NULL});
}

void editor_ask_zipped_site(Editor *editor) {
    editor_ask(editor, (Ask){ASK_NEW_FILE, "site", "Export for itch.io",
                             "Upload it there as a game that is played in the browser.",
                             text_format(editor->arena, "%s-web.zip", export_stem(editor)),
                             "Export", ".zip"});
}

void editor_ask_page(Editor *editor) {
    editor_ask(editor,
               (Ask){ASK_NEW_FILE, "site", "Export one page",
                     "A friend double-clicks it to play, on any computer and with no network.",
                     text_format(editor->arena, "%s.html", export_stem(editor)), "Export",
                     ".html"});
}

void editor_start_new(Editor *editor) {
    frame_run_errand(editor, ERRAND_START_PAGE, NULL);
}

static void step_history(Editor *editor, bool back) {
    const char *label = back ? project_undo(editor->project) : project_redo(editor->project);
    if (label)
        editor_say(editor, INK_TEXT, "%s: %s", back ? "Undone" : "Redone", label);
}

bool editor_act(Editor *editor, Action action) {
    EditorFrame *frame = editor->frame;
    if (action == ACTION_EDITOR_OPEN)
        editor_ask_open(editor);
    else if (!editor->project)
        return true;
    else if (action == ACTION_EDITOR_UNDO || action == ACTION_EDITOR_REDO)
        step_history(editor, action == ACTION_EDITOR_UNDO);
    else if (action == ACTION_EDITOR_SAVE)
        editor_save(editor);
    else if (action == ACTION_EDITOR_NEW)
        editor_start_new(editor);
    else if (action == ACTION_EDITOR_EXPORT)
        editor_ask_export(editor);
    else if (action == ACTION_EDITOR_FIND)
        finder_open(editor);
    else if (action == ACTION_EDITOR_PROBLEMS)
        frame->drawer = frame->drawer == DRAWER_PROBLEMS ? DRAWER_SHUT : DRAWER_PROBLEMS;
    else if (action == ACTION_PLAY_TEST)
        editor_play(editor, NULL);
    else
        return false;
    return true;
}

// Gives the index of the button that was pressed, or -1. The last is the safe one.
static int ask_among(Editor *editor, const char *question, const char *detail,
                     const char *const *answers, int count) {
    Ui *ui = editor->ui;
    int pressed = -1;
    ui_box (ui, .key = "question", .anchor = ANCHOR_FILL, .fill = INK_SHADE)
        ui_panel (ui, question, QUESTION_WIDTH) {
            ui_text(ui, detail, .ink = INK_MUTED, .wrap = true);
            ui_box (ui, .row = true, .gap = SPACE_SMALL, .justify = ALIGN_END)
                for (int i = 0; i < count; i++)
                    if (ui_button(ui, answers[i],
                                  .tone = i == count - 1 ? BUTTON_PRIMARY : BUTTON_USUAL))
                        pressed = i;
        }
    return pressed;
}

static void describe_unsaved(Editor *editor) {
    static const char *const ANSWERS[] = {"Discard", "Cancel", "Save"};
    EditorFrame *frame = editor->frame;
    int answer = ask_among(
        editor, "Save your changes?",
        ui_format(editor->ui, "%s has changes that are not saved.", project_name(editor->project)),
        ANSWERS, COUNT_OF(ANSWERS));
    if (answer == 0) {
        frame->discards = true;
        frame->errand = frame->held_errand;
    }
    if (answer == 2)
        editor_save(editor);
    else if (answer >= 0)
        frame->held_errand = ERRAND_NONE;
}

static void describe_conflict(Editor *editor, const char *file) {
    static const char *const ANSWERS[] = {"Take theirs", "Keep mine"};
    int answer = ask_among(editor, "Two versions of one file",
                           ui_format(editor->ui,
                                     "Another program has changed %s, and so have you. If you take "
                                     "theirs, Undo brings yours back. If you keep yours, the next "
                                     "save replaces theirs.",
                                     file),
                           ANSWERS, COUNT_OF(ANSWERS));
    if (answer >= 0)
        project_resolve(editor->project, file, answer == 1);
}

static void take_answers(Editor *editor) {
    Error error = {0};
    const char *path;
    if ((path = editor_answer(editor, "open")))
        frame_run_errand(editor, ERRAND_OPEN, ui_format(editor->ui, "%s", path));
    if ((path = editor_answer(editor, "save as")) && project_save_as(editor->project, path, &error))
        after_saving(editor);
    if (((path = editor_answer(editor, "export")) &&
         project_export(editor->project, path, &error)) ||
        ((path = editor_answer(editor, "site")) &&
         project_export_site(editor->project, path, &error)))
        editor_say(editor, INK_ACCENT, "Exported %s.", path);
    if (error.code) {
        Arena scratch = {0};
        editor_refuse(editor, "%s", error_text(&scratch, &error));
        arena_free(&scratch);
    }
}

void errands_describe(Editor *editor) {
    take_answers(editor);
    if (!editor->project || editor->frame->dialog.stage == DIALOG_ASKING)
        return;
    const char *conflict = project_conflict(editor->project);
    if (conflict)
        describe_conflict(editor, conflict);
    else if (editor->frame->held_errand)
        describe_unsaved(editor);
}
