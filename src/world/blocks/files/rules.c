// config/config.js
#include "world/blocks/files/files.h"

#include "base/text.h"

static const SchemaField TERRAIN_FIELDS[] = {
    {FIELD(TerrainLook, smooth, BOOL), DEFAULT(true), .help = "False starts with plain cubes."},
    {FIELD(TerrainLook, subdivisions, INT), WITHIN(1, 8), DEFAULT(6),
     .help = "Samples along a block."},
    {FIELD(TerrainLook, padding, INT), WITHIN(0, 8), DEFAULT(1),
     .help = "Changes nothing, since blocks always have air enough around them."},
    {NAMED("isoLevel", TerrainLook, iso_level, NUMBER), WITHIN(0.01, 0.99), DEFAULT(0.5),
     .help = "Where the surface lies, from air at 0 to solid at 1."},
    {FIELD(TerrainLook, dilation, NUMBER), WITHIN(0, 4), DEFAULT(0),
     .help = "Samples by which blocks swell."},
    {FIELD(TerrainLook, inset, NUMBER), WITHIN(0, 0.45), DEFAULT(0),
     .help = "Blocks by which open sides shrink."},
    {FIELD(TerrainLook, faceted, BOOL), DEFAULT(false),
     .help = "Flat normals, and not smooth ones."},
    {NAMED("topScale", TerrainLook, top_scale, NUMBER), WITHIN(0.01, 100), DEFAULT(1),
     .help = "Repeats of a top or bottom texture in a block."},
    {NAMED("sideScale", TerrainLook, side_scale, NUMBER), WITHIN(0.01, 100), DEFAULT(1),
     .help = "Repeats of a side texture in a block."},
};
static const Schema TERRAIN_SCHEMA = SCHEMA_OF(TerrainLook, TERRAIN_FIELDS);

static const SchemaField AMBIENCE_FIELDS[] = {
    {FIELD(Ambience, sky, COLOR), DEFAULT("#87ceeb"), .help = "Behind everything."},
    {FIELD(Ambience, fog, COLOR), DEFAULT("#87ceeb"), .help = "What distance fades to."},
    {NAMED("fogNear", Ambience, fog_near, NUMBER), WITHIN(0, 1e4), DEFAULT(20),
     .help = "Where fog begins."},
    {NAMED("fogFar", Ambience, fog_far, NUMBER), WITHIN(0, 1e4), DEFAULT(80),
     .help = "Where it hides everything. 0 for no fog."},
    {FIELD(Ambience, ambient, COLOR), DEFAULT("#ffffff"), .help = "The light from all sides."},
    {NAMED("ambientIntensity", Ambience, ambient_intensity, NUMBER), WITHIN(0, 10), DEFAULT(0.6),
     .help = "Its strength."},
    {FIELD(Ambience, sun, COLOR), DEFAULT("#ffffff"), .help = "The light from one side."},
    {NAMED("sunIntensity", Ambience, sun_intensity, NUMBER), WITHIN(0, 10), DEFAULT(0.6),
     .help = "Its strength."},
    {NAMED("sunDirection", Ambience, sun_direction, VEC3), ANYWHERE, DEFAULT([ 0.5, 1, 0.3 ]),
     .help = "Toward the sun."},
};
const Schema AMBIENCE_SCHEMA = SCHEMA_OF(Ambience, AMBIENCE_FIELDS);

#define RULE(text, member, kind) NAMED(text, BlockRules, member, kind)
#define ANY_REACH WITHIN(0, 1000)

