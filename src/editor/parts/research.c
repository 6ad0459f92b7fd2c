// What each part costs to research, and which others wait on it.
#include "editor/parts/parts.h"
#include "editor/widgets/rack.h"

typedef struct PartFiles {
    Editor *editor;
    const char **files;
} PartFiles;

static const Value *research_of(Editor *editor, const char *file) {
    return value_get(project_value(editor->project, file), "research");
}

static UiRow research_row(void *context, int index) {
    const PartFiles *parts = context;
    Editor *editor = parts->editor;
    double price = value_number_at(research_of(editor, parts->files[index]), "price", 0);
    return (UiRow){rack_name(editor, parts->files[index]), NULL,
                   price > 0 ? card_money(editor->ui, price) : "Known",
                   price > 0 ? INK_ACCENT : INK_MUTED};
}

static void describe_followers(const PartFiles *parts, Research *research) {
    Editor *editor = parts->editor;
    Arena scratch = {0};
    const Value *id = value_text(&scratch, file_stem(&scratch, parts->files[research->chosen]));
    bool any = false;
    editor_heading(editor, "Leads to");
    for (int i = 0; i < array_count(parts->files); i++) {
        const Value *needs = value_get(research_of(editor, parts->files[i]), "needs");
        for (int k = 0; k < value_count(needs); k++) {
            if (!value_same(needs->items[k].value, id))
                continue;
            any = true;
            UiRow row = research_row((void *)parts, i);
            if (editor_open_chip(editor, ui_format(editor->ui, "Go to %s", row.label), false, NULL))
                research->chosen = i;
            ui_text(editor->ui, row.label, .ink = INK_INSTRUMENT);
            ui_text(editor->ui, row.note, SIZE_CAPTION, INK_MUTED);
            ui_close(editor->ui);
        }
    }
    if (!any)
        editor_note(editor, "No other part needs it.");
    arena_free(&scratch);
}

static void describe_chosen(const PartFiles *parts, Research *research) {
    Editor *editor = parts->editor;
    const char *file = parts->files[research->chosen];
    if (editor_describe_fault(editor, file))
        return;
    editor_page (editor, "research") {
        ui_text(editor->ui, rack_name(editor, file), SIZE_HEADING, .strong = true);
        editor_note(
            editor,
            "In a career, a part that has a price here must be researched before it can be built.");
        editor_sheet (editor, file) {
            const Value *edited =
                part_research_form(editor, &research->form, project_value(editor->project, file));
            if (edited)
                project_set_value(editor->project, file, edited);
            describe_followers(parts, research);
        }
    }
}

void research_describe(Editor *editor, Research *research) {
    PartFiles parts = {editor};
    project_list(editor->project, "parts/", ".json", &parts.files);
    int count = array_count(parts.files);
    research->chosen = int_max(int_min(research->chosen, count - 1), 0);
    editor_side (editor, "parts", SIDE_WIDTH) {
        int pressed = ui_list(editor->ui, &research->list,
                              &(UiListDesc){"research", count, research_row, NULL, &parts,
                                            research->chosen, .empty = "There are no parts."});
        research->chosen = pressed >= 0 ? pressed : research->chosen;
    }
    if (count > 0)
        describe_chosen(&parts, research);
    arrfree(parts.files);
}

void research_free(Research *research) {
    ui_list_free(&research->list);
    form_free(&research->form);
}
