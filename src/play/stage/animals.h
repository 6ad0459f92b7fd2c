// Draws a world's animals, each breed in its own colours.
#pragma once

#include "play/stage/props.h"
#include "world/fauna/forms.h"

// The models of the breeds that have been drawn, on one world. All-zero is empty.
typedef struct Menagerie {
    Arena arena;
    int body;
    const Model *models[FAUNA_MAX_FORMS];
} Menagerie;

void menagerie_free(Menagerie *menagerie);
// `blend` is as for stage_draw.
void props_add_animals(Props *props, Menagerie *menagerie, const World *world, const Moment *moment,
                       double blend);

// As in outdoors.h.
const char *show_wildlife(Stage *stage, World *world);
