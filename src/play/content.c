#include "play/content.h"

#include "audio/book.h"
#include "play/blocks/looks.h"
#include "play/effects/book.h"
#include "play/menus/book.h"
#include "play/session/presenter.h"
#include "script/scripts.h"

const Presenter *const PRESENTERS[] = {
    &SYSTEM_PRESENTER,
    &DRAWING_PRESENTER,
    &BLOCKS_PRESENTER,
    NULL,
};

const Content *content_read_despite_errors(Rom *rom) {
    Content *content = ARENA_NEW(&rom->arena, Content, 1);
    world_content_read(rom, &content->world);
    content->effects = effect_book_read(rom, maps_have_kind(&content->world.maps, &SYSTEM_KIND));
    for (const Presenter *const *each = PRESENTERS; *each; each++)
        if ((*each)->read_content && maps_have_kind(&content->world.maps, (*each)->kind))
            (*each)->read_content(content);
    script_content_read(&content->world);
    content->sounds = sound_book_read(rom);
    content->menus = menu_book_read(rom);
    ui_style_read(rom, &content->style);
    return content;
}

const Content *content_read(Rom *rom) {
    const Content *content = content_read_despite_errors(rom);
    return rom->problems.error_count == 0 ? content : NULL;
}

void content_check(Rom *rom) {
    const Content *content = content_read(rom);
    if (content && content->block_looks)
        looks_check(content->block_looks);
}
