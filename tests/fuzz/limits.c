// limits [WORD]: tries each limit of docs/reference/limits.md whose name has that word, at the
// limit and just past it, with the program's memory capped. The first must pass, and the second
// must be refused in words that give the limit.
#include "fuzz/limit_table.h"

#include "host/file.h"
#include "rom/images.h"
#include "rom/model.h"
#include "support/check.h"
#include "support/program.h"
#include "world/save.h"

#include <stdlib.h>
#include <sys/resource.h>

// The time is there only to end a hang.
#define CAPPED(...) RUN("prlimit", "--as=4294967296", "--cpu=120", __VA_ARGS__)

static const char *self, *wanted = "";

// For files that no command reads in full without drawing or playing them.
static int read_one(const char *folder, const char *file) {
    Error error = {0};
    Rom *rom = rom_open(folder, &error);
    WorldContent content;
    if (rom && text_has_extension(file, ".svg"))
        rom_image_levels(rom_image(rom, file), true);
    else if (rom && text_has_extension(file, ".save") && world_content_read(rom, &content))
        save_load(&content, 1, &(const char *){NULL}, &error);
    else if (rom)
        model_read(rom, file, &(Model){0});
    if (rom && !error.code)
        problems_pass(&rom->problems, &error);
    // A picture that is past a limit is only warned of.
    if (rom && !error.code && text_has_extension(file, ".svg") && rom->problems.items)
        error_set(&error, ERROR_LIMIT, file, 0, "%s", rom->problems.items[0].message);
    puts(error.message);
    return error.code != ERROR_NONE;
}

static Outcome open_it(const Limit *limit, const char *folder, int count) {
    static const char PROGRAM[] = BUILD_DIR "/apsis";
    const char *path = text_format(test_arena(), "%s/%s", folder, limit->file);
    setenv("APSIS_HOME", text_format(test_arena(), "%s/.home", folder), true);
    if (limit->make)
        limit->make(folder, count);
    else
        limit_write(limit, path, count);
    if (text_starts_with(limit->file, ".ship"))
        return CAPPED(PROGRAM, "ship", path);
    if (text_equal(limit->file, ".tape"))
        return CAPPED(PROGRAM, "run", folder, "--input", path, "--ticks", "1");
    if (text_starts_with(limit->file, "scripts/"))
        return CAPPED(PROGRAM, "run", folder, "--ticks", "1");
    if (text_starts_with(limit->file, "models/") || text_starts_with(limit->file, "images/") ||
        text_has_extension(limit->file, ".save"))
        return CAPPED(self, "--read", folder, limit->file);
    return CAPPED(PROGRAM, "check", folder);
}

static double seconds_used(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static bool try_limit(const Limit *limit, bool past) {
    const char *folder = test_folder();
    if (limit->rom) {
        RUN("cp", "-rT", text_format(test_arena(), SOURCE_DIR "/%s", limit->rom), folder);
    } else {
        test_write(folder, "maps/default.json", span_of_text("{\"blocks\": []}"));
        test_write(folder, "config/blocks.json", span_of_text("{\"A\": {}}"));
        test_write(folder, "config/npcs.json", span_of_text("{\"N\": {}}"));
    }
    double before = seconds_used();
    Outcome outcome = open_it(limit, folder, limit->most + past);
    printf(" %6.2f s", seconds_used() - before);
    const char *said = text_format(test_arena(), "%s%s", outcome.out, outcome.err);
    const char *words = limit->words ? limit->words : text_format(test_arena(), " %d", limit->most);
    bool ok = past ? outcome.status <= 1 && strstr(said, words)
                   : outcome.status == 0 && !strstr(said, "limit");
    if (!ok)
        printf("\n    %s it, status %d: %.600s\n", past ? "past" : "at", outcome.status, said);
    RUN("rm", "-rf", folder);
    return ok;
}

TEST(each_limit_holds_at_it_and_refuses_past_it) {
    int failed = 0;
    printf("%-44s %8s %8s\n", "Processor time", "at", "past");
    for (const Limit *limit = LIMITS; limit->name; limit++) {
        if (!strstr(limit->name, wanted))
            continue;
        printf("%-44s", limit->name);
        failed += !try_limit(limit, false);
        failed += !try_limit(limit, true);
        printf("\n");
        fflush(stdout);
    }
    assert_int_equal(failed, 0);
}

int main(int count, char **words) {
    if (count == 4)
        return read_one(words[2], words[3]);
    self = words[0];
    wanted = count > 1 ? words[1] : wanted;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_holds_at_it_and_refuses_past_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
