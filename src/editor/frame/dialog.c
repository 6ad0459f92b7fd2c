// The one question that is being asked.
#include "editor/frame/frame.h"

enum { DIALOG_WIDTH = 480, PICKER_WIDTH = 680, LONGEST_ANSWER = 1000 };

void editor_ask(Editor *editor, Ask ask) {
    Dialog *dialog = &editor->frame->dialog;
    Arena text = {0};
    const char **parts[] = {&ask.tag,   &ask.title, &ask.detail,
                            &ask.start, &ask.yes,   &ask.extensions};
    for (int i = 0; i < COUNT_OF(parts); i++)
        *parts[i] = text_copy(&text, *parts[i] ? *parts[i] : "");
    arena_free(&dialog->text);
    dialog->text = text;
    dialog->ask = ask;
    dialog->stage = DIALOG_ASKING;
    buffer_set(&dialog->typed, ask.start);
    buffer_set(&dialog->refusal, "");
    if (ask.kind >= ASK_FILE)
        picker_open(&editor->frame->picker, &ask);
}

const char *editor_answer(Editor *editor, const char *tag) {
    Dialog *dialog = &editor->frame->dialog;
    if (dialog->stage != DIALOG_ANSWERED || !text_equal(dialog->ask.tag, tag))
        return NULL;
    dialog->stage = DIALOG_NONE;
    return dialog->answer.data;
}

void editor_refuse(Editor *editor, const char *format, ...) {
    Dialog *dialog = &editor->frame->dialog;
    va_list arguments;
    va_start(arguments, format);
    dialog->refusal.size = 0;
    buffer_vprint(&dialog->refusal, format, arguments);
    va_end(arguments);
    dialog->stage = DIALOG_ASKING;
}

void dialog_give(Dialog *dialog, const char *answer) {
    buffer_set(&dialog->answer, answer);
    dialog->stage = DIALOG_ANSWERED;
}

bool dialog_cancel(Editor *editor) {
    EditorFrame *frame = editor->frame;
    bool was_open =
        frame->dialog.stage == DIALOG_ASKING || frame->finder.open || frame->held_errand;
    frame->dialog.stage = DIALOG_NONE;
    frame->finder.open = false;
    frame->held_errand = ERRAND_NONE;
    return was_open;
}

void dialog_free(Dialog *dialog) {
    arena_free(&dialog->text);
    buffer_free(&dialog->typed);
    buffer_free(&dialog->answer);
    buffer_free(&dialog->refusal);
}

// Whether Enter was pressed in it.
static bool describe_field(Ui *ui, Dialog *dialog) {
    bool entered = false;
    ui_box (ui, .key = "name", .row = true) {
        if (ui_field(ui, "Name", &dialog->typed, LONGEST_ANSWER,
                     dialog->ask.kind == ASK_NAME ? "A name" : "A name, or a whole path"))
            buffer_set(&dialog->refusal, "");
        entered = ui_entered(ui);
    }
    return entered;
}

static void describe_question(Editor *editor, Dialog *dialog) {
    Ui *ui = editor->ui;
    const Ask *ask = &dialog->ask;
    if (ask->detail[0])
        ui_box (ui, .key = "detail", .scroll = true)
            ui_text(ui, ask->detail, .ink = INK_MUTED, .wrap = true);
    bool accepts = ask->kind != ASK_YES && describe_field(ui, dialog);
    if (ask->kind >= ASK_FILE)
        picker_describe(editor);
    if (dialog->refusal.size)
        ui_box (ui, .key = "refusal")
            ui_text(ui, dialog->refusal.data, SIZE_CAPTION, INK_WARNING, .wrap = true);
    bool is_ready = dialog->typed.size || ask->kind == ASK_YES || ask->kind == ASK_ROM;
    ui_box (ui, .key = "buttons", .row = true, .gap = SPACE_SMALL, .justify = ALIGN_END) {
        if (ui_button(ui, "Cancel", .tone = BUTTON_USUAL))
            dialog_cancel(editor);
        accepts |= ui_button(ui, ask->yes[0] ? ask->yes : "OK", .name = "OK", .disabled = !is_ready,
                             .chosen = ask->kind != ASK_YES,
                             .tone = ask->kind == ASK_YES ? BUTTON_DANGER : BUTTON_USUAL);
    }
    if (accepts && is_ready && ask->kind >= ASK_FILE)
        picker_accept(editor);
    else if (accepts && is_ready)
        dialog_give(dialog, dialog->typed.data);
}

void dialog_describe(Editor *editor) {
    Ui *ui = editor->ui;
    Dialog *dialog = &editor->frame->dialog;
    // Whoever asked has been described since the answer, and no longer wants it.
    if (dialog->stage == DIALOG_ANSWERED)
        dialog->stage = DIALOG_NONE;
    if (dialog->stage != DIALOG_ASKING)
        return;
    ui_box (ui, .key = "dialog", .anchor = ANCHOR_FILL, .fill = INK_SHADE, .pad = SPACE_MEDIUM)
        ui_panel (ui, dialog->ask.title, dialog->ask.kind >= ASK_FILE ? PICKER_WIDTH : DIALOG_WIDTH)
            describe_question(editor, dialog);
}
