// What actors carry, pick up and use.
#include "world/blocks/works.h"

#include "base/text.h"
#include "world/journey.h"

enum { ITEM_COOLDOWN_TICKS = 90, STOCK_BLOCKS = 50 };

// Creatures rank an item by its damage times this, plus its speed.
static const double DAMAGE_WEIGHT = 1.5;

// Where its stack is, or would go.
static int place_of(const Actor *actor, int thing) {
    int at = 0;
    while (at < array_count(actor->stacks) && actor->stacks[at].thing < thing)
        at++;
    return at;
}

int actor_count(const Actor *actor, int thing) {
    int at = place_of(actor, thing);
    return at < array_count(actor->stacks) && actor->stacks[at].thing == thing
               ? actor->stacks[at].count
               : 0;
}

static int room_for(const BlockWorld *world, const Actor *actor, int thing) {
    return int_max(world->content->things.items[thing].max_count - actor_count(actor, thing), 0);
}

int actor_give(const BlockWorld *world, Actor *actor, int thing, int count) {
    count = thing == NONE ? 0 : int_clamp(count, 0, room_for(world, actor, thing));
    if (count == 0)
        return 0;
    int at = place_of(actor, thing);
    if (actor_count(actor, thing) == 0) {
        arrput(actor->stacks, (Stack){0});
        for (int i = array_count(actor->stacks) - 1; i > at; i--)
            actor->stacks[i] = actor->stacks[i - 1];
        actor->stacks[at] = (Stack){thing};
    }
    actor->stacks[at].count += count;
    return count;
}

int actor_take(const BlockWorld *world, Actor *actor, int thing, int count) {
    count = int_clamp(count, 0, actor_count(actor, thing));
    int at = place_of(actor, thing);
    if (count == 0)
        return 0;
    actor->stacks[at].count -= count;
    if (actor->stacks[at].count > 0)
        return count;
    arrdel(actor->stacks, (size_t)at);
    if (actor->selected == thing)
        actor->selected =
            thing < world->content->items.count ? inventory_best_weapon(world, actor, false) : NONE;
    return count;
}

bool inventory_can_fire(const BlockWorld *world, const Actor *actor, int thing) {
    const Thing *own = &world->content->things.items[thing];
    return own->is_weapon && actor_count(actor, own->weapon.ammo) >= own->weapon.ammo_per_shot;
}

int inventory_best_weapon(const BlockWorld *world, const Actor *actor, bool blocks_too) {
    const Thing *things = world->content->things.items;
    int best = NONE;
    double highest = -1;
    array_each (stack, actor->stacks) {
        const Thing *thing = &things[stack->thing];
        if (thing->block != NONE && (!blocks_too || (best != NONE && things[best].item != NONE)))
            break;
        double worth = thing->block != NONE
                           ? thing->weapon.damage
                           : DAMAGE_WEIGHT * thing->weapon.damage * thing->weapon.pellets +
                                 thing->weapon.speed;
        if (worth > highest && inventory_can_fire(world, actor, stack->thing)) {
            highest = worth;
            best = stack->thing;
        }
    }
    return best;
}

static void give_all(const BlockWorld *world, Actor *actor, StackList stacks) {
    list_each (stack, stacks) {
        actor_take(world, actor, stack->thing, STACK_MAX_COUNT);
        actor_give(world, actor, stack->thing, stack->count);
    }
}

// What estatal gives a creature that has nothing to throw.
static int stock_block(const BlockContent *content, int faction) {
    static const char *const BY_FACTION[][2] = {{"village", "WOOD"}, {"outlaw", "WOOD"},
                                                {"beast", "GRASS"},  {"aquatic", "SAND"},
                                                {"demon", "GOLD"},   {"plant", "PLANT"}};
    int type = NONE;
    for (int i = 0; i < COUNT_OF(BY_FACTION); i++)
        if (text_equal(BY_FACTION[i][0], content->factions.items[faction].id))
            type = content_block_by_key(content, BY_FACTION[i][1]);
    type = type != NONE ? type : content_block_by_key(content, "STONE");
    return type != NONE ? content->blocks.items[type].thing : NONE;
}

void inventory_stock(const BlockWorld *world, Actor *actor, const Placing *placing) {
    const NpcType *type = actor_type(world, actor);
    if (type) {
        give_all(world, actor, type->blocks);
        bool has_blocks = array_count(actor->stacks) > 0;
        if (!placing->has_items)
            give_all(world, actor, type->items);
        if (!has_blocks && !placing->has_blocks && !placing->has_items && !npc_fights_unaided(type))
            actor_give(world, actor, stock_block(world->content, actor->faction), STOCK_BLOCKS);
    }
    give_all(world, actor, placing->blocks);
    give_all(world, actor, placing->items);
    actor->selected = actor_count(actor, placing->selected)
                          ? placing->selected
                          : inventory_best_weapon(world, actor, true);
}

