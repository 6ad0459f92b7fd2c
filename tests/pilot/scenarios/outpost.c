// A base on home's moon. Cheats pay for the lander; the rest is played: it flies there, mines,
// builds a hut, saves and reloads, makes fuel for the lander, and loots the moon's ruin.
#include "career/goods.h"
#include "field/ground.h"
#include "field/planet.h"
#include "pilot/building.h"
#include "pilot/scenario.h"
#include "play/driver.h"
#include "world/hooks.h"
#include "world/ruins/ruins.h"

// The hut's floor runs from cell 0 to these, with its door in the middle of the side at z = 0.
enum { WIDE = 4, DEEP = -4, MIDDLE = 2 };
enum { HUT_METRES = 17, QUARRY_METRES = 20, FARTHEST_QUARRY = 80, MOST_TRIPS = 10 };
// Units of soil: for the floor and the storage, and for the rest of the base.
enum { FIRST_UNITS = 15, LATER_UNITS = 36 };

typedef struct Base {
    Pilot pilot;
    int craft; // its id
    Vec3 site; // where the first block goes
    Vec3 away; // from the craft, level with the ground there
    int trips;
} Base;

static const Structure *hut_of(const Base *base) {
    return outposts_of(base->pilot.world)->all[0].structure;
}

static Vec3 in_hut(const Base *base, double x, double y, double z) {
    return pose_to_parent(hut_of(base)->pose, vec3(x, y, z));
}

static Vec3 ground_near(const Base *base, Vec3 from, Vec3 way, double metres) {
    const World *world = base->pilot.world;
    return planet_surface(ground_source(world->grounds[world->astronaut.body]),
                          vec3_unit(vec3_along(from, way, metres)));
}

static int soil_at_hand(const Base *base) {
    const World *world = base->pilot.world;
    return world->content->hooks->stock(world, world->content->building->fuels.items[0].material);
}

static double fuel_aboard(const Base *base) {
    const World *world = base->pilot.world;
    return instruments_read(world, world_vessel(world, base->craft)).fuel;
}

static void walk_to(Base *base, Vec3 place, double within) {
    pilot_tap(&base->pilot, ACTION_LASER);
    pilot_require(&base->pilot, pilot_trek_to(&base->pilot, place, within), "it cannot get there");
    do
        pilot_wait(&base->pilot, 0.5);
    while (!base->pilot.world->astronaut.walker.grounded);
}

static void fly_to_the_moon(Pilot *pilot, Playthrough *run) {
    pilot_cheat(pilot, ACTION_CHEAT_UNLOCK);
    pilot_cheat(pilot, ACTION_CHEAT_MONEY);
    playthrough_text(run, "cheats", "every part unlocked, and money added once");
    pilot_enter(pilot, BUILDING_ASSEMBLY);
    pilot_click(pilot, "Open");
    pilot_click(pilot, "Moon lander");
    pilot_click(pilot, "Launch");
    pilot_wait(pilot, 1);
    pilot_climb_to_orbit(pilot, parking_radius(pilot_body(pilot)));
    pilot_travel_to(pilot, BODY_HOME + 1);
    assert_int_equal(pilot_body(pilot)->kind, BODY_KIND_MOON);
    playthrough_text(run, "moon", pilot_body(pilot)->name);
    pilot_land_on_legs(pilot);
}

// How far the ground along a way from the craft strays from level, or is hollow or built on.
static double unevenness(const Base *base, Vec3 craft, Vec3 way) {
    const World *world = base->pilot.world;
    double level = vec3_length(ground_near(base, craft, way, HUT_METRES)), sum = 0;
    for (int metres = HUT_METRES - 7; metres <= HUT_METRES + 6; metres++) {
        Vec3 ground = ground_near(base, craft, way, metres);
        sum += fabs(vec3_length(ground) - level) +
               3 * fabs(field_distance(&world->fields[world->astronaut.body], STOPS_ALL, ground)
                            .distance);
    }
    Structure *const *ruins = structures_on(world, world->astronaut.body);
    array_each (ruin, ruins)
        sum += 5 * maths_max((*ruin)->radius + 15 -
                                 vec3_distance((*ruin)->centre,
                                               ground_near(base, craft, way, HUT_METRES)),
                             0);
    return sum;
}

static void choose_a_site(Base *base) {
    enum { WAYS = 24 };
    Vec3 craft = world_vessel(base->pilot.world, base->craft)->body.pose.position,
         up = vec3_unit(craft);
    double least = INFINITY;
    for (int i = 0; i < WAYS; i++) {
        Vec3 way = quat_rotate(quat_around(up, TAU * i / WAYS), vec3_perpendicular(up));
        double uneven = unevenness(base, craft, way);
        if (uneven < least) {
            least = uneven;
            base->site = ground_near(base, craft, way, HUT_METRES);
            base->away = vec3_tangent(way, vec3_unit(base->site));
        }
    }
}

static bool is_soil(const Base *base, Vec3 ground) {
    const World *world = base->pilot.world;
    int body = world->astronaut.body;
    FieldHit hit = field_distance(&world->fields[body], STOPS_ALL, ground);
    return world_material(world, body, hit.paint & PAINT_SLOT_MASK)->tier == 0;
}

// Each trip is to fresh ground, on the side away from the craft, and beyond any sheet of ice.
static void fetch_a_load(Base *base) {
    pilot_require(&base->pilot, base->trips < MOST_TRIPS, "it cannot mine enough");
    Vec3 way = quat_rotate(
        quat_around(vec3_unit(base->site), (base->trips++ % 5 - 2) * 40 * DEGREE), base->away);
    double metres = QUARRY_METRES;
    while (metres < FARTHEST_QUARRY &&
           !(is_soil(base, ground_near(base, base->site, way, metres - 6)) &&
             is_soil(base, ground_near(base, base->site, way, metres + 6))))
        metres += 4;
    pilot_trek_to(&base->pilot, ground_near(base, base->site, way, metres), 4);
    pilot_quarry(&base->pilot, 45);
    pilot_drop_ore(&base->pilot);
}

