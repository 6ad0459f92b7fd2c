// What a block map tells its journey; see Happening. Sounds, effects, the HUD and scripts hang from
// these names. Each is placed unless it says otherwise. `subject` is the actor who did it, if any.
//
// name          detail               other        amount         position, direction
#pragma once

// shot          the thing's id                    pellets        the muzzle, the aim
#define TOLD_SHOT "shot"
// empty         the thing's id       a trigger pulled with no ammunition
#define TOLD_EMPTY "empty"
// melee         NPC key or "player"  who is hit   damage         told for a miss too
#define TOLD_MELEE "melee"
// hit           the thing's id       who is hit   damage         the impact, out of the surface
//               `other` is 0 for a block
#define TOLD_HIT "hit"
// blast         the id or key of what burst       radius         the centre
#define TOLD_BLAST "blast"
// hurt          the victim's NPC key or "player"; `other` is the victim; `amount` the health lost;
//               `direction` the way that the blow went
#define TOLD_HURT "hurt"
// death         as for hurt
#define TOLD_DEATH "death"
// alert         NPC key              its enemy    it has just noticed one
#define TOLD_ALERT "alert"
// talk          NPC key              the speaker  a `message` with the words follows
#define TOLD_TALK "talk"
// pickup        the thing's id                    count
#define TOLD_PICKUP "pickup"
// drop          the thing's id                    count
#define TOLD_DROP "drop"
// item_used     the thing's id
#define TOLD_ITEM_USED "item_used"
// select        the thing's id       the player has taken it in hand
#define TOLD_SELECT "select"
// step          the key of the block underfoot; the player's only, and not while crouching
#define TOLD_STEP "step"
// jump          the player's only
#define TOLD_JUMP "jump"
// land          the key of the block underfoot    blocks fallen  the player's only
#define TOLD_LAND "land"
// door          "open" or "close"                                the block that was used
#define TOLD_DOOR "door"
// locked        the id of the key that is lacking
#define TOLD_LOCKED "locked"
// block_used    the block's key                                  its centre
#define TOLD_BLOCK_USED "block_used"
// block_placed  likewise
#define TOLD_BLOCK_PLACED "block_placed"
// block_broken  likewise
#define TOLD_BLOCK_BROKEN "block_broken"
// spawn         NPC key              the newcomer
#define TOLD_SPAWN "spawn"
// teleport      the entry's name
#define TOLD_TELEPORT "teleport"
// trigger       its id               not placed
#define TOLD_TRIGGER "trigger"
// sound         the name that a trigger gives; not placed
#define TOLD_SOUND "sound"
// message       the words            who says them, or 0; `amount` is seconds to show; not placed
#define TOLD_MESSAGE "message"
// secret        the trigger's id                  found so far   not placed
#define TOLD_SECRET "secret"
// goal          its id                                           not placed
#define TOLD_GOAL "goal"
// exit          the map that the player leaves for               not placed
#define TOLD_EXIT "exit"
