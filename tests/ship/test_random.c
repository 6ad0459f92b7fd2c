// What must hold of any ship, tried on seeded ones made of random parts.
#include "base/random.h"
#include "ships.h"

enum { SHIPS = 150, KINDS = 5, TRIES = 120 };

static char pick(Random *random, const char *letters) {
    return letters[random_int(random, 0, (int)strlen(letters) - 1)];
}

static const Part *random_part(Random *random, const char *type) {
    int columns = 2 * random_int(random, 1, 4) + 1, rows = 2 * random_int(random, 1, 4) + 1;
    char picture[128] = {0}, *next = picture;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            bool rim = row % (rows - 1) == 0 || column % (columns - 1) == 0;
            const char *cells = row * column == 1 ? "Ruc" : "uuuccrrrR#.";
            const char *edges = rim ? "======|@ " : "      |=@";
            *next++ = pick(random, row & column & 1 ? cells : (row | column) & 1 ? edges : "+");
        }
        *next++ = row + 1 < rows ? '/' : '\0';
    }
    return part(type, picture);
}

// Grows from a bridge, keeping each part that leaves the ship valid.
static Blueprint random_ship(int seed) {
    static const char *const TYPES[KINDS] = {"bridge", "hold", "hold", "fuel_tank", "decoupler"};
    Random random = {(uint64_t)seed};
    const Part *kinds[KINDS];
    for (int i = 0; i < KINDS; i++)
        kinds[i] = random_part(&random, TYPES[i]);
    Blueprint blueprint = {.parts = {ARENA_NEW(test_arena(), Placement, TRIES + 1), 1}};
    blueprint.parts.items[0] = (Placement){kinds[0]};
    Arena scratch = {0};
    for (int i = 0; i < TRIES; i++) {
        Placement next = blueprint.parts.items[random_int(&random, 0, blueprint.parts.count - 1)];
        next.part = kinds[random_int(&random, 0, KINDS - 1)];
        next.x += random_int(&random, -4, 4);
        next.y += random_int(&random, -4, 4);
        next.turns = random_int(&random, 0, 3);
        next.mirror = random_chance(&random, 0.5);
        blueprint.parts.items[blueprint.parts.count++] = next;
        blueprint.parts.count -=
            !ship_assemble(&scratch, &no_parts()->rules, &blueprint, NULL)->valid;
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    return blueprint;
}

static const char *summary_of(const Assembly *ship) {
    ShipMass mass = ship_mass(ship, NULL);
    return text_format(test_arena(), "%d %d %d %d %d %d %s %s %s %g %.0f", ship->valid,
                       ship->rooms.count, ship->doors.count, ship->networks.count,
                       ship->fillers.count, ship->problems.count, structure_of(ship),
                       FLAGS(ship, hermetic), FLAGS(ship, lit), mass.mass,
                       floor(mass.inertia[2].z + 0.123));
}

TEST(turning_or_mirroring_a_ship_changes_no_count) {
    int parts = 0;
    for (int seed = 0; seed < SHIPS; seed++) {
        Blueprint blueprint = random_ship(seed);
        const char *wanted = summary_of(assemble(blueprint, NULL));
        for (int step = 0; step < 8; step++) {
            list_each (own, blueprint.parts)
                *own = step == 3 ? placement_mirrored(*own, 3) : placement_turned(*own);
            assert_string_equal(summary_of(assemble(blueprint, NULL)), wanted);
        }
        parts += blueprint.parts.count;
    }
    assert_true(parts > 10 * SHIPS);
}

TEST(neighbouring_rooms_have_exactly_one_door) {
    for (int seed = 0; seed < SHIPS; seed++) {
        const Assembly *ship = assemble(random_ship(seed), NULL);
        int rooms = ship->rooms.count, total = 0;
        int *doors = MEMORY_NEW(int, rooms *rooms), *edges = MEMORY_NEW(int, rooms *rooms);
        list_each (room, ship->rooms) {
            list_each (index, room->cells) {
                for (Side side = 0; side < SIDE_COUNT; side++) {
                    const ShipCell *here = &ship->cells[*index];
                    const ShipCell *there = &ship->cells[assembly_beside(ship, *index, side)];
                    int edge = here->edges[side];
                    assert_int_equal(edge, there->edges[side_opposite(side)]);
                    if (there->room == SHIP_NONE || there->room == here->room) {
                        assert_true(edge <= EDGE_ARMOUR);
                        continue;
                    }
                    assert_int_not_equal(edge, EDGE_NONE);
                    edges[here->room * rooms + there->room] += edge != EDGE_ARMOUR;
                    doors[here->room * rooms + there->room] +=
                        edge == (side & 1 ? EDGE_HATCH : EDGE_DOOR);
                }
            }
        }
        for (int pair = 0; pair < rooms * rooms; pair++) {
            assert_int_equal(doors[pair], edges[pair] > 0);
            total += doors[pair];
        }
        assert_int_equal(total, 2 * ship->doors.count);
        memory_free(doors);
        memory_free(edges);
    }
}

static void walk(const Assembly *ship, int index, bool *reached) {
    reached[index] = true;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const ShipCell *cell = &ship->cells[index];
        int next = assembly_beside(ship, index, side);
        if (!(cell->route >> side & 1))
            continue;
        assert_true(cell->edges[side] != EDGE_WALL && cell->edges[side] != EDGE_ARMOUR);
        if (cell->edges[side] == EDGE_NONE && !reached[next])
            walk(ship, next, reached);
    }
}

