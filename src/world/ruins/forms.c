#include "world/ruins/forms.h"

#include "base/text.h"
#include "field/blocks.h"

static const char RUINS_FILE[] = "config/ruins.json";

static const SchemaField FORM_FIELDS[] = {
    {FIELD(RuinForm, name, TEXT), .help = "For the player."},
    {FIELD(RuinForm, map, TEXT), .refers = "maps",
     .help = "Any block map. The way in is cut straight back from where its player starts."},
    {FIELD(RuinForm, find, TEXT), .refers = "materials", DEFAULT(""),
     .help = "What it is looted for: an item of its map must go in the pack as this. With none, "
             "it is enough to go in."},
    {FIELD(RuinForm, odds, NUMBER), WITHIN(0, 1), DEFAULT(0.5),
     .help = "The chance that a world other than home has it."},
    {FIELD(RuinForm, on_moon, BOOL), DEFAULT(false), .help = "Home's first moon always has it."},
    {FIELD(RuinForm, on_home, BOOL), DEFAULT(false), .help = "Home has it, far from the colony."},
    {FIELD(RuinForm, depth, NUMBER), WITHIN(0, 6), DEFAULT(2.5),
     .help = "How far the way in lies below the ground, in metres."},
};
static const Schema RUIN_FORM_SCHEMA = SCHEMA_OF(RuinForm, FORM_FIELDS);

static const SchemaField FIGURE_FIELDS[] = {
    {FIELD(RuinFigure, model, TEXT), .refers = "models", DEFAULT(""),
     .help = "Its file, such as models/warden.json. With none, it is drawn as a light."},
    {FIELD(RuinFigure, material, TEXT), .refers = "materials", DEFAULT(""),
     .help = "What it goes in the pack as, if anything."},
};
static const Schema ITEM_FIGURE_SCHEMA = SCHEMA_OF(RuinFigure, FIGURE_FIELDS);
static const Schema GUARD_FIGURE_SCHEMA = {sizeof(RuinFigure), FIGURE_FIELDS, 1};

static const SchemaField RULES_FIELDS[] = {
    {FIELD(RuinRules, ruins, RECORD), .shape = SCHEMA_KEYED, .record = &RUIN_FORM_SCHEMA,
     DEFAULT({}), .help = "By id."},
    {FIELD(RuinRules, guards, RECORD), .shape = SCHEMA_KEYED, .record = &GUARD_FIGURE_SCHEMA,
     .refers = "npcs", DEFAULT({}), .help = "How the maps' creatures look on a planet."},
    {FIELD(RuinRules, items, RECORD), .shape = SCHEMA_KEYED, .record = &ITEM_FIGURE_SCHEMA,
     .refers = "things", DEFAULT({}), .help = "How their items look, and what they are worth."},
};
const Schema RUIN_RULES_SCHEMA = SCHEMA_OF(RuinRules, RULES_FIELDS);

static void find_way_in(RuinForm *form, const Placing *player) {
    Vec3 back = vec3(maths_sin(player->yaw), 0, maths_cos(player->yaw));
    int axis = fabs(back.x) > fabs(back.z) ? 0 : 2;
    bool rising = back.at[axis] > 0;
    form->start =
        blocks_cell_at(vec3(player->at.x, player->lifted ? 0 : player->at.y, player->at.z));
    form->bounds = box_union(form->bounds, (IntBox){form->start, form->start});
    form->outward = (Int3){0};
    form->outward.at[axis] = rising ? 1 : -1;
    form->threshold = vec3_of_int3(form->start);
    form->threshold.at[axis] =
        rising ? form->bounds.high.at[axis] + 0.5 : form->bounds.low.at[axis] - 0.5;
}

static bool holds(StackList stacks, int thing) {
    list_each (stack, stacks)
        if (stack->thing == thing)
            return true;
    return false;
}

static bool carries(const BlockContent *content, const Placing *npc, int thing) {
    const NpcType *type = npc->type == NONE ? &(NpcType){0} : &content->npcs.items[npc->type];
    return holds(npc->items, thing) || holds(npc->blocks, thing) || holds(type->items, thing) ||
           holds(type->blocks, thing) || holds(type->drops, thing);
}

