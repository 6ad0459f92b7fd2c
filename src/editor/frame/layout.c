// The bars and the list of sections, and the parts that sections lay themselves out with.
#include "editor/frame/commands.h"
#include "editor/frame/frame.h"

enum {
    LIST_WIDTH = 156,
    SECTION_HEIGHT = 30,
    SECTION_ICON = 18,
    FIND_WIDTH = 260,
    MESSAGE_WIDTH = 440,
    MESSAGE_ICON = 48
};

static const double CARD_ICON_SHARE = 0.38;

// Opaque, since a viewport may be drawn under all of it.
const Color BAR_TINT = {0.0027F, 0.0065F, 0.0116F, 1}, PANEL_TINT = {0.0044F, 0.0103F, 0.0176F, 1};
static const Color PAGE_TINT = {0.0065F, 0.0144F, 0.0242F, 1};

const char *editor_tip(Editor *editor, const char *text, Action action) {
    Key key = action == ACTION_COUNT ? KEY_NONE : editor->shell->keyboard.bindings.keys[action][0];
    if (!key)
        return text;
    return action_is_shortcut(action)
               ? ui_format(editor->ui, "%s (Ctrl+%s)", text, key_label(key))
               : ui_format(editor->ui, "%s (%s)", text, editor->shell->desc.key_label(key));
}

double editor_sidebar_width(const Editor *editor) {
    enum { NARROW = 372, WIDE = 480, WIDE_FROM = 1700 };
    return ui_width(editor->ui) >= WIDE_FROM ? WIDE : NARROW;
}

void editor_open_side(Editor *editor, const char *key, double width) {
    ui_open(editor->ui, (UiBox){.key = key,
                                .width = width,
                                .solid = true,
                                .tint = &PANEL_TINT,
                                .pad = SPACE_MEDIUM,
                                .gap = SPACE_SMALL,
                                .height = ui_height(editor->ui)});
}

void editor_open_page(Editor *editor, const char *key) {
    ui_open(editor->ui, (UiBox){.key = key,
                                .grow = 1,
                                .width = 1,
                                .solid = true,
                                .tint = &PAGE_TINT,
                                .pad = SPACE_MEDIUM,
                                .pad_x = SPACE_LARGE,
                                .gap = SPACE_SMALL,
                                .height = ui_height(editor->ui)});
}

void editor_open_message(Editor *editor, const UiStroke *icon, const char *title,
                         const char *text) {
    Ui *ui = editor->ui;
    ui_open(ui, (UiBox){.key = "message",
                        .grow = 1,
                        .width = 1,
                        .height = ui_height(ui),
                        .solid = true,
                        .tint = &PAGE_TINT,
                        .pad = SPACE_LARGE,
                        .gap = SPACE_MEDIUM,
                        .align = ALIGN_CENTRE,
                        .justify = ALIGN_CENTRE});
    ui_icon(ui, icon, MESSAGE_ICON, INK_MUTED, 0);
    if (title)
        ui_text(ui, title, SIZE_HEADING, .strong = true, .wrap = true, .align = ALIGN_CENTRE);
    ui_text(ui, text, .ink = INK_MUTED, .wrap = true, .align = ALIGN_CENTRE,
            .width = MESSAGE_WIDTH);
}

void editor_heading(Editor *editor, const char *text) {
    ui_text(editor->ui, text, SIZE_CAPTION, INK_MUTED, .strong = true);
}

void editor_note(Editor *editor, const char *text) {
    ui_text(editor->ui, text, SIZE_CAPTION, INK_MUTED, .wrap = true);
}

bool editor_card(Editor *editor, const char *title, const char *text, const UiStroke *icon,
                 UiBox look) {
    Ui *ui = editor->ui;
    look.row = true;
    look.grow = look.width = 1;
    look.gap = look.pad_x;
    bool pressed = ui_open_pressable(ui, title, look).pressed;
    ui_icon(ui, icon, round(look.height * CARD_ICON_SHARE), INK_ACCENT, 0);
    ui_box (ui, .grow = 1, .width = 1) {
        ui_text(ui, title, .strong = true);
        editor_note(editor, text);
    }
    ui_close(ui);
    return pressed;
}

bool editor_chooser(Editor *editor, const char *label, const char *name) {
    enum { LEAST_WIDTH = 120, ARROW_SIZE = 14 };
    Ui *ui = editor->ui;
    UiBox box = {.row = true,
                 .grow = 1,
                 .width = LEAST_WIDTH,
                 .gap = SPACE_SMALL,
                 .pad = SPACE_SMALL,
                 .radius = RADIUS_SMALL,
                 .tip = label};
    bool pressed = ui_open_pressable(ui, label, box).pressed;
    ui_text(ui, name, .strong = true);
    ui_icon(ui, ICON_BACK, ARROW_SIZE, INK_MUTED, -PI / 2);
    ui_close(ui);
    return pressed;
}

bool editor_tool(Editor *editor, const char *label, const UiStroke *icon, Action action,
                 bool enabled) {
    return ui_button(editor->ui, label, BUTTON_QUIET, icon, .icon_only = true, .disabled = !enabled,
                     .tip = editor_tip(editor, label, action));
}

bool editor_describe_fault(Editor *editor, const char *file) {
    Ui *ui = editor->ui;
    const Error *fault = project_fault(editor->project, file);
    if (!fault)
        return false;
    editor_message (editor, ICON_ALERT, ui_format(ui, "%s cannot be read", file), fault->message)
        if (ui_button(ui, "Mend its text", .icon = GLYPH_CODE))
            editor_reveal(editor, (FileSpot){file, int_max(fault->line, 1)});
    return true;
}

