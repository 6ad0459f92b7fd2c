#include "world/save.h"

#include "base/random.h"
#include "base/text.h"
#include "base/value_plain.h"
#include "field/planet.h"
#include "host/clock.h"
#include "host/file.h"
#include "host/jobs.h"
#include "world/capture.h"
#include "world/journey_bytes.h"
#include "world/snapshot.h"

#include <string.h>

enum { SAVE_MAX_MB = 1024 };

static const char MAGIC[8] = {'A', 'P', 'S', 'I', 'S', 'A', 'V', 'E'};

// A snapshot follows it.
typedef struct Header {
    char magic[8];
    uint32_t format, generator;
    int64_t date;
    uint64_t checksum; // of the snapshot
} Header;

typedef struct SlotFiles {
    const char *folder, *current, *previous, *lock;
    const char *quick, *quick_previous;
    const char *before_launch, *after_launch;
} SlotFiles;

static SlotFiles slot_files(Arena *arena, const Rom *rom, int slot) {
    const char *folder = text_format(arena, "%s/saves/%s", folder_of_user(arena), rom->info.id);
    return (SlotFiles){folder,
                       text_format(arena, "%s/slot%d.save", folder, slot),
                       text_format(arena, "%s/slot%d.previous.save", folder, slot),
                       text_format(arena, "%s/.slot%d.lock", folder, slot),
                       text_format(arena, "%s/slot%d.quick.save", folder, slot),
                       text_format(arena, "%s/slot%d.quick.previous.save", folder, slot),
                       text_format(arena, "%s/slot%d.shipyard.save", folder, slot),
                       text_format(arena, "%s/slot%d.launch.save", folder, slot)};
}

static SlotFiles quick_files(SlotFiles files) {
    return (SlotFiles){files.folder, files.quick, files.quick_previous};
}

static bool exists(const char *path) {
    return file_info(path).kind != FILE_ABSENT;
}

// A crash between a save's two renames leaves only the previous one.
static const char *newest_file(SlotFiles files) {
    return !exists(files.current) && exists(files.previous) ? files.previous : files.current;
}

static bool read_checked(Arena *arena, const char *path, Header *header, Span *snapshot,
                         Error *error) {
    if (!file_read(arena, path, (size_t)SAVE_MAX_MB << 20, snapshot, error))
        return false;
    if (!span_read(snapshot, header, sizeof *header))
        return error_set(error, ERROR_SYNTAX, path, 0, "is damaged: it is cut short");
    if (memcmp(header->magic, MAGIC, sizeof MAGIC) != 0)
        return error_set(error, ERROR_SYNTAX, path, 0, "is not an Apsis save");
    if (header->format > SAVE_FORMAT || header->generator > PLANET_GENERATOR)
        return error_set(error, ERROR_VERSION, path, 0,
                         "was saved by a newer Apsis (format %u, generator %u); update Apsis to "
                         "play it",
                         header->format, header->generator);
    if (header->checksum != hash_bytes(0, snapshot->data, snapshot->size))
        return error_set(error, ERROR_SYNTAX, path, 0,
                         "is damaged: its contents do not match its checksum");
    return header->format > 1 || journey_wrap_system(arena, snapshot, path, error);
}

static void inspect_system(Arena *arena, const Value *state, SlotInfo *info) {
    const Value *system = value_get(state, "system"), *bodies = value_get(system, "bodies");
    const Value *hooked = value_get(state, value_text_at(state, "hooks", ""));
    double body = value_number_at(value_get(state, "astronaut"), "body", -1);
    if (bodies && bodies->kind == VALUE_ARRAY && body >= 0 && body < bodies->count)
        info->place =
            text_copy(arena, value_text_at(bodies->items[(int)body].value, "name", info->place));
    info->seed = (int)maths_clamp(value_number_at(system, "seed", info->seed), 0, INT32_MAX);
    info->hooked = hooked ? value_copy(arena, hooked) : NULL;
}

