// What the editor shows while no ROM is open.
#include "editor/content/templates.h"
#include "editor/frame/commands.h"
#include "editor/frame/frame.h"
#include "host/file.h"
#include "play/screens/screens.h"

#include <string.h>

enum { PAGE_WIDTH = 800, CARD_HEIGHT = 88, MOST_RECENT = 4, RECENT_BYTES = 1 << 20 };

// In TEMPLATE_NAMES' order.
static const struct {
    const char *title, *text;
    const UiStroke *icon;
} CARDS[] = {
    {"Empty", "A floor of blocks and nothing else. The tutorial starts here.", GLYPH_BLOCK},
    {"Bunker", "A first-person shooter, with weapons, enemies and levels to change.", GLYPH_SWORD},
    {"Lander", "A thrust-and-gravity arcade game, drawn in SVG.", GLYPH_ROCKET},
    {"Solar", "A star system, ships built from parts, and a company to run.", GLYPH_PLANET},
};

void recent_note(Editor *editor) {
    if (!editor->shell->desc.own_settings)
        return;
    Arena scratch = {0};
    Span old = span_of_text("");
    const char *path = text_format(&scratch, "%s/recent-roms.txt", folder_of_user(&scratch));
    file_read(&scratch, path, RECENT_BYTES, &old, &(Error){0});
    const char *own = editor->project ? project_path(editor->project) : NULL;
    Buffer *recent = &editor->frame->recent;
    buffer_set(recent, own ? text_format(&scratch, "%s\n", own) : "");
    char *rest = NULL, *line = strtok_r(text_copy(&scratch, old.data), "\n", &rest);
    for (int count = own != NULL; line && count < MOST_RECENT; line = strtok_r(NULL, "\n", &rest))
        if (!(own && text_equal(line, own)) && file_info(line).kind != FILE_ABSENT && ++count)
            buffer_print(recent, "%s\n", line);
    // The list is only a convenience, so a failure is not worth a word.
    if (own)
        file_write_within(path, buffer_span(recent), &(Error){0});
    arena_free(&scratch);
}

static void describe_recent(Editor *editor) {
    Ui *ui = editor->ui;
    const Buffer *recent = &editor->frame->recent;
    if (!recent->size)
        return;
    ui_box (ui, .key = "recent", .pad = SPACE_SMALL, .fill = INK_PANEL, .outline = INK_LINE,
            .radius = RADIUS_LARGE)
        for (const char *at = recent->data; *at; at += strcspn(at, "\n") + 1) {
            const char *path = ui_format(ui, "%.*s", (int)strcspn(at, "\n"), at),
                       *slash = strrchr(path, '/');
            UiBox box = {.row = true,
                         .gap = SPACE_MEDIUM,
                         .pad = SPACE_TINY,
                         .pad_x = SPACE_MEDIUM,
                         .radius = RADIUS_MEDIUM};
            if (ui_open_pressable(ui, path, box).pressed)
                frame_run_errand(editor, ERRAND_OPEN, path);
            ui_text(ui, ui_format(ui, "Go on with %s", slash ? slash + 1 : path), .strong = true);
            ui_text(ui, path, SIZE_CAPTION, INK_MUTED, .grow = 1, .width = 1);
            ui_close(ui);
        }
}

static void describe_card(Editor *editor, int index) {
    UiBox look = {.height = CARD_HEIGHT,
                  .pad_x = SPACE_LARGE,
                  .fill = INK_PANEL,
                  .outline = INK_LINE,
                  .radius = RADIUS_LARGE};
    if (editor_card(editor, CARDS[index].title, CARDS[index].text, CARDS[index].icon, look)) {
        editor->frame->template_index = index;
        editor_ask(editor, (Ask){ASK_NEW_FOLDER, "new", "Name your game",
                                 "It gets a new folder of that name, here.", "my-game", "Create"});
    }
}

void start_page_describe(Editor *editor) {
    Ui *ui = editor->ui;
    backdrop_describe(ui);
    ui_box (ui, .key = "start", .anchor = ANCHOR_CENTRE, .y = -ui_height(ui) * 0.07,
            .width = PAGE_WIDTH, .gap = SPACE_SMALL) {
        ui_box (ui, .align = ALIGN_CENTRE, .pad = SPACE_SMALL) {
            ui_text(ui, "Make a game", SIZE_TITLE, .strong = true);
            ui_text(ui, "What shall it start from?", .ink = INK_ACCENT);
        }
        for (int first = 0; first < COUNT_OF(CARDS); first += 2)
            ui_box (ui, .row = true, .gap = SPACE_SMALL) {
                describe_card(editor, first);
                describe_card(editor, first + 1);
            }
        describe_recent(editor);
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
