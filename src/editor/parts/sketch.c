#include "editor/parts/sketch.h"

#include "base/text.h"
#include "editor/project/values.h"

#include <ctype.h>
#include <string.h>

void sketch_read(Sketch *sketch, const Value *part) {
    const Value *cells = value_get(part, "cells");
    int rows = int_min(value_count(cells), SKETCH_SIDE), columns = 0;
    memset(sketch->letters, ' ', sizeof sketch->letters);
    for (int row = 0; row < rows; row++) {
        const Value *line = cells->items[row].value;
        const char *text = line->kind == VALUE_TEXT ? line->text : "";
        int length = (int)strnlen(text, SKETCH_SIDE);
        for (int column = 0; column < length; column++)
            sketch->letters[row][column] = isascii(text[column]) ? text[column] : '#';
        columns = int_max(columns, length - (length % 2 == 0 && length && text[length - 1] == ' '));
    }
    sketch->rows = int_max(rows | 1, 3);
    sketch->columns = int_max(columns | 1, 3);
}

Value *sketch_place(Arena *arena, Spot cell) {
    return value_numbers(arena, (double[]){cell.x, cell.y}, 2);
}

// (-1, -1) if it is not a place.
static Spot read_place(const Value *place) {
    if (value_count(place) != 2 || place->items[0].value->kind != VALUE_NUMBER ||
        place->items[1].value->kind != VALUE_NUMBER)
        return (Spot){-1, -1};
    return (Spot){(int)maths_clamp(place->items[0].value->number, -1, PART_MAX_SIDE),
                  (int)maths_clamp(place->items[1].value->number, -1, PART_MAX_SIDE)};
}

int sketch_find_place(const Value *places, Spot cell) {
    for (int i = 0; i < value_count(places); i++) {
        Spot place = read_place(places->items[i].value);
        if (place.x == cell.x && place.y == cell.y)
            return i;
    }
    return -1;
}

static unsigned char letter_of(const Sketch *sketch, const Value *place) {
    Spot cell = read_place(place);
    bool inside =
        cell.x >= 0 && cell.y >= 0 && cell.x < sketch->columns / 2 && cell.y < sketch->rows / 2;
    return inside ? (unsigned char)sketch->letters[2 * cell.y + 1][2 * cell.x + 1] : '.';
}

const Value *sketch_write(Arena *arena, const Sketch *sketch, const Value *part) {
    Value *cells = value_new(arena, VALUE_ARRAY);
    for (int row = 0; row < sketch->rows; row++)
        value_add_text(
            arena, cells, NULL,
            text_from_span(arena, (Span){sketch->letters[row], (size_t)sketch->columns}));
    part = value_with(arena, part, "cells", cells);
    const Value *points = value_get(part, "points"), *root = value_get(part, "root");
    for (int i = value_count(points) - 1; i >= 0; i--)
        if (!isalpha(letter_of(sketch, points->items[i].value))) {
            points = value_with_item(arena, points, i, NULL);
            part = value_with(arena, part, "points", points);
        }
    return value_count(root) && letter_of(sketch, root) == '.'
               ? value_with(arena, part, "root", NULL)
               : part;
}

static void tidy_corner(Sketch *sketch, Spot corner) {
    bool used = false;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Spot at = spot_beside(corner, side);
        if (at.x >= 0 && at.y >= 0 && at.x < sketch->columns && at.y < sketch->rows)
            used |= strchr("|-=@", sketch->letters[at.y][at.x]) != NULL;
    }
    sketch->letters[corner.y][corner.x] = used ? '+' : ' ';
}

void sketch_set(Sketch *sketch, Spot at, char letter) {
    sketch->letters[at.y][at.x] = letter == '|' && at.x % 2 ? '-' : letter;
    if (at.x & at.y & 1)
        return;
    tidy_corner(sketch, (Spot){at.x - at.x % 2, at.y - at.y % 2});
    tidy_corner(sketch, (Spot){at.x + at.x % 2, at.y + at.y % 2});
}

void sketch_resize(Sketch *sketch, int width, int height) {
    int columns = 2 * int_clamp(width, 1, PART_MAX_SIDE) + 1,
        rows = 2 * int_clamp(height, 1, PART_MAX_SIDE) + 1;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            if (x >= sketch->columns || y >= sketch->rows)
                sketch->letters[y][x] = x & y & 1 ? '.' : ' ';
    sketch->columns = columns;
    sketch->rows = rows;
}