static void describe_history_button(Editor *editor, const char *verb, const char *step,
                                    const UiStroke *icon, Action action) {
    const char *tip = step ? ui_format(editor->ui, "%s: %s", verb, step) : verb;
    if (ui_button(editor->ui, verb, BUTTON_QUIET, icon, .icon_only = true, .disabled = !step,
                  .tip = editor_tip(editor, tip, action)))
        editor_act(editor, action);
}

static void describe_find_button(Editor *editor) {
    Ui *ui = editor->ui;
    UiBox box = {.row = true,
                 .width = FIND_WIDTH,
                 .gap = SPACE_SMALL,
                 .pad = SPACE_SMALL,
                 .fill = INK_RAISED,
                 .radius = RADIUS_MEDIUM};
    if (ui_open_pressable(ui, "Find", box).pressed)
        finder_open(editor);
    ui_icon(ui, GLYPH_SEARCH, SECTION_ICON, INK_MUTED, 0);
    ui_text(ui, editor_tip(editor, "Find anything", ACTION_EDITOR_FIND), .ink = INK_MUTED);
    ui_close(ui);
}

static void describe_top_bar(Editor *editor) {
    Ui *ui = editor->ui;
    Project *project = editor->project;
    ui_box (ui, .key = "top", .row = true, .solid = true, .tint = &BAR_TINT, .pad = SPACE_SMALL,
            .gap = SPACE_SMALL) {
        if (editor_tool(editor, "Leave the editor", ICON_BACK, ACTION_COUNT, true))
            frame_run_errand(editor, ERRAND_LEAVE, NULL);
        ui_box (ui, .row = true, .grow = 1, .width = 1, .gap = SPACE_SMALL,
                .tip = project_path(project)) {
            ui_text(ui, project_name(project), .strong = true);
            if (project_is_changed(project))
                ui_text(ui, "Unsaved", SIZE_CAPTION, INK_WARNING);
        }
        describe_find_button(editor);
        describe_history_button(editor, "Undo", project_next_undo(project), GLYPH_UNDO,
                                ACTION_EDITOR_UNDO);
        describe_history_button(editor, "Redo", project_next_redo(project), GLYPH_REDO,
                                ACTION_EDITOR_REDO);
        if (editor_tool(editor, "Settings", GLYPH_SLIDERS, ACTION_COUNT, true))
            shell_open_panel(editor->shell, PANEL_SETTINGS);
        if (editor_tool(editor, "Controls", GLYPH_KEYS, ACTION_COUNT, true))
            shell_open_panel(editor->shell, PANEL_CONTROLS);
        if (ui_button(ui, "Save",
                      .tip = editor_tip(editor, "Save every change", ACTION_EDITOR_SAVE)))
            editor_save(editor);
        if (ui_button(ui, "Play", BUTTON_PRIMARY, GLYPH_PLAY,
                      .tip = editor_tip(editor, "Play it as it is now; the same key comes back",
                                        ACTION_PLAY_TEST)))
            editor_play(editor, NULL);
    }
}

static void describe_section_list(Editor *editor) {
    Ui *ui = editor->ui;
    ui_box (ui, .key = "sections", .width = LIST_WIDTH, .height = ui_height(ui), .solid = true,
            .tint = &BAR_TINT, .pad = SPACE_TINY, .pad_x = SPACE_MEDIUM)
        ui_box (ui, .scroll = true)
            for (const SectionRow *row = SECTIONS; row->section; row++) {
                const Section *section = row->section;
                bool shows = section == frame_section(editor);
                if (row->group)
                    ui_box (ui, .key = ui_format(ui, "%s group", row->group),
                            .height = SECTION_HEIGHT - 2, .pad = SPACE_TINY, .pad_x = SPACE_SMALL,
                            .justify = ALIGN_END, .faded = 0.3)
                        editor_heading(editor, row->group);
                UiBox box = {.row = true,
                             .height = SECTION_HEIGHT,
                             .gap = SPACE_SMALL,
                             .pad_x = SPACE_SMALL,
                             .fill = shows ? INK_RAISED : INK_NONE,
                             .radius = RADIUS_SMALL,
                             .tip = section->tip};
                if (ui_open_pressable(ui, section->title, box).pressed)
                    editor_show(editor, section);
                ui_icon(ui, section->icon, SECTION_ICON, shows ? INK_ACCENT : INK_MUTED, 0);
                ui_text(ui, section->title, .ink = shows ? INK_ACCENT : INK_TEXT, .strong = shows);
                ui_close(ui);
            }
}

static void describe_project(Editor *editor) {
    Ui *ui = editor->ui;
    describe_top_bar(editor);
    ui_box (ui, .key = "middle", .row = true, .grow = 1, .height = 1) {
        describe_section_list(editor);
        ui_box (ui, .key = "work", .grow = 1, .width = 1, .height = ui_height(ui)) {
            const Section *section = frame_section(editor);
            ui_box (ui, .key = section->title, .row = true, .grow = 1, .height = 1,
                    .tint = section->draw ? NULL : &PAGE_TINT)
                section->describe(editor, editor_state(editor, section));
            drawer_describe(editor);
        }
    }
    status_bar_describe(editor);
}

void frame_describe(Editor *editor) {
    editor->frame->has_catalogues = false;
    ui_box (editor->ui, .key = "editor", .anchor = ANCHOR_FILL) {
        if (editor->project)
            describe_project(editor);
        else
            start_page_describe(editor);
    }
    errands_describe(editor);
    finder_describe(editor);
    dialog_describe(editor);
}
