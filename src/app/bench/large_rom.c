#include "app/bench/large_rom.h"

#include "app/bench/bench.h"
#include "base/containers.h"
#include "base/random.h"
#include "base/text.h"
#include "host/image.h"

enum { MAP_SIDE = 120, PATCH = 4, PATCHES = MAP_SIDE / PATCH, WALL_HEIGHT = 3 };

// An image has the first size whose `every` divides its number.
static const struct {
    int every, width, height;
} SIZES[] = {{97, 1536, 1024}, {23, 256, 256}, {5, 64, 64}, {1, 32, 32}};

// Grainy, so that it is as slow to unpack as a painting.
static void paint(Buffer *png, int width, int height) {
    uint8_t *pixels = MEMORY_NEW(uint8_t, 4 * width * height), *out = pixels;
    Random random = {(uint64_t)width};
    for (int i = 0; i < width * height; i++) {
        int grain = i % 3 ? 0 : random_int(&random, 0, 7);
        *out++ = (uint8_t)(i % width * 200 / width + grain);
        *out++ = (uint8_t)(i / width * 200 / height + grain);
        *out++ = (uint8_t)(width % 251);
        *out++ = UINT8_MAX;
    }
    image_encode_png(png, pixels, width, height);
    memory_free(pixels);
}

static void write_modules(Buffer *textures, Buffer *blocks, Buffer *npcs) {
    buffer_print(textures, "export default [\n");
    for (int i = 1; i <= LARGE_ROM_IMAGES; i++)
        buffer_print(textures, "  { key: 't%d', url: './data/images/t%d.png' },\n", i, i);
    buffer_print(textures, "];\n");
    buffer_print(blocks, "export default {\n");
    for (int i = 1; i <= LARGE_ROM_BLOCKS; i++)
        buffer_print(blocks,
                     "  B%d: { id: %d, name: 'Block %d', solid: true, maxHP: 100, droppable: true,"
                     " textures: { all: 't%d' } },\n",
                     i, i, i, i);
    buffer_print(blocks, "};\n");
    buffer_print(npcs, "export default {\n");
    for (int i = 1; i <= LARGE_ROM_NPCS; i++)
        buffer_print(npcs,
                     "  N%d: { id: %d, name: 'Creature %d', texture: 't%d', width: 0.8,"
                     " height: 1.6, maxHP: 100, dialogue: 'Hello.' },\n",
                     i, i, i, LARGE_ROM_BLOCKS + i);
    buffer_print(npcs, "};\n");
}

// A floor of square patches, each of its own type and with a pillar at its corner.
static void write_map(Buffer *map) {
    buffer_print(map, "{\"player\": {\"x\": %d, \"y\": 1, \"z\": %d},\n\"blocks\": [",
                 MAP_SIDE / 2 + 2, MAP_SIDE / 2 + 2);
    for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++) {
        int x = i % MAP_SIDE, z = i / MAP_SIDE, top = x % PATCH || z % PATCH ? 0 : WALL_HEIGHT;
        for (int y = -1; y < top; y++)
            buffer_print(map, "%s\n{\"x\": %d, \"y\": %g, \"z\": %d, \"typeId\": %d}",
                         i || y >= 0 ? "," : "", x, y + 0.5, z,
                         (z / PATCH * PATCHES + x / PATCH) % LARGE_ROM_BLOCKS + 1);
    }
    buffer_print(map, "],\n\"entities\": [");
    for (int i = 0; i < LARGE_ROM_NPCS; i++)
        buffer_print(map,
                     "%s\n{\"type\": \"npc\", \"npcTypeId\": %d, \"x\": %d, \"y\": 0.1, \"z\": %d}",
                     i ? "," : "", i + 1, i % PATCHES * PATCH + 1, i / PATCHES * PATCH + 2);
    buffer_print(map, "]}\n");
}

const char *large_rom_write(Arena *arena, Error *error) {
    static const char *const NAMES[] = {"data/config/textures.js", "data/config/blocks.js",
                                        "data/config/npcs.js", "data/maps/default.json"};
    Buffer texts[COUNT_OF(NAMES)] = {0}, pictures[COUNT_OF(SIZES)] = {0};
    ArchiveFile *files = NULL;
    write_modules(&texts[0], &texts[1], &texts[2]);
    write_map(&texts[3]);
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        arrput(files, ((ArchiveFile){NAMES[i], buffer_span(&texts[i])}));
    for (int i = 0; i < COUNT_OF(SIZES); i++)
        paint(&pictures[i], SIZES[i].width, SIZES[i].height);
    for (int i = 1; i <= LARGE_ROM_IMAGES; i++) {
        int size = 0;
        while (i % SIZES[size].every)
            size++;
        arrput(files, ((ArchiveFile){text_format(arena, "data/images/t%d.png", i),
                                     buffer_span(&pictures[size])}));
    }
    const char *path = bench_write_rom(arena, "large", files, array_count(files), error);
    EACH_OF (text, &texts[0], COUNT_OF(texts))
        buffer_free(text);
    EACH_OF (picture, &pictures[0], COUNT_OF(pictures))
        buffer_free(picture);
    arrfree(files);
    return path;
}
