// What the HUD keeps of the happenings.
#include "play/blocks/view.h"

#include "base/text.h"

#include <string.h>

// Finds of one thing that come this close together are counted as one.
enum { FINDS_JOIN_TICKS = 120 };

// Drops the oldest, and gives the place of the latest.
#define MAKE_ROOM(list) \
    (memmove(list, (list) + 1, sizeof(list) - sizeof *(list)), &(list)[COUNT_OF(list) - 1])

static void add_message(BlockNews *news, const BlockWorld *world, const Happening *told) {
    int until = world->ticks + (int)(maths_clamp(told->amount, 1, 600) * TICKS_PER_SECOND);
    Message *last = &news->messages[VIEW_MESSAGES - 1];
    if (last->words && text_equal(last->words, told->detail) && last->speaker == told->other) {
        last->until = until;
        return;
    }
    size_t size = strlen(told->detail) + 1;
    memory_free(news->messages[0].words);
    *MAKE_ROOM(news->messages) =
        (Message){memcpy(memory_alloc(size), told->detail, size), told->other, until};
}

static void add_find(BlockNews *news, const BlockWorld *world, const Happening *told) {
    Find find = {{content_thing(world->content, told->detail), (int)told->amount}, world->ticks};
    Find *last = &news->finds[VIEW_FINDS - 1];
    if (find.stack.thing == NONE)
        return;
    if (last->at && last->stack.thing == find.stack.thing && find.at - last->at < FINDS_JOIN_TICKS)
        find.stack.count = int_min(find.stack.count + last->stack.count, STACK_MAX_COUNT);
    else
        last = MAKE_ROOM(news->finds);
    *last = find;
}

void news_observe(BlockNews *news, const BlockWorld *world, const Happening *happenings) {
    const Actor *player = world->player;
    EACH_OF (told, happenings, array_count(happenings)) {
        bool own = told->subject == player->id, hurt = text_equal(told->name, TOLD_HURT);
        if (text_equal(told->name, TOLD_MESSAGE) && told->detail)
            add_message(news, world, told);
        else if (own && text_equal(told->name, TOLD_PICKUP) && told->detail)
            add_find(news, world, told);
        else if (hurt && told->other == player->id)
            *MAKE_ROOM(news->wounds) = (Wound){vec3_scale(told->direction, -1), world->ticks,
                                               told->amount / player->max_hp};
        else if (own && hurt)
            news->hit_at = world->ticks;
        else if (own && text_equal(told->name, TOLD_DEATH))
            news->hit_at = news->killed_at = world->ticks;
        else if (text_equal(told->name, TOLD_SELECT))
            news->selected_at = world->ticks;
    }
}

void news_free(BlockNews *news) {
    EACH_OF (message, &news->messages[0], VIEW_MESSAGES)
        memory_free(message->words);
}
