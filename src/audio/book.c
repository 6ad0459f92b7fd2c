#include "audio/book.h"

#include "audio/clip.h"
#include "base/text.h"
#include "host/json.h"
#include "rom/module.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 256 };
#define MOST_ECHO 0.8

extern const Span stock_sounds_json;

#define REFUSE(context, ...) \
    problems_add((context)->problems, PROBLEM_ERROR, (context)->file, __VA_ARGS__)

static void check_pair(const SchemaContext *context, const char *path, const char *key,
                       Numbers pair, double most_second) {
    if (pair.count != 2)
        REFUSE(context, "%s.%s must be a list of two numbers", path, key);
    else if (pair.items[1] > most_second)
        REFUSE(context, "%s.%s[1] is %g, but must be at most %g", path, key, pair.items[1],
               most_second);
}

static void check_layer(const SchemaContext *context, const SoundLayer *layer, const char *path) {
    if (layer->pitch.count == 0)
        REFUSE(context, "%s.pitch needs at least one number", path);
    check_pair(context, path, "vibrato", layer->vibrato, 1);
    check_pair(context, path, "tremolo", layer->tremolo, 1);
    check_pair(context, path, "ring", layer->ring, 50);
    check_pair(context, path, "repeat", layer->repeat, SOUND_LONGEST_SECONDS);
    if (layer->repeat.count != 2)
        return;
    double end =
        layer->start + (layer->repeat.items[0] - 1) * layer->repeat.items[1] + layer->length;
    if (end > SOUND_LONGEST_SECONDS)
        REFUSE(context, "%s ends after %g seconds, but the limit is %g", path, end,
               SOUND_LONGEST_SECONDS);
}

static void check_sound(const SchemaContext *context, const Sound *sound) {
    const char *path = text_format(context->arena, "sounds.%s", sound->id);
    if (!sound->file[0] == !sound->layers.count)
        REFUSE(context, "%s needs either a file or layers", path);
    if (sound->layers.count > SOUND_MOST_LAYERS)
        REFUSE(context, "%s has %d layers, but the limit is %d", path, sound->layers.count,
               SOUND_MOST_LAYERS);
    check_pair(context, path, "echo", sound->echo, MOST_ECHO);
    for (int i = 0; i < sound->layers.count; i++)
        check_layer(context, &sound->layers.items[i],
                    text_format(context->arena, "%s.layers[%d]", path, i));
}

static const char *read_signs(const SchemaContext *context, const char *path, const char *text,
                              const char *allowed) {
    char *signs = text_copy(context->arena, text), *end = signs;
    for (; *text; text++)
        if (*text != ' ')
            *end++ = *text;
    *end = '\0';
    if (!signs[0] || signs[strspn(signs, allowed)])
        REFUSE(context, "%s must be made of the signs %s", path, allowed);
    return signs;
}

static void check_piece(const SchemaContext *context, MusicPiece *piece) {
    if (piece->scale.count == 0 || piece->chords.count == 0)
        REFUSE(context, "music.%s needs a note in its scale, and a chord", piece->id);
    if (piece->parts.count > PIECE_MOST_PARTS)
        REFUSE(context, "music.%s has %d parts, but the limit is %d", piece->id, piece->parts.count,
               PIECE_MOST_PARTS);
    for (int i = 0; i < piece->parts.count; i++) {
        MusicPart *part = &piece->parts.items[i];
        const char *path = text_format(context->arena, "music.%s.parts[%d]", piece->id, i);
        part->notes = read_signs(context, text_format(context->arena, "%s.notes", path),
                                 part->notes, ".123456789?x");
        part->verses =
            read_signs(context, text_format(context->arena, "%s.verses", path), part->verses, ".x");
    }
}

static bool is_fmod_event(const Value *value) {
    return value->kind == VALUE_TEXT && text_starts_with(value->text, "event:/");
}

static SoundBinding read_event(const SchemaContext *context, const SoundBook *book,
                               const ValueItem *event) {
    SoundBinding binding = {event->key};
    if (event->value->kind != VALUE_TEXT && event->value->kind != VALUE_NULL)
        REFUSE(context, "events.%s must be the name of a sound, not %s", event->key,
               value_kind_name(event->value->kind));
    if (event->value->kind != VALUE_TEXT || !event->value->text[0] || is_fmod_event(event->value))
        return binding;
    const char *name = event->value->text;
    list_each (sound, book->sounds)
        binding.sound = text_equal(sound->id, name) ? sound : binding.sound;
    list_each (piece, book->music)
        binding.piece = text_equal(piece->id, name) ? piece : binding.piece;
    if (binding.sound || binding.piece)
        return binding;
    NearMatch near = {.typed = name};
    list_each (sound, book->sounds)
        near_match_offer(&near, sound->id);
    list_each (piece, book->music)
        near_match_offer(&near, piece->id);
    // In estatal's form of the file, any text may name something in a bank.
    problems_add(context->problems, book->banks->count ? PROBLEM_WARNING : PROBLEM_ERROR,
                 context->file, "events.%s is \"%s\", which is no sound or piece of music%s",
                 event->key, name, near_match_hint(context->arena, &near));
    return binding;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const SoundBinding *)a)->name, ((const SoundBinding *)b)->name);
}

