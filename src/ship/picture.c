#include "ship/picture.h"

#include "base/random.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_ROW = 2 * PART_MAX_SIDE + 1 };

typedef struct Reader {
    const SchemaContext *context;
    const Picture *picture;
    Part *part;
    int lengths[LONGEST_ROW];
} Reader;

PRINTF_LIKE(2, 3)
static bool refuse(const Reader *reader, const char *format, ...) {
    const SchemaContext *context = reader->context;
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_vformat(context->arena, format, arguments);
    va_end(arguments);
    problems_add(context->problems, PROBLEM_ERROR, context->file, "part \"%s\", %s",
                 reader->part->id, message);
    return false;
}

static bool refuse_at(const Reader *reader, int row, int column, const char *message) {
    return refuse(reader, "cells row %d, column %d: %s", row + 1, column + 1, message);
}

static unsigned char letter_at(const Reader *reader, int row, int column) {
    return column < reader->lengths[row] ? reader->picture->cells.items[row][column] : ' ';
}

static bool check_letter(const Reader *reader, int row, int column) {
    unsigned char letter = letter_at(reader, row, column);
    const char *wanted;
    if (row & column & 1) {
        if ((isascii(letter) && isalpha(letter)) || strchr(" #.", letter))
            return true;
        wanted = "a cell; use a letter, # or a space, or . for none";
    } else if ((row | column) & 1) {
        if (strchr(" .|-=@", letter))
            return true;
        wanted = "an edge; use |, -, =, @ or a space";
    } else {
        if (strchr("+ .|-=@#", letter))
            return true;
        wanted = "a corner; use + or a space";
    }
    Arena *arena = reader->context->arena;
    const char *shown = letter == '\t'                       ? "a tab"
                        : isascii(letter) && isprint(letter) ? text_format(arena, "\"%c\"", letter)
                                                             : "a character beyond plain ASCII";
    return refuse_at(reader, row, column, text_format(arena, "%s is not %s", shown, wanted));
}

static bool measure(Reader *reader) {
    Arena *arena = reader->context->arena;
    const char *too_large =
        text_format(arena, "a part may be at most %d cells each way", PART_MAX_SIDE);
    int rows = reader->picture->cells.count, columns = 0;
    if (rows > LONGEST_ROW)
        return refuse_at(reader, LONGEST_ROW, 0, too_large);
    for (int row = 0; row < rows; row++) {
        reader->lengths[row] = (int)strnlen(reader->picture->cells.items[row], LONGEST_ROW + 1);
        if (reader->lengths[row] > LONGEST_ROW)
            return refuse_at(reader, row, LONGEST_ROW, too_large);
        for (int column = 0; column < reader->lengths[row]; column++)
            if (!check_letter(reader, row, column))
                return false;
        columns = int_max(columns, reader->lengths[row]);
    }
    if (rows < 3 || rows % 2 == 0)
        return refuse_at(reader, rows, 0,
                         "a row is missing; every row of cells needs a row of edges above and "
                         "below it, so there are 3, 5, 7... rows");
    // A stray space at the end of a row is harmless.
    for (int row = 0; row < rows && columns > 0 && columns % 2 == 0; row++)
        if (letter_at(reader, row, columns - 1) != ' ')
            return refuse_at(reader, row, columns - 1,
                             "the picture must end with a column of edges, so its longest row has "
                             "3, 5, 7... characters");
    if (columns < 3)
        return refuse_at(reader, 1, 1, "there is no cell");
    reader->part->width = (columns - 1) / 2;
    reader->part->height = (rows - 1) / 2;
    return true;
}

static bool check_rooms(const Reader *reader) {
    const Value *rooms = reader->picture->rooms;
    if (rooms->kind != VALUE_OBJECT)
        return refuse(reader, "rooms must be written like {\"q\": \"quarters\"}");
    EACH_OF (item, rooms->items, rooms->count) {
        unsigned char letter = item->key[0];
        if (!isascii(letter) || !isalpha(letter) || item->key[1] || strchr("cCuU", letter))
            return refuse(reader, "rooms.%s must be named by one letter, other than c and u",
                          item->key);
        if (item->value->kind != VALUE_TEXT || !item->value->text[0])
            return refuse(reader, "rooms.%s must be the name of a type of room", item->key);
    }
    return true;
}

static const char *room_of(const Reader *reader, unsigned char letter) {
    if (tolower(letter) == 'c' || tolower(letter) == 'u')
        return "corridor";
    char other_case = (char)(isupper(letter) ? tolower(letter) : toupper(letter));
    const Value *named = value_get(reader->picture->rooms, (char[]){(char)letter, 0});
    if (!named)
        named = value_get(reader->picture->rooms, (char[]){other_case, 0});
    return named ? named->text : reader->part->type;
}

