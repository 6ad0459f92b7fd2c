#include "play/menus/book.h"

#include "base/color.h"
#include "play/menus/page.h"
#include "rom/images.h"
#include "rom/module.h"
#include "script/menu_script.h"

#include <stdlib.h>
#include <string.h>

enum { FARTHEST = 100000, SMALLEST_FONT = 8, LARGEST_FONT = 200 };

static const char *const TYPES[] = {"button", "input", "text", "image", NULL};
static const char *const ACTIONS[] = {"none",     "close_menu", "back_menu", "open_menu", "script",
                                      "settings", "controls",   "quicksave", "quickload", "restart",
                                      "leave",    "quit",       NULL};
static const char *const ACROSS[] = {"left", "center", "right", NULL};
static const char *const DOWN[] = {"top", "center", "bottom", NULL};
static const char *const FITS[] = {"contain", "cover", "fill", NULL};

#define ELEMENT(key, member, kind) \
    .name = #key, .offset = offsetof(Element, member), .type = SCHEMA_##kind

static const SchemaField ELEMENT_FIELDS[] = {
    {ELEMENT(id, id, TEXT), DEFAULT(""), .help = "A name for scripts and tapes to know it by."},
    {ELEMENT(type, type, CHOICE), .choices = TYPES, DEFAULT("button"), .help = "What it is."},
    {ELEMENT(x, x, NUMBER), WITHIN(-FARTHEST, FARTHEST), DEFAULT(0),
     .help = "Points inward from the side that it is anchored to."},
    {ELEMENT(y, y, NUMBER), WITHIN(-FARTHEST, FARTHEST), DEFAULT(0),
     .help = "Likewise, from the top or the bottom."},
    {ELEMENT(width, width, NUMBER), WITHIN(0, FARTHEST), DEFAULT(160), .help = "At least 12."},
    {ELEMENT(height, height, NUMBER), WITHIN(0, FARTHEST), DEFAULT(40), .help = "At least 12."},
    {ELEMENT(anchorX, anchor_x, CHOICE), .choices = ACROSS, DEFAULT("left"),
     .help = "The part of the window that x counts from."},
    {ELEMENT(anchorY, anchor_y, CHOICE), .choices = DOWN, DEFAULT("top"),
     .help = "The part of the window that y counts from."},
    {ELEMENT(rotation, rotation, NUMBER), WITHIN(-1e6, 1e6), DEFAULT(0),
     .help = "Degrees clockwise, about its middle."},
    {ELEMENT(flipX, flip_x, BOOL), DEFAULT(false), .help = "Mirrors it left to right."},
    {ELEMENT(flipY, flip_y, BOOL), DEFAULT(false), .help = "Mirrors it top to bottom."},
    {ELEMENT(opacity, opacity, NUMBER), WITHIN(0, 1), DEFAULT(1), .help = "0 hides it."},
    {ELEMENT(text, text, TEXT), DEFAULT(""), .help = "Its words. {{name}} shows a variable."},
    {ELEMENT(placeholder, placeholder, TEXT), DEFAULT(""), .help = "What an empty input shows."},
    {ELEMENT(bind, bind, TEXT), DEFAULT(""), .help = "The variable that an input edits."},
    {ELEMENT(fontSize, font_size, NUMBER), WITHIN(0, LARGEST_FONT), DEFAULT(16),
     .help = "Points; at least 8."},
    {ELEMENT(bold, bold, BOOL), DEFAULT(false), .help = "Heavier letters."},
    {ELEMENT(align, align, CHOICE), .choices = ACROSS, DEFAULT("center"),
     .help = "Where its words sit."},
    {ELEMENT(textColor, text_color, COLOR), DEFAULT("#ffffff"), .help = "Of its words."},
    {ELEMENT(flatColor, flat_color, COLOR), DEFAULT("transparent"),
     .help = "Fills it. A button or an input without one has the usual look."},
    {ELEMENT(radius, radius, NUMBER), WITHIN(0, FARTHEST), DEFAULT(6),
     .help = "Of its corners: the nearest of the style's radii is used."},
    {ELEMENT(spriteKey, sprite_key, TEXT), .refers = "textures", DEFAULT(""),
     .help = "A texture's key, or a picture's file, to show on it."},
    {ELEMENT(spriteVar, sprite_var, TEXT), DEFAULT(""),
     .help = "A variable that holds such a key, and wins while it is set."},
    {ELEMENT(spriteFit, sprite_fit, CHOICE), .choices = FITS, DEFAULT("contain"),
     .help = "How the picture fills it."},
    {ELEMENT(action, action, CHOICE), .choices = ACTIONS, DEFAULT("none"),
     .help = "What pressing it does."},
    {ELEMENT(targetMenu, target_menu, TEXT), .refers = "menus", DEFAULT(""),
     .help = "The menu that open_menu opens."},
    {ELEMENT(script, script, TEXT), .refers = REFERS_TO_CODE, DEFAULT(""),
     .help = "JavaScript statements that see api, world, menu and element."},
    {ELEMENT(keyCode, key_code, TEXT), DEFAULT(""),
     .help = "The key that it presses, as a browser names it, such as KeyW or Space."},
    {ELEMENT(style, style, VALUE), DEFAULT({}),
     .help = "CSS. Colours, opacity, font size and weight, corners and display are used."},
};
const Schema ELEMENT_SCHEMA = SCHEMA_OF(Element, ELEMENT_FIELDS);

