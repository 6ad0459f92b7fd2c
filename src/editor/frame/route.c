// Where each event goes: to a shortcut, a control, the frame or the section that shows.
#include "editor/frame/commands.h"
#include "editor/frame/frame.h"
#include "editor/widgets/textures.h"
#include "host/file.h"

void route_drop(Editor *editor, const char *path) {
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

void route_modifiers(Editor *editor, const Event *event) {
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

void route_event(Editor *editor, const Event *event) {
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
        SECTION_CALL(editor, event, event, action, for_ui);
}
