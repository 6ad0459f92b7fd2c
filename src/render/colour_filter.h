// The kinds of colour vision that the picture can be adjusted for.
#pragma once

typedef enum ColourFilter {
    FILTER_OFF,
    FILTER_PROTANOPIA,
    FILTER_DEUTERANOPIA,
    FILTER_TRITANOPIA,
} ColourFilter;
