#include "fuzz/mutate.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *const NUMBERS[] = {
    "0",   "1",          "-1",          "2",          "3",    "0.5",   "1e-9",   "1e-300",
    "255", "256",        "1000",        "-1000",      "4096", "32768", "65536",  "100000",
    "1e7", "2147483647", "-2147483648", "4294967296", "1e15", "1e38",  "-1e300", "1e308"};
static const char *const LITERALS[] = {"null", "true", "false", "0",   "\"\"",   "[]",
                                       "{}",   "[[]]", "[{}]",  "[0]", "[null]", "[0,0,0]"};

#define ANY_OF(random, items) (items)[random_int(random, 0, COUNT_OF(items) - 1)]

// Each finds a piece that begins at `at`, or else gives an empty one.
typedef Span Finder(Span text, size_t at);

static Span number_at(Span text, size_t at) {
    size_t end = at + (text.data[at] == '-');
    if (at == 0 || !strchr(" ,:[(\"\n", text.data[at - 1]))
        return (Span){0};
    while (end < text.size && (isdigit((unsigned char)text.data[end]) || text.data[end] == '.'))
        end++;
    return (Span){text.data + at, end - at};
}

// A JSON value, or an item with its key: all up to the comma or the bracket that follows it.
static Span json_after(Span text, size_t at, const char *marks) {
    if (at == 0 || !strchr(marks, text.data[at - 1]))
        return (Span){0};
    bool quoted = false;
    int depth = 0;
    for (size_t end = at; end < text.size; end++) {
        char letter = text.data[end];
        quoted ^= letter == '"';
        if (quoted)
            continue;
        depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
        if (depth < 0 || (depth == 0 && letter == ','))
            return (Span){text.data + at, end - at};
    }
    return (Span){0};
}

static Span value_at(Span text, size_t at) {
    return json_after(text, at, ":[");
}

// With the comma before it.
static Span item_at(Span text, size_t at) {
    Span item = json_after(text, at, ",");
    return item.size ? (Span){item.data - 1, item.size + 1} : item;
}

static Span between(Span text, size_t at, char first, char last) {
    const char *end =
        text.data[at] == first ? memchr(text.data + at + 1, last, text.size - at - 1) : NULL;
    return (Span){text.data + at, end ? (size_t)(end - text.data) - at + 1 : 0};
}

static Span word_at(Span text, size_t at) {
    bool opens = at > 0 && strchr(" :=[{", text.data[at - 1]);
    return opens ? between(text, at, '"', '"') : (Span){0};
}

static Span line_at(Span text, size_t at) {
    Span line = between(text, at, '\n', '\n');
    return (Span){line.data, line.size ? line.size - 1 : 0};
}

static Span element_at(Span text, size_t at) {
    Span tag = between(text, at, '<', '>');
    return tag.size > 2 && tag.data[tag.size - 2] == '/' ? tag : (Span){0};
}

static Span attribute_at(Span text, size_t at) {
    Span name = between(text, at, ' ', '=');
    if (name.size < 3 || at + name.size == text.size || memchr(name.data + 1, ' ', name.size - 1))
        return (Span){0};
    Span value = between(text, at + name.size, '"', '"');
    return (Span){name.data, value.size ? name.size + value.size : 0};
}

static Span find(Random *random, Span text, Finder *finder) {
    size_t start = text.size ? random_bits(random) % text.size : 0;
    for (size_t i = 0; i < text.size; i++) {
        Span found = finder(text, (start + i) % text.size);
        if (found.size)
            return found;
    }
    return (Span){0};
}

static void add_number(Random *random, Span old, Buffer *out) {
    static const double FACTORS[] = {-1, 0.001, 0.5, 2, 10, 1000};
    char digits[32] = {0};
    memcpy(digits, old.data, old.size < sizeof digits ? old.size : sizeof digits - 1);
    int way = random_int(random, 0, 3);
    if (way == 0)
        buffer_print(out, "%g", strtod(digits, NULL) * ANY_OF(random, FACTORS));
    else if (way == 1)
        buffer_print(out, "%g", strtod(digits, NULL) + random_int(random, -3, 3));
    else
        buffer_print(out, "%s", ANY_OF(random, NUMBERS));
}

bool mutate_text(Random *random, Span text, Span donor, Buffer *out) {
    static Finder *const IN_JSON[] = {number_at, number_at, word_at, value_at, item_at};
    static Finder *const IN_XML[] = {number_at, number_at, word_at, element_at, attribute_at};
    static Finder *const IN_LINES[] = {number_at, number_at, word_at, line_at, line_at};
    Finder *const *finders = memchr(text.data, '<', text.size)   ? IN_XML
                             : memchr(text.data, '{', text.size) ? IN_JSON
                                                                 : IN_LINES;
    Finder *finder = finders[random_int(random, 0, COUNT_OF(IN_JSON) - 1)];
    Span old = find(random, text, finder), other = find(random, donor, finder);
    if (!old.size)
        return false;
    bool stands_alone = finder != number_at && finder != word_at && finder != value_at;
    int way = random_int(random, 0, 2);
    buffer_add(out, text.data, (size_t)(old.data - text.data));
    if (finder == number_at)
        add_number(random, old, out);
    else if (finder == value_at && way == 0)
        buffer_print(out, "%s", ANY_OF(random, LITERALS));
    else if (other.size && !(stands_alone && way == 0))
        buffer_add(out, other.data, other.size);
    const char *rest = stands_alone && way == 1 ? old.data : old.data + old.size;
    buffer_add(out, rest, (size_t)(text.data + text.size - rest));
    return true;
}
