#include "editor/widgets/uses.h"

#include "editor/content/types.h"

#include <string.h>

const char *use_name(Ui *ui, const Reference *use) {
    const ContentType *type = content_type_of(use->file, NULL);
    bool is_record = type && type->whole.shape == SCHEMA_KEYED;
    const char *name = is_record ? ui_format(ui, "%.*s in %s", (int)strcspn(use->path, "."),
                                             use->path, type->title)
                                 : use->file;
    return use->count > 1 ? ui_format(ui, "%s, %d times", name, use->count) : name;
}

bool uses_ask_to_delete(Editor *editor, const char *tag, const char *what, Referent referent,
                        const char *unused) {
    Ui *ui = editor->ui;
    Arena scratch = {0};
    Reference *uses = references_find(editor->project, &scratch, referent, true);
    int count = array_count(uses);
    const char *detail = count > 0 ? "It is in use, and these would lose it:" : unused;
    for (int i = 0; i < int_min(count, USES_NAMED); i++)
        detail = ui_format(ui, "%s\n• %s", detail, use_name(ui, &uses[i]));
    if (count > USES_NAMED)
        detail = ui_format(ui, "%s\nand %d more.", detail, count - USES_NAMED);
    if (detail)
        editor_ask(editor,
                   (Ask){ASK_YES, tag, ui_format(ui, "Delete %s?", what), detail, .yes = "Delete"});
    arrfree(uses);
    arena_free(&scratch);
    return detail;
}

void uses_tell_mentions(Editor *editor, Referent referent) {
    Arena scratch = {0};
    Reference *uses = references_find(editor->project, &scratch, referent, false);
    array_each (use, uses)
        if (use->is_mention)
            editor_say(editor, INK_WARNING, "%s still has \"%s\" in it.", use_name(editor->ui, use),
                       referent.name);
    arrfree(uses);
    arena_free(&scratch);
}
