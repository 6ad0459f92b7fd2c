// The room that the HUD's cards take, so that words which follow things in the world keep out from
// under them. Those are described first, and so go by the cards of the frame before.
#pragma once

#include "ui/ui.h"

// The shell owns it; all-zero is empty.
typedef struct HudRoom {
    UiPlace taken[10];
    int count;
} HudRoom;

// Notes the open box.
void room_take(HudRoom *room, Ui *ui);
bool room_is_free(const HudRoom *room, UiPlace place);
