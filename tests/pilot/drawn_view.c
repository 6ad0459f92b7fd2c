#include "pilot/drawn_view.h"

#include "play/drawing/view.h"

int drawn_view_zoom(const Shell *shell) {
    return ((const DrawingView *)shell->game->view)->camera.notches;
}
