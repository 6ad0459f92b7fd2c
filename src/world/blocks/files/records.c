// The records of config/blocks.js, items.js and npcs.js.
#include "world/blocks/files/files.h"

#include "base/text.h"
#include "rom/module.h"

#define ANY_DAMAGE WITHIN(0, 1e9)
#define ANY_HEALTH WITHIN(1e-3, 1e9)

// Estatal's creatures fire from this share of the distance that a block flies in its lifetime.
static const double RANGE_SHARE = 0.85;
static const double UNSET = -1;

static const SchemaField BLAST_FIELDS[] = {
    {FIELD(Blast, radius, NUMBER), WITHIN(0, BLAST_MAX_RADIUS), DEFAULT(0),
     .help = "0 for no blast."},
    {FIELD(Blast, damage, NUMBER), ANY_DAMAGE, DEFAULT(0), .help = "At its centre."},
};
static const Schema BLAST_SCHEMA = SCHEMA_OF(Blast, BLAST_FIELDS);

static int first_given(int preferred, int other) {
    return preferred != NONE ? preferred : other;
}

typedef struct Faces {
    int all, top, side, bottom;
} Faces;

static const SchemaField FACE_FIELDS[] = {
    {REFERS("all", Faces, all, "textures"), .help = "For any face that has none."},
    {REFERS("top", Faces, top, "textures"), .help = "Facing up."},
    {REFERS("side", Faces, side, "textures"), .help = "Facing sideways."},
    {REFERS("bottom", Faces, bottom, "textures"), .help = "Facing down."},
};
static const Schema FACE_SCHEMA = SCHEMA_OF(Faces, FACE_FIELDS);

typedef struct WrittenBlock {
    BlockType type;
    Thing thing;
    Faces faces;
    double lifetime;
    const char *render;
    const Value *id, *on_use;
} WrittenBlock;

static const char *const USE_NAMES[] = {"door_toggle", "gold_flash", NULL};
static const char *const BREAKS_NAMES[] = {"always", "blast", "never", NULL};

#define BLOCK(text, member, kind) NAMED(text, WrittenBlock, member, kind)

