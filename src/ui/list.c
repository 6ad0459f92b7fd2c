#include "ui/list.h"

#include "ui/icons.h"
#include "ui/tree.h"

#include <string.h>
#include <strings.h>

enum { TALL_ROW_HEIGHT = 48, TILE_CAPTION = 22, ROW_ICON = 18 };
// A list this short is described whole, so that a tape can click any of it.
enum { SHORT_LIST = 64, LONGEST_SEARCH = 200 };

bool ui_matches(const char *text, const char *search) {
    for (const char *word = search + strspn(search, " "); *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        const char *at = text;
        while (*at && ((*at | ' ') != (*word | ' ') || strncasecmp(at, word, length) != 0))
            at++;
        if (!*at)
            return false;
        word += length;
    }
    return true;
}

void ui_list_free(UiList *list) {
    buffer_free(&list->search);
}

void ui_thumbnail(Ui *ui, struct RomImage *image, double size) {
    ui_box (ui, .row = true, .width = size, .height = size, .loose = true, .justify = ALIGN_CENTRE,
            .fill = INK_BACKDROP, .outline = INK_LINE, .radius = RADIUS_SMALL, .image = image)
        if (!image)
            ui_icon(ui, ICON_PICTURE, size / 2, INK_LINE, 0);
}

static bool describe_row(Ui *ui, const UiListDesc *desc, int index, double width, double height) {
    UiRow row = desc->row(desc->context, index);
    struct RomImage *image = desc->picture ? desc->picture(desc->context, index) : NULL;
    bool chosen = index == desc->chosen, is_tile = desc->tile > 0;
    UiBox box = {.row = !is_tile,
                 .width = width,
                 .height = height,
                 .gap = is_tile ? SPACE_NONE : SPACE_SMALL,
                 .pad = SPACE_TINY,
                 .pad_x = is_tile || desc->picture ? SPACE_TINY : SPACE_SMALL,
                 .align = ALIGN_CENTRE,
                 .fill = chosen ? INK_RAISED : INK_NONE,
                 .outline = chosen ? INK_ACCENT : INK_NONE,
                 .radius = RADIUS_SMALL,
                 .tip = is_tile && !row.tip ? row.label : row.tip};
    // Labels may repeat, so the box around each has the key.
    ui_open(ui, (UiBox){.key = ui_format(ui, "%d", index), .width = width});
    bool pressed = ui_open_pressable(ui, row.label, box).pressed;
    if (desc->picture && !row.icon)
        ui_thumbnail(ui, image, (is_tile ? width : height) - 2 * ui->style.spacing.tiny);
    if (row.icon)
        ui_icon(ui, row.icon, ROW_ICON, row.ink ? row.ink : INK_MUTED, 0);
    UiText small = {SIZE_CAPTION, INK_MUTED};
    if (is_tile) {
        ui_text(ui, row.label, .size = SIZE_CAPTION);
    } else if (desc->two_lines) {
        ui_box (ui, .grow = 1, .width = 1) {
            ui_text(ui, row.label, .strong = chosen);
            if (row.detail)
                ui_add_text(ui, row.detail, small);
        }
    } else {
        ui_text(ui, row.label, .strong = chosen);
        ui_text(ui, row.detail ? row.detail : "", SIZE_CAPTION, INK_MUTED, .grow = 1, .width = 1);
    }
    if (row.note && !is_tile)
        ui_text(ui, row.note, SIZE_CAPTION, row.ink ? row.ink : INK_MUTED);
    ui_close(ui);
    ui_close(ui);
    return pressed;
}

// An stb_ds array of the rows that the search leaves.
static int *find_rows(const UiListDesc *desc, const char *search) {
    int *rows = NULL;
    for (int i = 0; i < desc->count; i++) {
        UiRow row = search[0] ? desc->row(desc->context, i) : (UiRow){""};
        if (ui_matches(row.label, search) || (row.detail && ui_matches(row.detail, search)))
            arrput(rows, i);
    }
    return rows;
}

static int describe_rows(Ui *ui, UiList *list, const UiListDesc *desc, const int *rows) {
    UiPlace place = ui_place(ui);
    int count = array_count(rows), pressed = -1;
    int columns = desc->tile > 0 ? int_max((int)(place.width / desc->tile), 1) : 1;
    double width = desc->tile > 0 ? floor(maths_max(place.width, desc->tile) / columns) : 0;
    double height = desc->tile > 0    ? width + TILE_CAPTION
                    : desc->two_lines ? TALL_ROW_HEIGHT
                                      : UI_ROW_HEIGHT;
    int lines = (count + columns - 1) / columns;
    for (int i = 0; i < count && list->revealed != desc->chosen + 1; i++) {
        int line = i / columns;
        if (rows[i] == desc->chosen)
            place.scroll = ui_scroll_to(ui, (Range){line * height, (line + 1) * height});
    }
    list->revealed = place.height > 0 ? desc->chosen + 1 : 0;
    int in_sight = (int)((place.height > 0 ? place.height : ui_height(ui)) / height) + 2;
    int first = int_clamp((int)(place.scroll / height), 0, int_max(lines - in_sight, 0));
    int end = int_min(first + in_sight, lines);
    if (count <= SHORT_LIST) {
        first = 0;
        end = lines;
    }
    ui_shape(ui, .key = "above", .height = first * height);
    for (int line = first; line < end; line++)
        ui_box (ui, .key = ui_format(ui, "%d", line), .row = desc->tile > 0)
            for (int i = line * columns; i < int_min((line + 1) * columns, count); i++)
                if (describe_row(ui, desc, rows[i], width, height))
                    pressed = rows[i];
    ui_shape(ui, .key = "below", .height = (lines - end) * height);
    return pressed;
}

int ui_list(Ui *ui, UiList *list, const UiListDesc *desc) {
    int pressed = -1;
    ui_box (ui, .key = desc->name, .grow = desc->height == 0, .height = desc->height,
            .gap = SPACE_SMALL) {
        bool entered = false, searched = false;
        const char *label = ui_format(ui, "Search %s", desc->name);
        if (!desc->plain)
            ui_box (ui, .key = "search", .row = true) {
                entered = ui_field_entered(ui, label);
                searched = ui_field(ui, label, &list->search, LONGEST_SEARCH, "Search");
            }
        int *rows = find_rows(desc, list->search.size ? list->search.data : "");
        ui_box (ui, .key = "rows", .scroll = true, .grow = 1, .height = 1) {
            if (searched)
                ui_scroll_to(ui, (Range){0, 0});
            pressed = describe_rows(ui, list, desc, rows);
            if (!rows)
                ui_box (ui, .key = "none", .pad = SPACE_SMALL)
                    ui_text(ui,
                            desc->count   ? "Nothing matches."
                            : desc->empty ? desc->empty
                                          : "",
                            SIZE_CAPTION, INK_MUTED, .wrap = true, .align = ALIGN_CENTRE);
        }
        pressed = entered && rows ? rows[0] : pressed;
        arrfree(rows);
    }
    return pressed;
}

int ui_rows_enough(Ui *ui) {
    return SHORT_LIST + (int)(ui_place(ui).scroll / UI_ROW_HEIGHT);
}
