#include "solar.h"
#include "support/reload.h"
#include "world/actor/health.h"
#include "world/fauna/fauna.h"
#include "world/ruins/ruins.h"
#include "world/site.h"
#include "world/structures/outposts.h"

static Vec3 surface_at(const World *world, int body, Vec3 direction) {
    return planet_surface(ground_source(world->grounds[body]), vec3_unit(direction));
}

static Vec3 ahead_of_astronaut(const World *world, double metres) {
    const Astronaut *astronaut = &world->astronaut;
    return surface_at(world, astronaut->body,
                      vec3_along(astronaut->walker.position, astronaut->view.heading, metres));
}

static bool is_open_and_level(const World *world, Vec3 place) {
    for (int i = 0; i < 16; i++) {
        Vec3 up = vec3_unit(place);
        Vec3 way = quat_rotate(quat_around(up, TAU * i / 16), vec3_perpendicular(up));
        Vec3 there = surface_at(world, BODY_HOME, vec3_along(place, way, i % 2 ? 14 : 6));
        if (fabs(vec3_length(there) - vec3_length(place)) > 1 ||
            vec3_length(there) < site_shore(world) || fabs(clearance(world, there)) > 0.3)
            return false;
    }
    return true;
}

// On level land, far from the colony.
static World *in_the_wild(int seed, double radius) {
    World *world = solar_world(seed, radius);
    Random random = {1};
    Vec3 place;
    do
        place = surface_at(world, BODY_HOME, random_direction(&random));
    while (vec3_distance(place, world->site) < HUNTERS_KEEP_OFF + 50 ||
           !is_open_and_level(world, place));
    world_place_astronaut(world, BODY_HOME, place, vec3_perpendicular(vec3_unit(place)));
    return world;
}

// No other herd comes out afterwards. The one added faces the astronaut.
static int stage_animal(World *world, const char *form, double metres) {
    static Breed breeds[FAUNA_MAX_FORMS];
    const FaunaRules *rules = world->content->fauna;
    int index = 0;
    while (!text_equal(rules->forms.items[index].id, form))
        index++;
    breeds[index] = (Breed){&rules->forms.items[index], form, 1};
    world->fauna->breeds[BODY_HOME].count = 0;
    Vec3 feet = ahead_of_astronaut(world, metres);
    Creature *creature = fauna_add(world, &breeds[index], feet, 0, feet);
    creature->facing =
        vec3_tangent(vec3_sub(world->astronaut.walker.position, feet), vec3_unit(feet));
    creature->timer = 1000;
    return creature->id;
}

static double distance_to(const World *world, int id) {
    return vec3_distance(fauna_find(world->fauna, id)->walker.position,
                         world->astronaut.walker.position);
}

TEST(herds_walk_on_dry_ground_at_any_radius_and_a_save_plays_on_the_same) {
    static const double RADII[] = {0, 6371000, 0};
    int seen = 0;
    for (int i = 0; i < int_max(seeds_to_try(COUNT_OF(RADII)), 2); i++) {
        World *world = in_the_wild(i + 1, RADII[i]);
        play(world, (Controls){0}, 5);
        World *copy = saved_copy(world);
        play(world, (Controls){0}, 12);
        play(copy, (Controls){0}, 12);
        assert_int_equal(world_hash(copy), world_hash(world));
        array_each (creature, world->fauna->creatures) {
            Vec3 feet = creature->walker.position;
            seen += creature->stride > 1;
            assert_false(world_is_underwater(world, BODY_HOME, feet));
            if (creature->walker.grounded)
                assert_near(clearance(world, feet), 0, 0.5);
            Biome biome = wilds_climate(world, BODY_HOME, creature->den).biome;
            assert_true(creature->breed->form->biomes[biome] > 0);
        }
        world_destroy(copy);
        world_destroy(world);
    }
    assert_true(seen >= 4);
}

