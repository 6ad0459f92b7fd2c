// What any grid of a ROM's blocks needs, whether it is a whole map or stands on a planet: laying a
// level, working doors, and storing what has changed.
#pragma once

#include "field/blocks.h"
#include "world/blocks/level.h"

// In Block.stops, beside its FieldMask.
enum { BLOCK_IS_FLOOR = 0x80 };

// As Block.opacity holds it.
static inline uint8_t block_opacity_byte(double opacity) {
    return (uint8_t)(1.5 + maths_clamp(opacity, 0, 1) * 254);
}

// Air for NONE.
Block block_of_type(const BlockContent *content, int type, bool is_floor);
// NULL for air.
const BlockType *masonry_type(const BlockContent *content, const BlockGrid *grid, Int3 cell);
// Its blocks become the grid's original.
void masonry_lay(const BlockContent *content, BlockGrid *grid, const Level *level);

// A block and all that are joined to it by their faces and work as it does, as an stb_ds array.
Int3 *masonry_joined(const BlockContent *content, const BlockGrid *grid, Int3 start);
// The least box that holds an stb_ds array of cells.
IntBox masonry_span(const Int3 *cells);
// Opens or shuts them, and says whether any moved.
bool masonry_swing(const BlockContent *content, BlockGrid *grid, const Int3 *cells, bool open);

// A list of the cells that differ from the original. The context may put off making it.
Value *masonry_write(const SchemaContext *context, const BlockContent *content,
                     const BlockGrid *grid);
// Sets one of those, or says that it cannot be read. A type that the ROM lacks becomes air, and its
// key is then put in `*unknown`.
bool masonry_read_cell(const BlockContent *content, BlockGrid *grid, const Value *value,
                       const Value **unknown);
