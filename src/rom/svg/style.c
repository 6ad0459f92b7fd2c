// Presentation attributes, then style sheets, then the `style` attribute: the last word wins.
#include "base/text.h"
#include "rom/svg/reader.h"

#include <string.h>

enum { LONGEST_NAME = 32, LONGEST_VALUE = 256 };

static const char SPACES[] = " \t\r\n";

static const SvgStyle INITIAL = {.fill = {{0, 0, 0, 1}, .opacity = 1},
                                 .stroke = {.opacity = 1},
                                 .current = {0, 0, 0, 1},
                                 .width = 1,
                                 .miter_limit = 4};

// One element's properties as they are gathered.
typedef struct Styling {
    Reader *reader;
    SvgNode *node;
    SvgStyle style;
    bool changed;
    SrgbColor stop;
    double stop_opacity;
} Styling;

static double read_share(const char *value) {
    return maths_clamp(reader_length(value, 1, 1), 0, 1);
}

static SrgbColor average_of(const SvgGradient *gradient) {
    SrgbColor sum = {0};
    float share = 1 / (float)gradient->stops.count;
    list_each (stop, gradient->stops)
        sum = (SrgbColor){sum.r + stop->color.r * share, sum.g + stop->color.g * share,
                          sum.b + stop->color.b * share, sum.a + stop->color.a * share};
    return sum;
}

static void set_color(Styling *styling, const char *value, SrgbColor *color) {
    if (text_equal(value, "currentColor"))
        *color = styling->style.current;
    else if (!color_parse_srgb(value, color))
        reader_fault(styling->reader, styling->node, PROBLEM_WARNING,
                     "has the colour \"%s\", which is not known; write it as #rrggbb", value);
}

static void set_paint(Styling *styling, const char *value, SvgPaint *paint) {
    paint->gradient = NULL;
    if (!text_starts_with(value, "url(")) {
        set_color(styling, value, &paint->color);
        return;
    }
    paint->gradient = reader_gradient(styling->reader, reader_follow(styling->reader, value));
    paint->color = paint->gradient ? average_of(paint->gradient) : (SrgbColor){0};
    if (!paint->gradient)
        reader_fault(styling->reader, styling->node, PROBLEM_WARNING,
                     "is painted with %s, which is left out; use a colour, or a linear or radial "
                     "gradient",
                     value);
}

static void set_dashes(SvgStyle *style, const char *value) {
    double sum = 0;
    style->dash_count = 0;
    for (double dash; style->dash_count < SVG_MAX_DASHES && path_read_number(&value, &dash);) {
        sum += style->dashes[style->dash_count++] = fabs(dash);
        value += strcspn(value, " ,");
    }
    if (sum == 0)
        style->dash_count = 0;
}

static void set_stroke_property(Styling *styling, const char *name, const char *value) {
    SvgStyle *style = &styling->style;
    double diagonal = vec2_length(styling->reader->viewport) / M_SQRT2;
    bool round = text_equal(value, "round");
    if (!name[0])
        set_paint(styling, value, &style->stroke);
    else if (text_equal(name, "-width"))
        style->width = reader_length(value, diagonal, style->width);
    else if (text_equal(name, "-opacity"))
        style->stroke.opacity = read_share(value);
    else if (text_equal(name, "-linejoin"))
        style->join = round ? JOIN_ROUND : text_equal(value, "bevel") ? JOIN_BEVEL : JOIN_MITER;
    else if (text_equal(name, "-linecap"))
        style->cap = round ? CAP_ROUND : text_equal(value, "square") ? CAP_SQUARE : CAP_BUTT;
    else if (text_equal(name, "-miterlimit"))
        style->miter_limit = maths_clamp(reader_length(value, 1, 4), 1, 100);
    else if (text_equal(name, "-dasharray"))
        set_dashes(style, value);
    else if (text_equal(name, "-dashoffset"))
        style->dash_offset = reader_length(value, diagonal, 0);
}

static bool set_inherited(Styling *styling, const char *name, const char *value) {
    SvgStyle *style = &styling->style;
    if (text_starts_with(name, "stroke"))
        set_stroke_property(styling, name + strlen("stroke"), value);
    else if (text_equal(name, "fill"))
        set_paint(styling, value, &style->fill);
    else if (text_equal(name, "fill-opacity"))
        style->fill.opacity = read_share(value);
    else if (text_equal(name, "fill-rule"))
        style->even_odd = text_equal(value, "evenodd");
    else if (text_equal(name, "color"))
        set_color(styling, value, &style->current);
    else if (text_equal(name, "visibility"))
        style->invisible = !text_equal(value, "visible");
    else
        return false;
    return true;
}