#define ELEMENTS(Type)                                                                           \
    {                                                                                            \
        FIELD(Type, elements, RECORD), .shape = SCHEMA_LIST, .record = &ELEMENT_SCHEMA,          \
                                       DEFAULT([]), .help = "What it shows, from back to front." \
    }

static const SchemaField MENU_FIELDS[] = {
    {"id", offsetof(Menu, own_id), SCHEMA_TEXT, DEFAULT(""), .help = "The same as its key."},
    {FIELD(Menu, title, TEXT), DEFAULT(""), .help = "What {{menu}} shows."},
    {"backgroundColor", offsetof(Menu, background), SCHEMA_COLOR, DEFAULT("#000000"),
     .help = "Fills the window behind it."},
    {"backgroundSpriteKey", offsetof(Menu, background_sprite), SCHEMA_TEXT, .refers = "textures",
     DEFAULT(""), .help = "A picture that covers the window, at any size."},
    ELEMENTS(Menu),
};
const Schema MENU_SCHEMA = SCHEMA_OF(Menu, MENU_FIELDS);

static const SchemaField BOOK_FIELDS[] = {
    {"defaultEscapeMenu", offsetof(MenuBook, escape_id), SCHEMA_TEXT, .refers = "menus",
     DEFAULT("escape"), .help = "The menu that Esc opens; the first, if there is no such menu."},
    {"startMenu", offsetof(MenuBook, start_id), SCHEMA_TEXT, .refers = "menus", DEFAULT(""),
     .help = "The menu that a new game opens with, if any."},
    {FIELD(MenuBook, menus, RECORD), .shape = SCHEMA_KEYED, .record = &MENU_SCHEMA, DEFAULT({}),
     .help = "The menus, by id."},
};
const Schema MENUS_SCHEMA = SCHEMA_OF(MenuBook, BOOK_FIELDS);

typedef struct Layer {
    const char *id;
    ElementList elements;
} Layer;

typedef struct Layers {
    Layer hud, mobile;
} Layers;

typedef struct Layout {
    bool enabled;
    Layers layers;
} Layout;

static const SchemaField LAYER_FIELDS[] = {
    {FIELD(Layer, id, TEXT), DEFAULT(""), .help = "The same as its key."},
    ELEMENTS(Layer),
};
static const Schema LAYER_SCHEMA = SCHEMA_OF(Layer, LAYER_FIELDS);

static const SchemaField LAYERS_FIELDS[] = {
    {FIELD(Layers, hud, RECORD), .record = &LAYER_SCHEMA, DEFAULT({}), .help = "Shown in play."},
    {FIELD(Layers, mobile, RECORD), .record = &LAYER_SCHEMA, DEFAULT({}),
     .help = "Shown in play on a touch screen."},
};
static const Schema LAYERS_SCHEMA = SCHEMA_OF(Layers, LAYERS_FIELDS);

