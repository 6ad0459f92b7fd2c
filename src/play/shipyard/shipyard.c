// The shipyard's life: opening, leaving, and what is derived from the draft.
#include "play/shipyard/yard.h"

#include "ship/rating.h"
#include "space/generator.h"

// The draft is written once the player has paused for this long.
enum { KEEP_AFTER_STEPS = 20 };
enum { TOOLS_HEIGHT = 92, CALLOUT_ROOM = 60 };

static void suit_to_home(Shipyard *yard) {
    const WorldContent *content = &yard->shell->content->world;
    arena_reset(&yard->system_arena);
    System sample = {0};
    const MapEntry *entry = world_content_system(content, NULL, &(Error){0});
    const SystemMap *map = entry ? entry->checked : NULL;
    if (!yard->desc.system && map)
        sample = system_generate(&yard->system_arena, &content->system, map, &map->options, 1);
    const System *system = yard->desc.system ? yard->desc.system : &sample;
    if (yard->shell->game)
        yard->rules = world_ships(yard->shell->game->world).rules;
    else if (system->bodies.count > BODY_HOME)
        yard->rules = ship_catalogue_at_home(yard->catalogue, system,
                                             system->bodies.items[BODY_HOME].land.radius)
                          .rules;
    yard->derived_version = yard->draft.version - 1;
    yard->destination_count = destinations_list(system, yard->destinations);
    if (yard->shell->game) // as it will lift off
        yard->destinations[0].gravity = body_gravity(
            &system->bodies.items[BODY_HOME], vec3_length(yard->shell->game->world->pad.position));
    yard->destination = int_clamp(yard->destination, 0, int_max(yard->destination_count - 1, 0));
    yard_rate_for_contract(yard);
}

static Shipyard *create(Shell *shell, const ShipyardDesc *desc, Error *error) {
    Shipyard *yard = MEMORY_NEW(Shipyard, 1);
    *yard = (Shipyard){.shell = shell,
                       .catalogue = &shell->content->world.ships,
                       .rules = shell->content->world.ships.rules,
                       .desc = *desc,
                       .view = shipview_create(),
                       .ghost.view = shipview_create(),
                       .mirrored = true,
                       .dragged_stage = SHIP_NONE,
                       .camera = {.yaw = 32 * DEGREE, .pitch = 14 * DEGREE}};
    if (yard_begin(yard, error))
        return yard;
    shipyard_destroy(yard);
    return NULL;
}

bool shipyard_open(Shell *shell, const ShipyardDesc *desc, Error *error) {
    if (shell->content->world.ships.parts.count == 0)
        return error_set(error, ERROR_CONTENT, shell->rom->path, 0,
                         "has no parts to build a ship from");
    if (!shell->shipyard || desc->path || shell->shipyard->desc.path ||
        desc->for_company != shell->shipyard->desc.for_company) {
        shipyard_keep(shell->shipyard);
        Shipyard *fresh = create(shell, desc, error);
        if (!fresh)
            return false;
        shipyard_destroy(shell->shipyard);
        shell->shipyard = fresh;
    }
    Shipyard *yard = shell->shipyard;
    yard->desc = *desc;
    yard->ctrl = false;
    if (shell->screen != SCREEN_SHIPYARD)
        yard->former_screen = shell->screen;
    suit_to_home(yard);
    while (shell_top_panel(shell))
        shell_close_panel(shell);
    keyboard_release_all(&shell->keyboard);
    shell->screen = SCREEN_SHIPYARD;
    yard_fit(yard);
    return true;
}

void shipyard_destroy(Shipyard *yard) {
    if (!yard)
        return;
    shipview_destroy(yard->view);
    shipview_destroy(yard->ghost.view);
    proposal_free(&yard->ghost.proposal);
    arena_free(&yard->ghost.arena);
    arena_free(&yard->derived);
    arena_free(&yard->system_arena);
    draft_free(&yard->draft);
    hand_free(&yard->hand);
    store_list_free(&yard->stored);
    buffer_free(&yard->file);
    buffer_free(&yard->draft_file);
    buffer_free(&yard->search);
    buffer_free(&yard->typed_name);
    arrfree(yard->selection);
    arrfree(yard->clipboard);
    arrfree(yard->spotlit);
    arrfree(yard->shows);
    arrfree(yard->meshes);
    arrfree(yard->glows);
    arrfree(yard->marks);
    memory_free(yard);
}

