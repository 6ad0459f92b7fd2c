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

// Frees `uses`.
static bool ask(Editor *editor, const char *tag, const char *what, Reference *uses,
                const char *unused) {
    Ui *ui = editor->ui;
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
    return detail;
}

bool uses_ask_to_delete(Editor *editor, const char *tag, const char *what, Referent referent,
                        const char *unused) {
    Arena scratch = {0};
    bool asked =
        ask(editor, tag, what, references_find(editor->project, &scratch, referent, true), unused);
    arena_free(&scratch);
    return asked;
}

void uses_ask_to_delete_file(Editor *editor, const char *tag, const char *file) {
    Arena scratch = {0};
    const char *map = maps_name_of(&scratch, file);
    Reference *uses =
        map ? references_find(editor->project, &scratch, (Referent){"maps", map}, true)
            : references_find_file(editor->project, &scratch, file);
    ask(editor, tag, file, uses,
        "No other file names it. If the game needs it even so, the problems list will say.");
    arena_free(&scratch);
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