static const SchemaField BLOCK_FIELDS[] = {
    {BLOCK("id", id, VALUE), OUTLINE(INT, WITHIN(-1e9, 1e9)),
     .help = "The number that maps and inventories know it by."},
    {BLOCK("name", type.name, TEXT), .help = "For the player."},
    {BLOCK("solid", type.solid, BOOL), .help = "It stops bodies, shots and sight."},
    {BLOCK("maxHP", type.max_hp, NUMBER), WITHIN(0, 1e9), DEFAULT(100), .help = "Hit points."},
    {BLOCK("breakDamage", thing.weapon.damage, NUMBER), ANY_DAMAGE, DEFAULT(10),
     .help = "Dealt when it is thrown."},
    {BLOCK("bulletSpeed", thing.weapon.speed, NUMBER), WITHIN(0, 100), DEFAULT(0.5),
     .help = "Of a throw."},
    {BLOCK("bulletLifetime", lifetime, NUMBER), ANY_TICKS, DEFAULT(100),
     .help = "Creatures throw from 0.85 of the distance that it flies in so many ticks."},
    {BLOCK("isFloor", type.is_floor, BOOL), .help = "Editors paint it as a floor."},
    {BLOCK("opacity", type.opacity, NUMBER), WITHIN(0, 1), DEFAULT(1), .help = "0 is unseen."},
    {BLOCK("droppable", type.droppable, BOOL),
     .help = "True: breaking it drops one. False: it cannot be thrown."},
    {BLOCK("textures", faces, RECORD), .record = &FACE_SCHEMA, .help = "Of its faces."},
    {BLOCK("render", render, TEXT), .help = "\"cross\" draws two crossed planes."},
    {BLOCK("editorOnly", type.editor_only, BOOL), .help = "Hidden in play."},
    {REFERS("projectileTextureKey", WrittenBlock, thing.weapon.texture, "textures"),
     .help = "In flight."},
    {BLOCK("projectileSize", thing.weapon.size, NUMBER), WITHIN(0, 100), DEFAULT(0.35),
     .help = "In flight."},
    {REFERS("handTextureKey", WrittenBlock, thing.hand_texture, "textures"),
     .help = "In the hand."},
    {BLOCK("onUse", on_use, VALUE), .refers = REFERS_TO_CODE, .choices = USE_NAMES,
     .help = "A function, \"door_toggle\" or \"gold_flash\"."},
    {BLOCK("glow", type.glow, NUMBER), WITHIN(0, 1), .help = "How brightly it shines."},
    {BLOCK("glowColor", type.glow_color, COLOR), DEFAULT("#ffffff"), .help = "Of that light."},
    {BLOCK("step", type.step, BOOL), .help = "The player walks up onto it without a jump."},
    {BLOCK("playerOnly", type.player_only, BOOL), .help = "Creatures never use it."},
    {REFERS("key", WrittenBlock, type.key_item, "things"), .help = "The item that using it needs."},
    {BLOCK("lockedMessage", type.locked_message, TEXT), .help = "Said to a player who lacks that."},
    {BLOCK("closeAfter", type.close_after, INT), ANY_TICKS,
     .help = "Ticks until a door shuts itself. 0 for never."},
    {BLOCK("openOpacity", type.open_opacity, NUMBER), WITHIN(0, 1), DEFAULT(0.35),
     .help = "Of an open door."},
    {REFERS("becomes", WrittenBlock, type.becomes, "blocks"),
     .help = "What it turns into when it is used, as a switch does."},
    {BLOCK("breaks", type.breaks, CHOICE), .choices = BREAKS_NAMES,
     .help = "By any damage, only by blasts, or never."},
    {BLOCK("explodes", type.explodes, RECORD), .record = &BLAST_SCHEMA, .help = "When it breaks."},
    {BLOCK("touchDamage", type.touch_damage, NUMBER), ANY_DAMAGE,
     .help = "Health a second, lost by whoever stands on it or in it."},
    {STACKS("drops", WrittenBlock, type.drops, "things"), .help = "Left when it breaks."},
};
const Schema BLOCK_TYPE_SCHEMA = SCHEMA_OF(WrittenBlock, BLOCK_FIELDS);

// Functions of these names are built in too: estatal's own preset for doors is faulty.
static BlockUse use_of(Reader *reader, const Value *on_use) {
    const Value *function = value_get(on_use, MODULE_FUNCTION),
                *name = function ? function : on_use;
    if (!name || name->kind != VALUE_TEXT)
        return USE_NOTHING;
    if (text_equal(name->text, "door_toggle"))
        return USE_DOOR;
    if (text_equal(name->text, "gold_flash"))
        return USE_FLASH;
    if (!function && name->text[0])
        reader_gripe(reader, "onUse is not a function, \"door_toggle\" or \"gold_flash\"",
                     name->text);
    return function ? USE_SCRIPT : USE_NOTHING;
}

