#include "editor/inventory/things.h"

#include "play/blocks/looks.h"

const BlockContent *block_content_of(Editor *editor) {
    const Content *content = project_block_preview(editor->project).content;
    return content ? content->world.blocks : NULL;
}

const char *block_content_lack(Editor *editor) {
    const Problem *problems = project_problems(editor->project);
    return !project_is_checked(editor->project) ? "Reading the ROM…"
           : array_count(problems) > 0 && problems->level == PROBLEM_ERROR
               ? "The blocks cannot be read. Mend the errors in the list of problems first."
               : "Blocks and items are for block maps, and this ROM has none yet.";
}

RomImage *lasting_picture(Editor *editor, const RomImage *checked) {
    return checked && !checked->built_in.data ? project_image(editor->project, checked->file)
                                              : NULL;
}

RomImage *texture_picture(Editor *editor, int texture) {
    return lasting_picture(
        editor,
        looks_texture(project_block_preview(editor->project).content->block_looks, texture));
}

RomImage *thing_picture(Editor *editor, int thing) {
    const BlockLooks *looks = project_block_preview(editor->project).content->block_looks;
    int block = looks->content->things.items[thing].block;
    return lasting_picture(
        editor,
        block == NONE
            ? looks_thing(looks, thing, NONE)
            : looks->edited[block].images[block_shown_side(&looks->content->blocks.items[block])]);
}
