// The inspector: a form over an actor, a cell or the world itself.
#include "play/blocks/view.h"

#include "world/blocks/cells.h"

// Only what was edited is read back, so that nothing else is rounded on its way through text.
static void apply(const SchemaContext *context, const Schema *schema, const Value *before,
                  const Value *after, void *record) {
    EACH_OF (field, schema->fields, schema->count) {
        const Value *value = value_get(after, field->name);
        if (value != value_get(before, field->name))
            schema_read_field(context, field, value_copy(context->arena, value), field->name,
                              (char *)record + field->offset);
    }
}

// True if it has changed the record.
static bool inspect(Shell *shell, const Schema *schema, void *record) {
    BlockView *view = block_view_of(shell);
    const Catalogue *catalogues = shell->rom->catalogues;
    Arena scratch = {0};
    const Value *before = schema_write(&(SchemaContext){&scratch, catalogues}, schema, record);
    const Value *after = NULL;
    ui_box (shell->ui, .key = "tree", .scroll = true)
        after = ui_form(shell->ui, &(FormDesc){&view->editing.form, &scratch, catalogues}, schema,
                        before);
    Problems problems = {0};
    Error error;
    if (after)
        apply(&(SchemaContext){&view->world->arena, catalogues, &problems}, schema, before, after,
              record);
    if (!problems_pass(&problems, &error))
        shell_notify(shell, INK_WARNING, "%s", error.message);
    problems_free(&problems);
    arena_free(&scratch);
    return after != NULL;
}

void editing_describe_inspector(Shell *shell, Actor *actor) {
    BlockView *view = block_view_of(shell);
    BlockWorld *world = view->world;
    if (view->editing.card == CARD_WORLD) {
        inspect(shell, &BLOCK_WORLD_SCHEMA, world);
    } else if (view->editing.card == CARD_CELL) {
        CellState state = cell_get(world, view->editing.subject.cell);
        if (inspect(shell, &CELL_SCHEMA, &state))
            cell_set(world, view->editing.subject.cell, state);
    } else if (inspect(shell, &ACTOR_SCHEMA, actor)) {
        actor_changed(world, actor);
    }
}
