// The Maps section's state: which map is on the easel, how it is seen, and the tool in hand. Only
// src/editor/maps includes this.
#pragma once

#include "editor/inventory/inventory.h"
#include "editor/maps/maps.h"
#include "editor/maps/marks.h"
#include "editor/maps/sheet.h"
#include "render/block_scene.h"
#include "world/realm.h"

typedef enum MapTool {
    TOOL_SELECT,
    TOOL_BLOCKS,
    TOOL_CREATURES,
    TOOL_ITEMS,
    TOOL_ERASE,
    TOOL_PICK,
    TOOL_SPAWN,
    TOOL_ENTRY,
    TOOL_TRIGGER,
    TOOL_ROUTE, // of the selected creature; it has no button among the others
} MapTool;

typedef enum Nib { NIB_BRUSH, NIB_RECTANGLE, NIB_OUTLINE, NIB_FILL, NIB_COUNT } Nib;
typedef enum Tab { TAB_PALETTE, TAB_SELECTED, TAB_MAP, TAB_ALL_MAPS, TAB_COUNT } Tab;
typedef enum Drag { DRAG_NONE, DRAG_TOOL, DRAG_MARK, DRAG_PAN, DRAG_ORBIT } Drag;

typedef struct PlanTile {
    int x, z, length; // it runs along x
    int type, depth;  // below the layer
} PlanTile;

// The map from above. Its x runs to the right and its z downward.
typedef struct Plan {
    UiPlace place;
    Vec2 centre; // in blocks
    double zoom; // points to a block; 0 until it has been aimed at the map
    bool hides_grid;
    OverlayQuad *quads; // stb_ds arrays
    OverlayImage *images;
    PlanTile *tiles;
} Plan;

// The map in 3D, around the middle of the plan.
typedef struct Diorama {
    UiPlace place;
    double yaw, pitch, nearness; // all from the usual
    bool is_whole;               // otherwise what is above the layer is cut away
    BlockGrid grid;
    int top; // the highest layer in that
    const Sheet *sheet;
    BlockScenery *scenery;
    BlockStyle style;
    SceneSprite *sprites; // stb_ds array
} Diorama;

typedef struct Copied {
    int x, z;
    const char *key; // of its block type
} Copied;

typedef struct Easel {
    Editor *editor;
    const char *file; // NULL if the ROM has no map

    // easel_refresh keeps these up to date. With no sheet, the rest mean nothing.
    Sheet *sheet;
    const BlockContent *content;
    BlockLook *looks; // stb_ds array, by block type
    Mark *marks;      // stb_ds array
    const Value *marked;
    Arena mark_records;
    uint64_t preview_serial, project_serial;

    bool has_layer; // of this map
    int layer;
    MapTool tool;
    Nib nib;
    const char *chosen[TOOL_ERASE]; // for each tool with a palette, a key or an id
    MarkId selected;
    Copied *copied; // stb_ds array
    bool has_copied;
    Arena copied_keys;

    Vec2 pointer;
    bool is_pointing; // at the plan
    Drag drag;
    Key drag_key;
    Nib drag_nib;
    Vec2 pressed_at;
    Int3 first_cell, last_cell;

    Tab tab;
    bool is_swapped; // the diorama has the large view
    Plan plan;
    Diorama diorama;
    UiList palettes[TOOL_ERASE], map_list;
    Form form;
    InventoryPane inventory;
} Easel;

// easel.c
// False if there is no block map to paint.
bool easel_refresh(Easel *easel);
void easel_open(Easel *easel, const char *file);
// NULL if there is none.
const Mark *easel_selected(const Easel *easel);
// Shows its form, and brings it into sight if it `seeks`.
void easel_select(Easel *easel, MarkId id, bool seeks);
// Each is a change of the project's.
void easel_set_value(Easel *easel, const Value *map);
void easel_set_mark(Easel *easel, const Mark *mark, const Value *record);
// Adds an stb_ds array of records, and selects the last.
void easel_add(Easel *easel, MarkKind kind, const Value **records);
const char *easel_name_of(Easel *easel, const Mark *mark);
RomImage *easel_picture_of(Easel *easel, const Mark *mark);

// tools.c
void tools_take(Easel *easel, MapTool tool);
void tools_press(Easel *easel);
void tools_drag(Easel *easel);
void tools_release(Easel *easel);
void tools_pick(Easel *easel);
// The layer that the tool in hand works on.
int tools_layer(const Easel *easel);
// The cells that releasing the button would act on, or for an outline those that it goes round.
IntBox tools_span(const Easel *easel);

// layers.c
void layer_go_to(Easel *easel, int layer);
void layer_copy(Easel *easel);
void layer_paste(Easel *easel);
void layer_clear(Easel *easel);
void easel_paint(Easel *easel, const Tile *tiles);
void selection_delete(Easel *easel);
void selection_duplicate(Easel *easel);
void selection_turn(Easel *easel);
void selection_shift(Easel *easel, Int3 by);

// plan.c
Vec2 plan_point(const Plan *plan, Vec2 place);
Vec2 plan_place(const Plan *plan, Vec2 point);
// Keeps what is at `point` there.
void plan_zoom(Plan *plan, double notches, Vec2 point);
void plan_fit(Easel *easel);
Int3 plan_pointed_cell(const Easel *easel);
// How strongly a mark shows on this layer, from 0 to 1.
double plan_shows(const Easel *easel, const Mark *mark);
// NULL if there is none.
const Mark *plan_pointed_mark(const Easel *easel);
bool place_holds(UiPlace place, Vec2 point);

// plan_picture.c. `scale` is pixels to one of the UI's points.
void plan_draw(Easel *easel, Renderer *renderer, double scale);

// diorama.c
void diorama_load(Easel *easel, bool waits);
void diorama_draw(Easel *easel, Renderer *renderer, double scale);
// Forgets all but the camera.
void diorama_clear(Diorama *diorama);

// bars.c
void bars_describe_tools(Easel *easel);
void bars_describe_top(Easel *easel);
void bars_describe_hints(Easel *easel);
// False if it is not one of the painter's.
bool bars_act(Easel *easel, Action action);

// palette.c
void palette_describe(Easel *easel);
// A block type, a creature's type or a thing, as the tool in hand has it. NONE if it has none.
int palette_chosen(const Easel *easel);
void palette_choose(Easel *easel, MapTool tool, int index);

// inspector.c
void inspector_describe_selected(Easel *easel);
void inspector_describe_map(Easel *easel);

// renaming.c
void renaming_entry(Easel *easel, const Mark *mark, const char *typed);
// If a form has just changed the id of a goal or a trigger, the triggers that named it follow.
void renaming_follow_ids(Easel *easel, const Value *before);

// map_list.c
void map_list_describe(Easel *easel);
void map_list_take_answers(Easel *easel);
bool map_list_import(Easel *easel, const char *path);
// The map that a game starts on. NULL if there is none.
const char *map_list_default(Editor *editor);
// NULL if it is not a map.
const MapKind *map_list_kind(Editor *editor, const char *file);
// "cave" for "maps/cave.json", and NULL for a file that is no map. It lasts for this description.
const char *map_list_name(Editor *editor, const char *file);
