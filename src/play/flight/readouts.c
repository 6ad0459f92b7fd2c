// The figures at the right: height and orbit always, and above them a card for each thing in hand.
#include "play/flight/parts.h"

#include "play/battle/sights.h"
#include "play/hud/hud.h"
#include "play/screens/screens.h"
#include "world/battle/helmsman.h"

enum { ROOM_UNDER_MAP_CARDS = 700 };

static const double WARNING_SECONDS = 3, GENTLE_SPEED = 5, LATCHING_SPEED = 1.5;

static void describe_apsis(const Deck *deck, const char *name, double radius, double seconds) {
    Ui *ui = deck->ui;
    const Body *body = deck->body;
    bool never = radius > body->influence || isinf(seconds);
    if (deck->now.situation <= SITUATION_AFLOAT || (never && radius <= body->influence))
        deck_reading(ui, name, "–", INK_MUTED);
    else if (radius > deck->now.conic.periapsis && deck->now.climb < 0 &&
             deck->now.situation <= SITUATION_SUBORBITAL &&
             deck->now.conic.periapsis < floor_radius(body, FLOOR_GROUND))
        deck_reading(ui, name, "passed", INK_MUTED);
    else if (never)
        deck_reading(ui, name, "escapes", INK_TEXT);
    else if (radius < floor_radius(body, FLOOR_GROUND))
        deck_reading(ui, name, "underground", INK_MUTED);
    else
        deck_reading(ui, name,
                     ui_format(ui, "%s in %s", screen_distance(ui, body_altitude(body, radius)),
                               screen_duration(ui, seconds)),
                     INK_TEXT);
}

static void describe_heights(const Deck *deck) {
    Ui *ui = deck->ui;
    const Instruments *now = &deck->now;
    deck_card (deck, "heights") {
        deck_title(ui, "Altitude", screen_distance(ui, now->altitude), INK_INSTRUMENT);
        if (now->coast.body != BODY_STAR)
            deck_reading(ui, "Above ground", screen_distance(ui, maths_max(now->height, 0)),
                         INK_TEXT);
        deck_reading(ui, now->climb < -0.05 ? "Falling" : "Climbing",
                     deck_speed(ui, fabs(now->climb)), INK_TEXT);
        if (!deck->cramped)
            deck_reading(ui, "Sideways",
                         deck_speed(ui, sqrt(maths_max(
                                            now->speed * now->speed - now->climb * now->climb, 0))),
                         INK_TEXT);
        describe_apsis(deck, deck->cramped ? "Ap" : "Apoapsis", now->conic.apoapsis,
                       conic_time_to_apoapsis(&now->conic));
        describe_apsis(deck, deck->cramped ? "Pe" : "Periapsis", now->conic.periapsis,
                       conic_time_to_periapsis(&now->conic));
    }
}

static bool hangs_from_chutes(const Vessel *vessel) {
    const Module *module = vessel->modules[0];
    list_each (part, module->of_kind[PART_PARACHUTE])
        if (module->parts[*part].deploy > 0.5)
            return true;
    return false;
}

static bool counts_on_chutes(const Deck *deck) {
    const Module *module = deck->vessel->modules[0];
    list_each (part, module->of_kind[PART_PARACHUTE])
        if (module_holds(module, *part) && module->parts[*part].armed)
            return deck->body->air.height > 0;
    return false;
}

static void describe_descent(const Deck *deck) {
    Ui *ui = deck->ui;
    const Instruments *now = &deck->now;
    Landing landing =
        now->climb < -0.5 ? instruments_landing(deck->world, deck->vessel, now) : (Landing){0};
    if (!landing.ahead)
        return;
    bool hanging = hangs_from_chutes(deck->vessel), gentle = landing.speed <= GENTLE_SPEED;
    deck_card (deck, "descent") {
        deck_title(ui, "Ground in", screen_duration(ui, landing.seconds), INK_INSTRUMENT);
        deck_reading(ui, "At", deck_speed(ui, landing.speed), gentle ? INK_TEXT : INK_WARNING);
        if (!hanging && counts_on_chutes(deck)) {
            deck_reading(ui, "Parachutes", "will open", INK_TEXT);
            continue;
        }
        if (hanging || gentle)
            continue;
        if (isinf(landing.brake_in))
            deck_reading(ui, "Brake", now->thrust > 0 ? "too little thrust" : "no engine",
                         INK_WARNING);
        else if (landing.brake_in > 0)
            deck_reading(ui, "Brake in", screen_duration(ui, landing.brake_in),
                         landing.brake_in < WARNING_SECONDS ? INK_WARNING : INK_TEXT);
        else
            deck_reading(ui, "Brake", "now", INK_DANGER);
    }
}

