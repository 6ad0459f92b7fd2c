// A new set goes through three steps on workers: its tiles are listed, those that the shown set
// lacks are made, and the reaches are chosen. Then the main thread swaps it in.
#include "play/nature/greenery.h"

#include "base/text.h"
#include "field/planet.h"
#include "play/nature/habits.h"
#include "play/nature/plot.h"

enum { SUBMITS_A_FRAME = 96 };

// Tiles are listed this much beyond their reach, and afresh once the eye has gone half as far.
static const double MARGIN_METRES = 16;
static const double TALLEST_METRES = 16;
static const double VANISHING_SECONDS = 0.3; // what is taken shrinks away
static const double EASING = 0.04; // the share of the way to a new reach that a frame goes

typedef struct Wanted {
    Int3 tile;
    bool distant;
} Wanted;

typedef struct PlotEntry {
    uint64_t key;
    Plot *value;
} PlotEntry;

typedef struct PlotSet {
    Vec3 eye;
    Quality quality;
    PlotEntry *plots;        // those that are in both sets belong to both
    const ScenePlot **scene; // of those that are not empty
    Budget budget;
} PlotSet;

typedef enum Step { STEP_IDLE, STEP_LISTING, STEP_MAKING, STEP_BUDGETING } Step;

struct Greenery {
    Job job;
    const World *world;
    int body;
    Scatter scatter; // with its own copy of the clearings
    int clearings_revision;
    double occluder;
    Arena arena;
    SceneKind *kinds;

    Step step;
    Wanted *wanted;
    int submitted, made;
    PlotSet shown, next;
    bool has_shown, unreported;
    double reaches[SCATTER_SOURCES];
    uint64_t revision; // of the ground
    Int3 *stumps;      // the cells that were resized in the last frame
};

Greenery *greenery_create(const World *world, int body) {
    Greenery *greenery = MEMORY_NEW(Greenery, 1);
    const Landform *land = &world_body(world, body)->land;
    greenery->world = world;
    greenery->body = body;
    greenery->clearings_revision = -1;
    greenery->occluder =
        land->radius + (land->sea == SEA_NONE ? -0.7 * land->relief : land->sea_level);
    return greenery;
}

// Frees a set, and those of its plots that another does not have.
static void free_set(PlotSet *set, PlotSet *other) {
    EACH_OF (entry, set->plots, hmlen(set->plots))
        if (!other->plots || hmget(other->plots, entry->key) != entry->value)
            plot_destroy(entry->value);
    hmfree(set->plots);
    arrfree(set->scene);
}

static void wait_for_jobs(Greenery *greenery) {
    if (greenery->step == STEP_LISTING || greenery->step == STEP_BUDGETING)
        job_wait(&greenery->job);
    EACH_OF (entry, greenery->next.plots, hmlen(greenery->next.plots))
        job_wait(&entry->value->job);
}

void greenery_destroy(Greenery *greenery) {
    if (!greenery)
        return;
    wait_for_jobs(greenery);
    free_set(&greenery->shown, &greenery->next);
    free_set(&greenery->next, &greenery->shown);
    arrfree(greenery->wanted);
    arrfree(greenery->stumps);
    arena_free(&greenery->arena);
    memory_free(greenery);
}

int greenery_body(const Greenery *greenery) {
    return greenery->body;
}

static uint64_t key_of(Int3 tile, bool distant) {
    return lattice_id(int3(tile.x * 2 + distant, tile.y, tile.z));
}

// Lists the tiles that are wanted in a cube of `side` tiles.
static void list_cube(Greenery *greenery, Int3 first, int side) {
    const Source *planet = ground_source(greenery->scatter.ground);
    Vec3 eye = greenery->next.eye;
    Quality quality = greenery->next.quality;
    double metres = scatter_tile_metres(greenery->scatter.ground);
    Vec3 low = vec3_scale(vec3_of_int3(first), metres);
    Vec3 high = vec3_along(low, vec3(1, 1, 1), side * metres), middle = vec3_lerp(low, high, 0.5);
    double distance = vec3_distance_to_box(eye, low, high) - MARGIN_METRES;
    double half = vec3_distance(low, middle);
    SceneScatter ball = {.occluder = greenery->occluder};
    double top = maths_min(vec3_length(middle) + half, planet_radii(planet).high) + TALLEST_METRES;
    if (distance > budget_most_reach(TIER_CANOPY, quality) ||
        distance > scatter_horizon(&ball, vec3_length(eye)) + scatter_horizon(&ball, top))
        return;
    // On a slope, depth changes faster than distance; on a cliff, nothing grows.
    double depth = planet_depth(planet, middle), slack = half * (side > 1 ? 1.6 : 1.05);
    if (-depth > slack || (depth > slack && distance > budget_most_reach(SOURCE_CAVES, quality)))
        return;
    if (side == 1)
        arrput(greenery->wanted,
               ((Wanted){first, distance > budget_most_reach(TIER_BRUSH, quality)}));
    for (int n = 0; n < 8 && side > 1; n++)
        list_cube(greenery,
                  int3_add(first, int3_scale(int3(n & 1, n >> 1 & 1, n >> 2), side / 2, 0)),
                  side / 2);
}

