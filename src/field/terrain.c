// A new set goes through three steps: a job lists its chunks, jobs mesh those that the shown set
// lacks, and the main thread swaps it in. Edits never disturb a job. They are meshed at once into
// the shown set, and again into the new one as it is swapped in.
#include "field/terrain.h"

#include "base/containers.h"
#include "field/detail.h"
#include "field/piece.h"

// The shown set stands while it is between these shares of the detail asked for, so that pacing
// about rebuilds nothing.
static const double LEAST_SHARE = 0.7, MOST_SHARE = 1.6;

enum { COMING_A_FRAME = 24 };

typedef struct PieceEntry {
    uint64_t key;
    Piece *value;
} PieceEntry;

typedef struct VerdictEntry {
    uint64_t key;
    bool value;
} VerdictEntry;

typedef struct PieceSet {
    Detail detail;
    PieceEntry *pieces;
    uint64_t revision; // of the ground: every edit up to here is in the meshes
} PieceSet;

typedef enum Step { STEP_IDLE, STEP_LISTING, STEP_MESHING } Step;

struct Terrain {
    Job listing;
    Ground *ground;
    Dresser dresser;
    PieceSet shown, next;
    bool has_shown;
    const TerrainChunk **chunks, **coming;

    Step step;
    ChunkKey *leaves; // of the next set
    int meshed;       // so many of its pieces are known to be done
    // What the source said of each chunk in this listing and the last, split or not, since most
    // are asked about again.
    VerdictEntry *verdicts[2], *old_verdicts[2];
};

Terrain *terrain_create(Ground *ground) {
    Terrain *terrain = MEMORY_NEW(Terrain, 1);
    terrain->ground = ground;
    return terrain;
}

void terrain_dress(Terrain *terrain, Dresser dresser) {
    terrain->dresser = dresser;
}

static void free_set(PieceSet *set) {
    EACH_OF (entry, set->pieces, hmlen(set->pieces))
        piece_destroy(entry->value);
    hmfree(set->pieces);
}

static void wait_for_jobs(Terrain *terrain) {
    if (terrain->step == STEP_LISTING)
        job_wait(&terrain->listing);
    EACH_OF (entry, terrain->next.pieces, hmlen(terrain->next.pieces))
        job_wait(&entry->value->job);
}

void terrain_destroy(Terrain *terrain) {
    if (!terrain)
        return;
    wait_for_jobs(terrain);
    free_set(&terrain->shown);
    free_set(&terrain->next);
    for (int i = 0; i < 2; i++)
        hmfree(terrain->verdicts[i]);
    arrfree(terrain->chunks);
    arrfree(terrain->coming);
    arrfree(terrain->leaves);
    memory_free(terrain);
}

static bool may_have_surface(void *context, ChunkKey key, bool is_split) {
    Terrain *terrain = context;
    const Source *source = ground_source(terrain->ground);
    uint64_t id = chunk_id(key);
    const VerdictEntry *known = hmgetp_null(terrain->old_verdicts[is_split], id);
    bool verdict =
        known ? known->value
              : source->may_have_surface(source, chunk_box(key, 0), is_split ? 0 : key.level);
    hmput(terrain->verdicts[is_split], id, verdict);
    return verdict || ground_is_edited(terrain->ground, key);
}

static void list_leaves(Job *job) {
    Terrain *terrain = (Terrain *)job;
    for (int i = 0; i < 2; i++) {
        terrain->old_verdicts[i] = terrain->verdicts[i];
        terrain->verdicts[i] = NULL;
    }
    array_clear(terrain->leaves);
    detail_leaves(&terrain->next.detail, may_have_surface, terrain, &terrain->leaves);
    for (int i = 0; i < 2; i++)
        hmfree(terrain->old_verdicts[i]);
}

static void start_meshing(Terrain *terrain) {
    array_each (key, terrain->leaves) {
        uint64_t id = chunk_id(*key);
        Seams seams = detail_seams(&terrain->next.detail, *key);
        const Piece *shown = hmget(terrain->shown.pieces, id);
        if (shown && shown->seams.coarser == seams.coarser && shown->seams.finer == seams.finer)
            continue;
        Piece *piece = piece_create(terrain->ground, &terrain->dresser, *key, seams);
        hmput(terrain->next.pieces, id, piece);
        piece_submit(piece);
    }
    terrain->meshed = 0;
    terrain->step = STEP_MESHING;
}

