#include "host/input.h"

typedef struct KeyNames {
    const char *name, *label;
} KeyNames;

// clang-format off
static const KeyNames KEYS[KEY_COUNT] = {
    [KEY_A] =
    {"a", "A"}, {"b", "B"}, {"c", "C"}, {"d", "D"}, {"e", "E"}, {"f", "F"}, {"g", "G"}, {"h", "H"},
    {"i", "I"}, {"j", "J"}, {"k", "K"}, {"l", "L"}, {"m", "M"}, {"n", "N"}, {"o", "O"}, {"p", "P"},
    {"q", "Q"}, {"r", "R"}, {"s", "S"}, {"t", "T"}, {"u", "U"}, {"v", "V"}, {"w", "W"}, {"x", "X"},
    {"y", "Y"}, {"z", "Z"}, {"1", "1"}, {"2", "2"}, {"3", "3"}, {"4", "4"}, {"5", "5"}, {"6", "6"},
    {"7", "7"}, {"8", "8"}, {"9", "9"}, {"0", "0"},
    {"enter", "Enter"}, {"escape", "Esc"}, {"backspace", "Backspace"}, {"tab", "Tab"},
    {"space", "Space"}, {"minus", "-"}, {"equals", "="}, {"left-bracket", "["},
    {"right-bracket", "]"}, {"backslash", "\\"},
    [KEY_F1 - 7] =
    {"semicolon", ";"}, {"quote", "'"}, {"backquote", "`"}, {"comma", ","}, {"period", "."},
    {"slash", "/"},
    [KEY_F1] =
    {"f1", "F1"}, {"f2", "F2"}, {"f3", "F3"}, {"f4", "F4"}, {"f5", "F5"}, {"f6", "F6"},
    {"f7", "F7"}, {"f8", "F8"}, {"f9", "F9"}, {"f10", "F10"}, {"f11", "F11"}, {"f12", "F12"},
    [KEY_HOME] =
    {"home", "Home"}, {"page-up", "Page Up"}, {"delete", "Delete"}, {"end", "End"},
    {"page-down", "Page Down"}, {"right", "→"}, {"left", "←"}, {"down", "↓"}, {"up", "↑"},
    [KEY_SELECT_ALL] = {"select-all", "Select all"},
    [KEY_REDO] = {"redo", "Redo"}, {"undo", "Undo"}, {"cut", "Cut"}, {"copy", "Copy"},
    [KEY_CTRL] = {"ctrl", "Ctrl"}, {"shift", "Shift"}, {"alt", "Alt"},
    [KEY_RIGHT_CTRL] =
    {"right-ctrl", "Right Ctrl"}, {"right-shift", "Right Shift"}, {"altgr", "AltGr"},
    [KEY_MOUSE_LEFT] =
    {"mouse-left", "Left mouse"}, {"mouse-middle", "Middle mouse"}, {"mouse-right", "Right mouse"},
    {"wheel-up", "Wheel up"}, {"wheel-down", "Wheel down"},
    {"pad-a", "A"}, {"pad-b", "B"}, {"pad-x", "X"}, {"pad-y", "Y"}, {"pad-view", "View"},
    {"pad-start", "Start"}, {"pad-l3", "L3"}, {"pad-r3", "R3"}, {"pad-lb", "LB"}, {"pad-rb", "RB"},
    {"pad-up", "Pad ↑"}, {"pad-down", "Pad ↓"}, {"pad-left", "Pad ←"}, {"pad-right", "Pad →"},
    {"pad-lt", "LT"}, {"pad-rt", "RT"},
};
// clang-format on

const char *key_label(Key key) {
    return KEYS[key].label;
}

const char *key_name(Key key) {
    return KEYS[key].name;
}

Key key_find(NearMatch *near) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (!KEYS[key].name)
            continue;
        near_match_offer(near, KEYS[key].name);
        if (near->best && near->edits == 0)
            return key;
    }
    return KEY_NONE;
}
