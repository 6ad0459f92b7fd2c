// Reads schema tables as leniently as estatal's files need. A null is as good as absent, a number
// out of range is brought into it, and a reference to nothing gives NONE; all of that is gathered
// into one warning of each kind. A value of the wrong sort is still an error.
//
// Beyond what schema_read knows, a row made with STACKS is a StackList, written {id: count}, and a
// row with no default starts as zero, "" or NONE.
#pragma once

#include "world/blocks/level.h"

// A row whose name in files is not its member's.
#define NAMED(text, Type, member, kind) \
    .name = (text), .offset = offsetof(Type, member), .type = SCHEMA_##kind
#define REFERS(text, Type, member, catalogue) \
    NAMED(text, Type, member, REFERENCE), .refers = (catalogue)
#define STACKS(text, Type, member, catalogue) \
    NAMED(text, Type, member, INT), .shape = SCHEMA_KEYED, .refers = (catalogue)
#define LISTED .shape = SCHEMA_LIST
#define ANY_TICKS WITHIN(0, 1e6)
#define ANYWHERE WITHIN(-1e5, 1e5)

// Fill in the first three, and end with reader_close.
typedef struct Reader {
    const BlockContent *content;
    Arena *arena; // owns what is read; text points into the values
    Problems *problems;
    BlockContent *growing; // if set, the same content, which takes in factions that it lacks
    const char *file;
    bool is_save;         // so leaving out what it names would lose it, and is an error
    struct Gripe *gripes; // stb_ds arrays
    struct Blank *blanks;
    Arena scratch;
} Reader;

// Warns of what was gathered from the last file, and moves on to another.
void reader_open(Reader *reader, const char *file);
void reader_close(Reader *reader);

// A record with every default. It lasts as long as the reader.
const void *reader_blank(Reader *reader, const Schema *schema);
// Changes only the fields that `value` gives. It may be NULL. `path` starts each message.
void reader_overlay(Reader *reader, const Schema *schema, const Value *value, const char *path,
                    void *out);
// The same, over a blank record.
void reader_record(Reader *reader, const Schema *schema, const Value *value, const char *path,
                   void *out);
// An index in a catalogue, or NONE after a warning. Blocks and NPCs go by key or by number.
int reader_reference(Reader *reader, const char *catalogue, const Value *value);

// Gathers a warning, such as "images are missing", with one example of it.
void reader_gripe(Reader *reader, const char *kind, const char *example);
// The same for a name, with the one of `known` that was most likely meant.
void reader_gripe_of_name(Reader *reader, const char *kind, const char *name, Catalogue known);
void reader_error(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);
// Such as "triggers[3]". It lasts as long as the reader.
const char *reader_path(Reader *reader, const char *list, int index);
// Like value_get, but a null is absent.
const Value *value_given(const Value *object, const char *key);
// A number that was written in quotes, as a number. Anything else, NULL too, stays as it is.
const Value *value_as_number(Arena *arena, const Value *value);
// Text as it is, a number written out, and anything else as the name of its kind.
const char *value_as_text(Arena *arena, const Value *value);

// The opposite of reader_overlay: adds to `object` the fields in which `record` is not as `base`.
void record_write(const BlockContent *content, Arena *arena, const Schema *schema,
                  const void *record, const void *base, Value *object);