static void describe_burn(const Deck *deck) {
    Ui *ui = deck->ui;
    const Helm *helm = &deck->vessel->helm;
    if (!helm->node.planned)
        return;
    Plan plan = instruments_plan(deck->world, deck->vessel, helm->node);
    double whole = vec3_length(helm->node.burn);
    deck_card (deck, "burn") {
        deck_title(ui, "Burn", deck_speed(ui, plan.burn_speed), INK_INSTRUMENT);
        ui_bar(ui, whole > 0 ? plan.burn_speed / whole : 0, 0, INK_INSTRUMENT);
        if (plan.missed) {
            deck_reading(ui, "Missed by", screen_duration(ui, deck->world->time - helm->node.time),
                         INK_WARNING);
        } else if (isinf(plan.burn_seconds)) {
            deck_reading(ui, "Takes", "no engine", INK_WARNING);
        } else {
            deck_reading(ui, "At full throttle", screen_duration(ui, plan.burn_seconds), INK_TEXT);
            bool due = plan.starts_in <= 0;
            deck_reading(ui, due ? "Start" : "Start in",
                         due ? "now" : screen_duration(ui, plan.starts_in),
                         plan.starts_in < WARNING_SECONDS ? INK_WARNING : INK_TEXT);
        }
        if (!deck->cramped && !plan.missed)
            panel_describe_button(deck, ACTION_WARP_TO_NODE, deck->world->warp_until > 0);
    }
}

bool deck_target(const Deck *deck, Motion *relative) {
    const World *world = deck->world;
    Target target = deck->vessel->helm.target;
    const Vessel *craft = world_vessel(world, target.vessel);
    int body = deck->now.coast.body;
    if (!craft && (!target.body || target.body == body))
        return false;
    *relative =
        motion_between(deck->now.coast.motion,
                       craft ? vessel_motion(world, craft, (Frame){body, FRAME_ORBIT})
                             : frame_motion(&world->system, target.body, body, world->time));
    return true;
}

static void describe_target(const Deck *deck) {
    Ui *ui = deck->ui;
    const Helm *helm = &deck->vessel->helm;
    Motion relative;
    if (!deck_target(deck, &relative))
        return;
    const Vessel *craft = world_vessel(deck->world, helm->target.vessel);
    Docking docking = instruments_docking(deck->world, deck->vessel);
    double range = docking.locked ? docking.distance : vec3_length(relative.position);
    double closing = docking.locked ? docking.closing
                                    : -vec3_dot(vec3_unit(relative.position), relative.velocity);
    deck_card (deck, "target") {
        deck_title(ui,
                   craft ? vessel_name(craft) : world_body(deck->world, helm->target.body)->name,
                   range < 100 ? ui_format(ui, "%.1f m", range) : screen_distance(ui, range),
                   INK_INSTRUMENT);
        deck_reading(ui, closing < -0.05 ? "Parting" : "Closing", deck_speed(ui, fabs(closing)),
                     craft && closing > LATCHING_SPEED && range < 10 * closing ? INK_WARNING
                                                                               : INK_TEXT);
        if (helm->closing || helmsman_has_quarry(deck->world, deck->vessel)) {
            hud_describe_hint(deck->shell, (Hint){ACTION_AUTODOCK, ACTION_AUTODOCK,
                                                  helm->closing ? "Stop closing in" : "Close in"});
            continue;
        }
        if (!docking.has_ports)
            continue;
        Vec3 off = pose_to_local(docking.target_port, docking.own_port.position);
        deck_reading(ui, "Off the line", ui_format(ui, "%.1f m", hypot(off.x, off.z)), INK_TEXT);
        deck_reading(ui, "Ports askew",
                     ui_format(ui, "%.0f°", maths_acos(docking.alignment) / DEGREE), INK_TEXT);
        panel_describe_button(deck, ACTION_AUTODOCK, helm->autodock);
    }
}

static void describe_docked(const Deck *deck) {
    Ui *ui = deck->ui;
    const Module *own = deck->vessel->modules[0];
    if (array_count(deck->vessel->modules) == 1)
        return;
    double fuel = module_sum(own, own->fuel);
    deck_card (deck, "docked") {
        deck_reading(ui, "Own fuel", ui_format(ui, "%.0f", fuel), INK_TEXT);
        deck_reading(ui, "Docked craft's", ui_format(ui, "%.0f", deck->now.fuel - fuel), INK_TEXT);
        panel_describe_docked(deck);
    }
}

void readouts_describe(const Deck *deck) {
    // The map has cards of its own for the burn and the target, above these.
    if (!map_is_open(deck->shell->map)) {
        describe_docked(deck);
        if (!sights_describe_enemy(deck))
            describe_target(deck);
        describe_burn(deck);
    } else if (deck->vessel->helm.node.planned && ui_height(deck->ui) < ROOM_UNDER_MAP_CARDS) {
        return;
    }
    describe_descent(deck);
    describe_heights(deck);
}
