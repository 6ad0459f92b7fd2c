// A part as a card: its picture, its name and, on request, its figures. The shipyard's palette and
// the research that a contract or a sale opens show these. Each picture is drawn once, when it
// first comes into sight, and kept in a tile of the renderer's sheet.
#pragma once

#include "render/renderer.h"
#include "ship/catalogue.h"
#include "ui/widgets.h"

typedef struct Card {
    double width;
    bool chosen, dimmed, locked;
    bool inert;          // only to be looked at
    const char *note;    // over a corner of the picture, such as a price; may be NULL
    const char *caption; // under the name; may be NULL
} Card;

// All-zero has no pictures. It belongs with one renderer.
typedef struct CardPictures {
    struct {
        uint64_t key;
        int frame; // when it was last shown
    } tiles[SHEET_TILES];
    int frame;
} CardPictures;

// A tape clicks it by the part's name. The part must last until the UI is drawn.
UiTouch card_describe(Ui *ui, const Part *part, Card card);
// The picture, the description and every figure, for a box that the caller has opened.
void card_describe_details(Ui *ui, const Part *part, const ShipRules *rules);
// Call between ui_draw and drawing its overlay. At most `most` new pictures are drawn.
void card_draw_pictures(CardPictures *pictures, Ui *ui, Renderer *renderer, const ShipRules *rules,
                        int most);

// "12,500", "$12,500", and "850 kg" or "12.5 t".
const char *card_count(Ui *ui, double count);
const char *card_money(Ui *ui, double dollars);
const char *card_mass(Ui *ui, double kilograms);
// A label on the left and its figure on the right. `tip` may be NULL.
void card_figure(Ui *ui, const char *label, const char *figure, UiInk ink, const char *tip);
