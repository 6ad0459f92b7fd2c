#include "fuzz/limit_table.h"

#include "base/random.h"
#include "host/file.h"
#include "host/image.h"
#include "support/glb.h"

#include <stdio.h>
#include <unistd.h>

enum { MB = 1 << 20 };

static void add_part(Buffer *out, const char *text, int number, int count) {
    for (; text && *text; text++) {
        if (*text == '@' || *text == '$')
            buffer_print(out, "%d", *text == '@' ? number : count);
        else
            buffer_add(out, *text == '\'' ? "\"" : text, 1);
    }
}

static void compose(const Limit *limit, int count, Buffer *out) {
    add_part(out, limit->before, 0, count);
    for (int i = limit->given; limit->each && i < count; i++)
        add_part(out, limit->each, i, count);
    add_part(out, limit->after, 0, count);
    for (int i = limit->given; limit->closing && i < count; i++)
        add_part(out, limit->closing, i, count);
    add_part(out, limit->end, 0, count);
    // Past the limit, a megabyte more would be no fairer than a byte more.
    size_t size = (size_t)(limit->most - limit->given) * MB +
                  (count > limit->most) * (limit->given * MB + 1U);
    while (!limit->each && !strchr(limit->before, '$') && out->size < size)
        buffer_add(out, " ", 1);
}

// Not through test_write, which would sync each of 100,000 files. Zeros make up the size.
static void put(const char *folder, const char *name, Span bytes, size_t size) {
    char *path = text_format(test_arena(), "%s%s", folder, name);
    const char *parent =
        text_from_span(test_arena(), (Span){path, (size_t)(strrchr(path, '/') - path)});
    assert_true(folder_make(parent, &(Error){0}));
    FILE *file = fopen(path, "wb");
    assert_true(file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size && fclose(file) == 0);
    assert_true(size == 0 || truncate(path, (off_t)size) == 0);
}

void limit_write(const Limit *limit, const char *path, int count) {
    Buffer text = {0};
    compose(limit, count, &text);
    put("", path, buffer_span(&text), 0);
    buffer_free(&text);
}

static void put_many(const char *folder, const char *name, int count, const char *text,
                     size_t size) {
    for (int i = 0; i < count; i++)
        put(folder, text_format(test_arena(), name, i), span_of_text(text), size);
}

// A bare ROM has three files, of which one is a map.
static void many_files(const char *folder, int count) {
    put_many(folder, "/more/%d", count - 3, "", 0);
}

static void many_maps(const char *folder, int count) {
    put_many(folder, "/maps/%d.json", count - 1, "{\"blocks\": []}", 0);
}

static void large_file(const char *folder, int count) {
    put_many(folder, "/%d", 1, "", (size_t)count * MB);
}

static void large_rom(const char *folder, int count) {
    put_many(folder, "/%d", count, "", MB - 1);
}

static void deep_folders(const char *folder, int count) {
    for (int i = 0; i < count; i++)
        folder = text_format(test_arena(), "%s/a", folder);
    put(folder, "/a", span_of_text(""), 0);
}

static void long_sound(const char *folder, int minutes) {
    static const char WAV[] =
        "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x44\xAC\0\0\x10\xB1\2\0\4\0\x10\0"
        "data\xFF\xFF\xFF\xFF";
    put(folder, "/a.wav", (Span){WAV, sizeof WAV - 1}, (size_t)minutes * 60 * 44100 * 4);
    put(folder, "/config/audio.json", span_of_text("{\"sounds\": {\"a\": {\"file\": \"a.wav\"}}}"),
        0);
}

// A real save, with zeros after its checkpoint.
static void large_save(const char *folder, int count) {
    enum { HEADER_SIZE = 32, CHECKSUM_AT = 24 };
    Span save = test_read(SOURCE_DIR "/tests/data/format2.save");
    size_t size = (size_t)count * MB;
    char *bytes = memcpy(memory_alloc(size), save.data, save.size);
    uint64_t checksum = hash_bytes(0, bytes + HEADER_SIZE, size - HEADER_SIZE);
    memcpy(bytes + CHECKSUM_AT, &checksum, sizeof checksum);
    put(folder, "/.home/saves/bunker/slot1.save", (Span){bytes, save.size}, size);
    memory_free(bytes);
}

static void put_glb(const char *folder, Limit nodes, int count) {
    Buffer text = {0};
    compose(&nodes, count, &text);
    put(folder, "/models/a.glb", glb_of_cubes(text.data), 0);
    buffer_free(&text);
}

