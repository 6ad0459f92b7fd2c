#include "play/battle/sights.h"

#include "play/screens/screens.h"
#include "world/battle/raiders.h"
#include "world/battle/weapons.h"

enum { LEAST_BRACKET = 14, CORNER = 8, PIP = 16, CROSS = 13, EDGE_MARGIN = 130, LABEL_WIDTH = 120 };

static const double LOW_HEALTH = 0.6;
static const Color HOSTILE = {1, 0.16F, 0.1F, 1}, AIM = {1, 0.8F, 0.25F, 1};
static const Color ON_TARGET = {0.35F, 1, 0.4F, 1};

// In points from the middle of the screen.
typedef struct Sighting {
    double x, y;
    bool ahead;
} Sighting;

// The picture is drawn between two steps, and in orbit a step is a long way.
static Sighting sight(const Shell *shell, Vec3 from_craft) {
    Sighting seen;
    seen.ahead = stage_project_from_craft(shell->game->stage, from_craft, &seen.x, &seen.y);
    seen.x *= ui_width(shell->ui) / 2;
    seen.y *= -ui_height(shell->ui) / 2;
    return seen;
}

static void draw_brackets(Ui *ui, double half, double width) {
    for (int corner = 0; corner < 4; corner++) {
        double x = corner & 1 ? 1 : -1, y = corner & 2 ? 1 : -1;
        ui_mark(ui, (UiMark){x * half, y * half, x * (half - CORNER), y * half, width, HOSTILE});
        ui_mark(ui, (UiMark){x * half, y * half, x * half, y * (half - CORNER), width, HOSTILE});
    }
}

static void describe_pointer(Ui *ui, Sighting seen, const char *label) {
    double reach = hypot(seen.x / maths_max(ui_width(ui) / 2 - 2 * EDGE_MARGIN, EDGE_MARGIN),
                         seen.y / maths_max(ui_height(ui) / 2 - EDGE_MARGIN, 1)) +
                   1e-9;
    ui_box (ui, .anchor = ANCHOR_CENTRE, .x = seen.x / reach, .y = seen.y / reach, .row = true,
            .gap = SPACE_TINY, .pad = SPACE_TINY, .pad_x = SPACE_SMALL, .fill = INK_GLASS,
            .radius = RADIUS_ROUND) {
        ui_icon(ui, ICON_POINTER, 16, INK_DANGER, maths_atan2(seen.y, seen.x));
        ui_text(ui, label, .size = SIZE_CAPTION, .strong = true, .ink = INK_DANGER);
    }
}

static Vec3 offset_of(const World *world, const Vessel *flown, const Vessel *other) {
    Frame stars = {flown->frame.body, FRAME_ORBIT};
    return vec3_sub(vessel_motion(world, other, stars).position,
                    vessel_motion(world, flown, stars).position);
}

static void describe_enemy_mark(const Shell *shell, const Vessel *enemy, bool chosen) {
    Ui *ui = shell->ui;
    const World *world = shell->game->world;
    Vec3 offset = offset_of(world, world_flown(world), enemy);
    Sighting seen = sight(shell, offset);
    const char *label =
        ui_format(ui, "%s  %s", vessel_name(enemy), screen_distance(ui, vec3_length(offset)));
    if (!seen.ahead || fabs(seen.x) > ui_width(ui) / 2 || fabs(seen.y) > ui_height(ui) / 2) {
        describe_pointer(ui, seen, label);
        return;
    }
    double half = LEAST_BRACKET;
    for (int axis = 0; axis < 3; axis++) {
        Vec3 way = vec3(axis == 0, axis == 1, axis == 2);
        Sighting rim = sight(shell, vec3_along(offset, way, 0.7 * rigid_reach(&enemy->body)));
        half = maths_max(half, hypot(rim.x - seen.x, rim.y - seen.y));
    }
    half = maths_min(half, ui_height(ui) / 5);
    ui_box (ui, .anchor = ANCHOR_CENTRE, .x = seen.x, .y = seen.y, .width = 1, .height = 1)
        draw_brackets(ui, half, chosen ? 2.5 : 1.2);
    ui_box (ui, .anchor = ANCHOR_CENTRE, .x = seen.x, .y = seen.y - half - 12, .loose = true)
        ui_text(ui, label, .size = SIZE_CAPTION, .strong = chosen, .ink = INK_DANGER,
                .shadow = true);
}

// The pilot brings the cross to the ring.
static void describe_gunsight(const Shell *shell, const Vessel *flown, const Vessel *target) {
    Ui *ui = shell->ui;
    const World *world = shell->game->world;
    Vec3 lead = weapons_lead(world, flown, target);
    Quat attitude = vessel_pose(world, flown, (Frame){flown->frame.body, FRAME_ORBIT}).rotation;
    Vec3 nose = quat_rotate(attitude, vec3(0, vec3_length(lead), 0));
    Color color = vec3_distance(nose, lead) < rigid_reach(&target->body) / 3 ? ON_TARGET : AIM;
    Sighting pip = sight(shell, lead), cross = sight(shell, nose);
    ui_box (ui, .key = "gunsight", .anchor = ANCHOR_CENTRE, .width = 1, .height = 1) {
        if (pip.ahead)
            ui_mark(ui, (UiMark){pip.x, pip.y, pip.x, pip.y, PIP, color, .border = 1.5});
        for (int arm = 0; arm < 4 && cross.ahead; arm++) {
            double x = (arm == 0) - (arm == 1), y = (arm == 2) - (arm == 3);
            ui_mark(ui, (UiMark){cross.x + x * CROSS, cross.y + y * CROSS,
                                 cross.x + x * CROSS * 1.6, cross.y + y * CROSS * 1.6, 2, color});
        }
    }
}

