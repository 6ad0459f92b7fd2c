#include "rom/shared_json.h"

#include "base/containers.h"
#include "base/random.h"
#include "host/jobs.h"
#include "rom/json_limits.h"

enum { LEAST_SHARED_BYTES = 64 << 10 };

typedef struct Parsed {
    uint64_t hash; // of its text
    int users;
    Lock lock; // over the rest, and held while parsing
    Arena arena;
    const Value *value;
} Parsed;

typedef struct Use {
    const void *user;
    Parsed *parsed;
} Use;

static struct {
    Lock lock;
    Use *uses; // stb_ds array
} shared = {PTHREAD_MUTEX_INITIALIZER};

static Parsed *take(const void *user, uint64_t hash) {
    lock_take(&shared.lock);
    Parsed *parsed = NULL;
    array_each (use, shared.uses)
        parsed = use->parsed->hash == hash ? use->parsed : parsed;
    if (!parsed) {
        parsed = MEMORY_NEW(Parsed, 1);
        parsed->hash = hash;
        lock_init(&parsed->lock);
    }
    parsed->users++;
    arrput(shared.uses, ((Use){user, parsed}));
    lock_release(&shared.lock);
    return parsed;
}

const Value *shared_json_parse(Arena *arena, Span text, const char *file, Error *error) {
    if (text.size < LEAST_SHARED_BYTES)
        return json_parse_limited(arena, text, file, error);
    Parsed *parsed = take(arena, hash_bytes(0, text.data, text.size));
    lock_take(&parsed->lock);
    if (!parsed->value && !(parsed->value = json_parse_limited(&parsed->arena, text, file, error)))
        arena_free(&parsed->arena);
    const Value *value = parsed->value;
    lock_release(&parsed->lock);
    return value;
}

void shared_json_offer(const void *user, Span text, const Value *value, Arena *arena) {
    if (text.size >= LEAST_SHARED_BYTES) {
        Parsed *parsed = take(user, hash_bytes(0, text.data, text.size));
        lock_take(&parsed->lock);
        if (!parsed->value) {
            parsed->value = value;
            parsed->arena = *arena;
            *arena = (Arena){0};
        }
        lock_release(&parsed->lock);
    }
    arena_free(arena);
}

void shared_json_release(const void *user) {
    lock_take(&shared.lock);
    for (int i = array_count(shared.uses) - 1; i >= 0; i--) {
        Use use = shared.uses[i];
        if (use.user != user)
            continue;
        arrdelswap(shared.uses, i);
        if (--use.parsed->users == 0) {
            lock_destroy(&use.parsed->lock);
            arena_free(&use.parsed->arena);
            memory_free(use.parsed);
        }
    }
    if (array_count(shared.uses) == 0)
        arrfree(shared.uses);
    lock_release(&shared.lock);
}
