// One game in progress: its journey, the slot that it is saved in, and the view that shows it.
#pragma once

#include "play/session/presenter.h"
#include "world/save.h"
#include "world/world.h"

typedef struct GameDesc {
    int slot;       // 0 for a game that is not saved
    bool read_only; // leave the slot as it is, and do not hold it
    // Go on from the slot's save. Otherwise the slot must be empty, and the rest describes the
    // new world.
    bool continues;
    const char *map; // NULL for the ROM's first
    int seed;
    SystemOptions options;
    bool career;      // if the ROM has one; otherwise it is a sandbox
    bool start_menu;  // opens the ROM's, if it has one
    const char *ship; // to start aboard: a ready-made one's name, or a file; may be NULL
} GameDesc;

typedef struct Game {
    Journey *journey;
    const Presenter *presenter; // of the map that the player is on
    void *view;                 // the presenter's own
    bool shown;
    // On a star system, the realm and the view again, by their own types. Otherwise NULL.
    World *world;
    Stage *stage; // NULL if nothing is drawn

    Saver *saver; // NULL if it is not saved
    const Content *content;
    int slot;
    bool is_test;       // a free flight from the shipyard, which it goes back to
    const char *notice; // for the player, from loading; may be NULL

    // Snapshots, or empty. The quicksave is here only in a game that is not saved.
    Buffer before_launch, after_launch, quicksave;
    bool quicksave_shares_launch; // it was made since that launch

    double saved_tick; // of the last save that was begun; negative if that was of another world
    bool saving;
    Error save_error; // ERROR_NONE unless the last save failed
} Game;

// The options that a star system starts with; `map` may be NULL. Other maps have none.
bool game_usual_options(const Content *content, const char *map, SystemOptions *options,
                        Error *error);
// A different one each time.
int game_random_seed(void);
// The lowest slot with no save in it, or 0 if there is none.
int game_free_slot(const Rom *rom);

// The content must outlive the game.
Game *game_open(const Content *content, const GameDesc *desc, bool shown, Error *error);
// A test flight's copy of a game: it is not saved, and a launch in it is free.
Game *game_copy_for_test(const Game *game, Error *error);
// Does not save.
void game_close(Game *game);
// Shows the realm that the journey is on now, after that has changed.
void game_follow_journey(Game *game);
// After a test has set its scene: the view cuts to it, and reverting to the launch returns to it.
void game_rearranged(Game *game);

// Each of these that succeeds may replace the journey and the view, and leaves something to save.
// One that fails changes nothing.
bool game_launch(Game *game, const Blueprint *blueprint, Error *error);
// To just after the last launch, or just before it.
bool game_revert(Game *game, bool before, Error *error);
bool game_quickload(Game *game, Error *error);
// To the moment of coming to this map.
bool game_restart(Game *game, Error *error);

bool game_quicksave(Game *game, Error *error);
bool game_has_quicksave(const Game *game);

// Starts saving in the background, unless there is nothing new to save.
void game_begin_save(Game *game);
// Collects a background save that has ended. True if one just has: see `save_error`.
bool game_collect_save(Game *game);
// Saves and waits. False leaves the cause in `save_error`.
bool game_save(Game *game);
