#include "world/blocks/works.h"

#include "base/text.h"
#include "world/journey.h"

#include <string.h>

static const double LEAST_MESSAGE_SECONDS = 2.5, LETTERS_A_SECOND = 15;

BlockWorld *block_world_new(const WorldContent *content, const MapEntry *map) {
    BlockWorld *world = MEMORY_NEW(BlockWorld, 1);
    const BlockContent *own = content->blocks;
    world->realm.map = map;
    world->content = own;
    world->rules = own->rules;
    world->palette = (BlockPalette){own->blocks.count ? own->blocks.items[0].thing : NONE, NONE};
    world->works = ARENA_NEW(&world->arena, BlockWorks, 1);
    world->works->all_content = content;
    field_add_blocks(&world->field, &world->grid, POSE_IDENTITY);
    return world;
}

void block_world_begin(BlockWorld *world, const Level *level) {
    world->level = level;
    world->ambience = level->ambience;
    world->portrait = level->portrait;
    masonry_lay(world->content, &world->grid, level);
    BlockWorks *works = world->works;
    works->edition = level->edition;
    works->low = vec3_min(blocks_centre(world->grid.bounds.low), level->player.at);
    works->high = vec3_max(blocks_centre(world->grid.bounds.high), level->player.at);
    works->triggers = ARENA_NEW(&world->arena, TriggerState, level->triggers.count);
    world->goals_done = ARENA_NEW(&world->arena, bool, level->goals.count);
    list_each (trigger, level->triggers)
        world->tally.secrets += trigger->secret;
}

static const char *made_up_name(BlockWorld *world) {
    static const char *const STARTS[] = {"Al", "Ben", "Cor", "Dal", "Ed",  "Fer", "Gil", "Hel",
                                         "Iv", "Jor", "Lu",  "Mar", "Nil", "Os",  "Ren", "Tal"};
    static const char *const ENDS[] = {"a",   "ano", "ara", "do", "el", "ia",
                                       "ina", "io",  "mar", "na", "o",  "son"};
    const char *start = STARTS[random_int(&world->random, 0, COUNT_OF(STARTS) - 1)];
    return text_format(&world->arena, "%s%s", start,
                       ENDS[random_int(&world->random, 0, COUNT_OF(ENDS) - 1)]);
}

void block_world_populate(BlockWorld *world, uint64_t seed) {
    const Level *level = world->level;
    world->random = (Random){seed};

    world->player = actor_place(world, &level->player);
    struct {
        const char *key;
        bool value;
    } *names = NULL;
    list_each (given, level->npcs) {
        Placing placing = *given;
        if (level->estatal && (!placing.name[0] || shgeti(names, placing.name) >= 0))
            placing.name = made_up_name(world);
        else if (level->estatal)
            shput(names, placing.name, true);
        actor_place(world, &placing);
    }
    shfree(names);
    list_each (loot, level->loot)
        pickup_add(world, loot->stack, loot->at, vec3(0, 0, 0));
}

void block_world_destroy(Realm *realm) {
    BlockWorld *world = (BlockWorld *)realm;
    array_each (actor, world->actors)
        actor_free(*actor);
    arrfree(world->actors);
    arrfree(world->shots);
    arrfree(world->pickups);
    arrfree(world->works->timers);
    arrfree(world->works->actor_ids);
    crowds_free(world);
    path_finder_free(&world->works->finder);
    arena_free(&world->works->said);
    field_free(&world->field);
    blocks_free(&world->grid);
    arena_free(&world->arena);
    memory_free(world);
}

bool block_world_has_lost(const BlockWorld *world, Vec3 point) {
    const BlockWorks *works = world->works;
    double reach = world->rules.world_max_radius + 0.5;
    return point.y < world->rules.world_min_y ||
           point.y > works->high.y + reach + BLOCKS_MOST_HEIGHT || point.x < works->low.x - reach ||
           point.x > works->high.x + reach || point.z < works->low.z - reach ||
           point.z > works->high.z + reach;
}

void block_world_tell(const BlockWorld *world, const char *name, const char *detail, Vec3 position,
                      int subject, double amount) {
    realm_tell(&world->realm,
               (Happening){name, detail, true, position, .subject = subject, .amount = amount});
}

void block_world_speak(BlockWorld *world, int speaker, const char *words) {
    double seconds = maths_max(LEAST_MESSAGE_SECONDS, (double)strlen(words) / LETTERS_A_SECOND);
    realm_tell(&world->realm, (Happening){TOLD_MESSAGE, text_copy(&world->works->said, words),
                                          .other = speaker, .amount = seconds});
}

void block_world_say(BlockWorld *world, const char *words) {
    block_world_speak(world, 0, words);
}

static void sweep_actors(BlockWorld *world) {
    int kept = 0;
    array_each (slot, world->actors) {
        Actor *actor = *slot;
        if (actor->removed) {
            actor_free(actor);
            continue;
        }
        actor->previous = actor->body.position;
        world->works->actor_ids[kept] = actor->id;
        world->actors[kept++] = actor;
    }
    arrsetlen(world->actors, (size_t)kept);
    arrsetlen(world->works->actor_ids, (size_t)kept);
}

bool block_world_map_was_edited(const BlockWorld *world) {
    return world->works->edition != world->level->edition;
}

static void begin_step(BlockWorld *world) {
    world->ticks++;
    if (!world->realm.journey || !array_count(world->realm.journey->happenings))
        arena_reset(&world->works->said);
    if (block_world_map_was_edited(world) && !world->works->visited)
        block_world_say(
            world, "This map has been edited since the game was saved. Its blocks are the new "
                   "ones, with your changes. Restart it to get its new creatures and items too.");
    world->works->edition = world->level->edition;
    sweep_actors(world);
    world->works->census.fresh = false;
}

// Shots fly before creatures move, while the crowd still knows exactly where everyone is.
static void finish_step(BlockWorld *world) {
    crowds_gather(world);
    shots_step(world);
    pickups_step(world);
    minds_plan(world);
    for (int i = 0, count = array_count(world->actors); i < count; i++)
        if (world->actors[i] != world->player && !world->actors[i]->removed)
            mind_step(world, world->actors[i]);
    timers_step(world);
    triggers_step(world);
}

void block_world_step(BlockWorld *world, const BlockControls *controls) {
    begin_step(world);
    player_step(world, controls);
    finish_step(world);
}

double block_world_visit(BlockWorld *world, const Visitor *visitor) {
    world->works->visited = true;
    begin_step(world);
    visitor_step(world, visitor);
    double hp = world->player->hp;
    finish_step(world);
    // All of it, if that is what they lost, whatever the rounding.
    return world->player->hp <= 0 ? -1 : (world->player->hp - hp) / world->player->max_hp;
}
