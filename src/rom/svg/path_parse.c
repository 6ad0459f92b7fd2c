// SVG's path commands.
#include "rom/svg/path.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char SEPARATORS[] = " \t\r\n,", DIGITS[] = "0123456789";
static const char COMMANDS[] = "MLHVCSQTAZ";
static const int NUMBERS_TAKEN[] = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0};

typedef struct Pen {
    PathStep **steps;
    Vec2 at, start;
    Vec2 handle; // the last curve's last, which a smooth curve mirrors
    char last;   // command, in capitals
} Pen;

bool path_read_number(const char **text, double *number) {
    const char *start = *text + strspn(*text, SEPARATORS);
    const char *digits = start + (*start == '-' || *start == '+');
    if (!strspn(digits + (*digits == '.'), DIGITS))
        return false;
    char *end;
    double value = strtod(start, &end);
    if (!isfinite(value))
        return false;
    *number = value;
    *text = end;
    return true;
}

static void add_step(Pen *pen, PathStep step) {
    arrput(*pen->steps, step);
    pen->at = step.to;
}

// Cubics of an eighth of a turn stray from a circle by four millionths of its radius.
static void add_sweep(Pen *pen, Affine ellipse, double from, double sweep, Vec2 end) {
    int pieces = (int)maths_clamp(ceil(fabs(sweep) / (PI / 4) - 1e-6), 1, 8);
    double each = sweep / pieces, reach = 4.0 / 3 * maths_sin(each / 4) / maths_cos(each / 4);
    for (int i = 0; i < pieces; i++) {
        Vec2 a = vec2_of_angle(from + each * i), b = vec2_of_angle(from + each * (i + 1));
        add_step(pen, (PathStep){PATH_CURVE,
                                 i + 1 == pieces ? end : affine_point(ellipse, b),
                                 {affine_point(ellipse, vec2_along(a, vec2_quarter(a), reach)),
                                  affine_point(ellipse, vec2_along(b, vec2_quarter(b), -reach))}});
    }
}

// Works in the frame in which the ellipse is the unit circle.
static void add_arc(Pen *pen, Vec2 radii, double degrees, bool large, bool forward, Vec2 to) {
    Vec2 axis = vec2_of_angle(fmod(degrees, 360) * DEGREE);
    Affine ellipse = {vec2_scale(axis, fabs(radii.x)),
                      vec2_scale(vec2_quarter(axis), fabs(radii.y))};
    Vec2 half = affine_direction(affine_inverse(ellipse), vec2_scale(vec2_sub(to, pen->at), 0.5));
    double length = vec2_length(half);
    if (!(length > 1e-12 && length < 1e12)) {
        add_step(pen, (PathStep){PATH_LINE, to});
        return;
    }
    if (length > 1) {
        ellipse = (Affine){vec2_scale(ellipse.x, length), vec2_scale(ellipse.y, length)};
        half = vec2_scale(half, 1 / length);
        length = 1;
    }
    double rise = sqrt(1 - length * length), small = 2 * maths_atan2(length, rise);
    Vec2 centre = vec2_scale(vec2_quarter(half), (large == forward ? -rise : rise) / length);
    ellipse.origin = vec2_add(vec2_lerp(pen->at, to, 0.5), affine_direction(ellipse, centre));
    add_sweep(pen, ellipse, maths_atan2(-half.y - centre.y, -half.x - centre.x),
              (large ? TAU - small : small) * (forward ? 1 : -1), to);
}

static Vec2 mirrored_handle(const Pen *pen, const char *after) {
    return strchr(after, pen->last) ? vec2_lerp(pen->handle, pen->at, 2) : pen->at;
}

static void add_cubic(Pen *pen, Vec2 first, Vec2 second, Vec2 to) {
    pen->handle = second;
    add_step(pen, (PathStep){PATH_CURVE, to, {first, second}});
}

static void add_quadratic(Pen *pen, Vec2 handle, Vec2 to) {
    add_cubic(pen, vec2_lerp(pen->at, handle, 2.0 / 3), vec2_lerp(to, handle, 2.0 / 3), to);
    pen->handle = handle;
}

