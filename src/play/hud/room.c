#include "play/hud/room.h"

void room_take(HudRoom *room, Ui *ui) {
    UiPlace place = ui_place(ui);
    if (place.height > 0 && room->count < COUNT_OF(room->taken))
        room->taken[room->count++] = place;
}

bool room_is_free(const HudRoom *room, UiPlace place) {
    EACH_OF (taken, room->taken, room->count)
        if (place.x < taken->x + taken->width && taken->x < place.x + place.width &&
            place.y < taken->y + taken->height && taken->y < place.y + place.height)
            return false;
    return true;
}
