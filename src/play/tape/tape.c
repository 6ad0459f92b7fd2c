#include "play/tape/tape.h"

#include "host/file.h"
#include "host/json.h"
#include "play/settings/settings.h"
#include "space/generator.h"
#include "world/world.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 5, FARTHEST = 1000000, LARGEST_SCREEN = 16384 };
#define BLANKS " \t"

typedef struct Line {
    Tape *tape;
    int number;
    const struct Verb *verb;
    const char *words[MOST_WORDS]; // the verb first
    int count;
    Error *error;
} Line;

typedef struct Verb {
    const char *name, *usage;
    int least, most; // words after it
    bool (*read)(Line *line);
    EventKind event;
} Verb;

#define REFUSE(line, ...) \
    error_set((line)->error, ERROR_SYNTAX, (line)->tape->path, (line)->number, __VA_ARGS__)

static bool add_step(Line *line, TapeStep step) {
    if (array_count(line->tape->steps) == TAPE_MAX_STEPS)
        return REFUSE(line, "the tape has more than the limit of %d events", TAPE_MAX_STEPS);
    step.tick = line->tape->length;
    step.line = line->number;
    arrput(line->tape->steps, step);
    return true;
}

static bool add_event(Line *line, Event event) {
    return add_step(line, (TapeStep){STEP_EVENT, .event = event});
}

static bool read_number(Line *line, int word, double least, double most, double *number) {
    char *end;
    *number = strtod(line->words[word], &end);
    return (end != line->words[word] && !*end && *number >= least && *number <= most) ||
           REFUSE(line, "\"%s\" is not a number from %.10g to %.10g", line->words[word], least,
                  most);
}

static bool read_whole(Line *line, int word, int least, int most, int *whole) {
    double number;
    if (!read_number(line, word, least, most, &number))
        return false;
    *whole = (int)number;
    return *whole == number || REFUSE(line, "\"%s\" is not a whole number", line->words[word]);
}

static bool read_key(Line *line, Key *key) {
    NearMatch near = {.typed = line->words[1]};
    *key = key_find(&near);
    if (*key == KEY_WHEEL_UP || *key == KEY_WHEEL_DOWN)
        return REFUSE(line, "the wheel is not a key; write \"wheel 1\" or \"wheel -1\"");
    return *key || REFUSE(line, "there is no key called \"%s\"%s", near.typed,
                          near_match_hint(&line->tape->arena, &near));
}

// Lets the time in the last word pass: ticks, or seconds if it ends in "s".
static bool read_wait(Line *line) {
    const char *word = line->words[line->count - 1];
    char *end;
    double ticks = strtod(word, &end);
    bool in_seconds = text_equal(end, "s");
    ticks = in_seconds ? round(ticks * TICKS_PER_SECOND) : ticks;
    if (end == word || (*end && !in_seconds) || !(ticks >= 0) || ticks != floor(ticks))
        return REFUSE(line, "\"%s\" is not a time; write ticks, as in 90, or seconds, as in 1.5s",
                      word);
    if (ticks > TAPE_MAX_TICKS - line->tape->length)
        return REFUSE(line, "the tape is longer than the limit of %d ticks", TAPE_MAX_TICKS);
    line->tape->length += (int)ticks;
    return true;
}

static bool read_key_event(Line *line) {
    Key key;
    return read_key(line, &key) && add_event(line, (Event){line->verb->event, key});
}

static bool read_hold(Line *line) {
    Key key;
    return read_key(line, &key) && add_event(line, (Event){EVENT_KEY_DOWN, key}) &&
           (line->count < 3 || read_wait(line)) && add_event(line, (Event){EVENT_KEY_UP, key});
}

static bool read_pair(Line *line) {
    Event event = {line->verb->event};
    double least = event.kind == EVENT_RESIZE ? 1 : -FARTHEST;
    double most = event.kind == EVENT_RESIZE ? LARGEST_SCREEN : FARTHEST;
    return read_number(line, 1, least, most, &event.x) &&
           read_number(line, 2, least, most, &event.y) && add_event(line, event);
}

static bool read_stick(Line *line) {
    Event event = {line->verb->event};
    return read_number(line, 1, -1, 1, &event.x) && read_number(line, 2, -1, 1, &event.y) &&
           add_event(line, event);
}

