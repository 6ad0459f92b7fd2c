// The UI section: the pictures that the HUD asks for, and the style's tokens.
#include "editor/widgets/forms.h"
#include "editor/widgets/textures.h"

enum { ALIASES_WIDTH = 470, ALIAS_LABEL_WIDTH = 170 };

static const char ALIAS_FILE[] = "config/ui.json", STYLE_FILE[] = "config/style.json";

static const struct {
    const char *key, *label;
} ALIASES[] = {
    {"ui_player_face", "The player's face"},        {"mdam_lightly_damaged", "Lightly hurt"},
    {"mdam_moderately_damaged", "Moderately hurt"}, {"mdam_heavily_damaged", "Heavily hurt"},
    {"mdam_severely_damaged", "Severely hurt"},     {"mdam_almost_dead", "Almost dead"},
    {"sensed_friendly", "A friend in sight"},       {"sensed_friendly_unseen", "A friend unseen"},
    {"sensed_hostile", "An enemy in sight"},        {"sensed_hostile_unseen", "An enemy unseen"},
};

typedef struct UiForms {
    Form aliases, style;
} UiForms;

// The game knows nothing of aliases, so the texture itself is given the picture.
static void set_alias(Editor *editor, const char *key, const char *source) {
    Arena *arena = editor->arena;
    const Value *ui = project_value(editor->project, ALIAS_FILE);
    const Value *alias = !source[0] || text_equal(key, source) ? NULL : value_text(arena, source);
    project_begin(editor->project, "Change an alias", key);
    project_set_value(
        editor->project, ALIAS_FILE,
        value_with(arena, ui, "aliases", value_with(arena, value_get(ui, "aliases"), key, alias)));
    textures_set(editor, key, textures_url(editor, source));
}

static void describe_alias(Editor *editor, UiForms *forms, const char *key, const char *label) {
    Ui *ui = editor->ui;
    const Value *aliases = value_get(project_value(editor->project, ALIAS_FILE), "aliases");
    const char *source = value_text_at(aliases, key, textures_url(editor, key) ? key : ""),
               *picked = NULL;
    ui_box (ui, .key = key, .row = true, .align = ALIGN_START) {
        ui_box (ui, .width = ALIAS_LABEL_WIDTH, .pad = SPACE_SMALL, .pad_x = SPACE_TINY, .tip = key)
            ui_text(ui, label, .ink = source[0] ? INK_TEXT : INK_MUTED);
        ui_box (ui, .grow = 1, .width = 1)
            picked = texture_field(editor, &forms->aliases, key, source);
        if (ui_button(ui, "Take the picture away", BUTTON_QUIET, ICON_CROSS, .icon_only = true,
                      .disabled = !source[0], .name = ui_format(ui, "Clear %s", key)))
            picked = "";
    }
    if (picked)
        set_alias(editor, key, picked);
}

static void describe_aliases(Editor *editor, UiForms *forms) {
    const Value *aliases = value_get(project_value(editor->project, ALIAS_FILE), "aliases");
    EACH_OF (alias, &ALIASES[0], COUNT_OF(ALIASES))
        describe_alias(editor, forms, alias->key, alias->label);
    for (int i = 0; aliases && aliases->kind == VALUE_OBJECT && i < aliases->count; i++) {
        bool is_known = false;
        EACH_OF (alias, &ALIASES[0], COUNT_OF(ALIASES))
            is_known |= text_equal(alias->key, aliases->items[i].key);
        if (!is_known)
            describe_alias(editor, forms, aliases->items[i].key, aliases->items[i].key);
    }
}

static void describe_chip(Ui *ui, const UiStyle *style, const char *label, const Color *fill,
                          Color ink) {
    ui_box (ui, .tint = fill, .pad = SPACE_SMALL, .pad_x = SPACE_MEDIUM, .radius = RADIUS_MEDIUM)
        ui_text(ui, label, .points = style->text_size.body, .color = ink, .strong = true);
}

static void describe_sample(Editor *editor) {
    Ui *ui = editor->ui;
    Arena scratch = {0};
    Problems problems = {0};
    UiStyle style = {0};
    schema_read(&(SchemaContext){&scratch, NULL, &problems, STYLE_FILE, true}, &UI_STYLE_SCHEMA,
                project_value(editor->project, STYLE_FILE), "", &style);
    const UiInks *inks = &style.color;
    ui_box (ui, .key = "sample", .width = FORM_WIDEST, .tint = &inks->backdrop, .pad = SPACE_MEDIUM,
            .radius = RADIUS_MEDIUM)
        ui_box (ui, .tint = &inks->panel, .pad = SPACE_MEDIUM, .gap = SPACE_TINY,
                .radius = RADIUS_MEDIUM) {
            ui_text(ui, "A panel", .points = style.text_size.heading, .color = inks->text,
                    .strong = true);
            ui_text(ui, "This is how the game's menus will look.",
                    .points = style.text_size.caption, .color = inks->muted);
            ui_box (ui, .row = true, .gap = SPACE_SMALL) {
                describe_chip(ui, &style, "Accent", &inks->accent, inks->backdrop);
                describe_chip(ui, &style, "Raised", &inks->raised, inks->text);
                describe_chip(ui, &style, "HUD", &inks->glass, inks->instrument);
                describe_chip(ui, &style, "Warning", NULL, inks->warning);
                describe_chip(ui, &style, "Danger", NULL, inks->danger);
            }
        }
    problems_free(&problems);
    arena_free(&scratch);
}

static void describe(Editor *editor, void *state) {
    UiForms *forms = state;
    if (editor_describe_fault(editor, ALIAS_FILE) || editor_describe_fault(editor, STYLE_FILE))
        return;
    editor_side (editor, "aliases", ALIASES_WIDTH) {
        ui_text(editor->ui, "HUD pictures", SIZE_HEADING, .strong = true);
        editor_note(editor,
                    "A block map's HUD asks for these. Each takes the picture of another texture.");
        editor_sheet (editor, "list")
            describe_aliases(editor, forms);
    }
    editor_page (editor, "style") {
        ui_text(editor->ui, "Style", SIZE_HEADING, .strong = true);
        describe_sample(editor);
        form_start_unfolded(&forms->style, "color");
        FormDesc desc = editor_form_desc(editor, &forms->style);
        desc.label_width = 0;
        editor_sheet (editor, "tokens")
            editor_file_form(editor, &desc, STYLE_FILE);
    }
}

static bool reveal(Editor *editor, void *state, FileSpot spot) {
    (void)editor;
    if (text_equal(spot.file, STYLE_FILE))
        form_reveal(&((UiForms *)state)->style, spot.path);
    return text_equal(spot.file, STYLE_FILE) || text_equal(spot.file, ALIAS_FILE);
}

static void free_state(void *state) {
    form_free(&((UiForms *)state)->aliases);
    form_free(&((UiForms *)state)->style);
}

const Section UI_SECTION = {"UI",
                            "The HUD's pictures, and the colours and sizes of menus",
                            GLYPH_FACE,
                            sizeof(UiForms),
                            .describe = describe,
                            .reveal = reveal,
                            .free = free_state};