static SlotInfo inspect_file(Arena *arena, const char *path) {
    SlotInfo info = {.state = SLOT_BROKEN, .place = ""};
    Arena scratch = {0};
    Header header;
    Span bytes;
    JourneyHead head;
    if (read_checked(&scratch, path, &header, &bytes, &info.error) &&
        journey_read_head(&scratch, &bytes, path, &head, &info.error)) {
        Visit last = head.visits.items[(head.round_from ? head.round_from : head.visits.count) - 1];
        info = (SlotInfo){SLOT_GOOD,
                          head.seed,
                          text_copy(arena, last.map),
                          text_equal(last.kind, SYSTEM_KIND.name),
                          head.ticks * TICK_SECONDS,
                          header.date};
        if (info.is_system)
            inspect_system(arena, snapshot_read_state(&scratch, &last.bytes, path, &(Error){0}),
                           &info);
    }
    arena_free(&scratch);
    return info;
}

bool save_is_absent(const Rom *rom, int slot) {
    Arena scratch = {0};
    bool absent = !exists(newest_file(slot_files(&scratch, rom, slot)));
    arena_free(&scratch);
    return absent;
}

SlotInfo save_inspect(Arena *arena, const Rom *rom, int slot) {
    SlotFiles files = slot_files(arena, rom, slot);
    if (!exists(newest_file(files)))
        return (SlotInfo){.state = SLOT_EMPTY, .place = ""};
    SlotInfo info = inspect_file(arena, newest_file(files));
    // A newer version's save is not broken, so going back from it would lose good play.
    info.can_restore = info.state == SLOT_BROKEN && info.error.code != ERROR_VERSION &&
                       inspect_file(arena, files.previous).state == SLOT_GOOD;
    return info;
}

static Journey *load_file(Arena *arena, const WorldContent *content, const char *path,
                          Error *error) {
    Header header;
    Span snapshot;
    return read_checked(arena, path, &header, &snapshot, error)
               ? journey_read(content, snapshot, path, error)
               : NULL;
}

Journey *save_load(const WorldContent *content, int slot, const char **notice, Error *error) {
    Arena scratch = {0};
    SlotFiles files = slot_files(&scratch, content->rom, slot);
    const char *path = newest_file(files);
    bool cut_short = path != files.current || exists(file_draft_path(&scratch, files.current));
    *notice = cut_short ? "The last save was cut short, so this is the one before it." : NULL;
    Journey *journey = load_file(&scratch, content, path, error);
    arena_free(&scratch);
    return journey;
}

bool save_has_quick(const Rom *rom, int slot) {
    Arena scratch = {0};
    bool found = exists(newest_file(quick_files(slot_files(&scratch, rom, slot))));
    arena_free(&scratch);
    return found;
}

Journey *save_load_quick(const WorldContent *content, int slot, Error *error) {
    Arena scratch = {0};
    SlotFiles files = quick_files(slot_files(&scratch, content->rom, slot));
    Journey *journey = load_file(&scratch, content, newest_file(files), error);
    arena_free(&scratch);
    return journey;
}

// One from later than `ticks` belongs to a game that has since been undone.
static bool read_revert_point(Arena *arena, const char *path, double ticks, Span *snapshot) {
    Header header;
    JourneyHead head;
    Error error;
    if (!read_checked(arena, path, &header, snapshot, &error))
        return false;
    Span bytes = *snapshot;
    return journey_read_head(arena, &bytes, path, &head, &error) && head.ticks <= ticks;
}

void save_load_launch(const Rom *rom, int slot, double ticks, Buffer *before, Buffer *after) {
    Arena scratch = {0};
    SlotFiles files = slot_files(&scratch, rom, slot);
    Span earlier, later;
    if (read_revert_point(&scratch, files.after_launch, ticks, &later) &&
        read_revert_point(&scratch, files.before_launch, ticks, &earlier)) {
        buffer_add(before, earlier.data, earlier.size);
        buffer_add(after, later.data, later.size);
    }
    arena_free(&scratch);
}

