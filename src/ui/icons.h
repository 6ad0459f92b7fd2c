// The icons that any screen may need, and shorthand for drawing more.
#pragma once

#include "ui/ui.h"

#define ICON_LINE(x, y, to_x, to_y) \
    { STROKE_LINE, x, y, to_x, to_y }
#define ICON_RING(x, y, size) \
    { STROKE_RING, x, y, .radius = (size) }
#define ICON_DISC(x, y, size) \
    { STROKE_DISC, x, y, .radius = (size) }

extern const UiStroke ICON_MENU[], ICON_BACK[], ICON_POINTER[], ICON_PLUS[], ICON_BIN[],
    ICON_DICE[], ICON_ALERT[], ICON_CROSS[], ICON_DOWNLOAD[], ICON_UPLOAD[], ICON_PICTURE[];
