// The Textures section.
#include "editor/widgets/textures.h"

#include "editor/widgets/records.h"

#include <string.h>

enum { PREVIEW_HEIGHT = 240 };

static const FormGroup GROUPS[] = {{NULL, "key"}, {0}};

static RomImage *picture(Editor *editor, const Value *record) {
    return project_image(editor->project, value_text_at(record, "url", NULL));
}

static void describe_preview(Editor *editor, const char *key, const Value *record) {
    Ui *ui = editor->ui;
    RomImage *image = picture(editor, record);
    ui_box (ui, .key = "preview", .height = PREVIEW_HEIGHT, .pad = SPACE_MEDIUM,
            .fill = INK_BACKDROP, .radius = RADIUS_MEDIUM) {
        if (image)
            ui_shape(ui, .anchor = ANCHOR_FILL, .image = image);
        else
            ui_box (ui, .anchor = ANCHOR_CENTRE)
                ui_text(ui, "It has no picture yet.", .ink = INK_MUTED);
    }
    ui_box (ui, .key = "upload", .row = true, .gap = SPACE_MEDIUM) {
        if (ui_button(ui, image ? "Replace the picture" : "Upload a picture", .icon = ICON_UPLOAD,
                      .name = "Upload"))
            editor_ask(editor,
                       (Ask){ASK_FILE, "picture", "Upload a picture", "A PNG, JPEG, WebP or SVG.",
                             .yes = "Upload", .extensions = PICTURE_EXTENSIONS});
        if (image && image->width)
            editor_note(editor, ui_format(ui, "%d × %d pixels", image->width, image->height));
    }
    const char *path = editor_answer(editor, "picture");
    if (path) {
        project_begin(editor->project, "Upload a picture", NULL);
        textures_upload(editor, path, key);
    }
}

static const RecordKind TEXTURES = {
    "texture",
    "textures",
    .about = "A texture is a picture with a key. Drop pictures on this window to add them.",
    .catalogues = "textures",
    .shows_picture = true,
    .fresh = "{\"key\": \"\", \"url\": \"\"}",
    .groups = GROUPS,
    .picture = picture,
    .describe = describe_preview,
};

static void describe(Editor *editor, void *state) {
    records_describe(editor, state, &TEXTURES);
}

// A picture's own problems lead to a texture that shows it.
static bool reveal(Editor *editor, void *state, FileSpot spot) {
    const Value *all = project_value(editor->project, records_file(editor, &TEXTURES));
    for (int i = 0; name_has_extension(spot.file, PICTURE_EXTENSIONS) && i < value_count(all); i++)
        if (strstr(value_text_at(all->items[i].value, "url", ""), spot.file))
            spot = textures_spot(editor, value_text_at(all->items[i].value, "key", ""));
    return records_reveal(editor, state, &TEXTURES, spot);
}

const Section TEXTURES_SECTION = {"Textures",           "Pictures, and the keys that they go by",
                                  ICON_PICTURE,         RECORDS_SECTION,
                                  .describe = describe, .reveal = reveal};