void block_type_read(Reader *reader, const Value *record, BlockType *type, Thing *thing) {
    WrittenBlock written;
    reader_record(reader, &BLOCK_TYPE_SCHEMA, record, type->key, &written);
    BlockType *own = &written.type;
    own->key = type->key;
    own->id = type->id;
    own->thing = type->thing;
    own->name = own->name[0] ? own->name : own->key;
    own->cross = text_equal(written.render, "cross");
    if (written.render[0] && !own->cross)
        reader_gripe(reader, "render is not \"cross\", so these are plain blocks", own->key);
    Faces faces = written.faces;
    int any = first_given(faces.all, first_given(faces.side, first_given(faces.top, faces.bottom)));
    own->top = first_given(faces.top, any);
    own->side = first_given(faces.side, any);
    own->bottom = first_given(faces.bottom, any);
    own->use = use_of(reader, written.on_use);
    const Value *function = value_get(written.on_use, MODULE_FUNCTION);
    own->is_door = own->use == USE_DOOR ||
                   (own->use == USE_SCRIPT &&
                    (text_equal(own->key, "DOOR") || text_equal(function->text, "DOOR_USE")));
    *type = *own;

    Weapon thrown = written.thing.weapon;
    *thing = (Thing){thing->id,
                     own->name,
                     NONE,
                     thing->block,
                     own->side,
                     own->side,
                     written.thing.hand_texture,
                     NONE,
                     STACK_MAX_COUNT,
                     .selectable = true,
                     .is_weapon =
                         thrown.speed > 0 && (own->droppable || !value_given(record, "droppable"))};
    thing->weapon = (Weapon){thrown.speed,
                             thrown.damage,
                             thrown.size,
                             UNSET,
                             UNSET,
                             .ammo = own->thing,
                             .ammo_per_shot = 1,
                             .pellets = 1,
                             .range = RANGE_SHARE * thrown.speed * written.lifetime,
                             .texture = first_given(thrown.texture, own->side),
                             .hit_texture = NONE};
}

typedef struct WrittenItem {
    ItemType type;
    Thing thing;
    int texture;
    double damage;
    bool placeable;
    const Value *id, *use;
} WrittenItem;

#define ITEM(text, member, kind) NAMED(text, WrittenItem, member, kind)
#define ITEM_TEXTURE(text, member) REFERS(text, WrittenItem, member, "textures")

