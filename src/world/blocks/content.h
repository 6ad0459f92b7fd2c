// What block maps are made of: the constants, block types, items, creatures, factions and textures
// of a ROM's config modules. It lives in the ROM's arena. As in those files, lengths are in blocks,
// times in ticks and speeds in blocks a tick. See docs/reference/blocks.md.
//
// A texture is an index in `textures`, a faction one in `factions` and a thing one in `things`.
// Any of them may be NONE.
#pragma once

#include "world/content.h"

enum {
    NONE = -1,
    BLOCK_HOTKEYS = 6,
    BLOCKS_MAX_TYPES = 30000, // of blocks, and of each other kind of record
    BLOCKS_MAX_FACTIONS = 1000,
    STACK_MAX_COUNT = 1000000000,
    BLAST_MAX_RADIUS = 16,
};

// How blocks are smoothed for drawing.
typedef struct TerrainLook {
    bool smooth; // otherwise plain cubes
    int subdivisions, padding;
    double iso_level, dilation, inset;
    bool faceted;
    double top_scale, side_scale;
} TerrainLook;

// Any more, and the camera could get inside a wall.
#define TERRAIN_MOST_SWELL 0.2

// How far it asks for the surface to be moved outward, in blocks.
static inline double terrain_swell(const TerrainLook *terrain) {
    return terrain->dilation / int_max(terrain->subdivisions, 1) - terrain->inset;
}

// The air and light of a map.
typedef struct Ambience {
    Color sky, fog;
    double fog_near, fog_far; // no fog if `fog_far` is 0
    Color ambient, sun;
    double ambient_intensity, sun_intensity;
    Vec3 sun_direction; // toward the sun, of any length
} Ambience;

// config/config.js
typedef struct BlockRules {
    const char *version;
    double move_speed, jump_force, fly_speed, gravity, look_speed, crouch_speed_multiplier;
    double height, crouched_height, radius, block_size;
    double interaction_range, placement_range, pickup_range, melee_range;
    double world_max_radius, world_min_y;
    int max_jump_height, max_jump_distance, max_path_iterations;
    int path_update_interval, shoot_cooldown;
    double detection_range, attack_range, shot_detection_range;
    double vision_range, proximity_range, vision_degrees;
    double fall_threshold, fall_multiplier, melee_damage;
    double player_max_hp, player_max_armor, armor_absorption;
    int melee_interval, search_ticks;
    bool can_build, friendly_fire;
    TerrainLook terrain, editor_terrain;
    Ambience ambience; // where a map gives none
} BlockRules;

// One image. `file` is an index in the ROM's package, or NONE if the image is missing.
typedef struct BlockTexture {
    const char *key, *url; // unless it is missing, the url is one that rom_image takes
    int file;
} BlockTexture;

// So many of one thing.
typedef struct Stack {
    int thing, count;
} Stack;

typedef LIST(Stack) StackList;

// Hurts and breaks what is within its radius: fully at the centre, and not at all at the edge.
typedef struct Blast {
    double radius, damage;
} Blast;

// How a thing flies and hurts when it is shot or thrown.
typedef struct Weapon {
    double speed, damage, size;
    double gravity_scale, drag; // negative: the default of whoever shoots
    int lifetime;               // 0 for no limit
    int interval;
    bool automatic;
    int ammo, ammo_per_shot; // the thing that it spends, which may be itself
    int pellets;
    double spread, knockback, glow;
    Blast blast;
    double range; // from which creatures throw a block
    int texture, hit_texture;
} Weapon;

// Whatever can be carried: an item, or a block of some type. Items come first.
typedef struct Thing {
    const char *id; // an item's id, or a block type's key
    const char *name;
    int item, block; // its index in one of those lists, and NONE
    int icon, drop_texture, hand_texture, hand_fire_texture;
    int max_count;
    bool selectable; // keys and ammunition are not
    bool is_weapon;
    Weapon weapon;
} Thing;

