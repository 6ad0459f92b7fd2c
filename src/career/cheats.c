#include "career/contracts.h"
#include "career/flights.h"
#include "field/ground.h"
#include "field/planet.h"
#include "world/ruins/ruins.h"

static bool move_colony(Career *career, Error *error) {
    World *world = career->world;
    if (world->astronaut.body != BODY_HOME || world->astronaut.aboard)
        return error_set(error, ERROR_CONTENT, NULL, 0,
                         "The colony can only be moved to where you stand on %s.",
                         world_body(world, BODY_HOME)->name);
    array_each (ruin, world->ruins->all)
        if (ruin->body == BODY_HOME &&
            ruin_holds(ruin, world->astronaut.walker.position, RUIN_COLONY_METRES))
            return error_set(error, ERROR_CONTENT, NULL, 0, "That is too near the %s.",
                             ruin->form->name);
    world->site =
        planet_surface(ground_source(world->grounds[BODY_HOME]), astronaut_up(&world->astronaut));
    colony_found(&career->colony, career->content->colony, world);
    array_each (vessel, world->vessels) {
        (*vessel)->clamped = (*vessel)->body.pinned = false;
        rigid_wake(&(*vessel)->body);
    }
    career_tell(career, NEWS_NOTE, "The colony has moved here.");
    return true;
}

static bool apply(Career *career, Cheat cheat, Error *error) {
    switch (cheat) {
    case CHEAT_MOVE_COLONY:
        return move_colony(career, error);
    case CHEAT_TELEPORT:
        flight_return_to(career, BUILDING_COMMAND);
        career_tell(career, NEWS_NOTE, "Back at the colony.");
        break;
    case CHEAT_MONEY:
        career_book(career, DEALING_CHEAT, career->content->company.cheat_funds, "Cheat");
        career_tell(career, NEWS_NOTE, "Money added.");
        break;
    case CHEAT_ENDLESS_FUNDS:
        career->endless_funds ^= true;
        career_tell(career, NEWS_NOTE, "Endless funds are %s.",
                    career->endless_funds ? "on" : "off");
        break;
    case CHEAT_UNLOCK:
        EACH_OF (known, career->researched, career->world->content->ships.parts.count)
            *known = true;
        career_tell(career, NEWS_NOTE, "Every part is unlocked.");
        break;
    case CHEAT_COMPLETE:
        if (career->job.contract < 0)
            return error_set(error, ERROR_CONTENT, NULL, 0, "No contract is signed.");
        contract_complete(career);
        break;
    case CHEAT_COUNT:
        break;
    }
    return true;
}

bool career_cheat(Career *career, Cheat cheat, Error *error) {
    if (!career->content->company.cheats)
        return error_set(error, ERROR_CONTENT, NULL, 0, "Cheats are off in this game.");
    bool applied = apply(career, cheat, error);
    career->cheated |= applied;
    return applied;
}
