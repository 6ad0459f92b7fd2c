// The crew's card: who is aboard, what they are mending, and how a boarding is going.
#include "play/flight/parts.h"

#include "play/hud/hud.h"
#include "world/battle/battle.h"
#include "world/crew/crew.h"

enum { MOST_JOBS_SHOWN = 3, MOST_PIPS = 12, PIP_WIDTH = 6, PIP_HEIGHT = 12 };

static const double FLASHES_A_SECOND = 1.5;

static UiInk pip_ink(const Crewman *hand) {
    return hand->health < 0.4 ? INK_DANGER : hand->duty >= DUTY_MEND ? INK_WARNING : INK_INSTRUMENT;
}

static void describe_muster(const Deck *deck, const Roll *roll) {
    Ui *ui = deck->ui;
    int pips = 0;
    ui_box (ui, .row = true, .gap = SPACE_TINY, .tip = "Each mark is one of the crew") {
        ui_text(ui, ui_format(ui, "Crew %d", roll->own), .size = SIZE_CAPTION, .strong = true,
                .grow = 1);
        array_each (module, deck->vessel->modules)
            array_each (hand, (*module)->crew.hands)
                if (hand->faction == vessel_faction(deck->world, deck->vessel) &&
                    pips++ < MOST_PIPS)
                    ui_shape(ui, .width = PIP_WIDTH, .height = PIP_HEIGHT, .fill = pip_ink(hand),
                             .radius = RADIUS_SMALL);
    }
}

static int part_in_hand(const Module *module, const Crewman *hand) {
    return hand->duty == DUTY_MEND ? assembly_cell(module->assembly, hand->aim)->part : SHIP_NONE;
}

// A row for each part, however many hands are on it.
static void describe_repairs(const Deck *deck, const Module *module, int *rows) {
    Ui *ui = deck->ui;
    array_each (hand, module->crew.hands) {
        int part = part_in_hand(module, hand);
        const Crewman *first = module->crew.hands;
        while (part_in_hand(module, first) != part)
            first++;
        if (part == SHIP_NONE || first != hand || ++*rows > (deck->cramped ? 1 : MOST_JOBS_SHOWN))
            continue;
        double health = damage_health(&module->damage, module->assembly, part);
        deck_reading(ui, ui_format(ui, "Mending %s", module_part(module, part)->name),
                     ui_format(ui, "%.0f%%", maths_min(100 * health, 99)), INK_WARNING);
    }
}

static void describe_seizure(Ui *ui, const char *words, double seizure, UiInk ink) {
    if (seizure == 0)
        return;
    ui_text(ui, words, .size = SIZE_CAPTION, .strong = true, .ink = ink);
    ui_bar(ui, seizure, 0, ink);
}

static void describe_alarm(const Deck *deck, const Roll *roll) {
    Ui *ui = deck->ui;
    bool lit = !deck->shell->settings.camera_shake ||
               fmod(deck->shell->seconds * FLASHES_A_SECOND, 1) < 0.6;
    ui_box (ui, .key = "alarm", .row = true, .justify = ALIGN_CENTRE, .pad = SPACE_TINY,
            .fill = lit ? INK_DANGER : INK_RAISED, .radius = RADIUS_SMALL)
        ui_text(ui, ui_format(ui, "Boarders: %d", roll->others), .strong = true,
                .ink = lit ? INK_BACKDROP : INK_DANGER);
    describe_seizure(ui, "They are taking the bridge", roll->seizure, INK_DANGER);
}

static void describe_party(const Deck *deck, const Vessel *stormed) {
    Ui *ui = deck->ui;
    Roll roll = crew_roll(stormed, vessel_faction(deck->world, deck->vessel));
    deck_reading(ui, "Boarding party", ui_format(ui, "%d against %d", roll.boarders, roll.others),
                 INK_WARNING);
    describe_seizure(ui, "Taking the bridge", roll.seizure, INK_INSTRUMENT);
}

bool crew_card_describe(const Deck *deck) {
    const Vessel *vessel = deck->vessel, *stormed = crew_stormed(deck->world);
    Roll roll = crew_roll(vessel, vessel_faction(deck->world, vessel));
    bool inside = deck->shell->piloting.view == FLIGHT_VIEW_INSIDE;
    // A capsule's crew have nothing to report.
    if (map_is_open(deck->shell->map) ||
        !(inside || roll.boarders > 0 || stormed || vessel_has(vessel, PART_QUARTERS)))
        return false;
    int rows = 0;
    deck_card (deck, "crew") {
        describe_muster(deck, &roll);
        array_each (module, vessel->modules)
            describe_repairs(deck, *module, &rows);
        if (stormed)
            describe_party(deck, stormed);
        if (roll.boarders > 0 && stormed != vessel)
            describe_alarm(deck, &roll);
        if (!crew_party_hindrance(deck->world, vessel))
            hud_describe_hint(deck->shell,
                              (Hint){ACTION_SEND_PARTY, ACTION_SEND_PARTY, "Board it"});
        else if (!inside && (rows > 0 || stormed || roll.boarders > 0))
            hud_describe_hint(deck->shell, (Hint){ACTION_INSIDE, ACTION_INSIDE, "Watch"});
    }
    return rows > 0 || stormed || roll.boarders > 0;
}
