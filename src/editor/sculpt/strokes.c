// A stroke works on the world's own ground as it goes, and is handed to the project when it ends.
#include "editor/sculpt/sculpt.h"

#include "field/brush.h"

enum { STEPS_A_DAB = 2 };

static const struct {
    BrushKind kind, reversed;
    const char *label;
} STROKES[] = {
    [SCULPT_ADD] = {BRUSH_RAISE, BRUSH_LOWER, "Add ground"},
    [SCULPT_CARVE] = {BRUSH_LOWER, BRUSH_RAISE, "Carve ground"},
    [SCULPT_SMOOTH] = {BRUSH_SMOOTH, BRUSH_SMOOTH, "Smooth ground"},
    [SCULPT_FLATTEN] = {BRUSH_LEVEL, BRUSH_LEVEL, "Flatten ground"},
    [SCULPT_PAINT] = {BRUSH_PAINT, BRUSH_PAINT, "Paint ground"},
};

static void dab(Editor *editor, Sculpt *sculpt) {
    Ground *ground = sculpt->orrery->world->grounds[sculpt->body];
    Vec3 centre = sculpt->aim.point, up = vec3_unit(sculpt->stroke_start);
    uint64_t revision = ground_revision(ground);
    Brush brush = {editor->ctrl ? STROKES[sculpt->tool].reversed : STROKES[sculpt->tool].kind,
                   centre,
                   sculpt->radius,
                   sculpt->strength * STEPS_A_DAB * TICK_SECONDS,
                   up,
                   vec3_dot(vec3_sub(sculpt->stroke_start, centre), up),
                   sculpt->slot};
    if (!brush_apply(ground, brush))
        return;
    IntBox bricks = box_shift(ground_changed_after(ground, revision), BRICK_BITS);
    box_each (at, bricks) {
        uint64_t id = lattice_id(at);
        if (hmgeti(sculpt->touched, id) < 0)
            arrput(sculpt->touched_places, at);
        hmput(sculpt->touched, id, 0);
    }
}

void stroke_begin(Editor *editor, Sculpt *sculpt) {
    if (!sculpt->aims || !sculpt_fits(editor, sculpt))
        return;
    sculpt->stroking = true;
    sculpt->stroke_steps = 0;
    sculpt->stroke_start = sculpt->aim.point;
    dab(editor, sculpt);
}

void stroke_step(Editor *editor, Sculpt *sculpt) {
    if (!sculpt->stroking || ++sculpt->stroke_steps % STEPS_A_DAB)
        return;
    sculpt_look(editor, sculpt);
    if (sculpt->aims)
        dab(editor, sculpt);
}

void stroke_end(Editor *editor, Sculpt *sculpt) {
    if (array_count(sculpt->touched_places) > 0 && sculpt->ground) {
        project_begin(editor->project, STROKES[sculpt->tool].label, NULL);
        clay_take(editor->project, sculpt->ground, sculpt->body, &sculpt_body(sculpt)->land,
                  sculpt->orrery->world->grounds[sculpt->body], sculpt->touched_places);
    }
    sculpt->stroking = false;
    arrfree(sculpt->touched_places);
    hmfree(sculpt->touched);
}
