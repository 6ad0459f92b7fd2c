// A project's files, and the three ways of seeing them.
#include "editor/project/inside.h"

#include "base/random.h"
#include "base/text.h"
#include "editor/project/json_text.h"
#include "rom/shared_json.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_STEM = 100 };

Blob *blob_of(Span bytes) {
    Blob *blob = MEMORY_NEW(Blob, 1);
    blob->users = 1;
    buffer_add(&blob->bytes, bytes.size ? bytes.data : "", bytes.size);
    return blob;
}

Blob *blob_hold(Blob *blob) {
    if (blob)
        blob->users++;
    return blob;
}

void blob_release(Blob *blob) {
    if (!blob || --blob->users > 0)
        return;
    shared_json_release(&blob->bytes);
    buffer_free(&blob->bytes);
    memory_free(blob);
}

uint64_t blob_hash(const Blob *blob) {
    return blob ? hash_bytes(1, blob->bytes.data, blob->bytes.size) : 0;
}

bool name_has_extension(const char *name, const char *extensions) {
    const char *dot = strrchr(name, '.');
    for (const char *at = extensions; dot && *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        if (strlen(dot) == length && strncasecmp(dot, at, length) == 0)
            return true;
        at += length;
    }
    return false;
}

bool name_is_text(const char *name) {
    return name_has_extension(name, ".json .js .mjs");
}

bool name_is_module(const char *name) {
    return strncasecmp(name, "config/", strlen("config/")) == 0 && name_has_extension(name, ".js");
}

void blob_parse(Project *project, Blob *blob, const char *file) {
    if (blob->parsed)
        return;
    Error error;
    Span text = buffer_span(&blob->bytes);
    Rom *rom = name_is_module(file) ? project_light_rom(project) : NULL;
    blob->value = rom ? module_text_read(rom, file, text, &project->arena, &blob->module, &error)
                      : shared_json_parse(&project->arena, text, file, &error);
    blob->parsed = true;
    if (blob->value)
        return;
    snprintf(error.file, sizeof error.file, "%s", file);
    blob->fault = arena_copy(&project->arena, &error, sizeof error);
}

void version_set(Version *version, Version to) {
    blob_hold(to.blob);
    blob_release(version->blob);
    *version = to;
}

static const char *plain_name(const char *file) {
    file += text_starts_with(file, "./") ? 2 : file[0] == '/';
    return strncasecmp(file, "data/", strlen("data/")) == 0 ? file + strlen("data/") : file;
}