static const SchemaField ITEM_FIELDS[] = {
    {ITEM("id", id, VALUE), OUTLINE(TEXT),
     .help = "The text that maps and inventories know it by. Its key if absent."},
    {ITEM("name", thing.name, TEXT), .help = "For the player."},
    {ITEM_TEXTURE("textureKey", texture), .help = "Wherever it has no other picture."},
    {ITEM_TEXTURE("uiTextureKey", thing.icon), .help = "On the HUD."},
    {ITEM_TEXTURE("dropTextureKey", thing.drop_texture), .help = "On the floor."},
    {ITEM_TEXTURE("projectileTextureKey", thing.weapon.texture), .help = "In flight."},
    {ITEM_TEXTURE("handTextureKey", thing.hand_texture), .help = "In the hand."},
    {ITEM_TEXTURE("handFireTextureKey", thing.hand_fire_texture),
     .help = "In the hand, as it fires."},
    {ITEM_TEXTURE("hitTextureKey", thing.weapon.hit_texture), .help = "Where its shot lands."},
    {ITEM("isConsumable", type.consumable, BOOL), .help = "One is spent for each use."},
    {ITEM("healValue", type.heal_value, NUMBER), ANY_DAMAGE, .help = "Ranks food for creatures."},
    {ITEM("use", use, VALUE), .refers = REFERS_TO_CODE, .help = "A function."},
    {ITEM("placeable", placeable, BOOL), .help = "Never read."},
    {ITEM("projectileSpeed", thing.weapon.speed, NUMBER), WITHIN(0, 100),
     .help = "Makes it a weapon."},
    {ITEM("projectileDamage", thing.weapon.damage, NUMBER), ANY_DAMAGE, .help = "Of each pellet."},
    {ITEM("damage", damage, NUMBER), ANY_DAMAGE, .help = "The same, if that is absent."},
    {ITEM("projectileSize", thing.weapon.size, NUMBER), WITHIN(0, 100), DEFAULT(0.22),
     .help = "The height of its sprite."},
    {ITEM("projectileGravityScale", thing.weapon.gravity_scale, NUMBER), WITHIN(-1, 100),
     DEFAULT(-1), .help = "If absent, 0.6 for the player and 0 for creatures."},
    {ITEM("projectileDrag", thing.weapon.drag, NUMBER), WITHIN(-1, 1.5), DEFAULT(-1),
     .help = "Speed kept each tick. If absent, 0.985 for the player and 1 for creatures."},
    {ITEM("projectileLifetime", thing.weapon.lifetime, INT), ANY_TICKS,
     .help = "Ticks until a shot fades or bursts. 0 for no limit."},
    {ITEM("projectileGlow", thing.weapon.glow, NUMBER), WITHIN(0, 1),
     .help = "How brightly it shines."},
    {ITEM("fireInterval", thing.weapon.interval, INT), ANY_TICKS, .help = "Ticks between shots."},
    {ITEM("automatic", thing.weapon.automatic, BOOL),
     .help = "It fires while the trigger is held."},
    {REFERS("ammo", WrittenItem, thing.weapon.ammo, "things"),
     .help = "The item that it spends. Itself if absent."},
    {ITEM("ammoPerShot", thing.weapon.ammo_per_shot, INT), WITHIN(0, 1e6), DEFAULT(1),
     .help = "0 never runs out."},
    {ITEM("pellets", thing.weapon.pellets, INT), WITHIN(1, 64), DEFAULT(1),
     .help = "In each shot."},
    {ITEM("spread", thing.weapon.spread, NUMBER), WITHIN(0, 60),
     .help = "The most degrees that a pellet strays."},
    {ITEM("knockback", thing.weapon.knockback, NUMBER), WITHIN(0, 2),
     .help = "The speed that a pellet gives whoever it hits."},
    {ITEM("blast", thing.weapon.blast, RECORD), .record = &BLAST_SCHEMA,
     .help = "Where its shot lands."},
    {ITEM("maxCount", thing.max_count, INT), WITHIN(1, STACK_MAX_COUNT), DEFAULT(1000000000),
     .help = "The most that can be carried."},
    {ITEM("slot", type.slot, INT), WITHIN(0, BLOCK_HOTKEYS),
     .help = "The number key that picks it."},
    {ITEM("heal", type.heal, NUMBER), ANY_DAMAGE, .help = "Health that using it gives."},
    {ITEM("healLimit", type.heal_limit, NUMBER), ANY_DAMAGE,
     .help = "Up to this, if it is more than full health."},
    {ITEM("armor", type.armor, NUMBER), ANY_DAMAGE, .help = "Armour that using it gives."},
    {ITEM("useOnPickup", type.use_on_pickup, BOOL),
     .help = "It is used at once, and left lying while it would do nothing."},
    {STACKS("gives", WrittenItem, type.gives, "things"), .help = "What comes with picking it up."},
    {ITEM("leftBehind", type.left_behind, BOOL), .help = "It is not carried to the next map."},
    {ITEM("selectable", thing.selectable, BOOL), DEFAULT(true),
     .help = "It can be taken in hand. If absent, all but keys and ammunition can."},
};
const Schema ITEM_TYPE_SCHEMA = SCHEMA_OF(WrittenItem, ITEM_FIELDS);

void item_type_read(Reader *reader, const Value *record, ItemType *type, Thing *thing) {
    WrittenItem written;
    reader_record(reader, &ITEM_TYPE_SCHEMA, record, type->key, &written);
    written.type.key = type->key;
    written.type.thing = type->thing;
    written.type.scripted = value_get(written.use, MODULE_FUNCTION) != NULL;
    if (written.use && !written.type.scripted)
        reader_gripe(reader, "use is not a function, so it does nothing; for food, give heal",
                     type->key);
    *type = written.type;

    Thing *own = &written.thing;
    own->id = thing->id;
    own->item = thing->item;
    own->block = NONE;
    own->name = own->name[0] ? own->name : own->id;
    own->icon = first_given(own->icon, written.texture);
    own->drop_texture = first_given(own->drop_texture, written.texture);
    own->is_weapon = own->weapon.speed > 0;
    own->weapon.texture = first_given(own->weapon.texture, written.texture);
    own->weapon.ammo = first_given(own->weapon.ammo, type->thing);
    if (!value_given(record, "projectileDamage"))
        own->weapon.damage = written.damage;
    *thing = *own;
}