Blueprint shipyard_blueprint(const Shipyard *yard) {
    return draft_blueprint(&yard->draft);
}

void yard_derive(Shipyard *yard) {
    if (yard->derived_version == yard->draft.version)
        return;
    yard->derived_version = yard->draft.version;
    Blueprint blueprint = draft_blueprint(&yard->draft);
    const Placement *parts = blueprint.parts.items;
    arena_reset(&yard->derived);
    array_clear(yard->spotlit);
    yard->assembly = ship_assemble(&yard->derived, &yard->rules, &blueprint, NULL);
    yard->stats = ship_stats(&yard->derived, yard->assembly);
    yard->extent = placements_extent(parts, blueprint.parts.count);
    yard->unsaved = placements_hash(parts, blueprint.parts.count) != yard->clean_hash;
    shipview_set(yard->view, yard->assembly);
}

bool yard_is_folded(const Shipyard *yard) {
    const Shell *shell = yard->shell;
    return shell->settings.text_scale > 1 && shell->width / shell_zoom(shell) < SHIPYARD_NARROWEST;
}

bool yard_is_cramped(const Shipyard *yard) {
    enum { ROOM_FOR_ALL = 800 };
    return yard_is_folded(yard) && yard->shell->width / shell_zoom(yard->shell) < ROOM_FOR_ALL;
}

double yard_panel_top(const Shipyard *yard) {
    return YARD_BAR_HEIGHT + (yard_is_folded(yard) ? YARD_SWITCH_HEIGHT : 0);
}

double yard_panel_width(const Shipyard *yard) {
    if (yard_is_folded(yard))
        return YARD_FOLDED_PANEL;
    return floor(
        maths_min(YARD_PANEL_WIDEST, yard->shell->width / shell_zoom(yard->shell) * 0.235));
}

void yard_fit(Shipyard *yard) {
    const Shell *shell = yard->shell;
    double zoom = shell_zoom(shell), panel = yard_panel_width(yard);
    bool folded = yard_is_folded(yard);
    double second_row = yard_is_cramped(yard) ? YARD_SWITCH_HEIGHT * zoom : 0;
    yard->camera.width = shell->width;
    yard->camera.height = shell->height;
    camera_fit(&yard->camera, placements_extent(yard->draft.parts, array_count(yard->draft.parts)),
               shell->width - ((folded ? 1 : 2) * panel + 2 * CALLOUT_ROOM) * zoom,
               shell->height - 2 * TOOLS_HEIGHT * zoom - second_row / 2);
    if (folded && !yard->camera.orbits)
        camera_pan(&yard->camera, panel * zoom / 2, second_row / 2);
}

void shipyard_step(Shipyard *yard) {
    yard_steer(yard);
    bool waiting = yard->kept_version != yard->draft.version && !yard->gesture;
    yard->quiet_steps = waiting ? yard->quiet_steps + 1 : 0;
    if (yard->quiet_steps >= KEEP_AFTER_STEPS)
        shipyard_keep(yard);
}

void shipyard_escape(Shipyard *yard) {
    if (yard->dialog) {
        yard_open_dialog(yard, yard->dialog == DIALOG_OVERWRITE ? DIALOG_SAVE
                               : yard->dialog == DIALOG_DELETE  ? DIALOG_OPEN
                                                                : DIALOG_NONE);
    } else if (yard_holds(yard) || yard->tool != YARD_SELECT || yard->gesture) {
        yard_use_tool(yard, YARD_SELECT);
    } else if (array_count(yard->selection) > 0) {
        array_clear(yard->selection);
    } else {
        yard->leaving = true;
    }
}

void shipyard_settle(Shipyard *yard) {
    Shell *shell = yard->shell;
    const ShipyardLaunch *launch = yard->launching;
    if (!yard->leaving && !launch)
        return;
    yard->leaving = false;
    yard->launching = NULL;
    yard_use_tool(yard, YARD_SELECT);
    shipyard_keep(yard);
    keyboard_release_all(&shell->keyboard);
    shell->screen = yard->former_screen;
    if (!launch) {
        if (yard->desc.leave)
            yard->desc.leave(shell);
        return;
    }
    yard_derive(yard);
    Blueprint blueprint = draft_blueprint(&yard->draft);
    Error error;
    if (!launch->run(shell, &blueprint, &yard->stats, &error)) {
        shell->screen = SCREEN_SHIPYARD;
        shell_notify(shell, INK_WARNING, "%s", error.message);
    }
}