static void lay_the_floor(Base *base) {
    Pilot *pilot = &base->pilot;
    while (soil_at_hand(base) < FIRST_UNITS)
        fetch_a_load(base);
    walk_to(base, ground_near(base, base->site, base->away, -2), 1.2);
    pilot_lay(pilot, "floor", base->site, int3(WIDE, 0, DEEP));
    walk_to(base, in_hut(base, MIDDLE, 0, -1), 0.3);
    pilot_lay(pilot, "storage", in_hut(base, 1, 0, DEEP + 1), int3(1, 0, 0));
    pilot_stow_all(pilot);
}

static void lay_in_stores(Base *base) {
    const World *world = base->pilot.world;
    Instruments now = instruments_read(world, world_vessel(world, base->craft));
    const Module *lander = world_vessel(world, base->craft)->modules[0];
    double for_fuel = (module_capacity(lander, SUPPLY_FUEL) - now.fuel) /
                      world->content->building->fuels.items[0].fuel;
    while (soil_at_hand(base) < LATER_UNITS + for_fuel) {
        fetch_a_load(base);
        walk_to(base, in_hut(base, MIDDLE, 0, -1.5), 0.3);
        pilot_stow_all(&base->pilot);
    }
}

// From inside, and then out by its door.
static void raise_the_hut(Base *base) {
    Pilot *pilot = &base->pilot;
    const World *world = pilot->world;
    pilot_lay(pilot, "wall", in_hut(base, 0, 0, 0), int3(WIDE, 0, DEEP));
    pilot_lay(pilot, "roof", in_hut(base, WIDE - 0.5, 1.5, -2), (Int3){0});
    assert_true(structures_cover(world, world->astronaut.body, astronaut_head(world)) == 1);
    pilot_lay(pilot, "lamp", in_hut(base, WIDE - 0.5, 2.5, -2), (Int3){0});
    pilot_lay(pilot, "door", in_hut(base, MIDDLE, 1.5, -0.5), (Int3){0});
    pilot_walk_to(pilot, in_hut(base, MIDDLE, 0, -1), 0.2, 5);
    walk_to(base, in_hut(base, MIDDLE, 0, 1.5), 0.3);
    assert_true(structures_cover(world, world->astronaut.body, astronaut_head(world)) == 0);
}

static void refuel(Base *base, Playthrough *run) {
    Pilot *pilot = &base->pilot;
    pilot_lay(pilot, "pad", in_hut(base, MIDDLE, -FLOOR_STEP, 3), (Int3){0});
    const Vec3 *pad = arrlast(outposts_of(pilot->world)->all).pads;
    walk_to(base, pad[array_count(pad) / 2], 2);
    pilot_note(pilot, "refuelling");
    const char *refusal = outposts_refuelling(pilot->world, test_arena()).refusal;
    pilot_require(pilot, shows(pilot->shell, "Hold to refuel Moon lander"),
                  refusal ? refusal : "the pad is not at hand");
    double before = fuel_aboard(base);
    pilot_hold(pilot, ACTION_ENTER, true);
    pilot_wait(pilot, 12);
    pilot_hold(pilot, ACTION_ENTER, false);
    pilot_require(pilot, shows(pilot->shell, "are full"), "the tanks did not fill");
    playthrough_count(run, "fuel_made", fuel_aboard(base) - before);
    assert_true(fuel_aboard(base) - before > 50);
}

// Round the hut, if that is in the way, and not in at its door.
static void set_off_for(Base *base, Vec3 place) {
    Vec3 there = pose_to_local(hut_of(base)->pose, place);
    double side = there.x > MIDDLE ? WIDE + 2 : -2;
    if (there.z > 2)
        return;
    pilot_trek_to(&base->pilot, in_hut(base, side, 0, 2), 1);
    pilot_trek_to(&base->pilot, in_hut(base, side, 0, DEEP), 1);
}

void scenario_outpost(Playthrough *run) {
    Base base = {pilot_begin_career(run->seed)};
    Pilot *pilot = &base.pilot;
    fly_to_the_moon(pilot, run);
    base.craft = pilot_craft(pilot)->id;
    pilot_tap(pilot, ACTION_BOARD);
    drive(pilot->shell, "wait 2\n wheel 3\n wait 30");
    choose_a_site(&base);
    lay_the_floor(&base);
    lay_in_stores(&base);
    playthrough_count(run, "loads_mined", base.trips);
    raise_the_hut(&base);

    int soil = soil_at_hand(&base);
    drive(pilot->shell, "wheel -3\n wait 30");
    pilot_save_and_reload(pilot);
    assert_int_equal(soil_at_hand(&base), soil);
    playthrough_flag(run, "reloaded", true);

    refuel(&base, run);
    playthrough_count(run, "blocks", hut_of(&base)->grid.count);
    const Ruin *ruin = pilot_next_ruin(pilot);
    pilot_tap(pilot, ACTION_LASER);
    set_off_for(&base, ruin_forecourt(ruin));
    pilot_loot_ruin(pilot);
    assert_true(ruin->looted);
    playthrough_text(run, "ruin_looted", ruin->form->name);
    playthrough_count(run, "seconds", pilot->world->ticks * TICK_SECONDS);
    pilot_end(pilot);
}
