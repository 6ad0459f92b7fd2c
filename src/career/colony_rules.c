// Reads the buildings, makes their colliders from their models, and checks their doors.
#include "base/text.h"
#include "career/colony.h"

static const char COLONY_FILE[] = "config/colony.json", RAMP_FILE[] = "models/ramp.json";
static const double SILL_METRES = 0.1; // what the astronaut steps over

static const SchemaField LINK_FIELDS[] = {
    {FIELD(BuildingLink, joint, TEXT), .refers = "joints",
     .help = "The joint of the building's model to stand at."},
    {FIELD(BuildingLink, link, RECORD), .record = &MAP_LINK_SCHEMA, .help = "Where it leads."},
};
static const Schema LINK_SCHEMA = SCHEMA_OF(BuildingLink, LINK_FIELDS);

static const SchemaField BUILDING_FIELDS[] = {
    {FIELD(BuildingRule, name, TEXT), .help = "What players call it."},
    {FIELD(BuildingRule, file, TEXT), .refers = "models",
     .help = "Its model, such as models/depot.json."},
    {FIELD(BuildingRule, bearing, NUMBER), WITHIN(-180, 180),
     .help = "Its place in the ring, in degrees to the right of the first view."},
    {FIELD(BuildingRule, links, RECORD), .shape = SCHEMA_LIST, .record = &LINK_SCHEMA, DEFAULT([]),
     .help = "Ways to other maps, such as an arcade cabinet."},
};
static const Schema BUILDING_SCHEMA = SCHEMA_OF(BuildingRule, BUILDING_FIELDS);

#define BUILDING_ROW(key, building)                                                             \
    .name = (key), .offset = offsetof(ColonyRules, buildings[building]), .type = SCHEMA_RECORD, \
    .record = &BUILDING_SCHEMA

static const SchemaField RULES_FIELDS[] = {
    {FIELD(ColonyRules, ring, NUMBER), WITHIN(20, 60), DEFAULT(36),
     .help = "Metres from the site to the middle of each building."},
    {FIELD(ColonyRules, pad_bearing, NUMBER), WITHIN(-180, 180), DEFAULT(180),
     .help = "The launch pad's place in the ring, in degrees."},
    {FIELD(ColonyRules, prompt_reach, NUMBER), WITHIN(0.5, 20), DEFAULT(4),
     .help = "Metres beyond a building and its ramp that its prompt reaches."},
    {BUILDING_ROW("command", BUILDING_COMMAND), .help = "Where contracts are signed."},
    {BUILDING_ROW("assembly", BUILDING_ASSEMBLY), .help = "Where ships are built."},
    {BUILDING_ROW("depot", BUILDING_DEPOT), .help = "Where goods are sold."},
    {BUILDING_ROW("tracking", BUILDING_TRACKING), .help = "Where craft are listed."},
    {BUILDING_ROW("power", BUILDING_POWER), .help = "Scenery."},
};
const Schema COLONY_RULES_SCHEMA = SCHEMA_OF(ColonyRules, RULES_FIELDS);

static void measure(BuildingRule *rule) {
    rule->low = rule->high = rule->door;
    Range footing = {INFINITY, -INFINITY};
    list_each (box, rule->colliders) {
        Vec3 low, high;
        for (int axis = 0; axis < 3; axis++) {
            Vec3 way = {0};
            way.at[axis] = 1;
            high.at[axis] = rigid_box_reach(box, way);
            low.at[axis] = -rigid_box_reach(box, vec3_scale(way, -1));
        }
        rule->low = vec3_min(rule->low, low);
        rule->high = vec3_max(rule->high, high);
        if (box->tag == rule->footing)
            footing = (Range){maths_min(footing.low, low.y), maths_max(footing.high, high.y)};
    }
    rule->footing_height = footing.high - footing.low;
}

// Walks the astronaut's shape in a straight line from the door to the room.
static void check_door(Rom *rom, const BuildingRule *rule, const Suit *suit) {
    RigidShape shape = {0};
    list_each (box, rule->colliders)
        arrput(shape.boxes, *box);
    rigid_shape_build(&shape);
    RigidBody body = {1, &shape, .pose = POSE_IDENTITY};
    int steps = (int)(vec3_distance(rule->door, rule->room) * 4 / suit->radius) + 1;
    const RigidBox *blocker = NULL;
    Vec3 at = {0}, normal;
    for (int step = 0; step <= steps && !blocker; step++) {
        for (int ball = 0; ball <= 8 && !blocker; ball++) {
            double distance = suit->radius;
            at = vec3_lerp(rule->door, rule->room, (double)step / steps);
            at.y += SILL_METRES + maths_lerp(suit->radius, suit->height - suit->radius, ball / 8.0);
            blocker = rigid_nearest(&body, at, &distance, &normal);
        }
    }
    if (blocker)
        problems_add(&rom->problems, PROBLEM_ERROR, rom_context(rom, rule->file).file,
                     "the astronaut does not fit the door: a shape of joints.%s is in the way near "
                     "[%.1f, %.1f, %.1f]. Leave a gap %.2f m wide and %.2f m high from joints.door "
                     "to joints.room, or give that shape \"solid\": false",
                     rule->model.joints.items[blocker->tag].id, at.x, at.y, at.z, 2 * suit->radius,
                     suit->height + SILL_METRES);
    rigid_shape_free(&shape);
}

static void place_links(const WorldContent *content, BuildingRule *rule, const Pose *poses) {
    Rom *rom = content->rom;
    list_each (link, rule->links) {
        int joint = model_require(rom, rule->file, &rule->model, link->joint);
        if (joint >= 0)
            link->at = poses[joint].position;
        maps_check_link(rom, &content->maps, &link->link, rom_context(rom, COLONY_FILE).file);
    }
}

static void read_building(const WorldContent *content, BuildingRule *rule, bool open) {
    Rom *rom = content->rom;
    const Suit *suit = &content->suit;
    if (!model_read(rom, rule->file, &rule->model))
        return;
    int door = model_require(rom, rule->file, &rule->model, "door");
    int room = open ? model_require(rom, rule->file, &rule->model, "room") : door;
    rule->footing = model_require(rom, rule->file, &rule->model, "footing");
    if (door < 0 || room < 0 || rule->footing < 0)
        return;
    Pose poses[MODEL_MAX_JOINTS];
    rule->colliders = model_colliders(&rom->arena, &rule->model, poses);
    rule->door = poses[door].position;
    rule->room = poses[room].position;
    measure(rule);
    place_links(content, rule, poses);
    if (rule->footing_height < 0.5)
        problems_add(&rom->problems, PROBLEM_ERROR, rom_context(rom, rule->file).file,
                     "joints.footing needs a solid shape at least 0.5 m tall, under the floor");
    else if (open && suit->radius > 0)
        check_door(rom, rule, suit);
}

const ColonyRules *colony_rules_read(const WorldContent *content) {
    Rom *rom = content->rom;
    int errors_before = rom->problems.error_count;
    ColonyRules *rules = ARENA_NEW(&rom->arena, ColonyRules, 1);
    if (!rom_read(rom, COLONY_FILE, &COLONY_RULES_SCHEMA, rules))
        return NULL;
    for (int i = 0; i < BUILDING_COUNT; i++)
        read_building(content, &rules->buildings[i], i < BUILDING_FIRST_SOLID);
    Pose poses[MODEL_MAX_JOINTS];
    if (model_read(rom, RAMP_FILE, &rules->ramp))
        rules->ramp_colliders = model_colliders(&rom->arena, &rules->ramp, poses);
    return rom->problems.error_count == errors_before ? rules : NULL;
}
