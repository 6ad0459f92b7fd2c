#include "world/round.h"

#include "base/text.h"
#include "world/save.h"

#include <strings.h>

static HighScore *find_best(const Journey *journey, const char *map) {
    array_each (best, journey->high_scores)
        if (strcasecmp(best->map, map) == 0)
            return best;
    return NULL;
}

int round_score(const Journey *journey) {
    const Realm *realm = journey_realm(journey);
    return realm->map->kind->score ? realm->map->kind->score(realm) : 0;
}

int round_best(const Journey *journey, const char *map) {
    const HighScore *best = find_best(journey, map);
    return best ? best->score : 0;
}

const char *round_prompt(Arena *arena, const Journey *journey, MapLink link) {
    int best = link.round && journey ? round_best(journey, link.map) : 0;
    return best > 0 ? text_format(arena, "%s · high score %d", link.label, best) : link.label;
}

void round_leave(Journey *journey) {
    const char *map = journey->round.map->name;
    int score = round_score(journey);
    HighScore *best = find_best(journey, map);
    saver_wait(journey->saver);
    if (best)
        best->score = int_max(best->score, score);
    else if (score > 0)
        arrput(journey->high_scores, ((HighScore){map, score}));
    while (array_count(journey->realms) > journey->round.first_realm) {
        Realm *realm = arrpop(journey->realms);
        realm->map->kind->destroy(realm);
    }
    Buffer waiting = journey->round.waiting;
    journey->round = (Round){.entry = ""};
    journey->outcome = OUTCOME_NONE;
    journey->ending = "";
    journey->ended_at = 0;
    journey_forget_happenings(journey);
    buffer_free(&journey->checkpoint);
    journey->checkpoint = waiting;
    if (waiting.size == 0)
        journey_take_checkpoint(journey);
}

bool round_replay(Journey *journey, Error *error) {
    MapLink link = {journey->round.map->name, journey->round.entry, .round = true};
    round_leave(journey);
    return journey_link(journey, link, error) && journey_travel(journey, error);
}