static bool read_finger(Line *line) {
    Event event = {line->verb->event};
    return read_whole(line, 1, 0, MOST_FINGERS - 1, &event.finger) &&
           (event.kind == EVENT_LIFT || (read_number(line, 2, -FARTHEST, FARTHEST, &event.x) &&
                                         read_number(line, 3, -FARTHEST, FARTHEST, &event.y))) &&
           add_event(line, event);
}

static bool read_bind(Line *line) {
    NearMatch near = {.typed = line->words[1]};
    TapeStep step = {STEP_BIND, .action = action_find(&near), .event.text = near.typed};
    if (step.action == ACTION_COUNT && !script_bindings_is_id(near.typed))
        return REFUSE(line, "there is no action called \"%s\"%s", near.typed,
                      near_match_hint(&line->tape->arena, &near));
    if (!read_whole(line, 2, 1, BINDING_SLOTS, &step.nth))
        return false;
    const char *why = bindings_parse(step.action, step.nth - 1, line->words[3], &step.event.key);
    return why ? REFUSE(line, "\"%s\" cannot be bound there. %s", line->words[3], why)
               : add_step(line, step);
}

static bool read_wheel(Line *line) {
    Event event = {EVENT_WHEEL};
    return read_number(line, 1, -100, 100, &event.y) && add_event(line, event);
}

static bool read_plain_event(Line *line) {
    return add_event(line, (Event){line->verb->event, .text = line->words[1]});
}

static bool read_click(Line *line) {
    TapeStep step = {STEP_CLICK, .event.text = line->words[1], .nth = 1};
    return (line->count < 3 || read_whole(line, 2, 1, FARTHEST, &step.nth)) && add_step(line, step);
}

