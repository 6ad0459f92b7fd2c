// ROMs as people really make and send them, as folders and as zips.
#include "support/check.h"

#include "host/archive.h"
#include "host/file.h"
#include "rom/rom.h"
#include "rom/shared_json.h"

#include <unistd.h>

// Names and contents in turn.
#define FILES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define INFO "{\"name\": \"Tiny\"}"
#define MAP "{\"size\": 2.5}"

typedef struct Map {
    double size;
} Map;

static const SchemaField MAP_FIELDS[] = {{FIELD(Map, size, NUMBER)}};
static const Schema MAP_SCHEMA = SCHEMA_OF(Map, MAP_FIELDS);

static Error error;

static const char *make_folder(const char *const *files) {
    const char *folder = test_folder();
    for (; *files; files += 2)
        test_write(folder, files[0], span_of_text(files[1]));
    return folder;
}

static const char *write_zip(Buffer *zip) {
    const char *path = test_write(test_folder(), "Моя игра.ZIP", buffer_span(zip));
    buffer_free(zip);
    return path;
}

static Buffer zip_bytes(const char *const *files) {
    ArchiveFile *entries = NULL;
    for (; *files; files += 2)
        arrput(entries, ((ArchiveFile){files[0], span_of_text(files[1])}));
    Buffer zip = {0};
    assert_ok(archive_write(&zip, entries, array_count(entries), &error), &error);
    arrfree(entries);
    return zip;
}

static const char *make_zip(const char *const *files) {
    Buffer zip = zip_bytes(files);
    return write_zip(&zip);
}

static void assert_opens_clean(const char *path) {
    Rom *rom = rom_open(path, &error);
    assert_ok(rom, &error);
    Map map = {0};
    rom_read(rom, text_format(test_arena(), "maps/%s.json", rom->info.first_map), &MAP_SCHEMA,
             &map);
    assert_ok(problems_pass(&rom->problems, &error), &error);
    assert_string_equal(rom->info.id, "tiny");
    assert_true(map.size == 2.5);
    assert_int_equal(package_count(rom->package), 2);
    rom_close(rom);
}

static void assert_both_open_clean(const char *const *files) {
    assert_opens_clean(make_folder(files));
    assert_opens_clean(make_zip(files));
}

// The first error from opening a ROM and reading its first map.
static const char *refusal(const char *path) {
    Rom *rom = rom_open(path, &error);
    if (rom) {
        rom_read(rom, "maps/default.json", &MAP_SCHEMA, &(Map){0});
        assert_false(problems_pass(&rom->problems, &error));
        rom_close(rom);
    }
    return error_text(test_arena(), &error);
}

TEST(untidy_roms_open_like_clean_ones) {
    assert_both_open_clean(FILES("rom.json", INFO, "maps/default.json", MAP));
    assert_both_open_clean(
        FILES("My game/rom.json", INFO, "My game/maps/default.json", MAP, "Read me.txt", ""));
    assert_both_open_clean(FILES("ROM.JSON", INFO, "Maps/Default.Json", MAP));
    assert_both_open_clean(FILES("rom.json", INFO, "data/maps/default.json", MAP));
    assert_both_open_clean(FILES("g/rom.json", INFO, "g/maps/default.json", MAP,
                                 "__MACOSX/g/._rom.json", "?", "g/.DS_Store", "?",
                                 "g/maps/Thumbs.db", "?", "g/.git/config/x", "?"));
    assert_both_open_clean(FILES("rom.json", "\xEF\xBB\xBF" INFO "\r\n", "maps/default.json",
                                 "{\r\n\"size\": 2.5\r\n}"));
    assert_opens_clean(
        make_zip(FILES("g\\", "", "g\\rom.json", INFO, "g\\maps\\default.json", MAP)));
    assert_opens_clean(
        make_zip(FILES("./rom.json", INFO, "maps/", "", "/maps//default.json", MAP)));
}

TEST(a_rom_without_rom_json_is_named_after_its_zip) {
    Rom *rom = rom_open(make_zip(FILES("maps/default.json", MAP)), &error);
    assert_ok(rom, &error);
    assert_string_equal(rom->info.name, "Моя игра");
    assert_string_equal(rom->info.id, "Моя-игра");
    rom_close(rom);
}

TEST(a_missing_file_or_rom_suggests_the_near_match) {
    assert_contains(refusal(make_zip(FILES("maps/defualt.json", MAP))),
                    "maps/default.json: is missing; did you mean \"maps/defualt.json\"?");
    assert_contains(refusal("soler"), "did you mean \"solar\"?");
}

TEST(a_syntax_error_names_the_file_and_line) {
    const char *const *files = FILES("maps/default.json", "{\n\"size\": 2,5\n}");
    assert_contains(refusal(make_folder(files)), "/maps/default.json:2: is not valid JSON");
    assert_contains(refusal(make_zip(files)), ".ZIP/maps/default.json:2: is not valid JSON");
}

TEST(nothing_may_point_outside) {
    assert_contains(refusal(make_zip(FILES("maps/default.json", MAP, "../x", ""))),
                    "points outside");
    assert_contains(refusal(make_zip(FILES("maps\\..\\..\\x", ""))), "points outside");
    assert_contains(refusal(make_zip(FILES("rom.json", "{\"id\": \"../x\"}"))), "id may hold only");
    const char *folder = make_folder(FILES("maps/default.json", MAP));
    assert_int_equal(symlink(test_folder(), text_format(test_arena(), "%s/more", folder)), 0);
    assert_contains(refusal(folder), "more: is a link");
}

