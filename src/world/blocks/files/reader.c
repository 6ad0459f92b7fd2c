// A reader's warnings and errors, and its finding of what names refer to.
#include "world/blocks/files/reader.h"

#include "base/text.h"
#include "host/json.h"
#include "world/blocks/files/names.h"

#include <ctype.h>
#include <string.h>

enum { EXAMPLES_SHOWN = 8, LONGEST_EXAMPLE = 120 };

typedef struct Gripe {
    const char *kind;
    int count, shown;
    bool more;
    const char *examples[EXAMPLES_SHOWN];
} Gripe;

const char *reader_path(Reader *reader, const char *list, int index) {
    return text_format(&reader->scratch, "%s[%d]", list, index);
}

const Value *value_given(const Value *object, const char *key) {
    const Value *value = value_get(object, key);
    return value && value->kind != VALUE_NULL ? value : NULL;
}

void reader_error(Reader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problems_add(reader->problems, PROBLEM_ERROR, reader->file, "%s",
                 text_vformat(&reader->scratch, format, arguments));
    va_end(arguments);
}

static Gripe *gripe_of(Reader *reader, const char *kind) {
    array_each (gripe, reader->gripes)
        if (text_equal(gripe->kind, kind))
            return gripe;
    arrput(reader->gripes, (Gripe){text_copy(&reader->scratch, kind)});
    return &arrlast(reader->gripes);
}

void reader_gripe(Reader *reader, const char *kind, const char *example) {
    Gripe *gripe = gripe_of(reader, kind);
    gripe->count++;
    EACH_OF (shown, gripe->examples, gripe->shown)
        if (strncmp(*shown, example, LONGEST_EXAMPLE) == 0)
            return;
    gripe->more = gripe->shown == EXAMPLES_SHOWN;
    if (gripe->more)
        return;
    char *copy = text_copy(&reader->scratch, example);
    text_cut(copy, LONGEST_EXAMPLE);
    gripe->examples[gripe->shown++] = copy;
}

void reader_open(Reader *reader, const char *file) {
    array_each (gripe, reader->gripes) {
        Buffer listed = {0};
        for (int i = 0; i < gripe->shown; i++)
            buffer_print(&listed, "%s%s", i ? ", " : "", gripe->examples[i]);
        problems_add(reader->problems, PROBLEM_WARNING, reader->file, "%s (%d): %s%s", gripe->kind,
                     gripe->count, listed.data, gripe->more ? " and more" : "");
        buffer_free(&listed);
    }
    array_clear(reader->gripes);
    reader->file = file;
}

void reader_close(Reader *reader) {
    reader_open(reader, NULL);
    arrfree(reader->gripes);
    arrfree(reader->blanks);
    arena_free(&reader->scratch);
}

// Looking for a near match is slow, so only the examples that will be shown get one.
void reader_gripe_of_name(Reader *reader, const char *kind, const char *name, Catalogue known) {
    NearMatch near = {.typed = name};
    if (gripe_of(reader, kind)->count < EXAMPLES_SHOWN && !isdigit((unsigned char)name[0]))
        list_each (id, known.ids)
            near_match_offer(&near, *id);
    reader_gripe(reader, kind,
                 near.best ? text_format(&reader->scratch, "%s (%s?)", name, near.best) : name);
}

const char *value_as_text(Arena *arena, const Value *value) {
    return value->kind == VALUE_TEXT     ? value->text
           : value->kind == VALUE_NUMBER ? text_format(arena, "%.15g", value->number)
                                         : value_kind_name(value->kind);
}

static int adopt_faction(Reader *reader, const char *id) {
    const BlockContent *content = reader->content;
    Catalogue known = {
        .ids = {ARENA_NEW(&reader->scratch, const char *, content->declared_factions)}};
    for (; known.ids.count < content->declared_factions; known.ids.count++)
        known.ids.items[known.ids.count] = content->factions.items[known.ids.count].id;
    if (known.ids.count > 0)
        reader_gripe_of_name(reader, "factions are not in FACTIONS, so are hostile to all others",
                             id, known);
    return names_add_faction(reader->growing, id);
}

static const char *catalogue_title(const char *catalogue) {
    return text_equal(catalogue, "things")  ? "items or blocks"
           : text_equal(catalogue, "sides") ? "factions"
                                            : catalogue;
}

int reader_reference(Reader *reader, const char *catalogue, const Value *value) {
    if (!value || value->kind == VALUE_NULL || (value->kind == VALUE_TEXT && !value->text[0]))
        return NONE;
    int index = names_find(reader->content, catalogue, value);
    if (index == NONE && reader->growing && text_equal(catalogue, "factions"))
        index = adopt_faction(reader, value_as_text(reader->arena, value));
    if (index == NONE && reader->is_save)
        reader_error(reader, "needs \"%s\", which is not among this ROM's %s",
                     value_as_text(&reader->scratch, value), catalogue_title(catalogue));
    if (index != NONE)
        return index;
    SchemaContext context = {.catalogues = reader->content->rom->catalogues};
    const char *kind = text_format(&reader->scratch, "names that are not among the %s are left out",
                                   catalogue_title(catalogue));
    reader_gripe_of_name(reader, kind, value_as_text(&reader->scratch, value),
                         schema_names(&context, &(SchemaField){.refers = catalogue}));
    return NONE;
}

const Value *value_as_number(Arena *arena, const Value *value) {
    if (!value || value->kind != VALUE_TEXT)
        return value;
    const Value *read = json_parse(arena, span_of_text(value->text), "", &(Error){0});
    return read && read->kind == VALUE_NUMBER ? read : value;
}
