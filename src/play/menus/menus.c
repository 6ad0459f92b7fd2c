#include "play/menus/menus.h"

#include "host/json.h"
#include "play/session/shell.h"
#include "rom/module.h"
#include "script/menu_script.h"

void menus_free(Menus *menus) {
    for (int i = 0; i < shlen(menus->variables); i++)
        buffer_free(&menus->variables[i].value);
    shfree(menus->variables);
    arrfree(menus->open);
}

const Value *menus_get(Menus *menus, Arena *arena, const char *name) {
    ptrdiff_t at = menus->variables ? shgeti(menus->variables, name) : -1;
    return at < 0 ? NULL
                  : json_parse(arena, buffer_span(&menus->variables[at].value), "", &(Error){0});
}

bool menus_set(Menus *menus, const char *name, const Value *value) {
    if (!menus->variables)
        sh_new_strdup(menus->variables);
    Buffer json = {0};
    value_write(&json, value, VALUE_COMPACT);
    ptrdiff_t at = shgeti(menus->variables, name);
    if (json.size + strlen(name) > MENUS_LONGEST_VARIABLE ||
        (at < 0 && shlen(menus->variables) == MENUS_MOST_VARIABLES)) {
        buffer_free(&json);
        return false;
    }
    if (at >= 0)
        buffer_free(&menus->variables[at].value);
    shput(menus->variables, name, json);
    return true;
}

void menus_open(Shell *shell, const Menu *menu) {
    if (array_count(shell->menus.open) == MENUS_DEEPEST)
        return;
    arrput(shell->menus.open, menu);
    shell_open_panel(shell, PANEL_MENU);
}

// What a script's `api` acts on.
typedef struct Call {
    Shell *shell;
    Arena arena;
    Action wanted; // done once the script has ended, since it may replace the realm
} Call;

static void back_menu(void *context) {
    Shell *shell = ((Call *)context)->shell;
    if (shell_top_panel(shell))
        shell_close_panel(shell);
}

static void close_menu(void *context) {
    while (shell_top_panel(((Call *)context)->shell))
        back_menu(context);
}

// estatal has stock menus of its own, which a ROM may name. Ours stands in for them all.
static void open_menu(void *context, const char *id) {
    Shell *shell = ((Call *)context)->shell;
    const Menu *menu = menu_book_find(shell->content->menus, id);
    if (menu)
        menus_open(shell, menu);
    else if (shell_top_panel(shell) != PANEL_PAUSE)
        shell_open_panel(shell, PANEL_PAUSE);
}

static const Value *get_var(void *context, const char *name) {
    Call *call = context;
    arena_reset(&call->arena);
    return menus_get(&call->shell->menus, &call->arena, name);
}

static void set_var(void *context, const char *name, const Value *value) {
    Shell *shell = ((Call *)context)->shell;
    if (!menus_set(&shell->menus, name, value))
        shell_notify(shell, INK_DANGER, "A menu may keep %d variables, of up to %d bytes each.",
                     MENUS_MOST_VARIABLES, MENUS_LONGEST_VARIABLE);
}

static void export_map(void *context) {
    ((Call *)context)->wanted = ACTION_BLOCK_EXPORT;
}

static void import_map(void *context) {
    ((Call *)context)->wanted = ACTION_BLOCK_IMPORT;
}

static void run_script(Call *call, const Menu *menu, const Element *element) {
    Shell *shell = call->shell;
    MenuScript script = {element->script,
                         menu ? shell->content->menus->file : module_file(shell->rom, "ui-layout"),
                         menu ? menu->id : "", menu ? menu->value : NULL, element->value};
    MenuApi api = {call,    close_menu, back_menu,  open_menu,
                   get_var, set_var,    export_map, import_map};
    Error error;
    if (!menu_script_run(shell->rom, shell->game->journey, &script, &api, &error))
        shell_notify(shell, INK_DANGER, "%s", error_text(&call->arena, &error));
    shell->game->saved_tick = -1;
    if (call->wanted != ACTION_COUNT && shell->game->presenter->act)
        shell->game->presenter->act(shell, call->wanted);
}

static void press_key(Shell *shell, Key key) {
    if (shell_is_playing(shell)) {
        Action action = bindings_find(&shell->keyboard.bindings, shell_input_mode(shell), key);
        if (action != ACTION_COUNT)
            shell_press(shell, action);
    }
}

void menus_press(Shell *shell, const Menu *menu, const Element *element) {
    Call call = {shell, .wanted = ACTION_COUNT};
    switch (element->action) {
    case MENU_NONE:
        press_key(shell, element->key);
        break;
    case MENU_CLOSE:
        close_menu(&call);
        break;
    case MENU_BACK:
        back_menu(&call);
        break;
    case MENU_OPEN:
        open_menu(&call, element->target_menu);
        break;
    case MENU_SCRIPT:
        run_script(&call, menu, element);
        break;
    case MENU_SETTINGS:
    case MENU_CONTROLS:
        shell_open_panel(shell, element->action == MENU_SETTINGS ? PANEL_SETTINGS : PANEL_CONTROLS);
        break;
    case MENU_SAVE:
        sortie_quicksave(shell);
        break;
    case MENU_LOAD:
    case MENU_RESTART:
        sortie_rewind(shell,
                      element->action == MENU_LOAD ? REWIND_TO_QUICKSAVE : REWIND_TO_ARRIVAL);
        break;
    case MENU_LEAVE:
    case MENU_QUIT:
        shell_leave(shell, element->action == MENU_LEAVE ? EXIT_TO_SLOTS : EXIT_PROGRAM);
        break;
    }
    arena_free(&call.arena);
}
