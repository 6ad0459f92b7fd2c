// The Tracking Station: every craft that is out in the system.
#include "play/company/parts.h"

#include "career/flights.h"
#include "ui/list.h"
#include "world/vessel/instruments.h"

static const char *whereabouts(Ui *ui, const Career *career, const Vessel *vessel) {
    const World *world = career->world;
    int body = vessel->frame.body;
    Instruments now = instruments_read(world, vessel);
    const char *place = deck_situation(ui, world, vessel);
    if (now.situation > SITUATION_AFLOAT)
        return ui_format(ui, "%s · %s up", place, screen_distance(ui, now.altitude));
    return ui_format(
        ui, "%s · %s away", place,
        screen_distance(ui, colony_distance(career, body, vessel->body.pose.position)));
}

static void describe_craft(Shell *shell, const Vessel *vessel) {
    Ui *ui = shell->ui;
    Office *office = &shell->office;
    bool tracked = office->tracked == vessel->id;
    ui_box (ui, .key = ui_format(ui, "%d", vessel->id), .row = true, .pad = SPACE_SMALL,
            .pad_x = SPACE_MEDIUM, .gap = SPACE_SMALL, .fill = INK_RAISED,
            .radius = RADIUS_MEDIUM) {
        ui_box (ui, .grow = 1) {
            ui_text(ui, vessel_name(vessel), .strong = true);
            ui_text(ui, whereabouts(ui, company_career(shell), vessel), .size = SIZE_CAPTION,
                    .ink = INK_MUTED, .wrap = true);
        }
        if (ui_button(ui, "Target", .chosen = tracked))
            office->tracked = tracked ? 0 : vessel->id;
        if (ui_button(ui, "Take control", .tone = BUTTON_USUAL)) {
            office->take_control = vessel->id;
            shell_close_panel(shell);
        }
    }
}

void tracking_describe(Shell *shell) {
    Ui *ui = shell->ui;
    const Career *career = company_career(shell);
    int count = 0;
    office_panel(shell, office_building_name(career, BUILDING_TRACKING), NULL, NULL) {
        ui_box (ui, .key = "craft", .scroll = true, .gap = SPACE_TINY) {
            int enough = ui_rows_enough(ui);
            array_each (vessel, career->world->vessels) {
                if (vessel_is_own(*vessel) && count < enough) {
                    describe_craft(shell, *vessel);
                    count++;
                }
            }
            if (count == 0)
                office_describe_empty(ui, "No craft is out. Any that you leave is listed here.");
        }
        const Vessel *tracked = world_vessel(career->world, shell->office.tracked);
        if (count > 0)
            ui_text(ui,
                    tracked ? ui_format(ui, "%s is marked, and will be your next flight's target.",
                                        vessel_name(tracked))
                            : "Take control to go aboard now, or target a craft to fly back to it.",
                    .size = SIZE_CAPTION, .ink = tracked ? INK_ACCENT : INK_MUTED, .wrap = true);
    }
}
