// A block map's edit mode: the context menu, the inspector, inventories, the palette and orders.
// The world runs on while a card is open, and each change applies at once.
#pragma once

#include "play/input/actions.h"
#include "ui/form.h"
#include "world/blocks/world.h"

typedef struct Shell Shell;

typedef enum EditCard {
    CARD_NONE,
    CARD_CONTEXT,
    CARD_ACTOR,
    CARD_CELL,
    CARD_WORLD,
    CARD_INVENTORY,
    CARD_PALETTE,
} EditCard;

typedef enum EditOrder { ORDER_NONE, ORDER_MOVE, ORDER_LOOK } EditOrder;

// All-zero is at rest. It belongs to the view, and is not saved.
typedef struct Editing {
    EditCard card;
    BlockAim subject; // what the crosshair was on when the context menu opened
    int actor;        // whose card is open, or who is being given an order
    EditOrder order;  // waits for a click on its place
    bool click_spent; // on an order, so that it removes nothing while it is still held
    Actor **presets;  // stb_ds array of copies
    Form form;
    Buffer search;
} Editing;

void editing_free(Editing *editing);
void editing_act(Shell *shell, Action action);
// True if there was a card to close or an order to call off.
bool editing_escape(Shell *shell);
// Takes the click that an order is waiting for out of the controls.
void editing_control(Shell *shell, BlockControls *controls);
void editing_describe(Shell *shell);

// The insides of cards.
void editing_describe_inspector(Shell *shell, Actor *actor);
void editing_describe_inventory(Shell *shell, Actor *actor);
void editing_describe_palette(Shell *shell);