// Whether a player could come by a thing there. Otherwise its contract could never be finished.
static bool level_yields(const BlockContent *content, const Level *level, int thing) {
    bool found = false;
    list_each (loot, level->loot)
        found |= loot->stack.thing == thing;
    list_each (item, content->items)
        found |= holds(item->gives, thing);
    list_each (npc, level->npcs)
        found |= carries(content, npc, thing);
    list_each (fill, level->fills)
        found |= fill->type != NONE && holds(content->blocks.items[fill->type].drops, thing);
    list_each (trigger, level->triggers) {
        found |= holds(trigger->give, thing);
        list_each (loot, trigger->loot)
            found |= loot->stack.thing == thing;
        list_each (npc, trigger->spawn)
            found |= carries(content, npc, thing);
    }
    return found;
}

// Says what is wrong with it, or NULL.
static const char *finish_form(const WorldContent *content, RuinFigures items, RuinForm *form) {
    Arena *arena = &content->rom->arena;
    form->entry = maps_require(content->rom, &content->maps, form->map, &(Error){0});
    if (!form->entry || form->entry->kind != &BLOCKS_KIND)
        return text_format(arena, "map is \"%s\", which is not a block map", form->map);
    const Level *level = form->entry->checked;
    if (!level)
        return "map cannot be read";
    form->bounds = BOX_EMPTY;
    list_each (fill, level->fills)
        form->bounds = box_union(form->bounds, fill->cells);
    find_way_in(form, &level->player);
    Int3 span = int3_sub(form->bounds.high, form->bounds.low);
    int side = int_max(span.x, int_max(span.y, span.z)) + 1;
    if (side > RUIN_MAX_SIDE)
        return text_format(arena, "map is %d blocks across, but the limit is %d", side,
                           RUIN_MAX_SIDE);
    form->find_index = form->find[0] ? material_find(content, form->find) : NONE;
    if (!form->find[0])
        return NULL;
    list_each (item, items)
        if (item->material_index != NONE && item->material_index == form->find_index &&
            level_yields(content->blocks, level, content_thing(content->blocks, item->id)))
            return NULL;
    return text_format(
        arena,
        "find needs one of the items to have the material \"%s\", and to be in the map \"%s\"",
        form->find, form->map);
}

static void finish_figures(const WorldContent *content, const char *path, RuinFigures figures,
                           int (*find)(const BlockContent *content, const char *id)) {
    Rom *rom = content->rom;
    const char *file = rom_context(rom, RUINS_FILE).file;
    list_each (figure, figures) {
        bool is_goods = figure->material && figure->material[0];
        figure->material_index = is_goods ? material_find(content, figure->material) : NONE;
        if (is_goods && figure->material_index == NONE)
            problems_add(&rom->problems, PROBLEM_ERROR, file,
                         "%s.%s.material is \"%s\", which is not one of the materials", path,
                         figure->id, figure->material);
        if (find(content->blocks, figure->id) == NONE)
            problems_add(&rom->problems, PROBLEM_WARNING, file, "%s.%s is not one of this ROM's",
                         path, figure->id);
        else if (figure->model[0])
            model_read(rom, figure->model, &figure->figure);
    }
}

const RuinRules *ruin_rules_read(const WorldContent *content) {
    Rom *rom = content->rom;
    RuinRules *rules = ARENA_NEW(&rom->arena, RuinRules, 1);
    if (!rom_read(rom, RUINS_FILE, &RUIN_RULES_SCHEMA, rules))
        return ARENA_NEW(&rom->arena, RuinRules, 1);
    const char *file = rom_context(rom, RUINS_FILE).file;
    finish_figures(content, "guards", rules->guards, content_npc_by_key);
    finish_figures(content, "items", rules->items, content_thing);
    if (rules->ruins.count > RUINS_MAX_FORMS)
        problems_add(&rom->problems, PROBLEM_ERROR, file, "has %d ruins, but the limit is %d",
                     rules->ruins.count, RUINS_MAX_FORMS);
    EACH_OF (form, rules->ruins.items, int_min(rules->ruins.count, RUINS_MAX_FORMS)) {
        const char *fault = finish_form(content, rules->items, form);
        if (fault)
            problems_add(&rom->problems, PROBLEM_ERROR, file, "ruins.%s.%s", form->id, fault);
    }
    return rules;
}

const RuinFigure *ruin_figure(RuinFigures figures, const char *id) {
    list_each (figure, figures)
        if (text_equal(figure->id, id))
            return figure;
    return NULL;
}