static EdgeKind edge_of(unsigned char letter) {
    if (letter == '|' || letter == '-')
        return EDGE_WALL;
    if (letter == '=')
        return EDGE_BEARING;
    return letter == '@' ? EDGE_ARMOUR : EDGE_NONE;
}

static PartCell read_cell(const Reader *reader, Spot spot) {
    int row = 2 * (reader->part->height - spot.y) - 1, column = 2 * spot.x + 1;
    unsigned char letter = letter_at(reader, row, column);
    if (letter == '.')
        return (PartCell){CELL_NONE};
    PartCell cell = {CELL_SOLID};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Spot step = spot_beside((Spot){0}, side);
        cell.edges[side] = edge_of(letter_at(reader, row - step.y, column + step.x));
    }
    if (isalpha(letter)) {
        cell.room = room_of(reader, letter);
        cell.room_hash = hash_bytes(0, cell.room, strlen(cell.room)) | 1;
        cell.kind = text_equal(cell.room, "corridor") ? CELL_CORRIDOR : CELL_ROOM;
        cell.core = isupper(letter);
        cell.utilities = tolower(letter) == 'u';
    }
    return cell;
}

// Also finds the default root: the first core cell in reading order, else the first cell.
static bool read_cells(const Reader *reader) {
    Part *part = reader->part;
    part->cells = ARENA_NEW(reader->context->arena, PartCell, part->width * part->height);
    IntBox all = BOX_EMPTY, core = BOX_EMPTY;
    Vec3 sum = {0};
    for (int y = part->height - 1; y >= 0; y--) {
        for (int x = 0; x < part->width; x++) {
            PartCell cell = part->cells[y * part->width + x] = read_cell(reader, (Spot){x, y});
            if (cell.kind == CELL_NONE)
                continue;
            if (part->cell_count++ == 0 || (cell.core && box_is_empty(core)))
                part->root = (Spot){x, y};
            IntBox here = {int3(x, y, 0), int3(x, y, 0)};
            all = box_union(all, here);
            core = cell.core ? box_union(core, here) : core;
            sum = vec3_add(sum, vec3(x + 0.5, y + 0.5, 0));
        }
    }
    if (part->cell_count == 0)
        return refuse_at(reader, 1, 1, "every cell is \".\", so the part has none");
    core = box_is_empty(core) ? all : core;
    part->centroid = vec3_scale(sum, 1.0 / part->cell_count);
    part->core_size = (Spot){core.high.x - core.low.x + 1, core.high.y - core.low.y + 1};
    part->core_centre =
        vec3(core.low.x + part->core_size.x / 2.0, core.low.y + part->core_size.y / 2.0, 0);
    return true;
}

static bool is_whole(const Value *value) {
    return value->kind == VALUE_NUMBER && value->number == floor(value->number);
}

static bool read_spot(const Reader *reader, const Value *value, const char *name, Spot *spot) {
    const Part *part = reader->part;
    if (value->kind != VALUE_ARRAY || value->count != 2 || !is_whole(value->items[0].value) ||
        !is_whole(value->items[1].value))
        return refuse(reader, "%s must be written [column, row], in cells from 0", name);
    double column = value->items[0].value->number, row = value->items[1].value->number;
    if (column >= 0 && column < part->width && row >= 0 && row < part->height) {
        *spot = (Spot){(int)column, part->height - 1 - (int)row};
        if (part_cell(part, *spot)->kind != CELL_NONE)
            return true;
    }
    return refuse(reader,
                  "%s is at row %g, column %g, where this %d by %d part has no cell; count cells "
                  "from 0 at the top left",
                  name, row, column, part->width, part->height);
}

static bool read_points(const Reader *reader) {
    Part *part = reader->part;
    const Value *points = reader->picture->points;
    if (points->kind == VALUE_NULL) {
        PartCell *first = &part->cells[part->root.y * part->width + part->root.x];
        first->console = first->core;
        return true;
    }
    if (points->kind != VALUE_ARRAY)
        return refuse(reader, "points must be a list, such as [[0, 0]]");
    for (int i = 0; i < points->count; i++) {
        const char *name = text_format(reader->context->arena, "points[%d]", i);
        Spot spot = {0};
        if (!read_spot(reader, points->items[i].value, name, &spot))
            return false;
        PartCell *cell = &part->cells[spot.y * part->width + spot.x];
        if (cell->kind == CELL_SOLID)
            return refuse(reader, "%s is at row %d, column %d, which crew cannot enter", name,
                          part->height - 1 - spot.y, spot.x);
        cell->console = true;
    }
    return true;
}

void picture_read(const SchemaContext *context, const Picture *picture, Part *part) {
    Reader reader = {context, picture, part};
    if (measure(&reader) && check_rooms(&reader) && read_cells(&reader) && read_points(&reader) &&
        picture->root->kind != VALUE_NULL)
        read_spot(&reader, picture->root, "root", &part->root);
}
