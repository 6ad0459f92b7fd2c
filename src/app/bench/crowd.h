// The block map of 5,000 creatures indoors, for rows in other files.
#pragma once

#include "world/journey.h"

Rom *crowd_open_rooms(Error *error);
bool crowd_take_steps(Journey *journey, int steps, Error *error);
