// Vessels in a save. Designs are written once each, and vessels refer to them by number.
#pragma once

#include "world/world.h"

Value *stored_fleet_write(Capture *capture, const World *world);
// Adds them to a world that has its system. Says whether that added no error.
bool stored_fleet_read(const SchemaContext *context, const Value *value, World *world);