static bool delete_launch(Arena *arena, SlotFiles files, Error *error) {
    return file_remove(files.after_launch, error) && file_remove(files.before_launch, error) &&
           file_remove(file_draft_path(arena, files.after_launch), error) &&
           file_remove(file_draft_path(arena, files.before_launch), error);
}

// A handle for file_unlock, or 0.
static int lock_slot(SlotFiles files, Error *error) {
    int lock = folder_make(files.folder, error) ? file_lock(files.lock, error) : -1;
    if (lock == 0)
        error_set(error, ERROR_SYSTEM, files.current, 0,
                  "is being played in another window; close that one first");
    return int_max(lock, 0);
}

static bool restore_files(Arena *arena, SlotFiles files, Error *error) {
    const char *aside = NULL;
    for (int n = 1; !aside || exists(aside); n++)
        aside = text_format(arena, "%s.damaged%d", files.current, n);
    Header header;
    Span snapshot;
    return read_checked(arena, files.previous, &header, &snapshot, error) &&
           file_move(files.current, aside, error) &&
           file_move(files.previous, files.current, error);
}

// The current save goes last, so that a crash midway cannot bring the previous one to life.
static bool delete_files(Arena *arena, SlotFiles files, Error *error) {
    return delete_launch(arena, files, error) &&
           file_remove(file_draft_path(arena, files.quick), error) &&
           file_remove(files.quick_previous, error) && file_remove(files.quick, error) &&
           file_remove(file_draft_path(arena, files.current), error) &&
           file_remove(files.previous, error) && file_remove(files.current, error);
}

static bool change_slot(const Rom *rom, int slot, bool (*change)(Arena *, SlotFiles, Error *),
                        Error *error) {
    Arena scratch = {0};
    SlotFiles files = slot_files(&scratch, rom, slot);
    int lock = lock_slot(files, error);
    bool ok = lock && change(&scratch, files, error);
    if (lock)
        file_unlock(lock);
    arena_free(&scratch);
    return ok;
}

bool save_restore(const Rom *rom, int slot, Error *error) {
    return change_slot(rom, slot, restore_files, error);
}

bool save_delete(const Rom *rom, int slot, Error *error) {
    return change_slot(rom, slot, delete_files, error);
}

static bool copy_file(Arena *arena, const char *from, const char *to, Error *error) {
    Span bytes;
    return file_read(arena, from, (size_t)SAVE_MAX_MB << 20, &bytes, error) &&
           file_write(to, bytes, NULL, error);
}

bool save_copy_out(const Rom *rom, int slot, const char *path, Error *error) {
    Arena scratch = {0};
    bool ok = copy_file(&scratch, newest_file(slot_files(&scratch, rom, slot)), path, error);
    arena_free(&scratch);
    return ok;
}

bool save_copy_in(const WorldContent *content, int slot, const char *path, Error *error) {
    Arena scratch = {0};
    SlotFiles files = slot_files(&scratch, content->rom, slot);
    Journey *journey = load_file(&scratch, content, path, error);
    int lock = journey ? lock_slot(files, error) : 0;
    bool ok = lock && copy_file(&scratch, path, files.current, error);
    if (lock)
        file_unlock(lock);
    journey_destroy(journey);
    arena_free(&scratch);
    return ok;
}

typedef enum SaveStage { STAGE_BYTES, STAGE_SEAL, STAGE_FILE } SaveStage;

struct Saver {
    Job job;
    Arena arena;
    SlotFiles files;
    int lock;
    Journey *journey; // both are NULL unless a write has begun and not been waited for
    Capture *capture;
    Buffer bytes;
    SaveStage stage;
    bool failed;
    Error error;
};