static bool meshing_is_done(Terrain *terrain) {
    const PieceEntry *pieces = terrain->next.pieces;
    int most = array_count(terrain->coming) + COMING_A_FRAME;
    while (terrain->meshed < hmlen(pieces) && array_count(terrain->coming) < most &&
           job_is_done(&pieces[terrain->meshed].value->job)) {
        const TerrainChunk *chunk = &pieces[terrain->meshed++].value->chunk;
        if (chunk->dressing && terrain->has_shown)
            arrput(terrain->coming, chunk);
    }
    return terrain->meshed == hmlen(pieces);
}

static void swap_sets(Terrain *terrain) {
    array_each (key, terrain->leaves) {
        uint64_t id = chunk_id(*key);
        if (hmgeti(terrain->next.pieces, id) < 0) {
            PieceEntry *kept = hmgetp(terrain->shown.pieces, id);
            hmput(terrain->next.pieces, id, kept->value);
            kept->value = NULL;
        }
    }
    free_set(&terrain->shown);
    terrain->shown = terrain->next;
    terrain->next = (PieceSet){0};
    array_clear(terrain->coming);
    terrain->has_shown = true;
    terrain->step = STEP_IDLE;
}

static bool was_just_edited(void *context, ChunkKey key, bool is_split) {
    Terrain *terrain = context;
    // A plain chunk's mesh reads one layer of samples below it, and a seam's two all round.
    IntBox reads = chunk_box(key, 2);
    if (!is_split && !detail_seams(&terrain->shown.detail, key).coarser)
        reads = (IntBox){chunk_box(key, 1).low, chunk_box(key, 0).high};
    for (uint64_t at = terrain->shown.revision; at < ground_revision(terrain->ground); at++)
        if (!box_is_empty(box_intersect(reads, ground_changed_after(terrain->ground, at))))
            return ground_is_edited(terrain->ground, key);
    return false;
}

static void mesh_edits(Terrain *terrain) {
    PieceSet *shown = &terrain->shown;
    ChunkKey *stale = NULL;
    detail_leaves(&shown->detail, was_just_edited, terrain, &stale);
    array_each (key, stale) {
        uint64_t id = chunk_id(*key);
        Piece *piece = piece_create(terrain->ground, &terrain->dresser, *key,
                                    detail_seams(&shown->detail, *key));
        piece_build(piece);
        piece_destroy(hmget(shown->pieces, id));
        hmput(shown->pieces, id, piece);
    }
    arrfree(stale);
    shown->revision = ground_revision(terrain->ground);
}

static void list_chunks(Terrain *terrain) {
    array_clear(terrain->chunks);
    EACH_OF (entry, terrain->shown.pieces, hmlen(terrain->shown.pieces))
        if (entry->value->chunk.mesh.index_count > 0)
            arrput(terrain->chunks, &entry->value->chunk);
}

static void start_listing_if_needed(Terrain *terrain, Vec3 eye, double detail) {
    const Source *source = ground_source(terrain->ground);
    eye = vec3_scale(eye, 1 / source->voxel);
    Detail least = detail_around(source->extent, eye, detail * LEAST_SHARE);
    Detail most = detail_around(source->extent, eye, detail * MOST_SHARE);
    if (terrain->has_shown && detail_is_between(&terrain->shown.detail, &least, &most))
        return;
    terrain->next.detail = detail_around(source->extent, eye, detail);
    terrain->next.revision = ground_revision(terrain->ground);
    terrain->step = STEP_LISTING;
    job_submit_first(&terrain->listing, list_leaves);
}

void terrain_update(Terrain *terrain, Vec3 eye, double detail) {
    if (terrain->step == STEP_LISTING && job_is_done(&terrain->listing))
        start_meshing(terrain);
    bool swapping = terrain->step == STEP_MESHING && meshing_is_done(terrain);
    if (swapping)
        swap_sets(terrain);
    bool edited = terrain->has_shown && terrain->shown.revision != ground_revision(terrain->ground);
    if (edited)
        mesh_edits(terrain);
    if (swapping || edited)
        list_chunks(terrain);
    if (terrain->step == STEP_IDLE)
        start_listing_if_needed(terrain, eye, detail);
}

double terrain_progress(const Terrain *terrain) {
    if (terrain->step == STEP_MESHING)
        return (double)terrain->meshed / (double)(hmlen(terrain->next.pieces) + 1);
    return terrain->step == STEP_IDLE && terrain->has_shown;
}

void terrain_settle(Terrain *terrain, Vec3 eye, double detail) {
    do {
        wait_for_jobs(terrain);
        terrain_update(terrain, eye, detail);
    } while (terrain->step != STEP_IDLE);
}

const TerrainChunk *const *terrain_chunks(const Terrain *terrain) {
    return terrain->chunks;
}

const TerrainChunk *const *terrain_coming(const Terrain *terrain) {
    return terrain->coming;
}
