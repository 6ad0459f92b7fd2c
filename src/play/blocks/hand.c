// The player's hand, and what is in it.
#include "play/blocks/view.h"

enum { FIRING_TICKS = 5 };

// In heights of the window. The picture stands in this box, which sinks a little below the window's
// edge so that no motion shows its own.
static const double BOX_WIDTH = 0.9, BOX_HEIGHT = 0.54, BOX_RIGHT = 0.25, BOX_SINK = 0.035;
static const double HELD_SIZE = 0.2;

static RomImage *hand_of(const BlockView *view, const Thing *thing) {
    const Actor *player = view->world->player;
    bool firing = player->attacked_at && view->world->ticks - player->attacked_at < FIRING_TICKS;
    RomImage *fired = firing ? looks_texture(view->looks, thing->hand_fire_texture) : NULL;
    // Until it has been decoded once, showing it would leave the hand out for a frame.
    return fired && (view->waits || fired->width > 0)
               ? fired
               : looks_texture(view->looks, thing->hand_texture);
}

void view_describe_hand(const Shell *shell) {
    const BlockView *view = block_view_of(shell);
    const Thing *thing =
        view->in_hand == NONE ? NULL : &view->world->content->things.items[view->in_hand];
    Ui *ui = shell->ui;
    Sway sway = view->scenery ? view->sway : view->latest;
    double unit = maths_min(ui_height(ui), ui_width(ui) * 0.8),
           moves = shell->settings.camera_shake;
    double x =
        BOX_RIGHT - 0.14 * sway.jab +
        moves * (0.022 * sway.pace * sin(sway.stride) - 0.45 * sway.lag[0] + 0.012 * sway.recoil);
    double y = BOX_SINK * (1 - sway.jab) + BOX_HEIGHT * sway.lowered * sway.lowered +
               moves * (0.02 * sway.pace * fabs(cos(sway.stride)) + 0.25 * sway.lag[1] +
                        0.05 * sway.recoil + 0.2 * sway.dip);
    RomImage *own = thing ? hand_of(view, thing) : NULL;
    RomImage *fired = thing ? looks_texture(view->looks, thing->hand_fire_texture) : NULL;
    if (view->scenery)
        looks_prepare(fired);
    bool flares = own && own == fired;
    ui_box (ui, .key = "hand", .anchor = ANCHOR_BOTTOM, .x = x * unit, .y = y * unit,
            .width = BOX_WIDTH * unit, .height = BOX_HEIGHT * unit, .loose = true,
            .angle = moves * 0.04 * sway.recoil) {
        if (thing && !own && view->looks->content->empty_hand_file == NONE)
            ui_shape(ui, .anchor = ANCHOR_BOTTOM, .x = -0.035 * unit, .y = -0.235 * unit,
                     .width = HELD_SIZE * unit, .height = HELD_SIZE * unit,
                     .image = looks_thing(view->looks, view->in_hand, NONE), .fit = FIT_STAND,
                     .image_tint = &view->hand_light, .angle = -0.15);
        ui_shape(ui, .anchor = ANCHOR_FILL, .image = own ? own : view->looks->art[ART_HAND],
                 .fit = FIT_STAND, .image_tint = flares ? NULL : &view->hand_light);
    }
}
