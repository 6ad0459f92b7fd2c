// How much the picture may cost.
#pragma once

typedef enum Quality { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_ULTRA } Quality;

#define QUALITY_NAMES "low", "medium", "high", "ultra"
