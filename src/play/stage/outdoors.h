// The views of the land, and what all views use to set themselves up. Each finds its own place and
// hour on the astronaut's world, so it works on any seed, and returns NULL or what that world
// lacks.
#pragma once

#include "play/stage/stage.h"

const char *show_ground(Stage *stage, World *world);
const char *show_shore(Stage *stage, World *world);
const char *show_underwater(Stage *stage, World *world);
const char *show_cave(Stage *stage, World *world);
const char *show_orbit(Stage *stage, World *world);
const char *show_sunset(Stage *stage, World *world);
const char *show_night(Stage *stage, World *world);
const char *show_eclipse(Stage *stage, World *world);
// crew_views.c: these bring their own ship.
const char *show_crew(Stage *stage, World *world);
const char *show_boarders(Stage *stage, World *world);
// outpost_view.c
const char *show_outpost(Stage *stage, World *world);
const char *show_outpost_night(Stage *stage, World *world);
const char *show_in_outpost(Stage *stage, World *world);

// A level direction, so many degrees to the left of `heading`.
Vec3 view_turned(Vec3 heading, Vec3 up, double degrees);
#define VIEW_CAMERA_METRES 8.0 // of room that the camera looks for
// The way from the astronaut's head to the camera, in a view along `heading`.
Vec3 view_camera_offset(Vec3 heading, Vec3 up);
void view_play(Stage *stage, World *world, Controls controls, int steps);
// Stands the astronaut there, and gives them and the camera a moment to settle.
void view_stand(Stage *stage, World *world, Vec3 feet, Vec3 heading, double pitch_degrees);
