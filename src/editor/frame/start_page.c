// What the editor shows while no ROM is open.
#include "editor/content/templates.h"
#include "editor/frame/commands.h"
#include "editor/frame/frame.h"
#include "play/screens/screens.h"

enum { PAGE_WIDTH = 720, TEMPLATE_ICON = 36 };

// In TEMPLATE_NAMES' order.
static const struct {
    const char *title, *text;
    const UiStroke *icon;
} CARDS[] = {
    {"Empty", "A floor of blocks and nothing else. The tutorial starts here.", GLYPH_BLOCK},
    {"Bunker", "A first-person shooter: weapons, enemies, doors and levels to change.",
     GLYPH_SWORD},
    {"Lander", "A thrust-and-gravity arcade game, drawn in SVG.", GLYPH_ROCKET},
    {"Solar", "A star system, ships built from parts, and a company to run.", GLYPH_PLANET},
};

static void describe_card(Editor *editor, int index) {
    Ui *ui = editor->ui;
    UiBox box = {.row = true,
                 .gap = SPACE_LARGE,
                 .pad = SPACE_LARGE,
                 .fill = INK_PANEL,
                 .outline = INK_LINE,
                 .radius = RADIUS_LARGE};
    if (ui_open_pressable(ui, CARDS[index].title, box).pressed) {
        editor->frame->template_index = index;
        editor_ask(editor, (Ask){ASK_NEW_FOLDER, "new", "Name your game",
                                 "It gets a new folder of that name, here.", "my-game", "Create"});
    }
    ui_icon(ui, CARDS[index].icon, TEMPLATE_ICON, INK_ACCENT, 0);
    ui_box (ui, .grow = 1) {
        ui_text(ui, CARDS[index].title, .strong = true);
        editor_note(editor, CARDS[index].text);
    }
    ui_close(ui);
}

void start_page_describe(Editor *editor) {
    Ui *ui = editor->ui;
    backdrop_describe(ui);
    ui_box (ui, .key = "start", .anchor = ANCHOR_CENTRE, .width = PAGE_WIDTH, .gap = SPACE_SMALL) {
        ui_text(ui, "Make a game", SIZE_TITLE, .strong = true, .align = ALIGN_CENTRE);
        ui_text(ui, "What shall it start from?", .ink = INK_ACCENT, .align = ALIGN_CENTRE);
        for (int i = 0; i < COUNT_OF(CARDS); i++)
            describe_card(editor, i);
        ui_box (ui, .row = true, .justify = ALIGN_CENTRE, .gap = SPACE_SMALL, .pad = SPACE_SMALL) {
            if (ui_button(ui, "Leave", .icon = ICON_BACK))
                frame_run_errand(editor, ERRAND_LEAVE, NULL);
            if (ui_button(ui, "Open a ROM", .icon = GLYPH_FOLDER,
                          .tip = "Or drop its zip or folder on this window"))
                editor_ask_open(editor);
        }
    }
    Error error;
    const char *folder = editor_answer(editor, "new");
    if (folder && template_write(TEMPLATE_NAMES[editor->frame->template_index], folder, &error))
        frame_run_errand(editor, ERRAND_OPEN, folder);
    else if (folder)
        editor_refuse(editor, "%s %s", error.file, error.message);
}