static const SchemaField RULE_FIELDS[] = {
    {RULE("VERSION", version, TEXT), DEFAULT(""), .help = "The game's own."},
    {RULE("MOVE_SPEED", move_speed, NUMBER), WITHIN(0, 5), DEFAULT(0.1),
     .help = "Blocks a tick, for creatures too."},
    {RULE("JUMP_FORCE", jump_force, NUMBER), WITHIN(0, 5), DEFAULT(0.15),
     .help = "Blocks a tick, on leaving the ground."},
    {RULE("EDITOR_FLY_SPEED", fly_speed, NUMBER), WITHIN(0, 5), DEFAULT(0.2),
     .help = "Blocks a tick, in edit mode."},
    {RULE("GRAVITY", gravity, NUMBER), WITHIN(0, 1), DEFAULT(0.008),
     .help = "Blocks a tick, each tick."},
    {RULE("LOOK_SPEED", look_speed, NUMBER), WITHIN(0, 1), DEFAULT(0.002),
     .help = "Radians for each pixel that the mouse moves."},
    {RULE("CROUCH_SPEED_MULTIPLIER", crouch_speed_multiplier, NUMBER), WITHIN(0.01, 10),
     DEFAULT(0.5), .help = "Of the speed, while crouching."},
    {RULE("ENTITY_HEIGHT", height, NUMBER), WITHIN(0.1, 16), DEFAULT(1.7),
     .help = "Of a standing body."},
    {RULE("ENTITY_HEIGHT_CROUCHED", crouched_height, NUMBER), WITHIN(0.1, 16), DEFAULT(1),
     .help = "Of a crouching one."},
    {RULE("ENTITY_RADIUS", radius, NUMBER), WITHIN(0.05, 4), DEFAULT(0.3),
     .help = "Half a body's width."},
    {RULE("BLOCK_SIZE", block_size, NUMBER), WITHIN(0.01, 100), DEFAULT(1),
     .help = "Below 1, blocks are drawn this wide and stand apart. Bodies meet whole cells."},
    {RULE("INTERACTION_RANGE", interaction_range, NUMBER), ANY_REACH, DEFAULT(3),
     .help = "For using and talking."},
    {RULE("PLACEMENT_RANGE", placement_range, NUMBER), ANY_REACH, DEFAULT(5),
     .help = "For placing blocks."},
    {RULE("ITEM_PICKUP_RANGE", pickup_range, NUMBER), ANY_REACH, DEFAULT(1),
     .help = "For picking things up."},
    {RULE("MELEE_RANGE", melee_range, NUMBER), ANY_REACH, DEFAULT(2), .help = "For blows."},
    {RULE("WORLD_MAX_RADIUS", world_max_radius, NUMBER), WITHIN(0, 1e4), DEFAULT(30),
     .help = "Whatever gets this far outside the map's box is lost."},
    {RULE("WORLD_MIN_Y", world_min_y, NUMBER), WITHIN(-1e4, 1e4), DEFAULT(-10),
     .help = "And whatever falls below this."},
    {RULE("MAX_JUMP_HEIGHT", max_jump_height, INT), WITHIN(0, 16), DEFAULT(1),
     .help = "The highest step that creatures plan to jump up."},
    {RULE("MAX_JUMP_DISTANCE", max_jump_distance, INT), WITHIN(0, 16), DEFAULT(1),
     .help = "The widest gap that they plan to leap."},
    {RULE("MAX_PATH_ITERATIONS", max_path_iterations, INT), WITHIN(0, 50000), DEFAULT(200),
     .help = "Cells that a search may visit, plus 20 for each block of distance."},
    {RULE("PATH_UPDATE_INTERVAL", path_update_interval, INT), ANY_TICKS, DEFAULT(60),
     .help = "Ticks between a creature's searches."},
    {RULE("HOSTILE_SHOOT_COOLDOWN", shoot_cooldown, INT), ANY_TICKS, DEFAULT(60),
     .help = "Ticks between its attacks."},
    {RULE("HOSTILE_DETECTION_RANGE", detection_range, NUMBER), ANY_REACH, DEFAULT(10),
     .help = "A standing enemy in clear line is noticed all round within this."},
    {RULE("HOSTILE_ATTACK_RANGE", attack_range, NUMBER), ANY_REACH, DEFAULT(8),
     .help = "Creatures close in to this distance, even if they can fire from farther."},
    {RULE("SHOT_DETECTION_RANGE", shot_detection_range, NUMBER), ANY_REACH, DEFAULT(20),
     .help = "Shots are heard within this."},
    {RULE("VISION_RANGE", vision_range, NUMBER), ANY_REACH, DEFAULT(12),
     .help = "How far creatures see ahead."},
    {RULE("PROXIMITY_DETECT_RANGE", proximity_range, NUMBER), ANY_REACH, DEFAULT(2.4),
     .help = "Idle creatures face anyone standing within this."},
    {RULE("VISION_FOV_DEG", vision_degrees, NUMBER), WITHIN(0, 360), DEFAULT(90),
     .help = "The full angle of their view."},
    {RULE("FALL_DAMAGE_THRESHOLD", fall_threshold, NUMBER), WITHIN(0, 1e6), DEFAULT(3),
     .help = "The longest harmless drop."},
    {RULE("FALL_DAMAGE_MULTIPLIER", fall_multiplier, NUMBER), WITHIN(0, 1e6), DEFAULT(10),
     .help = "Health lost for each block beyond it."},
    {RULE("MELEE_DAMAGE", melee_damage, NUMBER), WITHIN(0, 1e9), DEFAULT(2), .help = "Of a blow."},
    {RULE("MELEE_INTERVAL", melee_interval, INT), ANY_TICKS, DEFAULT(0),
     .help = "Ticks between the player's blows."},
    {RULE("PLAYER_MAX_HP", player_max_hp, NUMBER), WITHIN(1, 1e9), DEFAULT(100),
     .help = "The player's full health."},
    {RULE("PLAYER_MAX_ARMOR", player_max_armor, NUMBER), WITHIN(0, 1e9), DEFAULT(100),
     .help = "The most armour that can be worn."},
    {RULE("ARMOR_ABSORPTION", armor_absorption, NUMBER), WITHIN(0, 1), DEFAULT(0.6),
     .help = "The share of damage that armour takes."},
    {RULE("SEARCH_TICKS", search_ticks, INT), ANY_TICKS, DEFAULT(600),
     .help = "How long creatures look for an enemy that they have lost."},
    {RULE("CAN_BUILD", can_build, BOOL), DEFAULT(true),
     .help = "Whether the player can place blocks and drop things."},
    {RULE("FRIENDLY_FIRE", friendly_fire, BOOL), DEFAULT(true),
     .help = "False lets shots pass through the shooter's friends."},
    {RULE("TERRAIN", terrain, RECORD), .record = &TERRAIN_SCHEMA, DEFAULT({}),
     .help = "How blocks are smoothed."},
    {RULE("EDITOR_TERRAIN", editor_terrain, RECORD), .record = &TERRAIN_SCHEMA, DEFAULT({}),
     .help = "What edit mode does otherwise."},
    {RULE("AMBIENCE", ambience, RECORD), .record = &AMBIENCE_SCHEMA, DEFAULT({}),
     .help = "Sky, fog and light, where a map gives none."},
};
const Schema BLOCK_RULES_SCHEMA = SCHEMA_OF(BlockRules, RULE_FIELDS);

