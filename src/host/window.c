#include "host/window.h"

#include "base/maths.h"

// Past this size a window gets larger points, not more of them.
enum { MOST_POINTS_ACROSS = 1600, MOST_POINTS_DOWN = 900 };

WindowSize window_size_of(int width, int height, double density) {
    WindowSize size = {int_max(width, 1), int_max(height, 1)};
    double across = size.width, down = size.height;
    size.scale =
        maths_clamp(density, maths_min(across / MOST_POINTS_ACROSS, down / MOST_POINTS_DOWN),
                    maths_min(across / WINDOW_LEAST_WIDTH, down / WINDOW_LEAST_HEIGHT));
    return size;
}

bool window_take_resize(WindowSize size, WindowSize *reported, Event *event) {
    if (size.width == reported->width && size.height == reported->height &&
        size.scale == reported->scale)
        return false;
    *reported = size;
    *event = (Event){EVENT_RESIZE, .x = size.width / size.scale, .y = size.height / size.scale};
    return true;
}