TEST(what_is_ambiguous_or_newer_is_refused) {
    assert_contains(refusal(make_zip(FILES("a/rom.json", INFO, "b/rom.json", INFO))),
                    "more than one ROM");
    assert_contains(refusal(make_zip(FILES("maps/a", "", "data/maps/a", ""))), "the same file");
    assert_contains(refusal(make_folder(FILES("rom.json", "{\"format\": 2}"))), "update Apsis");
    assert_int_equal(error.code, ERROR_VERSION);
}

TEST(deep_folders_are_refused_with_the_limit) {
    const char *name = "x";
    for (int depth = 0; depth <= PACKAGE_MAX_DEPTH; depth++)
        name = text_format(test_arena(), "a/%s", name);
    assert_contains(refusal(make_folder(FILES(name, ""))), "limit of 32");
    assert_contains(refusal(make_zip(FILES(name, ""))), "limit of 32");
}

// A zip whose directory gives every entry this unpacked size.
static const char *zip_claiming(uint32_t size, const char *const *files) {
    enum { SIZE_AT = 24 };
    Buffer zip = zip_bytes(files);
    for (size_t at = 0; at + SIZE_AT + sizeof size < zip.size; at++)
        if (memcmp(zip.data + at, "PK\1\2", 4) == 0)
            memcpy(zip.data + at + SIZE_AT, &size, sizeof size);
    return write_zip(&zip);
}

TEST(a_zip_bomb_is_refused_before_it_is_unpacked) {
    assert_contains(refusal(zip_claiming(4000000000U, FILES("big.png", "x"))), "limit of 256 MB");
    assert_contains(refusal(zip_claiming(250 << 20, FILES("1", "", "2", "", "3", "", "4", "", "5",
                                                          "", "6", "", "7", "", "8", "", "9", ""))),
                    "limit of 2048 MB");
    assert_contains(
        refusal(zip_claiming(50 << 20, FILES("a.json", "", "b.json", "", "c.json", ""))),
        "limit of 128 MB of JSON");
    const char *padded = text_format(test_arena(), "%s%100000s", MAP, "");
    assert_contains(refusal(zip_claiming(strlen(MAP), FILES("maps/default.json", padded))),
                    "cannot be unpacked");
}

TEST(text_is_deflated_and_a_picture_is_stored_as_it_is) {
    const char *blanks = text_format(test_arena(), "%10000s", "");
    Buffer text = zip_bytes(FILES("a.json", blanks)), picture = zip_bytes(FILES("a.PNG", blanks));
    assert_true(text.size < 1000 && picture.size > 10000);
    buffer_free(&text);
    buffer_free(&picture);
}

TEST(a_zip_cut_short_or_damaged_anywhere_is_refused_or_read_right) {
    Buffer zip = zip_bytes(FILES("maps/default.json", MAP));
    const char *folder = test_folder();
    assert_contains(refusal(test_write(folder, "a.zip", (Span){zip.data, zip.size / 2})),
                    "a.zip: cannot be opened as a zip");
    for (size_t at = 0; at < zip.size; at++) {
        zip.data[at] ^= 1;
        Rom *rom = rom_open(test_write(folder, "a.zip", buffer_span(&zip)), &error);
        Map map;
        if (rom && rom_read(rom, "maps/default.json", &MAP_SCHEMA, &map))
            assert_true(map.size == 2.5);
        rom_close(rom);
        zip.data[at] ^= 1;
    }
    buffer_free(&zip);
}

TEST(a_large_text_is_parsed_once_and_lasts_until_its_last_user_lets_go) {
    const char *text = text_format(test_arena(), "%*s", 1 << 17, "[1]");
    const char *other = text_format(test_arena(), "%*s", 1 << 17, "[2]");
    Arena first = {0}, second = {0};
    const Value *value = shared_json_parse(&first, span_of_text(text), "", &(Error){0});
    assert_ptr_equal(shared_json_parse(&second, span_of_text(text), "", &(Error){0}), value);
    assert_ptr_not_equal(shared_json_parse(&first, span_of_text(other), "", &(Error){0}), value);
    shared_json_release(&first);
    assert_true(value->items[0].value->number == 1);
    shared_json_release(&second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_roms_open_like_clean_ones),
        cmocka_unit_test(a_rom_without_rom_json_is_named_after_its_zip),
        cmocka_unit_test(a_missing_file_or_rom_suggests_the_near_match),
        cmocka_unit_test(a_syntax_error_names_the_file_and_line),
        cmocka_unit_test(nothing_may_point_outside),
        cmocka_unit_test(what_is_ambiguous_or_newer_is_refused),
        cmocka_unit_test(deep_folders_are_refused_with_the_limit),
        cmocka_unit_test(a_zip_bomb_is_refused_before_it_is_unpacked),
        cmocka_unit_test(text_is_deflated_and_a_picture_is_stored_as_it_is),
        cmocka_unit_test(a_zip_cut_short_or_damaged_anywhere_is_refused_or_read_right),
        cmocka_unit_test(a_large_text_is_parsed_once_and_lasts_until_its_last_user_lets_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
