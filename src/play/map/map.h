// The orbit map, and plan mode within it. It only reads the world: nodes, targets and the rest go
// there as controls, at the next step. All but its picture works with no GL, so a tape that plans a
// burn gives the same flight everywhere. The shell owns one.
#pragma once

#include "play/input/actions.h"
#include "ui/ui.h"
#include "world/world.h"

enum { MAP_CARD_WIDTH = 250 };

typedef struct OrbitMap OrbitMap;
typedef struct Shell Shell;

OrbitMap *map_create(void);
void map_destroy(OrbitMap *map);
// Closes it and forgets its view, for another world.
void map_reset(OrbitMap *map);
bool map_is_open(const OrbitMap *map);

void map_show(Shell *shell, bool open);
// Opens the map if need be.
void map_plan(Shell *shell, bool planning);
// Closes the topmost of the card, plan mode and the map. False if the map was not open.
bool map_escape(Shell *shell);

// Which actions are live while it is open.
InputMode map_input_mode(const Shell *shell);
// Whether the mouse is turning or panning the view.
bool map_is_steered(const Shell *shell);
// Call after each event of play, with the action that it pressed or ACTION_COUNT.
void map_act(Shell *shell, Action action);
// Before each step: moves the camera, and amends the controls.
void map_control(Shell *shell, Controls *controls);
// After each step, or any other change to the world: points the stage's camera.
void map_observe(Shell *shell);

// Its lines and symbols, to draw between the scene and the UI. They last until the next call.
Overlay map_draw(Shell *shell, double scale);
// The HUD's first line, which names the mode.
void map_describe_mode(const Shell *shell);
// The card of its focus and layers, for the HUD's left column.
void map_describe_view(Shell *shell);
// Its labels, which lie under the HUD.
void map_describe_labels(Shell *shell);
// The cards of the burn, the target and whatever was clicked.
void map_describe_cards(Shell *shell);

// For a picture: a craft in orbit round home, with a transfer to the moon planned.
bool map_arrange(Shell *shell, Error *error);
// For pictures and tests: puts a craft on a circle round home.
void map_place_in_orbit(World *world, Vessel *vessel, double radius, double angle);
