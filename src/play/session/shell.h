// Everything around the world: which screen is up, the open ROM and game, and where each event
// goes. Events go in, fixed steps pass, and a UI description comes out; it needs no GL and no
// window. The screens read and change this struct freely.
#pragma once

#include "play/company/company.h"
#include "play/flight/deck.h"
#include "play/flight/sortie.h"
#include "play/hud/captions.h"
#include "play/hud/room.h"
#include "play/input/on_foot.h"
#include "play/input/pad.h"
#include "play/input/piloting.h"
#include "play/input/touch.h"
#include "play/map/map.h"
#include "play/menus/menus.h"
#include "play/session/game.h"
#include "play/session/library.h"
#include "play/session/profile.h"
#include "play/settings/governor.h"
#include "play/shipyard/card.h"
#include "play/shipyard/shipyard.h"
#include "play/sound/hearing.h"
#include "play/tape/recorder.h"
#include "ui/ui.h"

typedef enum Screen {
    SCREEN_LAUNCHER,
    SCREEN_SLOTS,
    SCREEN_LOADING,
    SCREEN_WORLD,
    SCREEN_SHIPYARD,
    SCREEN_EDITOR,
} Screen;

// Panels stack on top of a screen. The world stands still while any is open.
typedef enum Panel {
    PANEL_NONE,
    PANEL_NEW_GAME,
    PANEL_DELETE,
    PANEL_PAUSE,
    PANEL_MENU, // one of the ROM's own
    PANEL_SETTINGS,
    PANEL_CONTROLS,
    PANEL_QUICK,
    PANEL_UNSAVED, // leaving, and the save has failed
    PANEL_REWIND,
    PANEL_BOARD, // from here to the pack, the key that opens one also closes it
    PANEL_DEPOT,
    PANEL_TRACKING,
    PANEL_PACK,
    PANEL_ABANDON,
    PANEL_PICKUP,
    PANEL_CHEAT,
} Panel;

typedef enum Exit { EXIT_TO_SLOTS, EXIT_PROGRAM } Exit;

// The editor is on the floor above, and is reached through these. All but `open` need one open.
typedef struct EditorHooks {
    // Goes to its screen. With no ROM, it offers to start one.
    bool (*open)(Shell *shell, const char *rom, Error *error);
    void (*close)(Shell *shell);
    // True if it took the event. It sees them all, so that it can end a play-test.
    bool (*event)(Shell *shell, const Event *event);
    void (*step)(Shell *shell);
    // These are for its own screen only.
    void (*load)(Shell *shell, bool waits);
    void (*describe)(Shell *shell);
    void (*draw)(Shell *shell, Renderer *renderer, double scale);
    void (*draw_pictures)(Shell *shell, Renderer *renderer, bool waits);
} EditorHooks;

typedef struct ShellDesc {
    bool shown;         // worlds get a stage, and wait on the loading screen for shell_load
    bool own_settings;  // read and write the player's; otherwise start from the usual ones
    bool autosaves;     // otherwise a game is saved only when it is left, and no draft is kept
    bool read_only;     // the menus change no saves
    bool single_game;   // leaving the game ends the shell, and keeps the world to be looked at
    Recorder *recorder; // borrowed; may be NULL
    const char *(*key_label)(Key key); // NULL for the labels of a US keyboard
    const EditorHooks *editor;         // may be NULL
} ShellDesc;

typedef struct Notice {
    char *text;
    UiInk ink;
    double until; // on the shell's clock
} Notice;

typedef struct Shell {
    ShellDesc desc;
    bool done;
    double seconds; // counted in steps
    Screen screen;
    Panel *panels; // stb_ds array, the top one last
    Menus menus;
    Notice *notices;
    Error trouble; // why the last thing chosen in a menu failed, or ERROR_NONE

    Rom *rom;
    const Content *content;
    Game *game;
    Game *parked;          // the career that waits while `game` is its test flight, or NULL
    Shipyard *shipyard;    // NULL until it is first opened
    struct Editor *editor; // NULL unless one is open; any game is then its play-test
    CardPictures cards;
    double loaded;         // 0 to 1
    bool wants_start_menu; // once it has loaded
    bool is_arriving;      // what is loading was reached by a link
    Exit exit;             // what PANEL_UNSAVED is holding up

    Settings settings;
    bool settings_changed;
    Governor governor;
    Profile profile;
    bool shows_frame_cost, hides_hud;

    Keyboard keyboard;
    Pad pad;
    Touch touch;
    Rebinding rebinding;
    Captions captions;
    HudRoom room;
    Hearing *hearing; // NULL while it is silent
    OnFoot on_foot;
    Piloting piloting;
    StageList stage_list;
    double seconds_flown; // since the program started, for the hints
    Rewind rewind;        // what PANEL_REWIND is asking about
    Office office;
    OrbitMap *map;
    Ui *ui;
    UiStyle usual_style;
    double width, height, pointer_x, pointer_y; // points

    RomList roms;
    SlotList slots;
    int slot_to_delete;
    Buffer new_seed; // as typed
    SystemOptions new_options;
    int new_is_sandbox;
} Shell;

