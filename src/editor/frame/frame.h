// The frame around the sections. Only src/editor/frame includes this.
#pragma once

#include "editor/frame/editor.h"

typedef struct SectionRow {
    const char *group; // starts a group in the list; may be NULL
    const Section *section;
} SectionRow;

// It ends with an all-zero row.
extern const SectionRow SECTIONS[];
// Between them, these two reveal whatever no other section does.
extern const Section CONFIG_SECTION, SCRIPTS_SECTION;

typedef struct LogLine {
    char *text;
    UiInk ink;
    uint64_t serial; // of the project, when it was said
} LogLine;

typedef struct PickerEntry {
    const char *name;
    bool is_folder;
} PickerEntry;

typedef struct Picker {
    Buffer folder;        // it is remembered from one question to the next
    PickerEntry *entries; // stb_ds array
    Arena names;
    UiList list;
    Buffer replacing; // the path that the maker has been warned about
} Picker;

typedef struct Dialog {
    enum { DIALOG_NONE, DIALOG_ASKING, DIALOG_ANSWERED } stage;
    Ask ask;
    Arena text;
    Buffer typed, answer, refusal;
} Dialog;

typedef struct Found {
    const char *label, *detail;
    const Section *section; // or else
    FileSpot spot;
} Found;

typedef struct Finder {
    bool open;
    Found *found; // stb_ds array
    Arena text;
    UiList list;
} Finder;

// What must wait until no section is at work.
typedef enum Errand {
    ERRAND_NONE,
    ERRAND_PLAY,
    ERRAND_OPEN, // these last ones close the project, so they ask about unsaved work
    ERRAND_START_PAGE,
    ERRAND_LEAVE,
    ERRAND_QUIT,
} Errand;

typedef enum Drawer { DRAWER_SHUT, DRAWER_PROBLEMS, DRAWER_LOG } Drawer;

typedef struct EditorFrame {
    int section;
    void **states; // stb_ds array, by row
    LogLine *log;  // stb_ds array
    Drawer drawer;
    UiList problem_list;
    Dialog dialog;
    Picker picker;
    Finder finder;

    Errand errand, held_errand; // the second waits for the maker to save or discard
    Buffer errand_path;
    bool discards; // the unsaved work, when the errand closes the project
    PlayTest test;
    Arena test_text;
    int faults_logged; // of the play-test's scripts
    int template_index;
    Buffer recent; // the paths of the ROMs that were last open, one to a line

    Catalogue *catalogues; // stb_ds array
    bool has_catalogues;
    Arena catalogue_text;
} EditorFrame;

const Section *frame_section(const Editor *editor);
// Calls one of the functions of the section that is showing, if it has that one.
#define SECTION_CALL(editor, function, ...)                                      \
    ((editor)->project && frame_section(editor)->function                        \
         ? (void)frame_section(editor)->function(                                \
               editor, editor_state(editor, frame_section(editor)), __VA_ARGS__) \
         : (void)0)
void frame_describe(Editor *editor);
// Reads that list, and puts the open ROM at its top.
void recent_note(Editor *editor);
void start_page_describe(Editor *editor);
void drawer_describe(Editor *editor);
void status_bar_describe(Editor *editor);

// `path` may be NULL.
void frame_run_errand(Editor *editor, Errand errand, const char *path);
// Gives the errand, since closing the editor is for its caller to do.
Errand frame_finish_errands(Editor *editor);
bool frame_open_project(Editor *editor, const char *rom, Error *error);
void frame_close_project(Editor *editor);
// Acts on the answers to the frame's own questions, and asks about unsaved work and conflicts.
void errands_describe(Editor *editor);

// Call with every event, first.
void route_modifiers(Editor *editor, const Event *event);
void route_drop(Editor *editor, const char *path);
void route_event(Editor *editor, const Event *event);

void play_test_begin(Editor *editor);
// Anything but the play key and the window's closing is the game's.
bool play_test_ends_with(Editor *editor, const Event *event);
void play_test_step(Editor *editor);

// With no notice.
void log_add_error(Editor *editor, const Error *error);
void log_free(EditorFrame *frame);

void dialog_describe(Editor *editor);
// False if none was open.
bool dialog_cancel(Editor *editor);
void dialog_give(Dialog *dialog, const char *answer);
void dialog_free(Dialog *dialog);
void picker_open(Picker *picker, const Ask *ask);
void picker_describe(Editor *editor);
// Takes what has been typed as the answer, or as a folder to go to.
void picker_accept(Editor *editor);
void picker_free(Picker *picker);

void finder_open(Editor *editor);
void finder_describe(Editor *editor);
void finder_free(Finder *finder);