Document *document_find(Project *project, const char *file) {
    char key[1024];
    snprintf(key, sizeof key, "%s", plain_name(file));
    for (char *letter = key; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return shget(project->documents, key);
}

Document *document_make(Project *project, const char *file) {
    Document *document = document_find(project, file);
    if (!document) {
        document = ARENA_NEW(&project->arena, Document, 1);
        document->name = text_copy(&project->arena, plain_name(file));
        document->is_draft = text_starts_with(document->name, DRAFT_PREFIX);
        char *key = text_lower(&project->arena, document->name);
        shput(project->documents, key, document);
    }
    return document;
}

void document_load(Project *project, Document *document) {
    if (!document->now.exists || document->now.blob || document->now.value)
        return;
    Arena scratch = {0};
    Error error;
    Span bytes = {0};
    int index = package_require(project->package, document->name, &error);
    bool ok = index >= 0 && package_read(project->package, index, &scratch, &bytes, &error);
    Blob *blob = blob_of(ok ? bytes : (Span){0});
    arena_free(&scratch);
    if (!ok) {
        project_tell(project, INK_DANGER, "%s %s", document->name, error.message);
        blob->parsed = true;
        blob->fault = arena_copy(&project->arena, &error, sizeof error);
    }
    document->disk = document->now.blob = blob_hold(blob);
    version_set(&document->saved, document->now);
}

bool document_is_changed(const Document *document) {
    const Version *now = &document->now, *saved = &document->saved;
    return now->exists != saved->exists ||
           (now->exists &&
            (now->blob != saved->blob || now->value != saved->value || now->mark != saved->mark));
}

void document_touch(Project *project, Document *document) {
    document->serial = ++project->serial;
    blob_release(document->written);
    document->written = NULL;
    project->pictures_are_stale |= !name_is_text(document->name);
}

Writing writing_begin(Project *project, Document *document) {
    document_load(project, document);
    Writing writing = {document, document->serial, .is_unsaved = document_is_changed(document),
                       .is_disputed = document->disputed};
    version_set(&writing.version, document->now);
    const Version *now = &document->now;
    if (document->written || (!now->mark && !now->value))
        writing.result = blob_hold(document->written ? document->written : now->blob);
    else if (now->mark)
        writing.frozen = now->own->kind->freeze(now->own->state);
    writing.disk = blob_hold(document->disk);
    return writing;
}

void writing_do(Writing *writing) {
    const Version *version = &writing->version;
    if (writing->result || !version->exists)
        return;
    const Blob *old = version->blob;
    Buffer *out = &(writing->result = blob_of((Span){0}))->bytes;
    if (version->mark)
        version->own->kind->write(writing->frozen, buffer_span(&version->own->original->bytes),
                                  out);
    else if (name_is_module(writing->document->name))
        module_text_write(out, writing->document->name, old ? &old->module : NULL, version->value);
    else
        json_patch(out, old ? buffer_span(&old->bytes) : (Span){0}, old ? old->value : NULL,
                   version->value);
}

void writing_share(const Writing *writing) {
    if (!writing->document->written && writing->serial == writing->document->serial)
        writing->document->written = blob_hold(writing->result);
}

void writing_free(Writing *writing) {
    blob_release(writing->version.blob);
    blob_release(writing->result);
    blob_release(writing->disk);
}

Blob *document_blob(Project *project, Document *document) {
    if (!document->written && document->now.exists) {
        Writing writing = writing_begin(project, document);
        writing_do(&writing);
        writing_share(&writing);
        writing_free(&writing);
    }
    return document->written;
}

static Document *existing(Project *project, const char *file) {
    Document *document = file ? document_find(project, file) : NULL;
    return document && document->now.exists ? document : NULL;
}

bool project_has(Project *project, const char *file) {
    return existing(project, file);
}

void project_list(Project *project, const char *folder, const char *extensions,
                  const char ***files) {
    int first = array_count(*files);
    each_document (document, project)
        if (document->now.exists && !document->is_draft &&
            strncasecmp(document->name, folder, strlen(folder)) == 0 &&
            (!extensions || name_has_extension(document->name, extensions)))
            arrput(*files, document->name);
    if (*files)
        qsort((void *)(*files + first), (size_t)(array_count(*files) - first), sizeof **files,
              text_compare);
}

const char *file_stem(Arena *arena, const char *file) {
    const char *slash = strrchr(file, '/'), *name = slash ? slash + 1 : file,
               *dot = strrchr(name, '.');
    return text_from_span(arena, (Span){name, dot ? (size_t)(dot - name) : strlen(name)});
}

const char *project_free_name(Project *project, const char *folder, const char *stem,
                              const char *extension) {
    Arena *arena = &project->arena;
    char *safe = text_copy(arena, stem[0] ? stem : "unnamed");
    text_cut(safe, LONGEST_STEM);
    for (char *letter = safe; *letter; letter++)
        if (isascii(*letter) && !isalnum((unsigned char)*letter) && *letter != '-')
            *letter = '_';
    const char *slash = !folder[0] || text_ends_with(folder, "/") ? "" : "/";
    const char *name = text_format(arena, "%s%s%s%s", folder, slash, safe, extension);
    for (int number = 2; project_has(project, name); number++)
        name = text_format(arena, "%s%s%s_%d%s", folder, slash, safe, number, extension);
    return name;
}

uint64_t project_file_serial(Project *project, const char *file) {
    const Document *document = document_find(project, file);
    return document ? document->serial : 0;
}

Span project_bytes(Project *project, const char *file) {
    Document *document = existing(project, file);
    return document ? buffer_span(&document_blob(project, document)->bytes) : (Span){0};
}

const Value *project_value(Project *project, const char *file) {
    Document *document = existing(project, file);
    if (!document || (document->now.value && !document->now.mark))
        return document ? document->now.value : NULL;
    Blob *blob = document_blob(project, document);
    blob_parse(project, blob, document->name);
    return blob->value;
}

const Error *project_fault(Project *project, const char *file) {
    Document *document = existing(project, file);
    return document && !project_value(project, file) ? document->written->fault : NULL;
}

const char *project_module(Project *project, const char *name) {
    char json[256], script[256];
    snprintf(json, sizeof json, "config/%s.json", name);
    snprintf(script, sizeof script, "config/%s.js", name);
    bool of_scripts = project_has(project, "config/config.js");
    return document_make(project,
                         !project_has(project, json) && (project_has(project, script) || of_scripts)
                             ? script
                             : json)
        ->name;
}

Rom *project_light_rom(Project *project) {
    if (!project->pictures_are_stale)
        return project->pictures;
    // A rom.json that this Apsis would refuse is left out.
    PackageChange *changes = NULL;
    arrput(changes, (PackageChange){"rom.json"});
    each_document (document, project)
        if (!name_is_text(document->name) && document_is_changed(document))
            arrput(changes,
                   ((PackageChange){document->name, project_bytes(project, document->name)}));
    Rom *rom = rom_open_changed(project->path, changes, array_count(changes), &(Error){0});
    arrfree(changes);
    if (rom) {
        arrput(project->retired, project->pictures);
        project->pictures = rom;
    }
    project->pictures_are_stale = false;
    return project->pictures;
}

RomImage *project_image(Project *project, const char *file) {
    return file && file[0] ? rom_image(project_light_rom(project), plain_name(file)) : NULL;
}

uint64_t project_hash(Project *project) {
    uint64_t sum = 0;
    each_document (document, project)
        if (document->now.exists)
            sum += hash_bytes(blob_hash(document_blob(project, document)), document->name,
                              strlen(document->name));
    return sum;
}

bool project_compiles(Project *project, const char *source, Error *error) {
    return script_compiles(project_light_rom(project), "function", source, true, error);
}