static const SchemaField FRAME_FIELDS[] = {
    {REFERS("walk", NpcFrames, walk, "textures"), LISTED, .help = "Repeated while it moves."},
    {REFERS("attack", NpcFrames, attack, "textures"), LISTED,
     .help = "The last shows as it strikes, and any others as it winds up."},
    {REFERS("pain", NpcFrames, pain, "textures"), LISTED, .help = "While it flinches."},
    {REFERS("dead", NpcFrames, dead, "textures"), LISTED,
     .help = "Played once; the last is its corpse."},
    {FIELD(NpcFrames, ticks, INT), WITHIN(1, 1e6), DEFAULT(10), .help = "For each picture."},
};
static const Schema FRAME_SCHEMA = SCHEMA_OF(NpcFrames, FRAME_FIELDS);

typedef struct WrittenNpc {
    NpcType type;
    StackList block_drops, item_inventory;
    const Value *id;
} WrittenNpc;

#define NPC(text, member, kind) NAMED(text, WrittenNpc, type.member, kind)

static const SchemaField NPC_FIELDS[] = {
    {NAMED("id", WrittenNpc, id, VALUE), OUTLINE(INT, WITHIN(-1e9, 1e9)),
     .help = "The number that maps know it by."},
    {NPC("name", name, TEXT), .help = "For the player."},
    {REFERS("texture", WrittenNpc, type.texture, "textures"), .help = "Its sprite."},
    {NPC("width", width, NUMBER), WITHIN(0, 1000), DEFAULT(0.8),
     .help = "Of its sprite, if the image is missing."},
    {NPC("height", height, NUMBER), WITHIN(0, 1000), DEFAULT(1.6), .help = "Of its sprite."},
    {NPC("maxHP", max_hp, NUMBER), ANY_HEALTH, DEFAULT(100), .help = "Its full health."},
    {REFERS("faction", WrittenNpc, type.faction, "factions"), .help = "\"neutral\" if absent."},
    {NPC("dialogue", dialogue, TEXT), .help = "What it says."},
    {NPC("interactable", interactable, BOOL), DEFAULT(true), .help = "It can be talked to."},
    {NPC("isHostile", hostile, BOOL), .help = "It thinks if this or the next is true."},
    {NPC("isControllable", controllable, BOOL), DEFAULT(true), .help = "See isHostile."},
    {STACKS("inventory", WrittenNpc, type.blocks, "blocks"), .help = "Blocks that it starts with."},
    {STACKS("blockDrops", WrittenNpc, block_drops, "blocks"),
     .help = "The same, if that is absent."},
    {STACKS("itemDrops", WrittenNpc, type.items, "things"), .help = "Items that it starts with."},
    {STACKS("itemInventory", WrittenNpc, item_inventory, "things"),
     .help = "The same, if that is absent."},
    {STACKS("drops", WrittenNpc, type.drops, "things"),
     .help = "Left when it dies, and never used by it."},
    {NPC("frames", frames, RECORD), .record = &FRAME_SCHEMA, .help = "More pictures."},
    {NPC("glow", glow, NUMBER), WITHIN(0, 1), .help = "How brightly it shines."},
    {NPC("bloodColor", blood, COLOR), DEFAULT("#9b1616"),
     .help = "Of what it spills. A clear one throws sparks instead."},
    {NPC("hitRadius", hit_radius, NUMBER), WITHIN(0.05, 4), DEFAULT(0.5),
     .help = "Of the upright cylinder that shots hit."},
    {NPC("hitHeight", hit_height, NUMBER), WITHIN(0, 16),
     .help = "Of that cylinder. Its body's if absent."},
    {NPC("solid", solid, BOOL),
     .help = "The player cannot walk through that cylinder while it lives."},
    {NPC("speed", speed, NUMBER), WITHIN(-1, 5), DEFAULT(-1),
     .help = "MOVE_SPEED if absent. At 0, blows do not move it either."},
    {NPC("sightRange", sight_range, NUMBER), WITHIN(-1, 1000), DEFAULT(-1),
     .help = "VISION_RANGE if absent."},
    {NPC("hearingRange", hearing_range, NUMBER), WITHIN(-1, 1000), DEFAULT(-1),
     .help = "SHOT_DETECTION_RANGE if absent."},
    {NPC("accuracy", accuracy, NUMBER), WITHIN(0, 1), DEFAULT(1),
     .help = "At 0 its aim strays by up to 20 degrees."},
    {NPC("reactionTime", reaction_time, INT), ANY_TICKS,
     .help = "Ticks from seeing an enemy to attacking."},
    {NPC("windUp", wind_up, INT), ANY_TICKS,
     .help = "Ticks that it stands still before each attack."},
    {NPC("attackInterval", attack_interval, INT), WITHIN(-1, 1e6), DEFAULT(-1),
     .help = "HOSTILE_SHOOT_COOLDOWN if absent."},
    {NPC("burst", burst, INT), WITHIN(1, 100), DEFAULT(1), .help = "Shots in each attack."},
    {REFERS("weapon", WrittenNpc, type.weapon, "things"),
     .help = "An item that it fires without running out, and does not drop."},
    {NPC("attackRange", attack_range, NUMBER), WITHIN(0, 1000), .help = "From which it fires."},
    {NPC("meleeDamage", melee_damage, NUMBER), ANY_DAMAGE,
     .help = "With this it strikes whenever it is close enough."},
    {NPC("meleeRange", melee_range, NUMBER), WITHIN(0, 1000), .help = "MELEE_RANGE if absent."},
    {NPC("painChance", pain_chance, NUMBER), WITHIN(0, 1), .help = "That a hurt makes it flinch."},
    {NPC("painTicks", pain_ticks, INT), ANY_TICKS, DEFAULT(15), .help = "How long that lasts."},
    {NPC("strafes", strafes, BOOL), .help = "It sidesteps between attacks."},
    {NPC("corpse", corpse, BOOL),
     .help = "It stays when dead. If absent, it does if it has dead frames."},
    {NPC("usesBlocks", uses_blocks, BOOL), DEFAULT(true),
     .help = "It opens doors, and uses blocks beside it."},
    {NPC("picksUp", picks_up, BOOL), DEFAULT(true),
     .help = "It takes what lies about. If absent, not if it has a weapon or meleeDamage."},
    {NPC("explodes", explodes, RECORD), .record = &BLAST_SCHEMA, .help = "When it dies."},
    {NPC("selfDestructs", self_destructs, BOOL), .help = "Its blow is to die beside its enemy."},
};
const Schema NPC_TYPE_SCHEMA = SCHEMA_OF(WrittenNpc, NPC_FIELDS);

void npc_type_read(Reader *reader, const Value *record, NpcType *type) {
    WrittenNpc written;
    reader_record(reader, &NPC_TYPE_SCHEMA, record, type->key, &written);
    NpcType *own = &written.type;
    own->key = type->key;
    own->id = type->id;
    own->name = own->name[0] ? own->name : own->key;
    own->faction = first_given(own->faction, content_faction(reader->content, "neutral"));
    own->blocks = own->blocks.count ? own->blocks : written.block_drops;
    own->items = own->items.count ? own->items : written.item_inventory;
    if (own->texture == NONE && own->frames.walk.count)
        own->texture = own->frames.walk.items[0];
    if (own->weapon != NONE && !reader->content->things.items[own->weapon].is_weapon) {
        reader_gripe(reader, "weapons have no projectileSpeed, so they are not fired", own->key);
        own->weapon = NONE;
    }
    if (!value_given(record, "corpse"))
        own->corpse = own->frames.dead.count > 0;
    if (!value_given(record, "picksUp"))
        own->picks_up = !npc_fights_unaided(own);
    *type = *own;
}
