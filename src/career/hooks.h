// How a World makes, steps, saves and frees its Career.
#pragma once

#include "world/hooks.h"

extern const WorldHooks CAREER_HOOKS;