void inventory_bring(BlockWorld *world, const Actor *from) {
    Actor *player = world->player;
    const BlockContent *content = world->content;
    player->hp = from->hp;
    player->max_hp = from->max_hp;
    player->armor = from->armor;
    // What was left behind here is still here.
    for (int i = array_count(player->stacks) - 1; i >= 0; i--) {
        int thing = player->stacks[i].thing;
        if (thing >= content->items.count || !content->items.items[thing].left_behind)
            actor_take(world, player, thing, STACK_MAX_COUNT);
    }
    array_each (stack, from->stacks)
        if (stack->thing >= content->items.count || !content->items.items[stack->thing].left_behind)
            actor_give(world, player, stack->thing, stack->count);
    player->selected = actor_count(player, from->selected) ? from->selected : NONE;
}

// Its built-in effects. False if it would have none.
static bool apply(const BlockWorld *world, Actor *actor, const ItemType *item) {
    double full = maths_max(actor->max_hp, item->heal_limit),
           most_armor = world->rules.player_max_armor;
    bool heals =
        item->heal > 0 && actor->hp<full, shields = item->armor> 0 && actor->armor < most_armor;
    if (heals)
        actor->hp = maths_min(actor->hp + item->heal, full);
    if (shields)
        actor->armor = maths_min(actor->armor + item->armor, most_armor);
    return heals || shields;
}

static bool take_effect(BlockWorld *world, Actor *actor, const ItemType *item) {
    const ScriptHooks *scripts = block_world_scripts(world);
    bool applied = apply(world, actor, item);
    if (item->scripted && scripts)
        scripts->use_item(&world->realm, (int)(item - world->content->items.items), actor->id, 1);
    // Estatal spends a consumable that has no use at all.
    return applied || item->scripted || (item->consumable && item->heal == 0 && item->armor == 0);
}

bool actor_use_item(BlockWorld *world, Actor *actor, int thing) {
    const BlockContent *content = world->content;
    if (!actor_is_alive(actor) || !actor_count(actor, thing) || thing >= content->items.count ||
        world->ticks < actor->item_ready_at)
        return false;
    const ItemType *item = &content->items.items[thing];
    // Set first, so that a hook which uses the item again gets nowhere.
    int was_ready_at = actor->item_ready_at;
    actor->item_ready_at = world->ticks + ITEM_COOLDOWN_TICKS;
    if (!take_effect(world, actor, item)) {
        actor->item_ready_at = was_ready_at;
        return false;
    }
    if (item->consumable || !item->scripted)
        actor_take(world, actor, thing, 1);
    block_world_tell(world, TOLD_ITEM_USED, content->things.items[thing].id, actor->body.position,
                     actor->id, 1);
    return true;
}

static bool give_extras(const BlockWorld *world, Actor *actor, const ItemType *item, int times) {
    bool gave = false;
    list_each (extra, item->gives)
        gave |= actor_give(world, actor, extra->thing,
                           (int)maths_min((double)extra->count * times, STACK_MAX_COUNT)) > 0;
    return gave;
}

static int collect_item(BlockWorld *world, Actor *actor, const ItemType *item, int count) {
    if (item->use_on_pickup) {
        bool gave = give_extras(world, actor, item, 1);
        return take_effect(world, actor, item) || gave;
    }
    bool is_new = actor_count(actor, item->thing) == 0;
    int taken = actor_give(world, actor, item->thing, count);
    // A weapon that it has already is still worth its ammunition.
    if (give_extras(world, actor, item, count))
        taken = count;
    const Thing *thing = &world->content->things.items[item->thing];
    bool is_lasting = thing->weapon.ammo != item->thing || thing->weapon.ammo_per_shot == 0;
    if (is_new && thing->is_weapon && (is_lasting || actor->selected == NONE))
        actor->selected = item->thing;
    return taken;
}

int inventory_collect(BlockWorld *world, Actor *actor, Stack stack) {
    if (stack.count == 0)
        return 0;
    const Thing *thing = &world->content->things.items[stack.thing];
    int taken =
        thing->item == NONE
            ? actor_give(world, actor, stack.thing, stack.count)
            : collect_item(world, actor, &world->content->items.items[thing->item], stack.count);
    if (taken == 0)
        return 0;
    block_world_tell(world, TOLD_PICKUP, thing->id, actor->body.position, actor->id, taken);
    if (actor == world->player)
        triggers_on_pickup(world, stack.thing);
    return taken;
}
