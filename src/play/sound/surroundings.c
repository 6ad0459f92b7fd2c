#include "play/sound/surroundings.h"

#include "field/ground.h"
#include "field/planet.h"
#include "play/stage/moment.h"
#include "world/crew/crew.h"
#include "world/vessel/loads.h"

enum { SHORE_SEARCH_TICKS = 20, SHORE_BEARINGS = 12 };

#define FARTHEST_SHORE 90.0    // metres
#define THIN_AIR 0.02          // of the density at the ground: below this nothing carries
#define HARD_LANDING 9.0       // metres a second
#define LOUDEST_RUSH 160.0     // likewise
#define LOUDEST_TOUCHDOWN 10.0 // likewise

// Where the player is, in one step.
typedef struct Hearer {
    const World *world;
    const Astronaut *astronaut, *before;
    const Body *body;
    Audio *audio;
    Vec3 head;
    double air;   // 0 to 1
    double cover; // likewise: how far underground
    bool underwater;
} Hearer;

static void play(const Hearer *hearer, const char *name, const char *detail, double strength) {
    audio_cue(hearer->audio, (SoundCue){name, detail, .strength = strength});
}

static void play_at(const Hearer *hearer, const char *name, Vec3 point, int owner,
                    double strength) {
    audio_cue(hearer->audio, (SoundCue){name, NULL, true, point, owner, strength});
}

static const char *underfoot(const Hearer *hearer) {
    const World *world = hearer->world;
    int body = hearer->astronaut->body;
    Vec3 feet = hearer->astronaut->walker.position;
    if (world_is_underwater(world, body, feet))
        return "water";
    uint16_t paint = field_distance(&world->fields[body], STOPS_BODIES, feet).paint;
    return world_material(world, body, paint & PAINT_SLOT_MASK)->id;
}

static void hear_walking(const Hearer *hearer, Surroundings *last) {
    const Astronaut *now = hearer->astronaut, *before = hearer->before;
    double speed = vec3_length(now->walker.velocity), up_speed = 0;
    if (now->walker.grounded && now->stride > last->next_footfall) {
        play(hearer, "step", underfoot(hearer), 0.55 + speed / 18);
        last->next_footfall = now->stride + moment_step_length(speed);
    }
    if (now->walker.grounded != before->walker.grounded)
        up_speed =
            vec3_dot((now->walker.grounded ? before : now)->walker.velocity, astronaut_up(now));
    if (up_speed < -2 && now->walker.grounded)
        play(hearer, "land", NULL, -up_speed / HARD_LANDING);
    else if (up_speed > 2 && now->jump_held && !now->walker.grounded)
        play(hearer, "jump", NULL, 1);
    if (now->swimming && !before->swimming)
        play(hearer, "dive", NULL, 0.3 + speed / HARD_LANDING);
    if (now->hp < before->hp)
        play(hearer, "hurt", NULL, 1);
    play(hearer, "jetpack", NULL, now->jetting);
}

static void hear_tool(const Hearer *hearer) {
    const ToolState *tool = &hearer->astronaut->tool;
    if (tool->held != hearer->before->tool.held)
        play(hearer, "tool", NULL, 1);
    play(hearer, "laser", NULL, tool->spin);
    static const char *const WORK[TOOL_COUNT] = {"cutting", "cutter", "spade", "builder"};
    if (tool->status == TOOL_WORKING || tool->status == TOOL_HARVESTING)
        play_at(hearer, WORK[tool->held], tool->point, 0, 1);
}

// From 0 to 1: the hardest that any part of this kind is pushing.
static double effort_of(const Vessel *vessel, PartKind kind) {
    double most = 0;
    array_each (module, vessel->modules)
        list_each (part, (*module)->of_kind[kind])
            most = maths_max(most, vec3_length((*module)->parts[*part].thrust));
    return sqrt(most);
}

// The alarm is the flown craft's. Work and shots are those of the craft that can be looked into.
static void hear_crew(const Hearer *hearer, const Vessel *vessel) {
    const Vessel *stormed = crew_stormed(hearer->world);
    bool welding = false;
    array_each (module, (stormed ? stormed : vessel)->modules) {
        array_each (hand, (*module)->crew.hands) {
            welding |= hand->act == ACT_WORK && hand->duty == DUTY_MEND;
            if (hand->act == ACT_SHOOT && hand->wait == hearer->world->content->crew->pistol_reload)
                play(hearer, "pistol", NULL, 1);
        }
    }
    play(hearer, "welding", NULL, welding);
    play(hearer, "alarm", NULL,
         stormed != vessel && crew_roll(vessel, vessel->modules[0]->crew.faction).boarders > 0);
}

static void hear_flight(const Hearer *hearer, const Vessel *vessel) {
    double engines = effort_of(vessel, PART_ENGINE), thick = sqrt(hearer->air);
    play(hearer, "engine", NULL, engines * thick);
    play(hearer, "engine", "vacuum", engines * (1 - thick));
    play(hearer, "rcs", NULL, effort_of(vessel, PART_RCS));
    play(hearer, "rush", NULL, thick * vec3_length(vessel->body.velocity) / LOUDEST_RUSH);
    play(hearer, "reentry", NULL, vessel->heat);
    play(hearer, "cabin", NULL, 1);
    hear_crew(hearer, vessel);
}

static void hear_other_craft(const Hearer *hearer) {
    Frame ground = {hearer->astronaut->body, FRAME_GROUND};
    array_each (vessel, hearer->world->vessels)
        if ((*vessel)->id != hearer->astronaut->aboard && frame_equal((*vessel)->frame, ground) &&
            (*vessel)->burning)
            play_at(hearer, "engine", (*vessel)->body.pose.position, (*vessel)->id,
                    effort_of(*vessel, PART_ENGINE) * sqrt(hearer->air));
}