Saver *saver_open(const Rom *rom, int slot, Error *error) {
    Saver *saver = MEMORY_NEW(Saver, 1);
    saver->files = slot_files(&saver->arena, rom, slot);
    saver->lock = lock_slot(saver->files, error);
    if (saver->lock) {
        SlotInfo info = save_inspect(&saver->arena, rom, slot);
        if (info.state != SLOT_BROKEN)
            return saver;
        *error = info.error;
    }
    saver_close(saver);
    return NULL;
}

void saver_close(Saver *saver) {
    if (!saver)
        return;
    saver_wait(saver);
    if (saver->lock)
        file_unlock(saver->lock);
    arena_free(&saver->arena);
    memory_free(saver);
}

// Room for a header, which a snapshot is to follow.
static Buffer begin_bytes(void) {
    Buffer bytes = {0};
    buffer_add(&bytes, &(Header){0}, sizeof(Header));
    return bytes;
}

static void seal(Buffer *bytes) {
    Header header = {.format = SAVE_FORMAT, .generator = PLANET_GENERATOR, .date = clock_date()};
    memcpy(header.magic, MAGIC, sizeof MAGIC);
    header.checksum = hash_bytes(0, bytes->data + sizeof header, bytes->size - sizeof header);
    memcpy(bytes->data, &header, sizeof header);
}

// It frees the bytes.
static bool write_sealed(SlotFiles files, Buffer *bytes, Error *error) {
    bool ok = bytes->size > (size_t)SAVE_MAX_MB << 20
                  ? error_set(error, ERROR_LIMIT, files.current, 0,
                              "would be larger than the limit of %d MB", SAVE_MAX_MB)
                  : folder_make(files.folder, error) &&
                        file_write(files.current, buffer_span(bytes), files.previous, error);
    buffer_free(bytes);
    return ok;
}

static bool write_snapshot(SlotFiles files, Span snapshot, Error *error) {
    Buffer bytes = begin_bytes();
    buffer_add(&bytes, snapshot.data, snapshot.size);
    seal(&bytes);
    return write_sealed(files, &bytes, error);
}

// The old pair goes first, so that a crash cannot leave one of each launch.
bool saver_write_launch(Saver *saver, Span before, Span after, Error *error) {
    SlotFiles files = saver->files;
    Arena scratch = {0};
    bool ok = delete_launch(&scratch, files, error) &&
              (after.size == 0 ||
               (write_snapshot((SlotFiles){files.folder, files.before_launch}, before, error) &&
                write_snapshot((SlotFiles){files.folder, files.after_launch}, after, error)));
    arena_free(&scratch);
    return ok;
}

bool saver_write_quick(Saver *saver, Span snapshot, Error *error) {
    return write_snapshot(quick_files(saver->files), snapshot, error);
}

static bool save_more(Job *job) {
    Saver *saver = (Saver *)job;
    if (saver->stage == STAGE_FILE) {
        saver->failed = !write_sealed(saver->files, &saver->bytes, &saver->error);
        return true;
    }
    if (saver->stage == STAGE_SEAL) {
        seal(&saver->bytes);
        saver->stage = STAGE_FILE;
    } else if (capture_write_more(saver->capture, &saver->bytes)) {
        saver->stage = STAGE_SEAL;
    }
    return false;
}

void saver_begin(Saver *saver, Journey *journey) {
    saver_wait(saver);
    saver->journey = journey;
    saver->capture = journey_capture(journey);
    journey->saver = saver;
    saver->bytes = begin_bytes();
    saver->stage = STAGE_BYTES;
    job_submit_apart(&saver->job, save_more);
}

void saver_wait(Saver *saver) {
    if (!saver || !saver->capture)
        return;
    job_wait(&saver->job);
    capture_destroy(saver->capture);
    saver->journey->saver = NULL;
    saver->journey = NULL;
    saver->capture = NULL;
}

bool saver_is_busy(const Saver *saver) {
    return saver->capture && !job_is_done(&saver->job);
}

bool saver_finish(Saver *saver, Error *error) {
    saver_wait(saver);
    if (saver->failed)
        *error = saver->error;
    return !saver->failed;
}