TEST(routes_reach_every_door_and_console_of_a_room) {
    for (int seed = 0; seed < SHIPS; seed++) {
        const Assembly *ship = assemble(random_ship(seed), NULL);
        bool *reached = ARENA_NEW(test_arena(), bool, ship->width * ship->height);
        list_each (room, ship->rooms) {
            int walks = 0;
            list_each (index, room->cells) {
                bool goal = ship->cells[*index].console;
                for (Side side = 0; side < SIDE_COUNT; side++)
                    goal |= ship->cells[*index].edges[side] >= EDGE_DOOR;
                if (goal && !reached[*index]) {
                    walk(ship, *index, reached);
                    walks++;
                }
            }
            assert_true(walks <= 1);
        }
    }
}

TEST(pieces_stay_whole_and_no_mass_is_lost) {
    for (int seed = 0; seed < SHIPS; seed++) {
        Blueprint blueprint = random_ship(seed);
        Damage damage = damage_create(assemble(blueprint, NULL));
        damage.parts.items[seed % blueprint.parts.count].gone = true;
        const Assembly *ship = assemble(blueprint, &damage);
        double mass = ship_mass(ship, NULL).mass;
        for (int i = 1; i <= ship->piece_count; i++) {
            Damage piece = damage_take_piece(&damage, ship, i);
            const Assembly *debris = assemble(blueprint, &piece);
            assert_true(debris->valid && debris->piece_count == 0);
            mass += ship_mass(debris, NULL).mass;
            damage_free(&piece);
        }
        assert_near(mass, 100 * (blueprint.parts.count - 1), 0);
        damage_free(&damage);
    }
}

TEST(firing_stages_drops_what_the_plan_says) {
    int dropped = 0;
    for (int seed = 0; seed < SHIPS; seed++) {
        Blueprint blueprint = random_ship(seed);
        const Assembly *ship = assemble(blueprint, NULL);
        Staging plan = staging_plan(test_arena(), ship);
        Damage damage = damage_create(ship);
        for (int stage = 0; stage < plan.stages.count; stage++) {
            staging_fire(&plan, ship, stage, &damage);
            ship = assemble(blueprint, &damage);
            for (int i = 0; i < ship->parts.count; i++) {
                assert_int_equal(ship->parts.items[i].attached,
                                 staging_aboard(&plan, i, stage + 1));
                damage.parts.items[i].gone = !ship->parts.items[i].attached;
            }
            dropped += plan.stages.items[stage].leaving.count;
        }
        damage_free(&damage);
    }
    assert_true(dropped > SHIPS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turning_or_mirroring_a_ship_changes_no_count),
        cmocka_unit_test(neighbouring_rooms_have_exactly_one_door),
        cmocka_unit_test(routes_reach_every_door_and_console_of_a_room),
        cmocka_unit_test(pieces_stay_whole_and_no_mass_is_lost),
        cmocka_unit_test(firing_stages_drops_what_the_plan_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