TEST(a_grazer_stands_for_a_quiet_visitor_and_bolts_from_a_noisy_one) {
    World *world = in_the_wild(1, 0);
    int id = stage_animal(world, "loper", 7);
    play(world, (Controls){0}, 2);
    assert_near(distance_to(world, id), 7, 0.5);
    play(world, (Controls){.jump = true}, 1.5);
    assert_int_equal(fauna_find(world->fauna, id)->doing, DOING_FLEE);
    play(world, (Controls){0}, 2);
    assert_true(distance_to(world, id) > 12);
    world_destroy(world);
}

TEST(a_hunter_brings_down_a_grazer_and_then_leaves_the_astronaut_alone) {
    World *world = in_the_wild(1, 0);
    int hunter = stage_animal(world, "snapper", 13), prey = stage_animal(world, "hopper", 8);
    fauna_find(world->fauna, prey)->hp = 1;
    play(world, (Controls){0}, 8);
    assert_int_equal(fauna_find(world->fauna, prey)->doing, DOING_DEAD);
    assert_int_equal(fauna_find(world->fauna, hunter)->doing, DOING_FEED);
    assert_true(world->astronaut.hp == HEALTH_FULL);
    world_destroy(world);
}

TEST(a_hunter_bites_and_the_laser_drives_it_off_and_the_astronaut_mends) {
    World *world = in_the_wild(1, 0);
    int id = stage_animal(world, "prowler", 12);
    for (int tick = 0; tick < 600 && world->astronaut.hp == HEALTH_FULL; tick++)
        world_step(world, &(Controls){0});
    assert_near(world->astronaut.hp, 86, 0.01);
    world_step(world, &(Controls){.zoom = ZOOM_FARTHEST});
    Vec3 toward =
        vec3_sub(fauna_find(world->fauna, id)->walker.position, world->astronaut.walker.position);
    world_place_astronaut(world, BODY_HOME, world->astronaut.walker.position, toward);
    look_to_pitch(world, -25);
    for (int tick = 0; tick < 300 && fauna_find(world->fauna, id)->doing != DOING_FLEE; tick++)
        world_step(world, &(Controls){.fire = world->astronaut.tool.aim.creature.in_reach});
    assert_int_equal(fauna_find(world->fauna, id)->doing, DOING_FLEE);
    assert_int_equal(ground_edit_count(world->grounds[BODY_HOME]), 0);
    play(world, (Controls){0}, 15);
    assert_true(world->astronaut.hp == HEALTH_FULL);
    world_destroy(world);
}

TEST(no_hunter_goes_for_someone_at_the_colony_and_the_beaten_wake_there) {
    World *world = solar_world(1, 0);
    int id = stage_animal(world, "prowler", 5);
    play(world, (Controls){0}, 6);
    assert_true(world->astronaut.hp == HEALTH_FULL);
    assert_int_equal(fauna_find(world->fauna, id)->prey, 0);
    world_destroy(world);

    world = in_the_wild(1, 0);
    stage_animal(world, "prowler", 5);
    play(world, (Controls){0}, 20);
    assert_true(vec3_distance(world->astronaut.walker.position, world->site) < 1);
    assert_true(world->astronaut.hp == HEALTH_FULL);
    world_destroy(world);
}

static int herd_size(const World *world, Vec3 den) {
    int count = 0;
    array_each (creature, world->fauna->creatures)
        count += vec3_distance(creature->den, den) == 0;
    return count;
}

static void leave_and_return(World *world) {
    Vec3 place = world->astronaut.walker.position, heading = world->astronaut.facing;
    world_place_astronaut(world, BODY_HOME, world->site, heading);
    play(world, (Controls){0}, 0.6);
    world_place_astronaut(world, BODY_HOME, place, heading);
    play(world, (Controls){0}, 0.6);
}

TEST(one_that_is_killed_is_missing_from_its_herd_until_its_time_is_up) {
    World *world = in_the_wild(1, 0);
    play(world, (Controls){0}, 0.6);
    Creature *victim = world->fauna->creatures;
    assert_non_null(victim);
    Vec3 den = victim->den;
    int size = herd_size(world, den);
    creature_hurt(world, victim, 1000, PREY_ASTRONAUT, world->astronaut.walker.position);
    leave_and_return(world);
    assert_int_equal(herd_size(world, den), size - 1);
    world->time += 1200;
    leave_and_return(world);
    assert_int_equal(herd_size(world, den), size);
    world_destroy(world);
}