void sights_describe_marks(const Shell *shell) {
    const World *world = shell->game->world;
    const Vessel *flown = world_flown(world), *target = weapons_target(world, flown);
    if (stage_flight_view(shell->game->stage) == FLIGHT_VIEW_INSIDE)
        return;
    array_each (other, world->vessels)
        if (battle_sees_enemy(world, flown, *other))
            describe_enemy_mark(shell, *other, *other == target);
    // It would only invite a shot at a prize.
    bool prize = target && vessel_is_craft(target) && target->modules[0]->state != RAIDER_ACTIVE;
    if (target && !prize && weapons_battery(flown, WEAPON_GUN).sound > 0)
        describe_gunsight(shell, flown, target);
}

static void describe_hull(Ui *ui, const char *name, const Vessel *vessel, UiInk sound) {
    double health = battle_health(vessel);
    UiInk ink = health < LOW_HEALTH && sound != INK_DANGER ? INK_WARNING : sound;
    deck_reading(ui, name, ui_format(ui, "%.0f%%", floor(health * 100 + 1e-6)), ink);
    ui_bar(ui, health, 0, ink);
}

static void describe_order(const Deck *deck, Action action, const char *name, const char *figure,
                           UiInk ink) {
    Ui *ui = deck->ui;
    UiBox box = {.row = true, .gap = SPACE_SMALL, .tip = ACTIONS[action].label};
    if (ui_open_pressable(ui, name, box).pressed)
        shell_press(deck->shell, action);
    ui_key_cap(ui, shell_key_for(deck->shell, action));
    ui_box (ui, .grow = 1)
        deck_reading(ui, name, figure, ink);
    ui_close(ui);
}

static void describe_battery(const Deck *deck, Action action, const char *name, Battery battery) {
    Ui *ui = deck->ui;
    const char *fault = weapon_fault_name(battery.fault);
    if (battery.count == 0)
        return;
    describe_order(deck, action, name,
                   fault ? "–"
                   : battery.wait > 1
                       ? ui_format(ui, "%.0f, in %.0f s", battery.shots, battery.wait)
                       : ui_format(ui, "%.0f", battery.shots),
                   fault || battery.wait > 1 ? INK_MUTED : INK_TEXT);
    if (fault || battery.stopped == battery.sound)
        ui_text(ui, fault ? fault : "out of their arc: turn the ship", .size = SIZE_CAPTION,
                .ink = INK_WARNING, .align = ALIGN_END);
}

bool sights_show_weapons(const Deck *deck) {
    bool armed = vessel_has(deck->vessel, PART_GUN) || vessel_has(deck->vessel, PART_MISSILE);
    return !map_is_open(deck->shell->map) &&
           ((armed && !deck->cramped) || battle_enemy(deck->world, deck->vessel));
}

bool sights_describe_weapons(const Deck *deck) {
    static const char *const MODES[] = {"fire at will", "on your trigger", "ahead"};
    if (!sights_show_weapons(deck))
        return false;
    const Vessel *vessel = deck->vessel;
    Battery guns = weapons_battery(vessel, WEAPON_GUN),
            turrets = weapons_battery(vessel, WEAPON_TURRET),
            racks = weapons_battery(vessel, WEAPON_MISSILE);
    bool fighting = battle_enemy(deck->world, vessel) != NULL;
    deck_card (deck, "weapons") {
        describe_hull(deck->ui, "Your hull", vessel, INK_INSTRUMENT);
        describe_battery(deck, ACTION_GUNS, "Cannon", guns);
        describe_battery(deck, ACTION_GUNS, "Turrets", turrets);
        describe_battery(deck, ACTION_MISSILE, "Missiles", racks);
        if (turrets.count > 0)
            describe_order(deck, ACTION_TURRETS, "Mode", MODES[vessel->helm.turrets], INK_TEXT);
        if (fighting)
            describe_order(deck, ACTION_SAS_AIM, "Aim for me",
                           vessel->helm.sas == SAS_AIM ? "on" : "off",
                           vessel->helm.sas == SAS_AIM ? INK_INSTRUMENT : INK_MUTED);
    }
    return fighting;
}

bool sights_describe_enemy(const Deck *deck) {
    Ui *ui = deck->ui;
    const Vessel *enemy = battle_enemy(deck->world, deck->vessel);
    if (!enemy)
        return false;
    Motion seen = motion_between(
        deck->now.coast.motion,
        vessel_motion(deck->world, enemy, (Frame){deck->now.coast.body, FRAME_ORBIT}));
    double closing = -vec3_dot(vec3_unit(seen.position), seen.velocity);
    int weapons = 0;
    for (WeaponClass class = 0; class < WEAPON_CLASSES; class ++)
        weapons += weapons_battery(enemy, class).sound;
    deck_card (deck, "enemy") {
        deck_title(ui, vessel_name(enemy), screen_distance(ui, vec3_length(seen.position)),
                   INK_DANGER);
        describe_hull(ui, "Hull", enemy, INK_DANGER);
        deck_reading(ui, "Weapons left", ui_format(ui, "%d", weapons), INK_TEXT);
        deck_reading(ui, closing < -0.05 ? "Parting" : "Closing", deck_speed(ui, fabs(closing)),
                     INK_TEXT);
        if (battle_next_target(deck->world, deck->vessel) != enemy)
            describe_order(deck, ACTION_NEXT_ENEMY, "Next enemy", "", INK_TEXT);
    }
    return true;
}