static void list_tiles(Job *job) {
    Greenery *greenery = (Greenery *)job;
    double metres = scatter_tile_metres(greenery->scatter.ground);
    int side = 2;
    while ((side / 2.0 - 1) * metres <
           budget_most_reach(TIER_CANOPY, greenery->next.quality) + MARGIN_METRES)
        side *= 2;
    array_clear(greenery->wanted);
    Vec3 eye = vec3_scale(greenery->next.eye, 1 / metres);
    list_cube(greenery, int3_scale(int3_floor(eye), 1, -side / 2), side);
    if (greenery->kinds || array_count(greenery->wanted) == 0)
        return;
    const Flora *flora = greenery->scatter.flora;
    greenery->kinds = ARENA_NEW(&greenery->arena, SceneKind, flora->species.count * INDIVIDUALS);
    for (int i = 0; i < flora->species.count * INDIVIDUALS; i++)
        greenery->kinds[i] =
            habit_grow(&greenery->arena, &flora->species.items[i / INDIVIDUALS], i % INDIVIDUALS);
}

static SceneScatter scatter_of(const Greenery *greenery, const PlotSet *set) {
    int count = array_count(set->scene);
    return (SceneScatter){.kinds = count ? greenery->kinds : NULL,
                          .kind_count =
                              count ? greenery->scatter.flora->species.count * INDIVIDUALS : 0,
                          .plots = set->scene,
                          .plot_count = count,
                          .occluder = greenery->occluder};
}

static void choose_reaches(Job *job) {
    Greenery *greenery = (Greenery *)job;
    PlotSet *next = &greenery->next;
    EACH_OF (entry, next->plots, hmlen(next->plots))
        if (entry->value->instances)
            arrput(next->scene, &entry->value->scene);
    SceneScatter scatter = scatter_of(greenery, next);
    next->budget = budget_choose(&scatter, next->eye, next->quality);
}

// Submits a few more of the next set's plots, and says whether all are made.
static bool make_plots(Greenery *greenery) {
    int count = array_count(greenery->wanted);
    for (int fresh = 0; greenery->submitted < count && fresh < SUBMITS_A_FRAME;) {
        Wanted wanted = greenery->wanted[greenery->submitted++];
        uint64_t key = key_of(wanted.tile, wanted.distant);
        Plot *plot = greenery->has_shown ? hmget(greenery->shown.plots, key) : NULL;
        if (!plot) {
            Scatter scatter = greenery->scatter;
            scatter.distant = wanted.distant;
            plot = plot_submit(scatter, wanted.tile, greenery->occluder);
            fresh++;
        }
        hmput(greenery->next.plots, key, plot);
    }
    while (greenery->made < greenery->submitted &&
           job_is_done(&greenery->next.plots[greenery->made].value->job))
        greenery->made++;
    return greenery->made == count;
}

static void swap_sets(Greenery *greenery) {
    bool first = array_count(greenery->shown.scene) == 0;
    greenery->unreported |= array_count(greenery->next.scene) > 0 &&
                            (first || greenery->shown.quality != greenery->next.quality);
    free_set(&greenery->shown, &greenery->next);
    greenery->shown = greenery->next;
    greenery->next = (PlotSet){0};
    greenery->has_shown = true;
    greenery->step = STEP_IDLE;
}

static void follow_clearings(Greenery *greenery) {
    const World *world = greenery->world;
    if (greenery->clearings_revision == world->wilds.clearings_revision)
        return;
    // What is shown stays until all of it has been made again.
    wait_for_jobs(greenery);
    free_set(&greenery->next, &greenery->shown);
    greenery->step = STEP_IDLE;
    greenery->has_shown = false;
    Scatter scatter = wilds_scatter(world, greenery->body);
    if (scatter.clearing_count > 0)
        scatter.clearings = arena_copy(&greenery->arena, scatter.clearings,
                                       sizeof(Clearing) * (size_t)scatter.clearing_count);
    greenery->scatter = scatter;
    greenery->clearings_revision = world->wilds.clearings_revision;
}

