// All that is kept, beside a block world, to show it: the game's `view` on a block map. Nothing
// here is saved, and nothing here changes the world.
#pragma once

#include "play/blocks/edit/edit.h"
#include "play/blocks/looks.h"
#include "play/blocks/stains.h"
#include "play/effects/particles.h"
#include "play/session/shell.h"

enum { VIEW_MESSAGES = 4, VIEW_WOUNDS = 6, VIEW_FINDS = 4 };

// How the player's head and hand move. Each is blended between steps.
typedef struct Sway {
    double eye_height;
    double stride;  // radians through a pair of steps
    double pace;    // 0 at rest, 1 at full speed
    double recoil;  // 1 just after a heavy shot
    double jab;     // 1 just after a blow
    double dip;     // blocks, after landing
    double shake;   // 1 beside a blast
    double lowered; // 1 when the hand is out of sight
    double lag[2];  // of the hand behind a turn: right and up, in radians
    double fallen;  // 1 once the player lies dead
} Sway;

// Times are the world's ticks.
typedef struct Message {
    char *words; // NULL if the slot is empty
    int speaker; // an actor's id, or 0
    int until;
} Message;

typedef struct Wound {
    Vec3 from; // the way to whatever dealt it; zero for none
    int at;
    double share; // of full health
} Wound;

// Something that the player has just picked up.
typedef struct Find {
    Stack stack;
    int at;
} Find;

// What the HUD remembers of the last few seconds.
typedef struct BlockNews {
    Message messages[VIEW_MESSAGES]; // in each list the latest is last
    Wound wounds[VIEW_WOUNDS];
    Find finds[VIEW_FINDS];
    int hit_at, killed_at, selected_at, opened_at;
} BlockNews;

// The lists of one picture, as stb_ds arrays.
typedef struct BlockProps {
    SceneSprite *sprites;
    SceneGlow *glows;
    SceneLight *lights;
} BlockProps;

typedef struct BlockView {
    BlockWorld *world;
    const BlockLooks *looks;
    BlockScenery *scenery; // NULL if nothing is drawn
    BlockStyle style;
    bool waits;           // for every picture, as a screenshot does
    double loading_since; // on the host's clock
    bool swaps_cubes;     // shows cubes if the rules ask for smooth, and the reverse

    Sway before, latest;
    double yaw, pitch; // the player's, a step ago
    int in_hand;       // the thing that is shown there, which follows the selected one
    Stains stains;
    Particles particles;
    BlockNews news;
    Editing editing;

    // As last drawn.
    Sway sway;
    Pose camera;
    Color hand_light;
    BlockProps props;
} BlockView;

static inline BlockView *block_view_of(const Shell *shell) {
    return shell->game->view;
}

// presenter.c
// How far the mouse has turned the view since the last step: right, and up.
void view_pending_turn(const Shell *shell, double turn[2]);

// camera.c
void view_start_camera(BlockView *view);
void view_move_camera(BlockView *view, const Happening *happenings);
// Sets `sway` and `camera`. If it is `steady` the head neither bobs nor shakes.
void view_place_camera(BlockView *view, double blend, const double turn[2], bool steady);

// picture.c
double view_load(Shell *shell, bool waits);
// Of the sky and the lamps, but not of flashes.
Color view_light_at(const BlockView *view, Vec3 place);
void view_draw(Shell *shell, Renderer *renderer, double blend, double scale);

// cast.c
// Adds the actors, pickups and shots to `props`.
void view_add_cast(BlockView *view, double blend);
StockArt view_awareness(const BlockWorld *world, const Actor *actor);

// news.c
void news_observe(BlockNews *news, const BlockWorld *world, const Happening *happenings);
void news_free(BlockNews *news);

// hud.c, hand.c and status.c
void view_describe_hud(Shell *shell);
void view_describe_hand(const Shell *shell);
void view_describe_status(const Shell *shell);

// exchange.c. Each tells the player how it went.
void view_export_map(Shell *shell);
// From `path` or, if that is NULL, from where the map is exported to. It replaces the view.
void view_import_map(Shell *shell, const char *path);

// debris.c
void view_show_happening(BlockView *view, const Happening *told);
