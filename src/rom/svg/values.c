// Lengths and transforms.
#include "base/text.h"
#include "rom/svg/reader.h"

#include <string.h>

static const char SEPARATORS[] = " \t\r\n,";

double reader_length(const char *text, double whole, double fallback) {
    static const struct {
        const char *name;
        double pixels;
    } UNITS[] = {{"px", 1},         {"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"in", 96},
                 {"pt", 96.0 / 72}, {"pc", 16},        {"em", 16}};
    double number;
    if (!text || !path_read_number(&text, &number))
        return fallback;
    if (!text[strspn(text, " \t\r\n")])
        return number;
    EACH_OF (unit, UNITS, COUNT_OF(UNITS))
        if (text_starts_with(text, unit->name))
            return number * unit->pixels;
    return *text == '%' ? number / 100 * whole : fallback;
}

static double tangent_of(double degrees) {
    Vec2 turn = vec2_of_angle(fmod(degrees, 360) * DEGREE);
    return turn.y / turn.x;
}

static bool make_transform(const char *name, const double *n, int count, Affine *made) {
    if (text_starts_with(name, "matrix") && count == 6)
        *made = (Affine){{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
    else if (text_starts_with(name, "translate") && count <= 2)
        *made = affine_shift(vec2(n[0], n[1]));
    else if (text_starts_with(name, "scale") && count <= 2)
        *made = (Affine){{n[0], 0}, {0, n[count - 1]}};
    else if (text_starts_with(name, "rotate") && (count == 1 || count == 3))
        *made = affine_multiply(affine_of(vec2(n[1], n[2]), fmod(n[0], 360) * DEGREE, 1),
                                affine_shift(vec2(-n[1], -n[2])));
    else if (text_starts_with(name, "skewX") && count == 1)
        *made = (Affine){{1, 0}, {tangent_of(n[0]), 1}};
    else if (text_starts_with(name, "skewY") && count == 1)
        *made = (Affine){{1, tangent_of(n[0])}, {0, 1}};
    else
        return false;
    return true;
}

bool reader_transform(const char *text, Affine *transform) {
    *transform = AFFINE_IDENTITY;
    if (!text || text_equal(text, "none"))
        return true;
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        const char *name = text;
        if (!(text = strchr(text, '(')))
            return false;
        text++;
        double numbers[6] = {0};
        int count = 0;
        while (count < COUNT_OF(numbers) && path_read_number(&text, &numbers[count]))
            count++;
        text += strspn(text, SEPARATORS);
        Affine next;
        if (*text++ != ')' || count == 0 || !make_transform(name, numbers, count, &next))
            return false;
        *transform = affine_multiply(*transform, next);
    }
    return true;
}