// Node 0 holds one more, and each of the rest holds the next.
static void deep_glb(const char *folder, int count) {
    put_glb(folder,
            (Limit){.before = "[", .each = "{'children':[@]},", .after = "{'mesh':0}]", .given = 1},
            count);
}

static void large_glb(const char *folder, int count) {
    put_glb(folder, (Limit){.most = count, .before = "[{'mesh':0}]", .given = count == 16}, count);
}

static void many_cubes(const char *folder, int count) {
    put_glb(folder,
            (Limit){.before = "[{'children':[",
                    .each = "@,",
                    .after = "$]}",
                    .closing = ",{'mesh':0}",
                    .end = ",{'mesh':0}]",
                    .given = 1},
            count);
}

static void far_glb(const char *folder, int count) {
    put_glb(folder, (Limit){.before = "[{'mesh':0,'translation':[$,0,0]}]"}, count);
}

// Each is 4,096 pixels square, and has a material and a triangle of its own.
static void many_textures(const char *folder, int count) {
    enum { SIDE = 4096 };
    static const float CORNERS[9] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    uint8_t *pixels = MEMORY_NEW(uint8_t, 4 * SIDE * SIDE);
    Buffer binary = {0}, json = {0};
    buffer_add(&binary, CORNERS, sizeof CORNERS);
    image_encode_png(&binary, pixels, SIDE, SIDE);
    static const char *const LISTS[][3] = {
        {"'images':[", "{'bufferView':1}", "],"},
        {"'textures':[", "{'source':@}", "],"},
        {"'materials':[", "{'pbrMetallicRoughness':{'baseColorTexture':{'index':@}}}", "],"},
        {"'meshes':[{'primitives':[", "{'attributes':{'POSITION':0,'TEXCOORD_0':1},'material':@}",
         "]}]}"}};
    buffer_print(&json,
                 "{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0}],"
                 "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'},"
                 "{'bufferView':0,'componentType':5126,'count':3,'type':'VEC2'}],"
                 "'bufferViews':[{'buffer':0,'byteLength':36},"
                 "{'buffer':0,'byteOffset':36,'byteLength':%zu}],'buffers':[{'byteLength':%zu}],",
                 binary.size - sizeof CORNERS, binary.size);
    for (int list = 0; list < COUNT_OF(LISTS); list++)
        for (int i = 0; i < count; i++) {
            add_part(&json, i == 0 ? LISTS[list][0] : ",", i, count);
            add_part(&json, LISTS[list][1], i, count);
            add_part(&json, i == count - 1 ? LISTS[list][2] : "", i, count);
        }
    put(folder, "/models/a.glb", glb_of(json.data, buffer_span(&binary)), 0);
    buffer_free(&json);
    buffer_free(&binary);
    memory_free(pixels);
}

static void many_props(const char *folder, int count) {
    Span map = test_read(SOURCE_DIR "/roms/solar/maps/default.json");
    const char *prop = "{'model':'models/ramp.json','at':[@,300,0]}";
    Limit props = {.before = text_format(test_arena(), "{'seed':1,'props':[%s", prop),
                   .each = text_format(test_arena(), ",%s", prop),
                   .after = text_format(test_arena(), "],%s", map.data + 1),
                   .given = 1};
    limit_write(&props, text_format(test_arena(), "%s/maps/default.json", folder), count);
}

#define TEN(text) text text text text text text text text text text
#define MAP "maps/default.json"
#define BLOCKS "{'kind':'blocks',"
#define SVG "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>"
#define DRAWN "<svg xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape'>"
#define LAYER(name) "<g inkscape:groupmode='layer' inkscape:label='" name "'>"
#define ZONES \
    LAYER("Physical") "<circle r='9'/></g>" LAYER("Zones") "<circle id='bounds' r='9000'/></g>"
#define HERO                                                                                   \
    "<g id='Hero' class='ship'><circle id='Hero:visual' r='9'/><g id='Hero:physical'><circle " \
    "r='9'/>"
#define BOX "{'kind':'box','size':[1,1,1]}"
#define TONE "{'pitch':[99],'length':0.01}"
#define SHIP "{'name':'A','catalogue':{'b':{'type':'bridge','cells':['+-+','|B|','+-+']}"
#define AT_ORIGIN "'parts':[{'part':'b','x':0,'y':0}"
#define RUIN "{'name':'A','map':'archive','find':'relic'}"
#define DRAWINGS .rom = "tests/data/drawings"
#define SOLAR .rom = "roms/solar"