static const SchemaField LAYOUT_FIELDS[] = {
    {FIELD(Layout, enabled, BOOL), DEFAULT(true), .help = "Whether any of it is shown."},
    {FIELD(Layout, layers, RECORD), .record = &LAYERS_SCHEMA, DEFAULT({}), .help = "Its elements."},
};
const Schema LAYOUT_SCHEMA = SCHEMA_OF(Layout, LAYOUT_FIELDS);

// `name` is in lower case with no dashes, so that CSS's spelling and JavaScript's agree.
static void apply_style(Element *element, const char *name, const char *value) {
    double number = strtod(value, NULL);
    if (text_equal(name, "background") || text_equal(name, "backgroundcolor"))
        element->has_color |= color_parse(value, &element->flat_color);
    else if (text_equal(name, "color"))
        color_parse(value, &element->text_color);
    else if (text_equal(name, "opacity"))
        element->opacity = maths_clamp(number, 0, 1);
    else if (text_equal(name, "fontsize") && strstr(value, "em") == NULL)
        element->font_size = maths_min(number, LARGEST_FONT);
    else if (text_equal(name, "fontweight"))
        element->bold = text_starts_with(value, "bold") || number >= 600;
    else if (text_equal(name, "borderradius"))
        element->radius = strchr(value, '%') ? element->height * number / 100 : number;
    else if (text_equal(name, "display") && text_equal(value, "none"))
        element->opacity = 0;
}

static const char *squeezed(Arena *arena, const char *text, const char *unwanted) {
    char *kept = text_lower(arena, text), *end = kept;
    for (const char *letter = kept; *letter; letter++)
        if (!strchr(unwanted, *letter))
            *end++ = *letter;
    *end = '\0';
    return kept;
}

static void read_style(Arena *arena, Element *element) {
    const Value *style = element->style;
    if (style->kind == VALUE_OBJECT)
        EACH_OF (item, style->items, style->count)
            if (item->value->kind == VALUE_TEXT || item->value->kind == VALUE_NUMBER)
                apply_style(element, squeezed(arena, item->key, "-"),
                            item->value->kind == VALUE_TEXT
                                ? item->value->text
                                : text_format(arena, "%g", item->value->number));
    char *rules = text_copy(arena, style->kind == VALUE_TEXT ? style->text : ""), *rest = NULL;
    for (char *rule = strtok_r(rules, ";", &rest); rule; rule = strtok_r(NULL, ";", &rest)) {
        char *value = strchr(rule, ':');
        if (!value)
            continue;
        *value++ = '\0';
        apply_style(element, squeezed(arena, rule, "- \t\r\n"), value + strspn(value, " "));
    }
}

static Key key_of_code(Arena *arena, const char *code) {
    static const char *const SPELLINGS[][2] = {
        {"ShiftLeft", "shift"},
        {"ControlLeft", "ctrl"},
        {"AltLeft", "alt"},
        {"Mouse0", "mouse-left"},
        {"Mouse1", "mouse-middle"},
        {"Mouse2", "mouse-right"},
        {"Key", ""},
        {"Digit", ""},
        {"Arrow", ""},
    };
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++)
        if (text_starts_with(code, SPELLINGS[i][0]))
            code = text_format(arena, "%s%s", SPELLINGS[i][1], code + strlen(SPELLINGS[i][0]));
    return code[0] ? key_find(&(NearMatch){code}) : KEY_NONE;
}

static void check_sprite(Rom *rom, const char *file, const char *key) {
    if (!key[0] || rom_find_image(rom, key) >= 0)
        return;
    SchemaContext context = rom_context(rom, file);
    Catalogue textures = schema_names(&context, &(SchemaField){.refers = "textures"});
    list_each (id, textures.ids)
        if (text_equal(*id, key))
            return;
    NearMatch near = {key};
    list_each (id, textures.ids)
        near_match_offer(&near, *id);
    problems_add(&rom->problems, PROBLEM_WARNING, context.file,
                 "the sprite \"%s\" is neither a texture's key nor a picture's file%s", key,
                 near_match_hint(&rom->arena, &near));
}

