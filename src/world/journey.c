#include "world/journey.h"

#include "base/text.h"
#include "world/save.h"

void realm_tell(const Realm *realm, Happening happening) {
    if (realm->journey)
        arrput(realm->journey->happenings, happening);
}

void journey_add_realm(Journey *journey, const MapEntry *map, Realm *realm) {
    *realm = (Realm){map, journey};
    arrput(journey->realms, realm);
}

void journey_take_checkpoint(Journey *journey) {
    Buffer bytes = {0};
    saver_wait(journey->saver);
    buffer_free(&journey->checkpoint);
    journey_write(journey, &bytes);
    journey->checkpoint = bytes;
}

static bool start_realm(Journey *journey, const MapEntry *map, WorldDesc desc, Error *error) {
    desc.map = map->name;
    Realm *realm = map->kind->create(journey->content, map, desc, error);
    if (realm)
        journey_add_realm(journey, map, realm);
    return realm != NULL;
}

Journey *journey_create(const WorldContent *content, WorldDesc desc, Error *error) {
    Journey *journey = MEMORY_NEW(Journey, 1);
    *journey = (Journey){content, .seed = desc.seed, .hooked = desc.hooked, .ending = "",
                         .round = {.entry = ""}};
    const MapEntry *map = maps_require(content->rom, &content->maps, desc.map, error);
    if (!map || !start_realm(journey, map, desc, error) ||
        (content->scripts && !content->scripts->begin(journey, NULL, error))) {
        journey_destroy(journey);
        return NULL;
    }
    journey_take_checkpoint(journey);
    return journey;
}

void journey_destroy(Journey *journey) {
    if (!journey)
        return;
    saver_wait(journey->saver);
    if (journey->script)
        journey->content->scripts->end(journey);
    array_each (realm, journey->realms)
        (*realm)->map->kind->destroy(*realm);
    arrfree(journey->realms);
    arrfree(journey->happenings);
    arrfree(journey->high_scores);
    buffer_free(&journey->checkpoint);
    buffer_free(&journey->round.waiting);
    buffer_free(&journey->entry);
    arena_free(&journey->arena);
    memory_free(journey);
}

static bool follow_link(Journey *journey, const MapEntry *map, Error *error) {
    Arrival arrival = {journey_realm(journey), .entry = journey->entry.data};
    Round round = journey->round;
    if (journey->bound_for_round && !round.map)
        round = (Round){map, text_copy(&journey->arena, arrival.entry),
                        array_count(journey->realms), journey->ticks};
    int visited = -1;
    for (int i = round.first_realm; i < array_count(journey->realms); i++) {
        const Realm *realm = journey->realms[i];
        visited = realm->map == map ? i : visited;
        arrival.last_of_kind = realm->map->kind == map->kind ? realm : arrival.last_of_kind;
    }
    arrival.returning = visited >= 0;
    if (arrival.returning) {
        Realm *realm = journey->realms[visited];
        arrdel(journey->realms, (size_t)visited);
        arrput(journey->realms, realm);
    } else if (!start_realm(journey, map,
                            (WorldDesc){.seed = journey->seed, .hooked = journey->hooked}, error)) {
        return false;
    }
    if (round.map && !journey->round.map && !arrival.from->map->kind->open_ended)
        buffer_add(&round.waiting, journey->checkpoint.data, journey->checkpoint.size);
    journey->round = round;
    // What took place on the last map would be shown and heard at the same spots on this one.
    journey_forget_happenings(journey);
    if (map->kind->arrive)
        map->kind->arrive(journey_realm(journey), &arrival);
    journey_take_checkpoint(journey);
    return true;
}

bool journey_travel(Journey *journey, Error *error) {
    const MapEntry *map = journey->bound_for;
    journey->bound_for = NULL;
    return !map || journey->outcome || follow_link(journey, map, error);
}

bool journey_step(Journey *journey, Error *error) {
    journey->ticks++;
    if (journey->script)
        journey->content->scripts->step(journey);
    return journey_travel(journey, error);
}

void journey_forget_happenings(Journey *journey) {
    array_clear(journey->happenings);
}

bool journey_link(Journey *journey, MapLink link, Error *error) {
    const WorldContent *content = journey->content;
    const MapEntry *found = maps_require(content->rom, &content->maps, link.map, error);
    if (!found)
        return false;
    journey->bound_for = found;
    journey->bound_for_round = link.round;
    buffer_set(&journey->entry, link.entry);
    return true;
}

void journey_end(Journey *journey, JourneyOutcome outcome, const char *words) {
    if (journey->outcome)
        return;
    journey->outcome = outcome;
    journey->ending = text_copy(&journey->arena, words);
    journey->ended_at = journey->ticks;
    realm_tell(journey_realm(journey), (Happening){outcome == OUTCOME_WON ? "won" : "lost"});
}

Journey *journey_restart(const Journey *journey, Error *error) {
    Journey *anew =
        journey_read(journey->content, buffer_span(&journey->checkpoint), "The checkpoint", error);
    if (!anew)
        return NULL;
    array_clear(anew->high_scores);
    array_each (best, journey->high_scores)
        arrput(anew->high_scores, ((HighScore){text_copy(&anew->arena, best->map), best->score}));
    return anew;
}

void journey_replace_realm(Journey *journey, Realm *realm) {
    saver_wait(journey->saver);
    Realm *old = arrpop(journey->realms);
    journey_add_realm(journey, old->map, realm);
    old->map->kind->destroy(old);
    journey_take_checkpoint(journey);
}
