// libFuzzer's side of the readers. FUZZ_READER names one, and FUZZ_SOW a folder for its seeds.
#include "fuzz/mutate.h"
#include "fuzz/readers.h"

#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own
int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static const Reader *reader;

int LLVMFuzzerInitialize(int *count, char ***arguments) {
    (void)count, (void)arguments;
    const char *name = getenv("FUZZ_READER"), *folder = getenv("FUZZ_SOW");
    for (const Reader *const *each = READERS; *each; each++)
        if (name && text_equal((*each)->name, name))
            reader = *each;
    if (!reader) {
        for (const Reader *const *each = READERS; *each; each++)
            puts((*each)->name);
        exit(name != NULL);
    }
    setenv("APSIS_HOME", test_folder(), true);
    if (folder)
        reader->sow(folder);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    reader->read((Span){(const char *)data, size});
    return 0;
}

// An input is text up to its first NUL, and binary from there.
static Span text_of(const uint8_t *data, size_t size) {
    return (Span){(const char *)data, strnlen((const char *)data, size)};
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t room, unsigned seed) {
    Span text = text_of(data, size);
    Buffer changed = {0};
    size_t result = 0;
    if (mutate_text(&(Random){seed}, text, text_of(other, other_size), &changed)) {
        buffer_add(&changed, data + text.size, size - text.size);
        result = changed.size <= room ? changed.size : 0;
        memcpy(out, changed.data, result);
    }
    buffer_free(&changed);
    return result;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    size_t text = text_of(data, size).size;
    if (seed % 3 == 0 && text + 1 < size)
        return text + 1 + LLVMFuzzerMutate(data + text + 1, size - text - 1, room - text - 1);
    size_t result =
        seed % 8 ? LLVMFuzzerCustomCrossOver(data, size, data, size, data, room, seed) : 0;
    return result ? result : LLVMFuzzerMutate(data, size, room);
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
