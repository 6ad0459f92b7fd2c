// The pieces of the flight deck, for this folder and the sights of play/battle.
#pragma once

#include "play/session/shell.h"
#include "world/vessel/instruments.h"

typedef struct Deck {
    Shell *shell;
    Ui *ui;
    const World *world;
    const Vessel *vessel;
    const Body *body;
    Instruments now;
    bool cramped; // the screen has room for only what matters most
} Deck;

enum { DECK_CARD_WIDTH = 216 };

void deck_open_card(const Deck *deck, const char *key);
#define deck_card(deck, key) UI_WITHIN ((deck)->ui, deck_open_card(deck, key))
// A name, and its figure at the right.
void deck_title(Ui *ui, const char *title, const char *figure, UiInk ink);
void deck_reading(Ui *ui, const char *name, const char *figure, UiInk ink);
const char *deck_speed(Ui *ui, double speed);
// The target's motion from the craft, on the stars' axes. False if there is none, or it is the
// world that the craft has reached.
bool deck_target(const Deck *deck, Motion *relative);

void navball_describe(const Deck *deck, double size);
// The marker that stands for a mode on the navball.
void navball_symbol(Ui *ui, SasMode mode, double size, bool lit);
void panel_describe_switches(const Deck *deck);
void panel_describe_modes(const Deck *deck);
void panel_describe_warp(const Deck *deck);
void panel_describe_docked(const Deck *deck);
// One as wide as its card.
void panel_describe_button(const Deck *deck, Action action, bool lit);
void readouts_describe(const Deck *deck);
// Says whether it has news, and so needs the room.
bool crew_card_describe(const Deck *deck);
void stages_describe(const Deck *deck);
// The key that a newcomer needs next, if any.
void coach_describe_next(const Deck *deck);
void coach_describe_keys(const Deck *deck);