// In the order in which they count.
static const char *const TITLE_KEYS[] = {"GAME_NAME", "GAME_TITLE", "NAME", "TITLE"};

static bool is_title_key(const char *key) {
    EACH_OF (title, TITLE_KEYS, COUNT_OF(TITLE_KEYS))
        if (text_equal(*title, key))
            return true;
    return false;
}

static const char *title_in(const Value *module) {
    EACH_OF (key, TITLE_KEYS, COUNT_OF(TITLE_KEYS)) {
        const Value *title = value_get(module, *key);
        if (title && title->kind == VALUE_TEXT && title->text[0])
            return title->text;
    }
    return "";
}

static void check_terrain(Reader *reader, const TerrainLook *terrain, const char *name) {
    if (terrain->padding != 1)
        reader_gripe(reader, "padding changes nothing, since the lattice has no edge", name);
    if (fabs(terrain_swell(terrain)) > TERRAIN_MOST_SWELL + 1e-9)
        reader_gripe(reader, "dilation and inset move a surface by at most 0.2 blocks", name);
}

void rules_read(Reader *reader, const Value *module, BlockContent *content) {
    rom_take_title(content->rom, title_in(module));
    Value *constants = value_new(reader->arena, VALUE_OBJECT);
    for (int i = 0; module && i < module->count; i++) {
        const ValueItem *item = &module->items[i];
        if (!is_title_key(item->key) && !text_equal(item->key, "EDITOR_TERRAIN"))
            value_add(reader->arena, constants, item->key, item->value);
    }
    BlockRules *rules = &content->rules;
    reader_record(reader, &BLOCK_RULES_SCHEMA, constants, "", rules);
    rules->editor_terrain = rules->terrain;
    reader_overlay(reader, &TERRAIN_SCHEMA, value_given(module, "EDITOR_TERRAIN"), "EDITOR_TERRAIN",
                   &rules->editor_terrain);
    if (rules->block_size > 1)
        reader_gripe(reader,
                     "blocks cannot outgrow their cells, so they stay 1 wide; to make them seem "
                     "larger, lower ENTITY_HEIGHT and ENTITY_RADIUS",
                     "BLOCK_SIZE");
    check_terrain(reader, &rules->terrain, "TERRAIN");
    if (value_given(module, "EDITOR_TERRAIN"))
        check_terrain(reader, &rules->editor_terrain, "EDITOR_TERRAIN");
}
