// The part of a dialog that picks a file or a folder.
#include "editor/frame/frame.h"

#include "host/file.h"

#include <stdlib.h>
#include <string.h>

enum { LIST_HEIGHT = 288, ROOM_FOR_THE_REST = 380, SHORTEST_LIST = 96 };

static void go_to(Picker *picker, const char *path, const Ask *ask) {
    Arena names = {0};
    const char **listed = NULL;
    buffer_set(&picker->folder, file_full_path(&names, path));
    folder_list(&names, picker->folder.data, &listed, &(Error){0});
    array_clear(picker->entries);
    for (int folders = 1; folders >= 0; folders--)
        array_each (name, listed) {
            FileKind kind =
                file_info(text_format(&names, "%s/%s", picker->folder.data, *name)).kind;
            bool fits = ask->kind != ASK_NEW_FOLDER &&
                        (!ask->extensions[0] || name_has_extension(*name, ask->extensions));
            if (**name != '.' && (folders ? kind == FILE_FOLDER : kind == FILE_PLAIN && fits))
                arrput(picker->entries, ((PickerEntry){*name, folders}));
        }
    arrfree(listed);
    arena_free(&picker->names);
    picker->names = names;
    picker->list.revealed = 0;
}

void picker_open(Picker *picker, const Ask *ask) {
    buffer_set(&picker->replacing, "");
    go_to(picker, picker->folder.size ? picker->folder.data : ".", ask);
    if (ask->kind == ASK_FILE)
        file_ask_upload(ask->extensions);
}

void picker_free(Picker *picker) {
    buffer_free(&picker->folder);
    buffer_free(&picker->replacing);
    arrfree(picker->entries);
    arena_free(&picker->names);
}

static const char *home(void) {
    return getenv("HOME") ? getenv("HOME") : "/";
}

static const char *path_of(Ui *ui, const Picker *picker, const char *name) {
    if (name[0] == '/')
        return ui_format(ui, "%s", name);
    if (text_starts_with(name, "~/"))
        return ui_format(ui, "%s%s", home(), name + 1);
    const char *folder = picker->folder.data;
    return ui_format(ui, "%s%s%s", folder, folder[1] && name[0] ? "/" : "", name);
}

void picker_accept(Editor *editor) {
    Picker *picker = &editor->frame->picker;
    Dialog *dialog = &editor->frame->dialog;
    const Ask *ask = &dialog->ask;
    const char *path = path_of(editor->ui, picker, dialog->typed.data);
    if (folder_of_downloads() && ask->kind == ASK_NEW_FILE)
        path = ui_format(editor->ui, "%s%s", folder_of_downloads(), strrchr(path, '/'));
    if (folder_of_downloads() && ask->kind == ASK_NEW_FOLDER && !file_is_within(path, home())) {
        editor_refuse(editor, "A browser keeps only what is in %s.", home());
        return;
    }
    if (file_info(path).kind == FILE_FOLDER && ask->kind < ASK_ROM) {
        go_to(picker, path, ask);
        buffer_set(&dialog->typed, ask->start);
        return;
    }
    if (ask->kind == ASK_NEW_FILE && ask->extensions[0] &&
        !name_has_extension(path, ask->extensions))
        path = ui_format(editor->ui, "%s%.*s", path, (int)strcspn(ask->extensions, " "),
                         ask->extensions);
    bool exists = file_info(path).kind != FILE_ABSENT;
    if (!exists && (ask->kind == ASK_FILE || ask->kind == ASK_ROM)) {
        editor_refuse(editor, "There is no %s.", path);
    } else if (exists && ask->kind == ASK_NEW_FILE && !text_equal(picker->replacing.data, path)) {
        buffer_set(&picker->replacing, path);
        editor_refuse(editor, "%s is already there. Do that again to replace it.", path);
    } else {
        dialog_give(dialog, path);
    }
}

static UiRow entry_row(void *context, int index) {
    const PickerEntry *entry = &((const Picker *)context)->entries[index];
    return (UiRow){entry->name, .icon = entry->is_folder ? GLYPH_FOLDER : GLYPH_FILE,
                   .ink = entry->is_folder ? INK_MUTED : INK_ACCENT};
}

static void describe_entries(Editor *editor, Picker *picker, Dialog *dialog) {
    Ui *ui = editor->ui;
    int chosen = -1;
    for (int i = 0; i < array_count(picker->entries); i++)
        chosen = text_equal(picker->entries[i].name, dialog->typed.data) ? i : chosen;
    int pressed =
        ui_list(ui, &picker->list,
                &(UiListDesc){"files", array_count(picker->entries), entry_row, .context = picker,
                              .chosen = chosen, .plain = true,
                              .empty = dialog->ask.kind == ASK_FILE || dialog->ask.kind == ASK_ROM
                                           ? "There is no file of that kind here."
                                           : "There are no folders here.",
                              .height = maths_clamp(ui_height(ui) - ROOM_FOR_THE_REST,
                                                    SHORTEST_LIST, LIST_HEIGHT)});
    if (pressed < 0)
        return;
    const PickerEntry *entry = &picker->entries[pressed];
    if (entry->is_folder)
        go_to(picker, path_of(ui, picker, entry->name), &dialog->ask);
    else if (pressed == chosen)
        picker_accept(editor);
    else
        buffer_set(&dialog->typed, entry->name);
}

void picker_describe(Editor *editor) {
    Ui *ui = editor->ui;
    Picker *picker = &editor->frame->picker;
    Dialog *dialog = &editor->frame->dialog;
    bool in_browser = folder_of_downloads();
    if (in_browser && dialog->ask.kind == ASK_NEW_FILE)
        return;
    ui_box (ui, .key = "picker", .pad = SPACE_TINY, .pad_x = SPACE_LARGE, .fill = INK_BACKDROP,
            .radius = RADIUS_MEDIUM) {
        ui_box (ui, .row = true, .gap = SPACE_SMALL) {
            if (editor_tool(editor, "Up a folder", ICON_BACK, ACTION_COUNT,
                            picker->folder.size > (in_browser ? strlen(home()) : 1)))
                go_to(picker, path_of(ui, picker, ".."), &dialog->ask);
            ui_text(ui, picker->folder.data, SIZE_CAPTION, INK_MUTED, .grow = 1, .width = 1);
            if (in_browser && dialog->ask.kind != ASK_NEW_FOLDER &&
                ui_button(ui, "Upload", BUTTON_QUIET, ICON_UPLOAD))
                file_ask_upload(dialog->ask.extensions);
            if (ui_button(ui, "Home", .tone = BUTTON_QUIET))
                go_to(picker, home(), &dialog->ask);
        }
        // Each folder starts at its top.
        ui_box (ui, .key = picker->folder.data)
            describe_entries(editor, picker, dialog);
    }
}
