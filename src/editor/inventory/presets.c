// The Presets section: inventories by name, to hand to the player or to creatures.
#include "editor/inventory/inventory.h"
#include "editor/widgets/records.h"

extern const Section PRESETS_SECTION;

typedef struct Presets {
    Records records;
    InventoryPane pane;
} Presets;

static void describe_preset(Editor *editor, const char *key, const Value *preset) {
    Presets *presets = editor_state(editor, &PRESETS_SECTION);
    const Value *edited = inventory_describe(editor, &presets->pane, preset, true);
    if (edited)
        project_set_value(
            editor->project, PRESETS_FILE,
            value_with(editor->arena, project_value(editor->project, PRESETS_FILE), key, edited));
}

static const FormGroup GROUPS[] = {{NULL, "inventory itemInventory"}, {0}};

static const RecordKind PRESETS = {
    "preset",
    "inventory-presets",
    .about = "A preset is an inventory with a name. In Maps, one click gives it to the player or "
             "to a creature.",
    .fresh = "{\"inventory\": {}, \"itemInventory\": {}}",
    .groups = GROUPS,
    .describe = describe_preset,
};

static void describe(Editor *editor, void *state) {
    records_describe(editor, state, &PRESETS);
}

static bool reveal(Editor *editor, void *state, FileSpot spot) {
    return records_reveal(editor, state, &PRESETS, spot);
}

static void free_presets(void *state) {
    records_free(state);
    inventory_free(&((Presets *)state)->pane);
}

const Section PRESETS_SECTION = {
    "Presets",        "Inventories to hand out", GLYPH_BAG,
    sizeof(Presets),  .describe = describe,      .event = records_event,
    .reveal = reveal, .free = free_presets};
