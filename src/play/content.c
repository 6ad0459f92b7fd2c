#include "play/content.h"

#include "career/content.h"

const Content *content_read(Rom *rom) {
    Content *content = ARENA_NEW(&rom->arena, Content, 1);
    world_content_read(rom, &content->world);
    career_content_read(rom, &content->world);
    content->stage = stage_content_read(rom);
    ui_style_read(rom, &content->style);
    return rom->problems.error_count == 0 ? content : NULL;
}