// clang-format off
const Limit LIMITS[] = {
    {"ROM: files", 100000, "", .make = many_files},
    {"ROM: depth of folders", 32, "", .make = deep_folders},
    {"ROM: MB in a file", 256, "", .make = large_file},
    {"ROM: MB in all", 2048, "", .make = large_rom},
    {"ROM: maps", 2000, "", .make = many_maps},
    {"JSON: MB", 128, MAP, "{'blocks':[]}", .given = 1},
    {"JSON: depth", 64, MAP, "{'blocks':[],'a':", "[", "", "]", "}", .given = 1},
    {"JSON: commas", 16000000, MAP, "{'blocks':[],'a':[", "0,", "0]}", .given = 1},
    {"JSON: objects and lists", 4000000, MAP, "{'blocks':[],'a':[", "{},", "0]}", .given = 3},

    {"Blocks: in boxes", 500, MAP,
     BLOCKS "'boxes':[{'type':'A','from':[1,1,1],'to':[$,16,1000]}]}", .words = " 8000000"},
    {"Blocks: written singly", 2666666, MAP, "{'blocks':[",
     "{'x':0,'y':0,'z':0,'typeId':1,'isFloor':0,'a':0},", "{'typeId':1}]}", .words = " 16000000"},
    {"Blocks: to the side", 2047, MAP, BLOCKS "'boxes':[{'type':'A','from':[0,0,0],'to':[$,0,0]}]}"},
    {"Blocks: up", 511, MAP, BLOCKS "'boxes':[{'type':'A','from':[0,0,0],'to':[0,$,0]}]}"},
    {"Blocks: creatures", 19999, MAP, BLOCKS "'entities':[{'npc':'N'}", ",{'npc':'N'}", "]}", .given = 1},
    {"Blocks: items", 50000, MAP,
     BLOCKS "'items':[{'blockTypeId':1}", ",{'blockTypeId':1}", "]}", .given = 1},
    {"Blocks: triggers", 2000, MAP, BLOCKS "'triggers':[{}", ",{'id':'t@'}", "]}", .given = 1},
    {"Blocks: goals", 2000, MAP,
     BLOCKS "'goals':[{'id':'g','text':'a'}", ",{'id':'g@','text':'a'}", "]}", .given = 1},
    {"Blocks: entries", 2000, MAP, BLOCKS "'entries':{'e':{}", ",'e@':{}", "}}", .given = 1},
    {"Blocks: records", 30000, "config/blocks.json", "{'A':{}", ",'B@':{}", "}", .given = 1},
    {"Blocks: factions", 500, "config/factions.json",
     "{'FACTIONS':{'A':{'id':'a'}", ",'F@':{'id':'f@'}", "}}", .given = 1},

    {"SVG: MB", 64, "images/a.svg", SVG "</svg>"},
    {"SVG: depth", 128, "images/a.svg", SVG, "<g>", "", "</g>", "</svg>", .given = 1},
    {"SVG: elements", 500000, "images/a.svg", SVG, "<path d='M0 0h1v1'/>", "</svg>", .given = 1},
    {"SVG: clones", 496, "images/a.svg", SVG "<defs><g id='a'>" TEN(TEN(TEN("<g/>"))) "<g/><g/><g/><g/><g/><g/></g></defs>",
     "<use href='#a'/>", "</svg>", .words = " 500000"},
    {"SVG: path nodes", 2000000, "images/a.svg", SVG "<path d='M0 0", "h1", "'/></svg>", .given = 1},
    {"SVG: dashes", 99, "images/a.svg",
     SVG, "<path d='M0 0h20000' stroke='red' stroke-dasharray='1'/>", "</svg>", .words = " 2000000"},
    {"SVG: style rules", 1000, "images/a.svg", SVG "<style>", ".c@{fill:red}", "</style></svg>"},
    {"SVG: pixels painted", 999, "images/a.svg", "<svg width='968' height='1000'>",
     "<rect width='968' height='1000'/>", "</svg>", .words = " 1000 million"},
    {"Picture: pixels a side", 8192, "images/a.svg", "<svg width='$' height='1'/>"},
    {"Picture: pixels in all", 4096, "images/a.svg", "<svg width='8192' height='$'/>", .words = " 32 million"},
    {"Drawings: units", 100000000, "well.svg", DRAWN ZONES LAYER("Visual") "<path d='M0 0H$'/></g></svg>", DRAWINGS},
    {"Drawings: doodads", 1000, "Doodads.svg", DRAWN HERO "</g></g>",
     "<g id='d@' class='static'><circle id='d@:visual' r='9'/><circle id='d@:physical' r='9'/></g>", "</svg>", .given = 1, DRAWINGS},
    {"Drawings: physical geos", 256, "Doodads.svg", DRAWN HERO, "<circle cx='@' r='9'/>", "</g></g></svg>", .given = 1, DRAWINGS},
    {"Drawings: placed", 5000, "maps/ridge.svg", DRAWN ZONES LAYER("Objs"), "<circle id='Fuel_@' cx='@' r='9'/>", "</g></svg>", .rom = "roms/lander"},

    {"Model: joints", 64, "models/a.json", "{'joints':{'a':{}", ",'j@':{}", "}}", .given = 1},
    {"Model: shapes", 1024, "models/a.json", "{'joints':{'a':{'shapes':[" BOX, "," BOX, "]}}}", .given = 1},
    {"glTF: triangles", 500000 / 12, "models/a.glb", .make = many_cubes, .words = " 500000"},
    {"glTF: depth", 128, "models/a.glb", .make = deep_glb},
    {"glTF: MB of JSON", 16, "models/a.glb", .make = large_glb},
    {"glTF: textures", 8, "models/a.glb", .make = many_textures, .words = " 128 megapixels"},
    {"glTF: metres", 99999, "models/a.glb", .make = far_glb, .words = " 100000"},

    {"Blueprint: MB", 16, ".ship", SHIP "}," AT_ORIGIN "]}"},
    {"Blueprint: parts", 20000, ".ship", SHIP ",'c':{'type':'corridor','cells':['+-+','=u=','+-+']},'h':{'type':'bridge','cells':['+-+','|B=','+-+']}},'parts':[{'part':'h','x':0,'y':0}", ",{'part':'c','x':@,'y':0}", "]}", .given = 1},
    {"Blueprint: cells from the origin", 100000, ".ship", SHIP "},'parts':[{'part':'b','x':$,'y':0}]}"},
    {"Blueprint: own parts", 2000, ".ship", SHIP, ",'p@':{'type':'bridge','cells':['+-+','|B|','+-+']}", "}," AT_ORIGIN "]}", .given = 1},

    {"Sound: minutes", 10, "", .make = long_sound},
    {"Sound: names", 2000, "config/audio.json", "{'sounds':{'a':{'layers':[" TONE "]}", ",'s@':{'layers':[" TONE "]}", "}}", .given = 1},
    {"Sound: layers", 16, "config/audio.json", "{'sounds':{'a':{'layers':[" TONE, "," TONE, "]}}}", .given = 1},
    {"Effects: names", 500, "config/effects.json", "{'effects':{'a':{'layers':[]}", ",'e@':{'layers':[]}", "}}", .given = 1},
    {"System: ruins", 32, "config/ruins.json", "{'ruins':{'a':" RUIN, ",'r@':" RUIN,
     "},'items':{'relic':{'model':'models/relic.json','material':'relic'}}}", .given = 1, SOLAR},
    {"System: props", 2000, MAP, .make = many_props, SOLAR},

    {"Script: MB in a file", 16, "scripts/main.js", "1;"},
    {"Script: MB of memory", 120, "scripts/main.js", "new ArrayBuffer(($ * 9 - 960) << 20);", .words = " 128 MB"},
    {"Script: timers", 1000, "scripts/main.js", "events.on('tick', () => {", "timers.after('t@', 9);", "});"},
    {"Script: variables", 10000, "scripts/main.js", "events.on('tick', () => {", "saved.set('v@', 9);", "});"},
    {"Script: actions", 64, "scripts/main.js", "", "actions.define('a@', ['k']);"},
    {"Script: marks", 5000, "scripts/main.js", "events.on('tick', () => {", "hud.text('a', 0, 0);", "});"},
    {"Script: bytes of text", 2000, "scripts/main.js", "events.on('tick', () => hud.text('a'.repeat($), 0, 0));"},

    {"Tape: MB", 64, ".tape", "wait 1"},
    {"Tape: events", 5000000, ".tape", "wait 2\n", "up a\n"},
    {"Tape: ticks", 100000000, ".tape", "wait $"},
    {"Save: MB", 1024, "a.save", .make = large_save, .rom = "roms/bunker"},
    {0},
};
// clang-format on