typedef enum BlockUse { USE_NOTHING, USE_DOOR, USE_FLASH, USE_SCRIPT } BlockUse;
typedef enum Breaks { BREAKS_ALWAYS, BREAKS_BY_BLAST, BREAKS_NEVER } Breaks;

typedef struct BlockType {
    const char *key, *name;
    int id, thing;
    bool solid, is_floor, droppable, editor_only;
    bool cross; // drawn as two crossed planes
    bool step;  // the player walks up onto it
    double max_hp, opacity;
    int top, side, bottom; // textures
    double glow;
    Color glow_color;

    BlockUse use;
    bool is_door;     // creatures plan paths through it
    bool player_only; // creatures never use it
    int key_item;     // the thing that using it needs
    const char *locked_message;
    int close_after; // 0 if it stays open
    double open_opacity;
    int becomes; // the block type that it turns into when used

    Breaks breaks;
    Blast explodes;
    double touch_damage; // a second
    StackList drops;
} BlockType;

typedef struct ItemType {
    const char *key;
    int thing;
    bool consumable;
    bool scripted; // it has a `use` function
    bool use_on_pickup, left_behind;
    double heal_value; // ranks food for creatures
    double heal, heal_limit, armor;
    StackList gives;
    int slot; // the number key that picks it, or 0
} ItemType;

typedef LIST(int) TextureList;

// A creature's pictures. An empty list falls back to its `texture`.
typedef struct NpcFrames {
    TextureList walk, attack, pain, dead;
    int ticks; // for each picture
} NpcFrames;

typedef struct NpcType {
    const char *key, *name, *dialogue;
    int id, texture, faction;
    double width, height, glow; // of its sprite
    Color blood;
    NpcFrames frames;
    double max_hp, hit_radius, hit_height;
    bool interactable, hostile, controllable, solid;
    StackList blocks, items; // that it starts with
    StackList drops;         // that it leaves besides

    // A negative speed, range or interval stands for the rules' own.
    double speed, sight_range, hearing_range, accuracy;
    int reaction_time, wind_up, attack_interval, burst;
    int weapon; // a thing that it never runs out of
    double attack_range, melee_damage, melee_range;
    double pain_chance;
    int pain_ticks;
    bool strafes, corpse, uses_blocks, picks_up;
    Blast explodes;
    bool self_destructs;
} NpcType;

// Whether it needs nothing from an inventory to fight with.
static inline bool npc_fights_unaided(const NpcType *type) {
    return type->weapon != NONE || type->melee_damage > 0 || type->self_destructs;
}

typedef enum Relation { RELATION_FRIENDLY, RELATION_NEUTRAL, RELATION_HOSTILE } Relation;

typedef struct Faction {
    const char *id, *name;
} Faction;

typedef struct BlockContent {
    Rom *rom;
    BlockRules rules;
    LIST(BlockTexture) textures;
    LIST(BlockType) blocks;
    LIST(ItemType) items;
    LIST(Thing) things;
    LIST(NpcType) npcs;
    LIST(Faction) factions; // those of the ROM in its order, then any that are only mentioned
    int declared_factions;
    const uint8_t *relations; // a Relation for each pair
    int player_faction;
    int hotkeys[BLOCK_HOTKEYS]; // things
    bool has_hazards;           // some block hurts to touch
    double widest_hit_radius;
    int empty_hand_file; // an index in the package, or NONE
    struct BlockIndex *index;
} BlockContent;

// Each gives an index, or NONE.
int content_texture(const BlockContent *content, const char *key);
int content_block_by_id(const BlockContent *content, int id);
int content_block_by_key(const BlockContent *content, const char *key);
int content_npc_by_key(const BlockContent *content, const char *key);
int content_faction(const BlockContent *content, const char *id);
// By an item's id or, failing that, a block type's key.
int content_thing(const BlockContent *content, const char *id);

// How `from` feels about `to`.
static inline Relation content_relation(const BlockContent *content, int from, int to) {
    return (Relation)content->relations[from * content->factions.count + to];
}