TEST(an_animal_gives_way_to_the_astronaut_and_goes_round_a_trunk) {
    World *world = in_the_wild(1, 0);
    int id = stage_animal(world, "loper", 3);
    Creature *creature = fauna_find(world->fauna, id);
    for (int tick = 0; tick < 90; tick++) {
        world_step(world, &(Controls){.forward = 1});
        assert_true(distance_to(world, id) > creature_radius(creature));
    }

    Growth tree = {0};
    double girth = 0;
    const Growth *const *near = wilds_near(world, world->astronaut.walker.position, 20);
    array_each (each, near) {
        const Species *species = wilds_species(world, BODY_HOME, *each);
        if ((*each)->height * species->form->solid > 1.5 && growth_radius(species, *each) > girth) {
            tree = **each;
            girth = growth_radius(species, &tree);
        }
    }
    assert_true(girth > 0);
    Vec3 way = vec3_perpendicular(vec3_unit(tree.root));
    creature->walker =
        (Walker){surface_at(world, BODY_HOME, vec3_along(tree.root, way, girth + 2))};
    creature->doing = DOING_ROAM;
    creature->goal = vec3_along(tree.root, way, -girth - 2);
    creature->timer = 1000;
    double least = INFINITY;
    for (int tick = 0; tick < 300; tick++) {
        world_step(world, &(Controls){0});
        least = maths_min(least, vec3_distance(creature->walker.position, tree.root));
    }
    assert_true(least > girth && least < girth + 1.5);
    world_destroy(world);
}

TEST(no_herd_comes_out_inside_walls) {
    World *world = in_the_wild(1, 0);
    play(world, (Controls){0}, 0.1);
    Creature first = world->fauna->creatures[0];
    Vec3 feet = first.walker.position;
    Footing yard = {.pose = {feet, quat_looking(first.facing, vec3_unit(feet))}};
    builder_lay(world, &world->content->building->blocks.items[1], &yard,
                (IntBox){int3(-3, -1, -3), int3(3, 2, 3)});
    array_clear(world->fauna->creatures);
    play(world, (Controls){0}, 0.6);
    array_each (creature, world->fauna->creatures)
        assert_true(vec3_distance(creature->walker.position, feet) > 3);
    world_destroy(world);
}

TEST(the_first_moon_always_has_a_ruin_with_clear_rooms_and_level_ground_before_it) {
    for (int seed = 1; seed <= int_max(seeds_to_try(4), 2); seed++) {
        World *world = solar_world(seed, seed == 2 ? 6371000 : 0);
        const Ruin *ruin = world->ruins->all;
        assert_int_equal(world->system.bodies.items[ruin->body].parent, BODY_HOME);
        assert_int_equal(ground_edit_count(world->grounds[ruin->body]), 0);
        Vec3 court = ruin_forecourt(ruin), up = vec3_unit(court);
        world_place_astronaut(world, ruin->body, court, vec3_sub(ruin_threshold(ruin), court));
        play(world, (Controls){0}, 0.1);
        for (int i = 0; i < 8; i++) {
            Vec3 way = quat_rotate(quat_around(up, TAU * i / 8), vec3_perpendicular(up));
            Vec3 spot = vec3_scale(site_toward(court, way, 3.5), vec3_length(court));
            assert_near(clearance(world, spot), 0, 0.2);
        }
        IntBox rooms = box_grow(ruin->form->bounds, -1);
        rooms.high.y = 3;
        box_each (cell, rooms)
            if (!blocks_stop(&ruin->inside->grid, STOPS_BODIES, cell))
                assert_true(clearance(world, pose_to_parent(ruin->pose, blocks_centre(cell))) >
                            0.4);
        // The ramp is walked down, and the sill crossed, with no jump.
        play(world, (Controls){.forward = 1}, 4.5);
        assert_true(ruin_holds(ruin, world->astronaut.walker.position, 0));
        world_destroy(world);
    }
}

