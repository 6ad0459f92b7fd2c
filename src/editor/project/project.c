// A project's life, and its saving.
#include "editor/project/inside.h"

#include "host/file.h"
#include "rom/shared_json.h"

#include <string.h>

void project_tell(const Project *project, UiInk ink, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&text, format, arguments);
    va_end(arguments);
    if (project->desc.tell)
        project->desc.tell(project->desc.context, ink, text.data);
    buffer_free(&text);
}

static void move_in(Project *project, const char *path, Package *package) {
    package_close(project->package);
    project->package = package;
    project->path = file_full_path(&project->arena, path);
    project->has_folder = file_info(path).kind == FILE_FOLDER &&
                          !file_is_within(path, folder_of_roms(&project->arena));
    for (int i = 0; i < package_count(package); i++)
        document_make(project, package_name(package, i))->stamp = package_first_stamp(package, i);
}

Project *project_open(ProjectDesc desc, Error *error) {
    Rom *rom = rom_open(desc.rom, error);
    Package *package = rom ? package_open(rom->path, error) : NULL;
    if (!package) {
        rom_close(rom);
        return NULL;
    }
    Project *project = MEMORY_NEW(Project, 1);
    *project = (Project){desc, .pictures = rom, .serial = 1, .kept_serial = 1};
    move_in(project, rom->path, package);
    each_document (document, project) {
        document->now.exists = document->saved.exists = true;
        document->serial = project->serial;
        if (name_is_text(document->name))
            document_load(project, document);
    }
    recovery_open(project);
    project_settle(project);
    return project;
}

void project_close(Project *project) {
    if (!project)
        return;
    round_stop(project);
    watch_stop(project);
    recovery_close(project);
    history_free(project);
    array_each (own, project->owns) {
        (*own)->kind->destroy((*own)->state);
        blob_release((*own)->original);
    }
    each_document (document, project) {
        Blob *blobs[] = {document->now.blob, document->saved.blob, document->written,
                         document->disk};
        for (int i = 0; i < COUNT_OF(blobs); i++)
            blob_release(blobs[i]);
    }
    array_each (rom, project->retired)
        rom_close(*rom);
    if (project->checked != project->good.rom)
        rom_close(project->checked);
    rom_close(project->good.rom);
    rom_close(project->pictures);
    package_close(project->package);
    arrfree(project->retired);
    arrfree(project->owns);
    arrfree(project->problems);
    shfree(project->documents);
    arena_free(&project->problem_text);
    shared_json_release(&project->arena);
    arena_free(&project->arena);
    memory_free(project);
}

const char *project_path(const Project *project) {
    return project->path;
}

const char *project_name(Project *project) {
    const char *name = value_text_at(project_value(project, "rom.json"), "name", "");
    return name[0] ? name : (project->checked ? project->checked : project->pictures)->info.name;
}

Arena *project_arena(Project *project) {
    return &project->arena;
}

uint64_t project_serial(const Project *project) {
    return project->serial;
}

bool project_has_folder(const Project *project) {
    return project->has_folder;
}

bool project_is_changed(const Project *project) {
    each_document (document, project)
        if (document_is_changed(document))
            return true;
    return false;
}

static void count_as_saved(Project *project, Document *document) {
    Blob *blob = blob_hold(document_blob(project, document));
    blob_release(document->disk);
    document->disk = blob;
    document->disputed = false;
    version_set(&document->saved, document->now);
}

static bool save_document(Project *project, Document *document, Error *error) {
    Arena scratch = {0};
    const char *path = package_disk_path(project->package, &scratch, document->name);
    const Blob *blob = document_blob(project, document);
    bool ok =
        blob ? file_write_within(path, buffer_span(&blob->bytes), error) : file_remove(path, error);
    if (ok) {
        count_as_saved(project, document);
        document->stamp = file_info(path).changed;
    }
    arena_free(&scratch);
    return ok;
}

// After a save, they are all the unsaved work that there is.
static void keep_drafts(Project *project) {
    each_document (document, project)
        if (document->is_draft && document->now.exists) {
            project->kept_serial = 0;
            const char *file = document->name + strlen(DRAFT_PREFIX);
            project_tell(project, INK_WARNING,
                         text_starts_with(file, "ships/")
                             ? "%s is unfinished, so its last sound version was saved."
                             : "The raw text of %s waits in Config to be applied.",
                         file);
        }
    round_keep(project);
}

bool project_save(Project *project, Error *error) {
    if (!project->has_folder)
        return error_set(error, ERROR_USAGE, project->path, 0, "can only be saved as a copy");
    watch_now(project);
    if (project_conflict(project))
        return error_set(error, ERROR_CONTENT, project_conflict(project), 0,
                         "has also been changed outside; choose which version to keep");
    // If this save is cut short, all of it can still be recovered.
    round_keep(project);
    project_seal(project);
    // Files are removed last, so that a renamed one is never missing.
    for (int removing = 0; removing < 2; removing++)
        each_document (document, project)
            if (!document->is_draft && document_is_changed(document) &&
                document->now.exists != removing && !save_document(project, document, error))
                return false;
    recovery_forget(project);
    keep_drafts(project);
    watch_now(project);
    return true;
}

static bool claim_place(const Project *project, const char *folder, Error *error) {
    Arena scratch = {0};
    bool is_taken =
        file_is_within(folder, project->path) || file_is_within(folder, folder_of_roms(&scratch));
    arena_free(&scratch);
    return is_taken
               ? error_set(error, ERROR_USAGE, folder, 0,
                           "is inside the ROM, or among the bundled ones; choose another place")
               : folder_claim(folder, error);
}

bool project_save_as(Project *project, const char *folder, Error *error) {
    if (!claim_place(project, folder, error))
        return false;
    Rom *rom = project_open_rom(project, NULL, error);
    Package *package =
        rom && package_unpack(rom->package, folder, error) ? package_open(folder, error) : NULL;
    rom_close(rom);
    if (!package) {
        folder_give_up(folder);
        return false;
    }
    round_stop(project);
    watch_stop(project);
    project_seal(project);
    each_document (document, project)
        if (!document->is_draft && (document_is_changed(document) || document->disputed))
            count_as_saved(project, document);
    project_forget_unsaved(project);
    move_in(project, folder, package);
    recovery_open(project);
    project->pictures_are_stale = true;
    project->serial++;
    keep_drafts(project);
    return true;
}
