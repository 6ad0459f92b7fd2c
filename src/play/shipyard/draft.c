#include "play/shipyard/draft.h"

#include "base/random.h"

#include <string.h>

void placements_copy(Placement **array, const Placement *parts, int count) {
    array_clear(*array);
    if (count > 0)
        memcpy(arraddnptr(*array, count), parts, sizeof *parts * (size_t)count);
}

static void forget_steps_from(Draft *draft, int first) {
    while (array_count(draft->steps) > first) {
        DraftStep step = arrpop(draft->steps);
        arrfree(step.before);
        arrfree(step.after);
    }
}

void draft_free(Draft *draft) {
    forget_steps_from(draft, 0);
    arrfree(draft->steps);
    arrfree(draft->parts);
    arrfree(draft->committed);
    arena_free(&draft->arena);
    *draft = (Draft){.version = draft->version + 1};
}

void draft_start(Draft *draft, Arena arena, const Blueprint *blueprint) {
    draft_free(draft);
    draft->arena = arena;
    draft->origin = *blueprint;
    placements_copy(&draft->parts, blueprint->parts.items, blueprint->parts.count);
    placements_copy(&draft->committed, blueprint->parts.items, blueprint->parts.count);
}

Blueprint draft_blueprint(const Draft *draft) {
    Blueprint blueprint = draft->origin;
    blueprint.parts.items = draft->parts;
    blueprint.parts.count = array_count(draft->parts);
    return blueprint;
}

void draft_touch(Draft *draft) {
    draft->version++;
}

static bool is_same(const Placement *a, const Placement *b) {
    return a->part == b->part && a->x == b->x && a->y == b->y && a->turns == b->turns &&
           a->mirror == b->mirror && a->stage == b->stage && a->source == b->source;
}

// Only the run that differs is kept, so a long history of a large ship stays small.
void draft_commit(Draft *draft) {
    const Placement *old = draft->committed, *now = draft->parts;
    int old_end = array_count(old), now_end = array_count(now), at = 0;
    while (at < old_end && at < now_end && is_same(&old[at], &now[at]))
        at++;
    for (; at < old_end && at < now_end && is_same(&old[old_end - 1], &now[now_end - 1]); now_end--)
        old_end--;
    if (at == old_end && at == now_end)
        return;
    DraftStep step = {at};
    for (int i = at; i < old_end; i++)
        arrput(step.before, old[i]);
    for (int i = at; i < now_end; i++)
        arrput(step.after, now[i]);
    forget_steps_from(draft, draft->steps_done++);
    arrput(draft->steps, step);
    placements_copy(&draft->committed, now, array_count(now));
}

static void replace_run(Draft *draft, int at, const Placement *out, const Placement *in) {
    array_clear(draft->parts);
    for (int i = 0; i < at; i++)
        arrput(draft->parts, draft->committed[i]);
    array_each (part, in)
        arrput(draft->parts, *part);
    for (int i = at + array_count(out); i < array_count(draft->committed); i++)
        arrput(draft->parts, draft->committed[i]);
    placements_copy(&draft->committed, draft->parts, array_count(draft->parts));
    draft_touch(draft);
}

bool draft_undo(Draft *draft) {
    draft_commit(draft);
    if (draft->steps_done == 0)
        return false;
    const DraftStep *step = &draft->steps[--draft->steps_done];
    replace_run(draft, step->at, step->after, step->before);
    return true;
}

bool draft_redo(Draft *draft) {
    draft_commit(draft);
    if (draft->steps_done == array_count(draft->steps))
        return false;
    const DraftStep *step = &draft->steps[draft->steps_done++];
    replace_run(draft, step->at, step->before, step->after);
    return true;
}

int draft_part_at(const Draft *draft, Spot spot) {
    for (int i = array_count(draft->parts) - 1; i >= 0; i--)
        if (placement_cell(&draft->parts[i], spot))
            return i;
    return SHIP_NONE;
}

int placements_axis(const Placement *parts, int count) {
    EACH_OF (part, parts, count)
        if (part->part->kind == PART_BRIDGE)
            return 2 * part->x + placement_size(part).x;
    return 1;
}

// A part that looks the same either way round is a twin however it is flipped.
int draft_twin(const Draft *draft, int part) {
    Placement image = placement_mirrored(draft->parts[part],
                                         placements_axis(draft->parts, array_count(draft->parts)));
    for (int i = 0; i < array_count(draft->parts); i++) {
        const Placement *other = &draft->parts[i];
        if (i != part && other->part == image.part && other->x == image.x && other->y == image.y &&
            (other->turns & 1) == (image.turns & 1))
            return i;
    }
    return SHIP_NONE;
}

uint64_t placements_hash(const Placement *parts, int count) {
    uint64_t hash = 0;
    EACH_OF (part, parts, count) {
        int figures[] = {part->x, part->y, part->turns, part->mirror, part->stage};
        hash = hash_bytes(hash, part->part->id, strlen(part->part->id));
        hash = hash_bytes(hash, figures, sizeof figures);
    }
    return hash;
}

Extent placements_extent(const Placement *parts, int count) {
    Extent all = {0};
    EACH_OF (part, parts, count) {
        Spot size = placement_size(part);
        Extent one = {{part->x, part->y}, {part->x + size.x, part->y + size.y}};
        all = part == parts ? one : all;
        all = (Extent){{int_min(all.low.x, one.low.x), int_min(all.low.y, one.low.y)},
                       {int_max(all.high.x, one.high.x), int_max(all.high.y, one.high.y)}};
    }
    return all;
}

bool placements_overlap(const Placement *a, const Placement *b) {
    Extent shared = extent_shared(placements_extent(a, 1), placements_extent(b, 1));
    extent_each (spot, shared)
        if (placement_cell(a, spot) && placement_cell(b, spot))
            return true;
    return false;
}