static Rom *solar_with_ruin(const char *ruin, WorldContent *content) {
    PackageChange changes[] = {
        {"config/ruins.json",
         span_of_text(text_format(test_arena(),
                                  "{\"ruins\": {\"hut\": {\"name\": \"Hut\", %s}},"
                                  " \"items\": {\"sigil\": {\"material\": \"iron\"}}}",
                                  ruin))},
        {"maps/hut.json",
         span_of_text(
             "{\"kind\": \"blocks\", \"player\": {\"x\": 4, \"y\": 0, \"z\": 2, \"yaw\": 1.57},"
             " \"boxes\": [{\"from\": [0, -1, 0], \"to\": [8, 3, 4], \"type\": \"WALL\", "
             "\"hollow\": true}],"
             " \"items\": [{\"item\": \"sigil\", \"x\": 2, \"y\": 0, \"z\": 2}]}")}};
    Error error;
    Rom *rom = rom_open_changed(SOURCE_DIR "/roms/solar", changes, COUNT_OF(changes), &error);
    assert_ok(rom, &error);
    world_content_read(rom, content);
    return rom;
}

static void walk_into_hut(const char *ruin_fields) {
    WorldContent content;
    Error error;
    Rom *rom = solar_with_ruin(ruin_fields, &content);
    assert_ok(problems_pass(&rom->problems, &error), &error);
    World *world = world_create(&content, (WorldDesc){.seed = 1}, &error);
    const Ruin *ruin = world->ruins->all;
    assert_int_equal(ruin->body, BODY_HOME);
    assert_false(ruin_holds(ruin, world->site, RUIN_COLONY_METRES));
    play(world, (Controls){0}, 0.1);
    Vec3 court = ruin_forecourt(ruin);
    world_place_astronaut(world, BODY_HOME, court, vec3_sub(ruin_threshold(ruin), court));
    play(world, (Controls){0}, 0.1);
    assert_false(ruin->looted);
    play(world, (Controls){.forward = 1}, 6);
    assert_true(ruin->looted);
    world_destroy(world);
    rom_close(rom);
}

TEST(a_sealed_map_that_is_listed_is_given_a_way_in_well_away_from_the_colony) {
    walk_into_hut("\"map\": \"hut\", \"find\": \"iron\", \"on_home\": true");
    walk_into_hut("\"map\": \"hut\", \"on_home\": true");
}

TEST(a_ruin_that_cannot_be_made_or_looted_is_refused_by_name) {
    static const char *const FAULTS[][2] = {
        {"\"map\": \"default\", \"find\": \"iron\"",
         "ruins.hut.map is \"default\", which is not a block map"},
        {"\"map\": \"hut\", \"find\": \"copper\"", "ruins.hut.find needs one of the items"},
        {"\"map\": \"bastion\", \"find\": \"iron\"", "to be in the map \"bastion\""}};
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        WorldContent content;
        Error error;
        Rom *rom = solar_with_ruin(FAULTS[i][0], &content);
        assert_false(problems_pass(&rom->problems, &error));
        assert_contains(error.message, FAULTS[i][1]);
        rom_close(rom);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_animal_gives_way_to_the_astronaut_and_goes_round_a_trunk),
        cmocka_unit_test(no_herd_comes_out_inside_walls),
        cmocka_unit_test(herds_walk_on_dry_ground_at_any_radius_and_a_save_plays_on_the_same),
        cmocka_unit_test(a_grazer_stands_for_a_quiet_visitor_and_bolts_from_a_noisy_one),
        cmocka_unit_test(a_hunter_brings_down_a_grazer_and_then_leaves_the_astronaut_alone),
        cmocka_unit_test(a_hunter_bites_and_the_laser_drives_it_off_and_the_astronaut_mends),
        cmocka_unit_test(no_hunter_goes_for_someone_at_the_colony_and_the_beaten_wake_there),
        cmocka_unit_test(one_that_is_killed_is_missing_from_its_herd_until_its_time_is_up),
        cmocka_unit_test(
            the_first_moon_always_has_a_ruin_with_clear_rooms_and_level_ground_before_it),
        cmocka_unit_test(a_sealed_map_that_is_listed_is_given_a_way_in_well_away_from_the_colony),
        cmocka_unit_test(a_ruin_that_cannot_be_made_or_looted_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
