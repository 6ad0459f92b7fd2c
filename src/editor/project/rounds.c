// The work that follows a change, off the main thread: writing the changed files into memory,
// keeping them against a crash, and reading the ROM that they make.
#include "editor/project/inside.h"

#include <string.h>

// A round begins once the maker has paused this long, or has gone on for that long.
#define QUIET_SECONDS 0.3
#define LONGEST_WAIT_SECONDS 5.0

static Writing *begin_writings(Project *project) {
    Writing *writings = NULL;
    each_document (document, project)
        if (document_is_changed(document) || document->disputed)
            arrput(writings, writing_begin(project, document));
    return writings;
}

static void free_writings(Writing **writings) {
    array_each (writing, *writings)
        writing_free(writing);
    arrfree(*writings);
}

static Rom *open_written(const char *path, const Writing *writings, const PackageChange *extra,
                         Error *error) {
    PackageChange *changes = NULL;
    array_each (writing, writings)
        if (!writing->document->is_draft)
            arrput(changes, ((PackageChange){writing->document->name,
                                             writing->result ? buffer_span(&writing->result->bytes)
                                                             : (Span){0}}));
    if (extra)
        arrput(changes, *extra);
    Rom *rom = rom_open_changed(path, changes, array_count(changes), error);
    arrfree(changes);
    return rom;
}

static Writing *write_now(Project *project) {
    Writing *writings = begin_writings(project);
    array_each (writing, writings) {
        writing_do(writing);
        writing_share(writing);
    }
    return writings;
}

Rom *project_open_rom(Project *project, const PackageChange *extra, Error *error) {
    watch_now(project);
    round_keep(project);
    Writing *writings = write_now(project);
    Rom *rom = open_written(project->path, writings, extra, error);
    free_writings(&writings);
    return rom;
}

static void write_files(Job *job) {
    Round *round = (Round *)job;
    array_each (writing, round->writings)
        writing_do(writing);
    if (round->recovery_path)
        recovery_write(round->recovery_path, round->writings, &round->recovery_error);
}

static void check_rom(Job *job) {
    Round *round = (Round *)job;
    Preview *preview = &round->preview;
    preview->rom = open_written(round->path, round->writings, NULL, &round->error);
    preview->content = preview->rom ? content_read_despite_errors(preview->rom) : NULL;
}

static void note_keeping(Project *project, uint64_t serial, const Error *error) {
    if (error->code && !project->recovery_failed)
        project_tell(project, INK_DANGER, "Unsaved work cannot be kept against a crash. %s: %s",
                     error->file, error->message);
    project->recovery_failed = error->code != ERROR_NONE;
    project->kept_serial = serial;
}

static void begin_round(Project *project) {
    bool keeps = project->kept_serial != project->serial;
    project->round = (Round){.stage = ROUND_WRITING,
                             .path = project->path,
                             .recovery_path = keeps ? project->recovery_path : NULL,
                             .writings = begin_writings(project),
                             .preview.serial = project->serial};
    job_submit_hosted(&project->round.job, write_files);
}

static void finish_writing(Project *project) {
    Round *round = &project->round;
    if (round->stage != ROUND_WRITING)
        return;
    job_wait(&round->job);
    array_each (writing, round->writings)
        writing_share(writing);
    note_keeping(project, round->preview.serial, &round->recovery_error);
    round->stage = ROUND_WRITTEN;
}

static void begin_checking(Round *round) {
    if (round->stage != ROUND_WRITTEN)
        return;
    round->stage = ROUND_CHECKING;
    job_submit_hosted(&round->job, check_rom);
}

// An error in one of these would put the wrong things in the palette, or none.
static bool can_paint_with(const Project *project, Preview preview) {
    static const char *const NEEDED[] = {"config/blocks.", "config/items.", "config/npcs.",
                                         "config/textures."};
    array_each (problem, project->problems)
        EACH_OF (module, &NEEDED[0], COUNT_OF(NEEDED))
            if (problem->level == PROBLEM_ERROR && text_starts_with(problem->file, *module))
                return false;
    return preview.content && preview.content->block_looks;
}

static void finish_checking(Project *project) {
    Round *round = &project->round;
    if (round->stage != ROUND_CHECKING)
        return;
    job_wait(&round->job);
    free_writings(&round->writings);
    round->stage = ROUND_IDLE;
    if (project->checked != project->good.rom)
        arrput(project->retired, project->checked);
    if (round->preview.content && round->preview.rom->problems.error_count == 0) {
        arrput(project->retired, project->good.rom);
        project->good = round->preview;
    }
    project->checked = round->preview.rom;
    project->refusal = round->error;
    project->checked_serial = round->preview.serial;
    problems_gather(project);
    project->paintable = can_paint_with(project, round->preview) ? round->preview : project->good;
}

void round_keep(Project *project) {
    finish_writing(project);
    if (!project->recovery_path || project->kept_serial == project->serial)
        return;
    Writing *writings = write_now(project);
    Error error = {0};
    recovery_write(project->recovery_path, writings, &error);
    note_keeping(project, project->serial, &error);
    free_writings(&writings);
}

void round_stop(Project *project) {
    round_keep(project);
    finish_checking(project);
    free_writings(&project->round.writings);
    project->round.stage = ROUND_IDLE;
}

bool project_is_checked(const Project *project) {
    return project->checked_serial == project->serial;
}

void project_tend(Project *project, double seconds) {
    Round *round = &project->round;
    while (array_count(project->retired) > 0)
        rom_close(arrpop(project->retired));
    // With no workers, nothing else would get the jobs done.
    if (jobs_thread_count() == 1 && (round->stage != ROUND_IDLE || project->scan.running))
        jobs_help(0);
    watch_tend(project, seconds);
    if (round->stage != ROUND_IDLE && job_is_done(&round->job)) {
        finish_checking(project);
        finish_writing(project);
        begin_checking(round);
    }
    if (project->seen_serial != project->serial)
        project->quiet_since = seconds;
    project->seen_serial = project->serial;
    if (round->stage != ROUND_IDLE || project_is_checked(project))
        project->behind_since = seconds;
    else if (seconds - project->quiet_since >= QUIET_SECONDS ||
             seconds - project->behind_since >= LONGEST_WAIT_SECONDS)
        begin_round(project);
}

void project_settle(Project *project) {
    watch_now(project);
    while (!project_is_checked(project)) {
        if (project->round.stage == ROUND_IDLE)
            begin_round(project);
        finish_writing(project);
        begin_checking(&project->round);
        finish_checking(project);
    }
}

Preview project_preview(const Project *project) {
    return project->good;
}

Preview project_block_preview(const Project *project) {
    return project->paintable;
}

const Catalogue *project_catalogues(const Project *project) {
    // Reading stops early at some errors, so the last good ROM may know more.
    const Rom *checked = project->checked, *good = project->good.rom;
    const Rom *rom = !checked || (good && arrlen(good->catalogues) > arrlen(checked->catalogues))
                         ? good
                         : checked;
    return rom ? rom->catalogues : NULL;
}

const Problem *project_problems(const Project *project) {
    return project->problems;
}

const char *project_name_of_path(Project *project, const char *path) {
    if (text_starts_with(path, project->path))
        path += strlen(project->path);
    for (const char *rest = path; rest; rest = rest[0] ? strchr(rest + 1, '/') : NULL) {
        const Document *document = document_find(project, rest);
        if (document)
            return document->name;
    }
    return path + (*path == '/');
}
