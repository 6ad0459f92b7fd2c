// A ROM's menus and HUD in a game, which gives them their variables and pictures.
#include "play/menus/menus.h"

#include "play/menus/page.h"
#include "play/session/shell.h"
#include "ui/icons.h"
#include "world/blocks/world.h"

enum { DESKTOP_WIDTH = 1280, DESKTOP_HEIGHT = 720, LARGEST_DESKTOP = 2 /* times that */ };
#define LEAST_ZOOM 0.72 // at which a finger can still hit a button

static const char *player_fact(MenuPage *page, const char *name) {
    const Shell *shell = page->context;
    const BlockWorld *world = block_world_of(journey_realm(shell->game->journey));
    if (!world)
        return "";
    const Actor *player = world->player;
    if (text_equal(name, "playerName"))
        return player->name;
    if (text_equal(name, "hp") || text_equal(name, "maxHP"))
        return text_format(&page->arena, "%.0f",
                           ceil(name[0] == 'h' ? player->hp : player->max_hp));
    return "";
}

static const char *variable_text(MenuPage *page, const char *name) {
    Shell *shell = page->context;
    if (text_equal(name, "gameName"))
        return shell->rom->info.name;
    if (text_equal(name, "menu"))
        return page->menu ? page->menu->title : "";
    const Value *value = menus_get(&shell->menus, &page->arena, name);
    if (!value)
        return player_fact(page, name);
    if (value->kind == VALUE_TEXT || value->kind == VALUE_NULL)
        return value->kind == VALUE_TEXT ? value->text : "";
    Buffer json = {0};
    value_write(&json, value, VALUE_COMPACT);
    const char *text = text_copy(&page->arena, json.data);
    buffer_free(&json);
    return text;
}

static RomImage *sprite_named(MenuPage *page, const char *key) {
    const Shell *shell = page->context;
    const BlockContent *blocks = shell->content->world.blocks;
    int texture = blocks ? content_texture(blocks, key) : NONE;
    return rom_image(shell->rom, texture == NONE ? key : blocks->textures.items[texture].url);
}

static void set_typed(MenuPage *page, const char *name, const char *text) {
    menus_set(&((Shell *)page->context)->menus, name, &(Value){VALUE_TEXT, .text = text});
}

static MenuPage page_of(Shell *shell, const Menu *menu) {
    return (MenuPage){shell->ui,     &shell->content->style, menu,     shell,
                      variable_text, sprite_named,           set_typed};
}

// A press may close the menu or leave the game, so it waits until the page has been described.
static void finish(MenuPage *page) {
    arena_free(&page->arena);
    if (page->pressed)
        menus_press(page->context, page->menu, page->pressed);
}

static double room_needed(Edge edge, double offset, double size) {
    return (edge == EDGE_MIDDLE ? 2 : 1) * fabs(offset) + size;
}

// Menus are laid out for a desktop, so scenery outside that is meant to be cut off. A control out
// there means that its maker had a larger screen.
double menus_fitting_zoom(const Shell *shell) {
    Vec2 needed = {1, 1};
    list_each (element, arrlast(shell->menus.open)->elements) {
        double most = element->action || element->type == ELEMENT_INPUT ? LARGEST_DESKTOP : 1;
        double x = room_needed(element->anchor_x, element->x, element->width);
        double y = room_needed(element->anchor_y, element->y, element->height);
        needed = vec2(maths_max(needed.x, maths_min(x, most * DESKTOP_WIDTH)),
                      maths_max(needed.y, maths_min(y, most * DESKTOP_HEIGHT)));
    }
    double beyond = maths_max(maths_max(needed.x / DESKTOP_WIDTH, needed.y / DESKTOP_HEIGHT), 1);
    return maths_max(maths_min(shell->width / needed.x, shell->height / needed.y),
                     LEAST_ZOOM / beyond);
}

void menus_describe(Shell *shell) {
    Ui *ui = shell->ui;
    MenuPage page = page_of(shell, arrlast(shell->menus.open));
    bool wants_stock = false;
    ui_box (ui, .key = page.menu->id, .modal = true, .anchor = ANCHOR_FILL) {
        page_describe_menu(&page);
        // Whatever the ROM's menus offer, the player can always reach the settings and leave.
        ui_box (ui, .key = "stock", .anchor = ANCHOR_TOP_RIGHT, .pad = SPACE_MEDIUM)
            wants_stock = ui_button(ui, "Apsis menu", .tone = BUTTON_GLASS, .icon = ICON_MENU,
                                    .icon_only = true);
    }
    finish(&page);
    if (wants_stock)
        shell_open_panel(shell, PANEL_PAUSE);
}

void menus_describe_hud(Shell *shell) {
    MenuPage page = page_of(shell, NULL);
    ui_box (shell->ui, .key = "layout", .anchor = ANCHOR_FILL)
        page_describe_elements(&page, shell->content->menus->hud);
    if (shell->touch.in_use)
        ui_box (shell->ui, .key = "touch layout", .anchor = ANCHOR_FILL)
            page_describe_elements(&page, shell->content->menus->touch);
    finish(&page);
}

const Element *menus_touched(const Shell *shell, Vec2 point) {
    const Element *touched = NULL;
    list_each (element, shell->content->menus->touch)
        if ((element->key || element->action) &&
            element_holds(element, vec2(ui_width(shell->ui), ui_height(shell->ui)), point))
            touched = element;
    return touched;
}
