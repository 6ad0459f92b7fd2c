// The editor: a screen of the shell that shows one section of a project at a time. A section is a
// table of functions and a state of its own; sections.c lists them.
#pragma once

#include "editor/frame/icons.h"
#include "editor/project/project.h"
#include "play/session/shell.h"
#include "ui/form.h"
#include "ui/list.h"

extern const EditorHooks EDITOR_HOOKS;

typedef struct Editor {
    Shell *shell;
    Ui *ui;
    Project *project; // NULL only on the start page, where there are no sections
    Arena *arena;     // the project's
    bool ctrl, shift; // are held
    struct EditorFrame *frame;
} Editor;

// Somewhere in a project, as a problem or a search gives it.
typedef struct FileSpot {
    const char *file;
    int line;         // from 1; 0 if unknown
    const char *path; // in the file's value, such as "STONE.textures.all"; may be ""
} FileSpot;

// What a play-test starts.
typedef struct PlayTest PlayTest;
struct PlayTest {
    GameDesc game;       // it is never saved, and its options are filled in from its map
    PackageChange extra; // a file for this test alone, such as a ship; its name may be NULL
    // All of these may be NULL. `start` stands in for adopting the ROM and play_test_start_game;
    // it takes the ROM over even if it fails.
    const char *subject; // what is on trial, for the two functions
    bool (*start)(Editor *editor, Rom *rom, PlayTest *test, Error *error);
    // Before each event and after each step, for as long as it lasts. It may change the project.
    void (*follow)(Editor *editor, PlayTest *test);
    uint64_t seen; // theirs to use
};

// All but `describe` may be NULL, and all but `reveal` and `free` are called only while it shows.
// The state starts all-zero, and lasts until another project is opened.
typedef struct Section {
    const char *title, *tip;
    const UiStroke *icon;
    size_t state_size;
    InputMode mode; // one of MODE_EDITOR's; MODE_EDITOR_LIST if 0

    // Fills a row that has all the room between the bars: see editor_side and editor_page. Over a
    // viewport, leave a box with no fill, and ask ui_place where it is. A row centres
    // its children, so give that box `.grow = 1, .width = 1, .height = ui_height(ui)`.
    void (*describe)(Editor *editor, void *state);
    // Each event that is not for a dialog, with the action that it pressed or ACTION_COUNT.
    // `for_ui` says that a control or a solid box has taken it.
    void (*event)(Editor *editor, void *state, const Event *event, Action action, bool for_ui);
    void (*step)(Editor *editor, void *state);
    // Once a frame, with no GL. It finishes its work if it `waits`.
    void (*load)(Editor *editor, void *state, bool waits);
    // Draws under the UI, which then leaves the section's room clear. `scale` is pixels to a point
    // of the shell's; the UI's points are shell_zoom times those.
    void (*draw)(Editor *editor, void *state, Renderer *renderer, double scale);
    // Between ui_draw and drawing its overlay: see ui_pictures.
    void (*draw_pictures)(Editor *editor, void *state, Renderer *renderer, bool waits);

    // These say whether the section had a use for it.
    bool (*reveal)(Editor *editor, void *state, FileSpot spot);
    bool (*drop)(Editor *editor, void *state, const char *path);
    bool (*escape)(Editor *editor, void *state);

    // Changes what the play key starts, such as its map. Text must last for this frame.
    void (*aim_test)(Editor *editor, void *state, PlayTest *test);
    void (*free)(void *state);
} Section;

// Shows a section, and gives its state.
void *editor_show(Editor *editor, const Section *section);
void *editor_state(Editor *editor, const Section *section);
// Shows the first section that knows the spot.
void editor_reveal(Editor *editor, FileSpot spot);
// Starts once this event is over. It copies the test, which may be NULL for the usual one.
void editor_play(Editor *editor, const PlayTest *test);
// Starts a test's game, on the ROM that the shell has adopted.
bool play_test_start_game(Editor *editor, const PlayTest *test, Error *error);

// The names that forms may refer to, as the files are now. They last for this description.
const Catalogue *editor_catalogues(Editor *editor);

// Adds to the status log. A warning or a danger is shown as a notice too.
void editor_say(Editor *editor, UiInk ink, const char *format, ...) PRINTF_LIKE(3, 4);
void editor_complain(Editor *editor, const Error *error);
// "Undo (Ctrl+Z)", for tips.
const char *editor_tip(Editor *editor, const char *text, Action action);

typedef enum AskKind {
    ASK_NAME,       // a line of text
    ASK_YES,        // the answer is ""
    ASK_FILE,       // the path of one that exists
    ASK_NEW_FILE,   // a path to write to; replacing a file has been agreed to
    ASK_ROM,        // a zip or a folder
    ASK_NEW_FOLDER, // one that may not exist yet
} AskKind;

typedef struct Ask {
    AskKind kind;
    const char *tag; // what its answer is collected by
    const char *title;
    const char *detail, *start,
        *yes;               // under the title, in the field and on the button; may be NULL
    const char *extensions; // ".png .jpg"; may be NULL
} Ask;

// Opens a dialog, and copies its text. In a tape its field is "Name" and its button "OK".
void editor_ask(Editor *editor, Ask ask);
// Call it while describing. It gives the answer once, and otherwise NULL.
const char *editor_answer(Editor *editor, const char *tag);
// Asks the question that was just answered again, and says why.
void editor_refuse(Editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);

// The parts of a section's layout. Each opens a solid column.
enum { SIDE_WIDTH = 264 };
extern const Color BAR_TINT, PANEL_TINT; // of a bar, and of a side
void editor_open_side(Editor *editor, const char *key, double width);
// It takes the rest of the room.
void editor_open_page(Editor *editor, const char *key);
#define editor_side(editor, key, width) \
    UI_WITHIN ((editor)->ui, editor_open_side(editor, key, width))
#define editor_page(editor, key) UI_WITHIN ((editor)->ui, editor_open_page(editor, key))
// For a section that is a canvas and a sidebar.
double editor_sidebar_width(const Editor *editor);
// A page with nothing to show but some words in its middle. Buttons may follow. `title` may be
// NULL.
void editor_open_message(Editor *editor, const UiStroke *icon, const char *title, const char *text);
#define editor_message(editor, icon, title, text) \
    UI_WITHIN ((editor)->ui, editor_open_message(editor, icon, title, text))
// A small heading, and a muted paragraph.
void editor_heading(Editor *editor, const char *text);
void editor_note(Editor *editor, const char *text);
// A button that is only an icon. `action` may be ACTION_COUNT.
bool editor_tool(Editor *editor, const char *label, const UiStroke *icon, Action action,
                 bool enabled);
// A large button that shares a row with others. `look` gives its height, spacing and colours.
bool editor_card(Editor *editor, const char *title, const char *text, const UiStroke *icon,
                 UiBox look);
// The name of what is open, at the start of a bar. True if it is pressed, to choose another.
bool editor_chooser(Editor *editor, const char *label, const char *name);
// If the file cannot be read, fills a page that says so and leads to its text, and returns true.
bool editor_describe_fault(Editor *editor, const char *file);
