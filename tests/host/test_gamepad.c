// From SDL's virtual joystick to events.
#include "host/native/gamepad.h"
#include "support/check.h"

static Gamepad gamepad;
static SDL_Joystick *joystick;
static int device;
static Event last;

// Says how many events there were.
static int pump(void) {
    int count = 0;
    for (SDL_Event raw; SDL_PollEvent(&raw);) {
        gamepad_heed(&gamepad, &raw);
        for (Event event; gamepad_take(&gamepad, &event); count++)
            last = event;
    }
    return count;
}

static int lean(SDL_GameControllerAxis axis, double value) {
    SDL_JoystickSetVirtualAxis(joystick, axis, (Sint16)(value * SDL_JOYSTICK_AXIS_MAX));
    return pump();
}

static void plug_in(void) {
    device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_MAX, 0);
    joystick = SDL_JoystickOpen(device);
    assert_non_null(joystick);
    lean(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    lean(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
}

static int pull_out(void) {
    SDL_JoystickClose(joystick);
    SDL_JoystickDetachVirtual(device);
    return pump();
}

TEST(a_pad_can_come_and_go_and_leaves_nothing_held) {
    for (int time = 0; time < 2; time++) {
        plug_in();
        SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
        assert_int_equal(pump(), 1);
        assert_true(last.kind == EVENT_KEY_DOWN && last.key == KEY_PAD_X);
        assert_int_equal(lean(SDL_CONTROLLER_AXIS_RIGHTY, -1), 1);
        assert_true(last.kind == EVENT_RIGHT_STICK && last.y == -1);
        assert_int_equal(pull_out(), 2);
        assert_true(!gamepad.told_down[KEY_PAD_X] && gamepad.told_sticks[1].y == 0);
    }
}

TEST(a_stick_has_a_dead_zone_and_a_trigger_does_not_chatter) {
    plug_in();
    assert_int_equal(lean(SDL_CONTROLLER_AXIS_LEFTX, 0.15), 0);
    assert_int_equal(lean(SDL_CONTROLLER_AXIS_LEFTX, 0.575), 1);
    assert_near(last.x, 0.5, 0.011);
    assert_int_equal(lean(SDL_CONTROLLER_AXIS_LEFTX, -0.1), 1);
    assert_true(last.kind == EVENT_LEFT_STICK && last.x == 0);
    assert_int_equal(lean(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0), 1);
    assert_true(last.kind == EVENT_KEY_DOWN && last.key == KEY_PAD_RT);
    assert_int_equal(lean(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -0.35), 0);
    assert_int_equal(lean(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1), 1);
    assert_int_equal(last.kind, EVENT_KEY_UP);
    pull_out();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_can_come_and_go_and_leaves_nothing_held),
        cmocka_unit_test(a_stick_has_a_dead_zone_and_a_trigger_does_not_chatter),
    };
    gamepad_start();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