static void settle_elements(Arena *arena, ElementList elements, const Value *owner) {
    const Value *given = value_get(owner, "elements");
    for (int i = 0; i < elements.count; i++) {
        Element *element = &elements.items[i];
        const Value *color = value_get(given->items[i].value, "flatColor");
        element->value = given->items[i].value;
        element->has_color = color && color->kind == VALUE_TEXT && color->text[0];
        read_style(arena, element);
        element->width = maths_max(element->width, ELEMENT_SMALLEST_SIDE);
        element->height = maths_max(element->height, ELEMENT_SMALLEST_SIDE);
        element->font_size = maths_max(element->font_size, SMALLEST_FONT);
        element->key = key_of_code(arena, element->key_code);
    }
}

Menu menu_read(Arena *arena, const char *id, const Value *value) {
    Menu menu = {0};
    Problems unheard = {0};
    schema_read(&(SchemaContext){arena, NULL, &unheard, "", .lenient = true}, &MENU_SCHEMA, value,
                "", &menu);
    problems_free(&unheard);
    menu.id = id;
    menu.value = value;
    settle_elements(arena, menu.elements, value);
    return menu;
}

static void finish_elements(Rom *rom, ElementList elements, const Value *owner, MenuScript script) {
    settle_elements(&rom->arena, elements, owner);
    list_each (element, elements) {
        check_sprite(rom, script.file, element->sprite_key);
        script.code = element->script;
        script.element = element->value;
        if (element->action == MENU_SCRIPT)
            menu_script_check(rom, &script);
    }
}

static void check_target(Rom *rom, const MenuBook *book, const char *id, const char *from) {
    if (!id[0] || menu_book_find(book, id))
        return;
    NearMatch near = {id};
    list_each (menu, book->menus)
        near_match_offer(&near, menu->id);
    problems_add(&rom->problems, PROBLEM_WARNING, rom_context(rom, book->file).file,
                 "%s names the menu \"%s\", which does not exist%s", from, id,
                 near_match_hint(&rom->arena, &near));
}

static void read_menus(Rom *rom, MenuBook *book) {
    const Value *value = module_read(rom, "menus");
    if (!value)
        return;
    book->file = module_file(rom, "menus");
    SchemaContext context = rom_context(rom, book->file);
    context.lenient = true;
    schema_read(&context, &MENUS_SCHEMA, value, "", book);
    for (int i = 0; i < book->menus.count; i++) {
        Menu *menu = &book->menus.items[i];
        menu->value = value_get(value, "menus")->items[i].value;
        check_sprite(rom, book->file, menu->background_sprite);
        finish_elements(rom, menu->elements, menu->value,
                        (MenuScript){.file = book->file, menu->id, menu->value});
    }
    list_each (menu, book->menus)
        list_each (element, menu->elements)
            if (element->action == MENU_OPEN)
                check_target(rom, book, element->target_menu, menu->id);
    check_target(rom, book, book->start_id, "startMenu");
    book->start = menu_book_find(book, book->start_id);
    book->escape = menu_book_find(book, book->escape_id);
    if (!book->escape && book->menus.count > 0)
        book->escape = book->menus.items;
}

static void read_layout(Rom *rom, MenuBook *book) {
    const Value *value = module_read(rom, "ui-layout"), *layers = value_get(value, "layers");
    if (!value)
        return;
    MenuScript script = {.file = module_file(rom, "ui-layout"), .menu_id = ""};
    SchemaContext context = rom_context(rom, script.file);
    context.lenient = true;
    Layout layout = {0};
    schema_read(&context, &LAYOUT_SCHEMA, value, "", &layout);
    finish_elements(rom, layout.layers.hud.elements, value_get(layers, "hud"), script);
    finish_elements(rom, layout.layers.mobile.elements, value_get(layers, "mobile"), script);
    if (layout.enabled) {
        book->hud = layout.layers.hud.elements;
        book->touch = layout.layers.mobile.elements;
    }
}

const MenuBook *menu_book_read(Rom *rom) {
    MenuBook *book = ARENA_NEW(&rom->arena, MenuBook, 1);
    read_menus(rom, book);
    read_layout(rom, book);
    return book;
}

const Menu *menu_book_find(const MenuBook *book, const char *id) {
    list_each (menu, book->menus)
        if (text_equal(menu->id, id))
            return menu;
    return NULL;
}