// It starts at the launcher, 1280 by 720.
Shell *shell_create(ShellDesc desc);
// Does not save the game: see shell_leave.
void shell_destroy(Shell *shell);

void shell_event(Shell *shell, const Event *event);
// For events that stand in for a recorded one, as the gamepad's do.
void shell_route(Shell *shell, const Event *event);
// As if its key had been tapped, for a button that mirrors it.
void shell_press(Shell *shell, Action action);
// One sixtieth of a second. Does nothing on the loading screen.
void shell_step(Shell *shell);
// Builds terrain for the camera, and ends the loading screen when there is enough. Call it once
// for each frame drawn. If it `waits`, it finishes the work first.
void shell_load(Shell *shell, bool waits);
// Brings `shell->ui` up to date.
void shell_describe(Shell *shell);

bool shell_is_playing(const Shell *shell);
// Which actions are live while it is.
InputMode shell_input_mode(const Shell *shell);
bool shell_captures_mouse(const Shell *shell);
// How much the UI is enlarged.
double shell_zoom(const Shell *shell);
Quality shell_quality(const Shell *shell);
// The label of the first key bound to an action, or of its input on the gamepad if that is in use.
const char *shell_key_for(const Shell *shell, Action action);
// What a key does with Ctrl. A shortcut follows the letter on its key, wherever the layout has it.
Action shell_shortcut(const Shell *shell, InputMode mode, Key key);
// Whether the UI took the event.
bool shell_offer_to_ui(Shell *shell, const Event *event);
// Saying again what is still showing only keeps it there longer.
void shell_notify(Shell *shell, UiInk ink, const char *format, ...) PRINTF_LIKE(3, 4);

// Moving between screens.
bool shell_open_rom(Shell *shell, const char *name, Error *error);
// The same for one that is open, which it takes over even if it fails.
bool shell_adopt_rom(Shell *shell, Rom *rom, Error *error);
// With no saves to choose from and nothing to ask, starts the open ROM's game at once.
bool shell_offer_games(Shell *shell, Error *error);
// Both of those.
bool shell_play_rom(Shell *shell, const char *name, Error *error);
// Ends any game without saving it, and goes to the editor if one is open, or else the launcher.
void shell_close_rom(Shell *shell);
// Opens the shipyard by itself, on the ROM that is open. `path` may be NULL. Leaving it goes back
// to the launcher, or ends a shell that is there for one thing.
bool shell_open_shipyard(Shell *shell, const char *path, Error *error);
// Keeps its draft and frees it.
void shell_close_shipyard(Shell *shell);
bool shell_start_game(Shell *shell, const GameDesc *desc, Error *error);
// Asks what a new game should be like, if there is anything to ask, or else starts it.
bool shell_new_game(Shell *shell, Error *error);
// Starts it in a free slot.
bool shell_start_saved_game(Shell *shell, GameDesc desc, Error *error);
// Goes to the world by way of the loading screen, after it has been opened or changed.
void shell_enter_game(Shell *shell);
// The same, after a link to another map: keys that are down stay down.
void shell_arrive(Shell *shell);
// Leaves the round that is being played, and may start it again.
void shell_end_round(Shell *shell, bool replays);
// Opens the ROM's pause menu, or else the usual one.
void shell_pause(Shell *shell);
// Saves and leaves the game, or asks the player if the save fails.
void shell_leave(Shell *shell, Exit exit);
void shell_leave_unsaved(Shell *shell);
Panel shell_top_panel(const Shell *shell);
void shell_open_panel(Shell *shell, Panel panel);
void shell_close_panel(Shell *shell);
// What one press of Esc does.
void shell_escape(Shell *shell);
