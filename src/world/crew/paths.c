// Finding the way through a ship. A search spreads along the routes until they are used up, and
// only then takes one step off them, so a hand uses the ladders wherever there are any.
#include "world/crew/watch.h"

// A cell's mark holds these, and under them the first step of the way to it.
enum { FIRST_STEP = SIDE_COUNT - 1, SEEN = SIDE_COUNT, WANTED = 2 * SIDE_COUNT };

typedef struct Search {
    const Assembly *ship;
    uint8_t *marks; // by cell
    int *queue, count;
} Search;

static bool is_open(const Assembly *ship, int index, Side way) {
    EdgeKind edge = ship->cells[index].edges[way];
    return (edge == EDGE_NONE || edge >= EDGE_DOOR) &&
           ship->cells[assembly_beside(ship, index, way)].room != SHIP_NONE;
}

static bool is_inside(const Assembly *ship, Spot spot) {
    return assembly_cell(ship, spot)->room != SHIP_NONE;
}

bool path_is_open(const Assembly *ship, Spot from, Side way) {
    return is_inside(ship, from) && is_open(ship, assembly_index(ship, from), way);
}

// Queues the neighbours of one in the queue. Gives any of them that is wanted, or SHIP_NONE.
static int spread(Search *search, int place, bool by_routes) {
    const Assembly *ship = search->ship;
    int index = search->queue[place];
    for (Side way = 0; way < SIDE_COUNT; way++) {
        int next = assembly_beside(ship, index, way);
        if (search->marks[next] & SEEN ||
            !(by_routes ? ship->cells[index].route >> way & 1 : is_open(ship, index, way)))
            continue;
        search->marks[next] |= SEEN | (place == 0 ? way : search->marks[index] & FIRST_STEP);
        search->queue[search->count++] = next;
        if (search->marks[next] & WANTED)
            return next;
    }
    return SHIP_NONE;
}

static int run(Search *search) {
    int found = SHIP_NONE;
    for (int routed = 0, strayed = 0; found == SHIP_NONE && strayed < search->count;)
        found = routed < search->count ? spread(search, routed++, true)
                                       : spread(search, strayed++, false);
    return found;
}

static int index_among(const Spot *spots, int count, Spot spot) {
    for (int i = 0; i < count; i++)
        if (spot_equal(spots[i], spot))
            return i;
    return -1;
}

int path_search(const Assembly *ship, Spot from, const Spot *goals, int count, Side *way) {
    int here = index_among(goals, count, from), area = ship->width * ship->height;
    if (here >= 0 || count == 0 || !is_inside(ship, from))
        return here;
    Search search = {ship, MEMORY_NEW(uint8_t, area),
                     memory_resize(NULL, sizeof(int) * (size_t)area), 1};
    EACH_OF (goal, goals, count)
        if (is_inside(ship, *goal))
            search.marks[assembly_index(ship, *goal)] = WANTED;
    search.queue[0] = assembly_index(ship, from);
    search.marks[search.queue[0]] = SEEN;
    int found = run(&search);
    if (found != SHIP_NONE)
        *way = search.marks[found] & FIRST_STEP;
    memory_free(search.marks);
    memory_free(search.queue);
    return found == SHIP_NONE ? -1 : index_among(goals, count, assembly_spot(ship, found));
}

int hand_head_for(const Watch *watch, Crewman *hand, const Spot *goals, int count) {
    int found = path_search(watch->module->assembly, hand->at, goals, count, &hand->way);
    hand->goal = found < 0 ? hand->at : goals[found];
    return found;
}