static bool read_picture(Line *line) {
    const char *name = line->words[1];
    if (!name[0] || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")])
        return REFUSE(line, "a picture's name may hold only lower-case letters, digits, - and _");
    return add_step(line, (TapeStep){STEP_PICTURE, .event.text = name});
}

static bool read_field(Line *line, TapeStepKind kind, const Schema *schema) {
    Arena *arena = &line->tape->arena;
    const SchemaField *field = schema_field(schema, line->words[1]);
    if (!field)
        return REFUSE(line, "there is nothing called \"%s\" to set%s", line->words[1],
                      schema_hint(arena, schema, line->words[1]));
    const Value *json = json_parse(arena, span_of_text(line->words[2]), "", line->error);
    void *value = arena_alloc(arena, schema_item_size(field));
    Problems problems = {0};
    schema_read_field(&(SchemaContext){.arena = arena, .problems = &problems}, field,
                      json ? json : value_text(arena, line->words[2]), field->name, value);
    bool ok = problems_pass(&problems, line->error) || REFUSE(line, "%s", line->error->message);
    problems_free(&problems);
    return ok && add_step(line, (TapeStep){kind, .field = field, .value = value});
}

static bool read_setting(Line *line) {
    return read_field(line, STEP_SETTING, &SETTINGS_SCHEMA);
}

static bool read_option(Line *line) {
    return read_field(line, STEP_OPTION, &SYSTEM_OPTIONS_SCHEMA);
}

static bool read_start_menu(Line *line) {
    line->tape->start_menu = true;
    return true;
}

static bool read_sandbox(Line *line) {
    line->tape->sandbox = true;
    return true;
}

static bool read_seed(Line *line) {
    line->tape->has_seed = true;
    return read_whole(line, 1, 0, SEED_MAX, &line->tape->seed);
}

static bool read_map(Line *line) {
    line->tape->map = line->words[1];
    return true;
}

static bool read_ship(Line *line) {
    line->tape->ship = line->words[1];
    return true;
}

static const Verb VERBS[] = {
    {"wait", "TIME", 1, 1, read_wait},
    {"press", "KEY", 1, 1, read_hold},
    {"hold", "KEY TIME", 2, 2, read_hold},
    {"down", "KEY", 1, 1, read_key_event, EVENT_KEY_DOWN},
    {"up", "KEY", 1, 1, read_key_event, EVENT_KEY_UP},
    {"repeat", "KEY", 1, 1, read_key_event, EVENT_KEY_REPEAT},
    {"look", "RIGHT DOWN", 2, 2, read_pair, EVENT_MOTION},
    {"point", "X Y", 2, 2, read_pair, EVENT_POINTER},
    {"left-stick", "RIGHT DOWN", 2, 2, read_stick, EVENT_LEFT_STICK},
    {"right-stick", "RIGHT DOWN", 2, 2, read_stick, EVENT_RIGHT_STICK},
    {"touch", "FINGER X Y", 3, 3, read_finger, EVENT_TOUCH},
    {"lift", "FINGER", 1, 1, read_finger, EVENT_LIFT},
    {"bind", "ACTION SLOT KEY", 3, 3, read_bind},
    {"wheel", "NOTCHES", 1, 1, read_wheel},
    {"click", "\"LABEL\" [NTH]", 1, 2, read_click},
    {"type", "\"TEXT\"", 1, 1, read_plain_event, EVENT_TEXT},
    {"drop", "\"PATH\"", 1, 1, read_plain_event, EVENT_DROP},
    {"screen", "WIDTH HEIGHT", 2, 2, read_pair, EVENT_RESIZE},
    {"blur", "", 0, 0, read_plain_event, EVENT_BLUR},
    {"quit", "", 0, 0, read_plain_event, EVENT_QUIT},
    {"picture", "NAME", 1, 1, read_picture},
    {"set", "SETTING VALUE", 2, 2, read_setting},
    {"option", "NAME VALUE", 2, 2, read_option},
    {"start-menu", "", 0, 0, read_start_menu},
    {"sandbox", "", 0, 0, read_sandbox},
    {"seed", "NUMBER", 1, 1, read_seed},
    {"map", "NAME", 1, 1, read_map},
    {"ship", "NAME", 1, 1, read_ship},
};

// A word in double quotes is a JSON string.
static const char *take_word(Line *line, const char **rest) {
    Arena *arena = &line->tape->arena;
    const char *start = *rest;
    if (*start != '"') {
        *rest += strcspn(start, BLANKS "#");
        return text_from_span(arena, (Span){start, (size_t)(*rest - start)});
    }
    const char *end = start + 1;
    while (*end && *end != '"')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    *rest = *end ? end + 1 : end;
    const Value *text = json_parse(arena, (Span){start, (size_t)(*rest - start)}, "", line->error);
    if (!text)
        REFUSE(line, "%s", *end ? line->error->message : "a closing quote is missing");
    return text ? text->text : NULL;
}

static bool read_line(Line *line, const char *text) {
    while (*(text += strspn(text, BLANKS)) && *text != '#' && line->count < MOST_WORDS)
        if (!(line->words[line->count++] = take_word(line, &text)))
            return false;
    if (line->count == 0)
        return true;
    NearMatch near = {.typed = line->words[0]};
    EACH_OF (verb, &VERBS[0], COUNT_OF(VERBS)) {
        if (!text_equal(verb->name, near.typed))
            continue;
        line->verb = verb;
        if (line->count - 1 < verb->least || line->count - 1 > verb->most)
            return REFUSE(line, "write this step as: %s %s", verb->name, verb->usage);
        return verb->read(line);
    }
    EACH_OF (verb, &VERBS[0], COUNT_OF(VERBS))
        near_match_offer(&near, verb->name);
    return REFUSE(line, "there is no step called \"%s\"%s", near.typed,
                  near_match_hint(&line->tape->arena, &near));
}

bool tape_parse(Tape *tape, Span text, const char *path, Error *error) {
    tape->path = text_copy(&tape->arena, path);
    if (memchr(text.data, '\0', text.size))
        return error_set(error, ERROR_SYNTAX, path, 0, "is not UTF-8 text; save it as UTF-8");
    char *rest = text_from_span(&tape->arena, span_without_bom(text));
    for (char *at = rest; (at = strchr(at, '\r')); at++)
        *at = at[1] == '\n' ? ' ' : '\n';
    for (int number = 1; rest; number++)
        if (!read_line(&(Line){tape, number, .error = error}, strsep(&rest, "\n")))
            return false;
    return true;
}

bool tape_read(Tape *tape, const char *path, Error *error) {
    Span text;
    return file_read(&tape->arena, path, (size_t)TAPE_MAX_MB << 20, &text, error) &&
           tape_parse(tape, text, path, error);
}

void tape_free(Tape *tape) {
    arrfree(tape->steps);
    arena_free(&tape->arena);
    *tape = (Tape){0};
}

void tape_step_apply(const TapeStep *step, void *record) {
    memcpy((char *)record + step->field->offset, step->value, schema_item_size(step->field));
}
