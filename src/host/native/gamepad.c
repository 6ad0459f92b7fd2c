#include "host/native/gamepad.h"

static const Key BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = KEY_PAD_A,
    [SDL_CONTROLLER_BUTTON_B] = KEY_PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = KEY_PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = KEY_PAD_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = KEY_PAD_VIEW,
    [SDL_CONTROLLER_BUTTON_START] = KEY_PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = KEY_PAD_L3,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = KEY_PAD_R3,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = KEY_PAD_LB,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = KEY_PAD_RB,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = KEY_PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = KEY_PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = KEY_PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = KEY_PAD_RIGHT,
};

void gamepad_start(void) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void gamepad_heed(Gamepad *gamepad, const SDL_Event *raw) {
    if (raw->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(raw->cdevice.which);
    } else if (raw->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(raw->cdevice.which));
        SDL_zeroa(gamepad->axes);
        SDL_zeroa(gamepad->down);
    } else if (raw->type == SDL_CONTROLLERAXISMOTION) {
        gamepad_move_axis(gamepad, raw->caxis.axis,
                          raw->caxis.value / (double)SDL_JOYSTICK_AXIS_MAX);
    } else if ((raw->type == SDL_CONTROLLERBUTTONDOWN || raw->type == SDL_CONTROLLERBUTTONUP) &&
               raw->cbutton.button < COUNT_OF(BUTTONS)) {
        gamepad->down[BUTTONS[raw->cbutton.button]] = raw->cbutton.state == SDL_PRESSED;
    }
}
