#include "editor/sculpt/clay.h"

// What one body had instead, at the places that a stroke touched.
typedef struct Stroke {
    int body;
    Sculpted other;
} Stroke;

static void *freeze(const void *state) {
    Buffer *bytes = MEMORY_NEW(Buffer, 1);
    landscape_write(&((const Clay *)state)->landscape, bytes);
    return bytes;
}

static void write_frozen(void *frozen, Span original, Buffer *out) {
    (void)original;
    Buffer *bytes = frozen;
    buffer_add(out, bytes->data, bytes->size);
    buffer_free(bytes);
    memory_free(bytes);
}

static void destroy(void *state) {
    Clay *clay = state;
    for (int body = 0; body < SYSTEM_MAX_BODIES; body++) {
        hmfree(clay->indexes[body]);
        arrfree(clay->unseen[body]);
    }
    landscape_free(&clay->landscape);
    memory_free(clay);
}

static Brick *need_brick(Clay *clay, int body, Int3 at) {
    Sculpted *sculpted = &clay->landscape.bodies[body];
    uint64_t id = lattice_id(at);
    if (hmgeti(clay->indexes[body], id) < 0) {
        hmput(clay->indexes[body], id, array_count(sculpted->bricks));
        arrput(sculpted->bricks, (Brick){at});
    }
    return &sculpted->bricks[hmget(clay->indexes[body], id)];
}

static void flip(void *state, void *change) {
    Clay *clay = state;
    Stroke *stroke = change;
    Sculpted *sculpted = &clay->landscape.bodies[stroke->body];
    uint64_t land = sculpted->land;
    sculpted->land = stroke->other.land;
    stroke->other.land = land;
    array_each (other, stroke->other.bricks) {
        Brick *own = need_brick(clay, stroke->body, other->at), before = *own;
        *own = *other;
        *other = before;
        arrput(clay->unseen[stroke->body], *own);
    }
}

static void free_stroke(void *change) {
    arrfree(((Stroke *)change)->other.bricks);
    memory_free(change);
}

static const OwnKind CLAY = {freeze, write_frozen, destroy, flip, free_stroke};

Clay *clay_open(Project *project, const char *file, Error *error) {
    Clay *clay = project_state(project, file, &CLAY);
    Landscape landscape;
    if (clay || !landscape_read(&landscape, project_bytes(project, file), file, error))
        return clay;
    clay = MEMORY_NEW(Clay, 1);
    *clay = (Clay){landscape, .is_new = true};
    for (int body = 0; body < SYSTEM_MAX_BODIES; body++)
        for (int i = 0; i < array_count(landscape.bodies[body].bricks); i++) {
            uint64_t id = lattice_id(landscape.bodies[body].bricks[i].at);
            hmput(clay->indexes[body], id, i);
        }
    project_adopt(project, file, &CLAY, clay);
    return clay;
}

void clay_take(Project *project, const char *file, int body, const Landform *land, Ground *ground,
               const Int3 *places) {
    Clay *clay = clay_open(project, file, &(Error){0});
    if (!clay)
        return;
    Stroke *stroke = MEMORY_NEW(Stroke, 1);
    *stroke = (Stroke){body, {landscape_mark(land)}};
    array_each (at, places) {
        Brick brick = ground_brick(ground, *at);
        if (!brick_is_empty(&brick))
            arrput(stroke->other.bricks, brick);
    }
    flip(clay, stroke);
    // The ground has them already.
    array_clear(clay->unseen[body]);
    project_record(project, file, stroke);
}

void clay_show(Clay *clay, World *world) {
    for (int body = BODY_HOME; body < world->system.bodies.count; body++) {
        if (landscape_fits(&clay->landscape, &world->system, body))
            ground_put_bricks(world->grounds[body], clay->unseen[body],
                              array_count(clay->unseen[body]));
        array_clear(clay->unseen[body]);
    }
}

void clay_write_without(Project *project, const char *file, const Clay *clay, int body) {
    Landscape rest = clay ? clay->landscape : (Landscape){0};
    rest.bodies[body] = (Sculpted){0};
    Buffer bytes = {0};
    landscape_write(&rest, &bytes);
    project_set_bytes(project, file, buffer_span(&bytes));
    buffer_free(&bytes);
}
