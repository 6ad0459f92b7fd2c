// One search over the sections, the files and the records in them.
#include "editor/content/types.h"
#include "editor/frame/frame.h"
#include "rom/schema_terms.h"

enum { FINDER_WIDTH = 640, FINDER_HEIGHT = 400 };

static void add_records(Finder *finder, const char *file, const char *title, const char *path,
                        const Value *value, bool goes_deeper) {
    for (int i = 0; i < value_count(value); i++) {
        const ValueItem *item = &value->items[i];
        const char *key = item->key ? item->key : value_text_at(item->value, "key", NULL);
        const char *own = item->key
                              ? text_format(&finder->text, "%s%s%s", path, path[0] ? "." : "", key)
                              : text_format(&finder->text, "%s[%d]", path, i);
        const char *name = value_text_at(item->value, "name", NULL);
        if (key && !schema_is_note(key))
            arrput(finder->found,
                   ((Found){key, name ? text_format(&finder->text, "%s · %s", name, title) : title,
                            .spot = {file, 0, own}}));
        if (goes_deeper && item->value->kind == VALUE_OBJECT)
            add_records(finder, file, title, own, item->value, false);
    }
}

void finder_open(Editor *editor) {
    Finder *finder = &editor->frame->finder;
    finder_free(finder);
    *finder = (Finder){.open = true};
    for (const SectionRow *row = SECTIONS; row->section; row++)
        arrput(finder->found, ((Found){row->section->title, row->section->tip, row->section}));
    const char **files = NULL;
    project_list(editor->project, "config/", ".json .js", &files);
    array_each (file, files) {
        const ContentType *type = content_type_of(*file, NULL);
        add_records(finder, *file, type ? type->title : *file, "",
                    project_value(editor->project, *file), type && type->whole.shape == SCHEMA_ONE);
    }
    array_clear(files);
    project_list(editor->project, "", NULL, &files);
    array_each (file, files)
        arrput(finder->found, ((Found){*file, .spot = {*file}}));
    arrfree(files);
}

void finder_free(Finder *finder) {
    arrfree(finder->found);
    arena_free(&finder->text);
    ui_list_free(&finder->list);
}

static UiRow found_row(void *context, int index) {
    const Found *found = &((const Finder *)context)->found[index];
    return (UiRow){found->label, found->detail,
                   .icon = found->section  ? found->section->icon
                           : found->detail ? GLYPH_PENCIL
                                           : GLYPH_FILE};
}

void finder_describe(Editor *editor) {
    Ui *ui = editor->ui;
    Finder *finder = &editor->frame->finder;
    if (!finder->open)
        return;
    int pressed = -1;
    ui_box (ui, .key = "finder", .anchor = ANCHOR_FILL, .fill = INK_SHADE, .pad = SPACE_MEDIUM)
        ui_panel (ui, "Find anything", FINDER_WIDTH) {
            pressed =
                ui_list(ui, &finder->list,
                        &(UiListDesc){"everything", array_count(finder->found), found_row,
                                      .context = finder, .chosen = -1, .height = FINDER_HEIGHT});
            ui_box (ui, .row = true, .justify = ALIGN_END)
                finder->open = !ui_button(ui, "Close", .tone = BUTTON_USUAL) && pressed < 0;
        }
    if (pressed >= 0 && finder->found[pressed].section)
        editor_show(editor, finder->found[pressed].section);
    else if (pressed >= 0)
        editor_reveal(editor, finder->found[pressed].spot);
}