static void set_property(Styling *styling, const char *name, const char *value) {
    if (text_equal(value, "inherit"))
        return;
    if (set_inherited(styling, name, value))
        styling->changed = true;
    else if (text_equal(name, "opacity"))
        styling->node->opacity = read_share(value);
    else if (text_equal(name, "display"))
        styling->node->hidden = text_equal(value, "none");
    else if (text_equal(name, "stop-color"))
        set_color(styling, value, &styling->stop);
    else if (text_equal(name, "stop-opacity"))
        styling->stop_opacity = read_share(value);
    else if (text_starts_with(value, "url(") &&
             (text_equal(name, "filter") || text_equal(name, "mask") ||
              text_equal(name, "clip-path") || text_starts_with(name, "marker")))
        reader_fault(styling->reader, styling->node, PROBLEM_WARNING,
                     "has a %s, which is left out; draw its effect with plain shapes", name);
}

// Copies the text before any of `ends`, without the spaces round it, and moves to that end.
static void take_word(const char **text, const char *ends, char *word, size_t capacity) {
    *text += strspn(*text, SPACES);
    size_t whole = strcspn(*text, ends), size = whole < capacity ? whole : capacity - 1;
    while (size > 0 && strchr(SPACES, (*text)[size - 1]))
        size--;
    memcpy(word, *text, size);
    word[size] = 0;
    *text += whole;
}

static void declare(Styling *styling, const char *text) {
    while (text && *text) {
        char name[LONGEST_NAME], value[LONGEST_VALUE];
        take_word(&text, ":;", name, sizeof name);
        if (*text == ':') {
            text++;
            take_word(&text, ";!", value, sizeof value);
            set_property(styling, name, value);
        }
        text += strcspn(text, ";");
        text += *text == ';';
    }
}

void reader_add_sheet(Reader *reader, const char *sheet) {
    char *text = text_copy(reader->arena, sheet);
    for (char *note = text; (note = strstr(note, "/*"));) {
        const char *end = strstr(note, "*/");
        memset(note, ' ', end ? (size_t)(end + 2 - note) : strlen(note));
    }
    for (char *open, *close; (open = strchr(text, '{')) && (close = strchr(open, '}'));
         text = close + 1) {
        *close = 0;
        for (const char *at = text; at < open; at++) {
            char selector[LONGEST_VALUE];
            take_word(&at, ",{", selector, sizeof selector);
            arrput(reader->rules, ((StyleRule){text_copy(reader->arena, selector), open + 1}));
        }
    }
}

bool svg_has_word(const char *words, const char *word) {
    for (size_t size; words && *words; words += size + strspn(words + size, SPACES))
        if ((size = strcspn(words, SPACES)) == strlen(word) && text_starts_with(words, word))
            return true;
    return false;
}

// For a selector such as ".wall" or "path.wall", where `mark` is the dot.
static bool selects(const char *selector, const XmlElement *xml, char mark, const char *attribute) {
    const char *at = strchr(selector, mark), *tag = xml_tag(xml);
    return at &&
           (at == selector || (at == selector + strlen(tag) && text_starts_with(selector, tag))) &&
           svg_has_word(xml_attribute(xml, attribute), at + 1);
}

static void follow_rule(Styling *styling, const StyleRule *rule) {
    styling->reader->text_size += strlen(rule->declarations);
    declare(styling, rule->declarations);
}

static void gather(Styling *styling, const XmlElement *xml) {
    EACH_OF (attribute, xml->attributes, xml->attribute_count) {
        styling->reader->text_size += strlen(attribute->value) + 1;
        set_property(styling, attribute->name, attribute->value);
    }
    const StyleRule *rules = styling->reader->rules;
    array_each (rule, rules)
        if (text_equal(rule->selector, xml_tag(xml)) || text_equal(rule->selector, "*"))
            follow_rule(styling, rule);
    array_each (rule, rules)
        if (selects(rule->selector, xml, '.', "class"))
            follow_rule(styling, rule);
    array_each (rule, rules)
        if (selects(rule->selector, xml, '#', "id"))
            follow_rule(styling, rule);
    declare(styling, xml_attribute(xml, "style"));
}

void reader_style(Reader *reader, SvgNode *node, const SvgStyle *inherited) {
    inherited = inherited ? inherited : &INITIAL;
    Styling styling = {reader, node, *inherited};
    node->opacity = 1;
    gather(&styling, node->xml);
    node->style =
        styling.changed ? arena_copy(reader->arena, &styling.style, sizeof(SvgStyle)) : inherited;
}

SrgbColor reader_stop_color(Reader *reader, const XmlElement *stop) {
    SvgNode node = {stop};
    Styling styling = {reader, &node, INITIAL, .stop = {0, 0, 0, 1}, .stop_opacity = 1};
    gather(&styling, stop);
    styling.stop.a *= (float)styling.stop_opacity;
    return styling.stop;
}
