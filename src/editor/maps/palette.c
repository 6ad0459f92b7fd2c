// Thumbnails of what the tool in hand can put down.
#include "editor/maps/easel.h"

enum { TILE = 68 };

// The other tools show the blocks, and choosing one takes up the brush.
static MapTool shown_tool(const Easel *easel) {
    return easel->tool == TOOL_CREATURES || easel->tool == TOOL_ITEMS ? easel->tool : TOOL_BLOCKS;
}

static int count_for(const BlockContent *content, MapTool tool) {
    return tool == TOOL_BLOCKS  ? content->blocks.count
           : tool == TOOL_ITEMS ? content->things.count
                                : content->npcs.count;
}

static UiRow row_for(const BlockContent *content, MapTool tool, int index) {
    if (tool == TOOL_CREATURES) {
        const NpcType *npc = &content->npcs.items[index];
        return (UiRow){name_or(npc->name, npc->key), npc->key};
    }
    int thing = tool == TOOL_BLOCKS ? content->blocks.items[index].thing : index;
    return (UiRow){thing_name(content, thing), content->things.items[thing].id};
}

int palette_chosen(const Easel *easel) {
    const BlockContent *content = easel->content;
    MapTool tool = easel->tool;
    if (tool != shown_tool(easel) || count_for(content, tool) == 0)
        return NONE;
    const char *name = easel->chosen[tool] ? easel->chosen[tool] : "";
    return int_max(tool == TOOL_BLOCKS  ? content_block_by_key(content, name)
                   : tool == TOOL_ITEMS ? content_thing(content, name)
                                        : content_npc_by_key(content, name),
                   0);
}

void palette_choose(Easel *easel, MapTool tool, int index) {
    easel->chosen[tool] =
        text_copy(easel->editor->arena, row_for(easel->content, tool, index).detail);
    tools_take(easel, tool);
}

static UiRow row_of(void *context, int index) {
    return row_for(((Easel *)context)->content, shown_tool(context), index);
}

static RomImage *picture_of(void *context, int index) {
    Easel *easel = context;
    MapTool tool = shown_tool(easel);
    return tool == TOOL_CREATURES
               ? texture_picture(easel->editor, easel->content->npcs.items[index].texture)
               : thing_picture(easel->editor, tool == TOOL_ITEMS
                                                  ? index
                                                  : easel->content->blocks.items[index].thing);
}

void palette_describe(Easel *easel) {
    static const char *const SECTIONS[] = {[TOOL_BLOCKS] = "Blocks", "Creatures", "Items"};
    Ui *ui = easel->editor->ui;
    MapTool tool = shown_tool(easel);
    int pressed = NONE;
    ui_box (ui, .key = SECTIONS[tool], .grow = 1, .height = 1)
        pressed =
            ui_list(ui, &easel->palettes[tool],
                    &(UiListDesc){"the palette", count_for(easel->content, tool), row_of,
                                  picture_of, easel, palette_chosen(easel), TILE,
                                  .empty = ui_format(ui, "There are none yet. Make some in %s.",
                                                     SECTIONS[tool])});
    if (pressed >= 0)
        palette_choose(easel, tool, pressed);
}