static void resize(Greenery *greenery, Int3 cell, double share) {
    for (int distant = 0; distant < 2; distant++) {
        uint64_t key = key_of(int3_shift(cell, TILE_BITS), distant);
        Plot *plot = hmget(greenery->shown.plots, key);
        if (plot)
            plot_resize(plot, cell, share);
    }
}

static void follow_stumps(Greenery *greenery) {
    const World *world = greenery->world;
    array_each (cell, greenery->stumps)
        resize(greenery, *cell, 1);
    array_clear(greenery->stumps);
    array_each (stump, world->wilds.stumps) {
        if (stump->body != greenery->body)
            continue;
        arrput(greenery->stumps, int3_floor(stump->cell));
        double left = 1 - maths_smoothstep(0, VANISHING_SECONDS, world->time - stump->taken);
        resize(greenery, arrlast(greenery->stumps),
               maths_max(left, stump_regrowth(stump, world->time)));
    }
}

// Takes the next set as far on as it can go without waiting. Says whether it was swapped in.
static bool advance(Greenery *greenery) {
    if (greenery->step == STEP_LISTING && job_is_done(&greenery->job)) {
        greenery->submitted = greenery->made = 0;
        greenery->step = STEP_MAKING;
    }
    if (greenery->step == STEP_MAKING && make_plots(greenery)) {
        greenery->step = STEP_BUDGETING;
        job_submit_first(&greenery->job, choose_reaches);
    }
    bool ready = greenery->step == STEP_BUDGETING && job_is_done(&greenery->job);
    if (ready)
        swap_sets(greenery);
    return ready;
}

static void start_if_needed(Greenery *greenery, Vec3 eye, Quality quality) {
    const PlotSet *shown = &greenery->shown;
    double top = planet_radii(ground_source(greenery->scatter.ground)).high;
    double ceiling = top + 2 * budget_most_reach(TIER_CANOPY, quality);
    eye = vec3_limit(eye, ceiling);
    bool far_off = vec3_length(eye) > ceiling - 1 && array_count(shown->scene) == 0;
    if (greenery->step != STEP_IDLE || far_off ||
        (greenery->has_shown && shown->quality == quality &&
         vec3_distance(eye, shown->eye) < MARGIN_METRES / 2))
        return;
    greenery->next = (PlotSet){eye, quality};
    greenery->step = STEP_LISTING;
    job_submit_first(&greenery->job, list_tiles);
}

void greenery_update(Greenery *greenery, Vec3 eye, Quality quality) {
    follow_clearings(greenery);
    uint64_t revision = ground_revision(greenery->scatter.ground);
    if (advance(greenery) || greenery->revision != revision)
        EACH_OF (entry, greenery->shown.plots, hmlen(greenery->shown.plots))
            plot_follow_edits(entry->value);
    greenery->revision = revision;
    follow_stumps(greenery);
    start_if_needed(greenery, eye, quality);
    for (int source = 0; source < SCATTER_SOURCES; source++)
        greenery->reaches[source] =
            maths_lerp(greenery->reaches[source], greenery->shown.budget.reaches[source], EASING);
}

void greenery_settle(Greenery *greenery, Vec3 eye, Quality quality) {
    do {
        wait_for_jobs(greenery);
        greenery_update(greenery, eye, quality);
    } while (greenery->step != STEP_IDLE);
    for (int source = 0; source < SCATTER_SOURCES; source++)
        greenery->reaches[source] = greenery->shown.budget.reaches[source];
}

SceneScatter greenery_scatter(const Greenery *greenery) {
    SceneScatter scatter = scatter_of(greenery, &greenery->shown);
    for (int source = 0; source < SCATTER_SOURCES; source++)
        scatter.reaches[source] = greenery->reaches[source];
    return scatter;
}

const char *greenery_report(Greenery *greenery, Arena *arena) {
    if (!greenery->unreported)
        return NULL;
    greenery->unreported = false;
    return text_format(arena, "scatter on %s: %s",
                       world_body(greenery->world, greenery->body)->name,
                       budget_text(arena, &greenery->shown.budget));
}
