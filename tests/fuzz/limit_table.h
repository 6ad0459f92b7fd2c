// The limits that users are told of, each with a way to make a ROM that has so many of something.
#pragma once

typedef struct Limit {
    const char *name;
    int most;
    const char *file; // in the ROM; its name says how it is opened
    // The file is `before`, `each` for every one, `after`, `closing` for every one, and `end`. In
    // them ' stands for ", @ for the running number and $ for the count. With no `each` and no $,
    // the count is of megabytes, and spaces make up the size.
    const char *before, *each, *after, *closing, *end;
    int given;                                   // of the count, by the parts that do not repeat
    void (*make)(const char *folder, int count); // in place of all that
    const char *rom;                             // to start from; NULL for a bare block world
    const char *words;                           // of the refusal, if it does not give `most`
} Limit;

// Ends with a row that has no name.
extern const Limit LIMITS[];

void limit_write(const Limit *limit, const char *path, int count);