static void bind_names(const SchemaContext *context, SoundBook *book) {
    SoundBinding *first =
        ARENA_NEW(context->arena, SoundBinding, book->events->count + book->sounds.count + 1);
    int count = 0;
    for (int i = 0; i < book->events->count; i++)
        first[count++] = read_event(context, book, &book->events->items[i]);
    list_each (sound, book->sounds)
        if (!value_get(book->events, sound->id))
            first[count++] = (SoundBinding){sound->id, sound};
    qsort(first, (size_t)count, sizeof *first, compare_names);
    book->bindings.items = first;
    book->bindings.count = count;
}

// False if the book is too broken to look into.
static bool read_book(SchemaContext context, const Value *value, SoundBook *book) {
    static const char *const TABLES[] = {"sounds", "music", "events"};
    EACH_OF (key, &TABLES[0], COUNT_OF(TABLES)) {
        const Value *table = value_get(value, *key);
        if (table && (table->kind != VALUE_OBJECT || table->count > BOOK_MOST_NAMES)) {
            REFUSE(&context, "%s must be an object of at most %d names", *key, BOOK_MOST_NAMES);
            return false;
        }
    }
    const Value *sounds = value_get(value, "sounds");
    int count = sounds ? sounds->count : 0;
    Catalogue names = {"sounds", {ARENA_NEW(context.arena, const char *, count), count}};
    for (int i = 0; i < count; i++)
        names.ids.items[i] = sounds->items[i].key;
    Catalogue *catalogues = NULL;
    arrput(catalogues, names);
    context.catalogues = catalogues;
    bool ok = schema_read(&context, &SOUND_BOOK_SCHEMA, value, "", book);
    arrfree(catalogues);
    if (!ok)
        return false;
    list_each (sound, book->sounds)
        check_sound(&context, sound);
    list_each (piece, book->music)
        check_piece(&context, piece);
    bind_names(&context, book);
    return true;
}

static void read_files(Rom *rom, SoundBook *book) {
    Span *by_index = MEMORY_NEW(Span, package_count(rom->package) + 1);
    list_each (sound, book->sounds) {
        if (!sound->file[0])
            continue;
        Error error;
        Clip clip;
        const char *name = sound->file + (text_starts_with(sound->file, "./") ? 2 : 0);
        int index = package_require(rom->package, name, &error);
        if (index < 0 ||
            (!by_index[index].data &&
             !(package_read(rom->package, index, &rom->arena, &by_index[index], &error) &&
               clip_probe(by_index[index], package_path(rom->package, &rom->arena, index), &clip,
                          &error))))
            problems_add_error(&rom->problems, &error);
        else
            sound->bytes = by_index[index];
        sound->takes = 1;
    }
    memory_free(by_index);
}

static void warn_of_fmod(Rom *rom, const SoundBook *book, const char *file) {
    bool named = book->banks->count > 0;
    for (int i = 0; i < book->events->count; i++)
        named |= is_fmod_event(book->events->items[i].value);
    for (int i = 0; i < package_count(rom->package) && !named; i++) {
        named = text_ends_with(package_name(rom->package, i), ".bank");
        file = named ? package_path(rom->package, &rom->arena, i) : file;
    }
    if (named)
        problems_add(&rom->problems, PROBLEM_WARNING, file,
                     "FMOD banks are kept but not played; to hear their sounds, export them as WAV "
                     "or Ogg and list them under \"sounds\" in config/audio.json");
}

const SoundBook *sound_book_read(Rom *rom) {
    SoundBook *book = ARENA_NEW(&rom->arena, SoundBook, 1);
    const char *file = module_file(rom, "audio");
    SchemaContext context = rom_context(rom, file ? file : "config/audio.json");
    if (read_book(context, module_read(rom, "audio"), book)) {
        read_files(rom, book);
        warn_of_fmod(rom, book, context.file);
    }
    return book;
}

const SoundBook *sound_book_stock(Arena *arena) {
    SoundBook *book = ARENA_NEW(arena, SoundBook, 1);
    Problems problems = {0};
    Error error;
    read_book((SchemaContext){.arena = arena, .problems = &problems, .file = "stock"},
              json_parse(arena, stock_sounds_json, "stock", &error), book);
    problems_free(&problems);
    return book;
}

static const SoundBinding *find_exactly(const SoundBook *book, const char *name) {
    return bsearch(&(SoundBinding){name}, book->bindings.items, (size_t)book->bindings.count,
                   sizeof(SoundBinding), compare_names);
}

const SoundBinding *sound_book_find(const SoundBook *book, const char *name, const char *detail) {
    char both[LONGEST_NAME];
    const SoundBinding *narrow = NULL;
    if (detail && snprintf(both, sizeof both, "%s:%s", name, detail) < LONGEST_NAME)
        narrow = find_exactly(book, both);
    return narrow ? narrow : find_exactly(book, name);
}