static void obey(Pen *pen, char command, bool relative, const double *n) {
    Vec2 base = relative ? pen->at : vec2(0, 0);
    Vec2 a = vec2_add(base, vec2(n[0], n[1])), b = vec2_add(base, vec2(n[2], n[3]));
    if (pen->last == 'Z' && command != 'M')
        add_step(pen, (PathStep){PATH_MOVE, pen->start});
    switch (command) {
    case 'M':
        add_step(pen, (PathStep){PATH_MOVE, pen->start = a});
        break;
    case 'L':
        add_step(pen, (PathStep){PATH_LINE, a});
        break;
    case 'H':
        add_step(pen, (PathStep){PATH_LINE, {a.x, pen->at.y}});
        break;
    case 'V':
        add_step(pen, (PathStep){PATH_LINE, {pen->at.x, base.y + n[0]}});
        break;
    case 'C':
        add_cubic(pen, a, b, vec2_add(base, vec2(n[4], n[5])));
        break;
    case 'S':
        add_cubic(pen, mirrored_handle(pen, "CS"), a, b);
        break;
    case 'Q':
        add_quadratic(pen, a, b);
        break;
    case 'T':
        add_quadratic(pen, mirrored_handle(pen, "QT"), a);
        break;
    case 'A':
        add_arc(pen, vec2(n[0], n[1]), n[2], n[3] != 0, n[4] != 0,
                vec2_add(base, vec2(n[5], n[6])));
        break;
    default:
        add_step(pen, (PathStep){PATH_CLOSE, pen->start});
    }
    pen->last = command;
}

// An arc's flags are one digit each, and need nothing between them.
static bool read_flag(const char **text, double *flag) {
    *text += strspn(*text, SEPARATORS);
    if (**text != '0' && **text != '1')
        return false;
    *flag = *(*text)++ - '0';
    return true;
}

const char *path_parse(const char *d, PathStep **steps) {
    Pen pen = {steps};
    char letter = 0;
    for (d += strspn(d, SEPARATORS); *d && array_count(*steps) <= PATH_MOST_STEPS;
         d += strspn(d, SEPARATORS)) {
        const char *start = d;
        if (isalpha((unsigned char)*d))
            letter = *d++;
        else if (pen.last == 'Z')
            return start;
        else if (pen.last == 'M')
            letter = letter == 'm' ? 'l' : 'L';
        char command = (char)toupper(letter);
        const char *known = command ? strchr(COMMANDS, command) : NULL;
        if (!known || (!pen.last && command != 'M'))
            return start;
        double numbers[7] = {0};
        for (int i = 0; i < NUMBERS_TAKEN[known - COMMANDS]; i++)
            if (!(command == 'A' && (i == 3 || i == 4) ? read_flag(&d, &numbers[i])
                                                       : path_read_number(&d, &numbers[i])))
                return start;
        obey(&pen, command, letter != command, numbers);
    }
    return NULL;
}

void path_add_box(PathStep **steps, Box2 box, Vec2 corner_radii) {
    static const Vec2 SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    Vec2 half = vec2_scale(box2_size(box), 0.5), middle = box2_centre(box);
    Vec2 radii = vec2(maths_min(corner_radii.x, half.x), maths_min(corner_radii.y, half.y));
    bool rounded = radii.x > 0 && radii.y > 0;
    Pen pen = {steps};
    for (int i = 0; i < 4; i++) {
        Vec2 out = vec2_add(SIDES[i], SIDES[i + 1]);
        Vec2 corner = vec2(out.x > 0 ? box.high.x : box.low.x, out.y > 0 ? box.high.y : box.low.y);
        Affine ellipse = {
            {radii.x, 0},
            {0, radii.y},
            {middle.x + out.x * (half.x - radii.x), middle.y + out.y * (half.y - radii.y)}};
        add_step(&pen, (PathStep){i ? PATH_LINE : PATH_MOVE,
                                  rounded ? affine_point(ellipse, SIDES[i]) : corner});
        if (rounded)
            add_sweep(&pen, ellipse, i * PI / 2, PI / 2, affine_point(ellipse, SIDES[i + 1]));
    }
    add_step(&pen, (PathStep){PATH_CLOSE, pen.at});
}