static void hear_events(const Hearer *hearer) {
    array_each (event, hearer->world->events) {
        const char *name = world_event_name(event->kind);
        bool is_knock = event->kind == HAPPENED_TOUCHDOWN || event->kind == HAPPENED_SPLASH;
        double strength = is_knock ? 0.2 + event->size / LOUDEST_TOUCHDOWN : 1;
        if (!name)
            continue;
        bool far_off = event->kind == HAPPENED_HIT || event->kind == HAPPENED_EXPLOSION;
        if ((!event->vessel && !far_off) || event->kind == HAPPENED_SURRENDER ||
            (event->vessel && (event->vessel == hearer->astronaut->aboard ||
                               event->vessel == hearer->before->aboard)))
            play(hearer, name, NULL, strength);
        else if (event->body == hearer->astronaut->body && hearer->air > THIN_AIR)
            play_at(hearer, name, event->point, 0, strength);
    }
}

static double sea_radius(const Body *body) {
    return body->land.radius + body->land.sea_level;
}

static bool is_sea(const Hearer *hearer, Vec3 point) {
    const Source *planet = ground_source(hearer->world->grounds[hearer->astronaut->body]);
    return vec3_length(planet_surface(planet, vec3_unit(point))) < sea_radius(hearer->body);
}

// Looks outward in widening rings for where land and sea meet.
static bool find_shore(const Hearer *hearer, Vec3 *shore) {
    Vec3 up = vec3_unit(hearer->head), here = vec3_scale(up, sea_radius(hearer->body));
    if (hearer->body->land.sea != SEA_LIQUID || vec3_distance(here, hearer->head) > FARTHEST_SHORE)
        return false;
    bool wet = is_sea(hearer, here);
    for (int metres = 3; metres < FARTHEST_SHORE; metres += metres / 2 + 1) {
        Vec3 sum = {0}, first = {0};
        for (int i = 0; i < SHORE_BEARINGS; i++) {
            Vec3 way =
                quat_rotate(quat_around(up, TAU * i / SHORE_BEARINGS), vec3_perpendicular(up));
            if (is_sea(hearer, vec3_along(here, way, metres)) != wet) {
                sum = vec3_add(sum, way);
                first = way;
            }
        }
        if (vec3_length(first) > 0) {
            *shore = vec3_along(here, vec3_unit_or(sum, first), metres);
            return true;
        }
    }
    return false;
}

static void hear_weather(const Hearer *hearer, Surroundings *last) {
    if ((long)hearer->world->ticks % SHORE_SEARCH_TICKS == 0) {
        Vec3 shore = {0};
        bool found = find_shore(hearer, &shore);
        last->shore = last->near_shore && found ? vec3_lerp(last->shore, shore, 0.5) : shore;
        last->near_shore = found;
    }
    double open = (1 - hearer->cover) * !hearer->underwater * (hearer->astronaut->aboard ? 0.3 : 1);
    double seconds = hearer->world->ticks * TICK_SECONDS;
    double gust = 0.6 + 0.25 * sin(seconds * 0.31) + 0.15 * sin(seconds * 0.83);
    play(hearer, "wind", NULL, open * sqrt(hearer->air) * gust);
    if (last->near_shore && hearer->air > THIN_AIR)
        play_at(hearer, "surf", last->shore, 0, open);
    play(hearer, "underwater", NULL, hearer->underwater);
    play(hearer, "cave", NULL, hearer->cover * (hearer->air > THIN_AIR));
}

static Hearer hearer_of(const World *world, const Astronaut *before, Audio *audio) {
    const Astronaut *astronaut = &world->astronaut;
    const Body *body = world_body(world, astronaut->body);
    Hearer hearer = {world, astronaut, before, body, audio, astronaut_head(world)};
    if (body->air.density > 0)
        hearer.air =
            maths_min(air_density_at(body, vec3_length(hearer.head)) / body->air.density, 1);
    hearer.cover = shelter_at(world, astronaut->body, hearer.head).cover;
    hearer.underwater = world_is_underwater(world, astronaut->body, hearer.head);
    return hearer;
}

static const char *mood_of(const Hearer *hearer) {
    const World *world = hearer->world;
    Vec3 sunward = frame_sunward(&world->system, hearer->astronaut->body, world->time);
    if (hearer->cover > 0.5)
        return "cave";
    if (hearer->air < THIN_AIR)
        return "space";
    return vec3_dot(astronaut_up(hearer->astronaut), sunward) < 0 ? "night" : NULL;
}

const char *surroundings_listen(Surroundings *last, const World *world, Audio *audio) {
    const Astronaut *astronaut = &world->astronaut;
    // After a load or a rewind, nothing has changed that should be heard.
    if (world->ticks != last->ticks + 1 || last->ticks == 0)
        *last = (Surroundings){
            .astronaut = *astronaut, .warp = world->warp, .next_footfall = astronaut->stride};
    Hearer hearer = hearer_of(world, &last->astronaut, audio);
    if (astronaut->aboard) {
        hear_flight(&hearer, world_flown(world));
    } else {
        hear_walking(&hearer, last);
        hear_tool(&hearer);
    }
    if (!astronaut->aboard != !last->astronaut.aboard)
        play(&hearer, "board", NULL, 1);
    if (world->warp != last->warp)
        play(&hearer, "warp", NULL, 1);
    hear_other_craft(&hearer);
    hear_events(&hearer);
    hear_weather(&hearer, last);
    last->ticks = world->ticks;
    last->astronaut = *astronaut;
    last->warp = world->warp;
    return mood_of(&hearer);
}
