// Puts a career where a test needs it, to be driven on by real events.
#pragma once

#include "career/contracts.h"
#include "career/flights.h"
#include "career/goods.h"
#include "play/driver.h"

#define START_CAREER "click \"New game\"\n click Seed\n type 1\n click Start\n wait 10\n"

// From seed 1, in slot 1 of a fresh home.
static inline Shell *in_new_career(ShellDesc desc) {
    fresh_home();
    Shell *shell = at_slots(desc);
    drive(shell, START_CAREER);
    return shell;
}

static inline double balance_of(const Shell *shell) {
    return career_balance(company_career(shell));
}

static inline void stand_at(Shell *shell, Building building) {
    flight_return_to(company_career(shell), building);
    drive(shell, "wait 2");
}

static inline void enter(Shell *shell, Building building) {
    stand_at(shell, building);
    drive(shell, "press e");
}

static inline int material_of(const Shell *shell, const char *id) {
    return material_find(&shell->content->world, id);
}

static inline void sign_first_contract(Shell *shell) {
    enter(shell, BUILDING_COMMAND);
    drive(shell, "click \"Sign First hop\"\n press e");
}

static inline void launch_the_draft(Shell *shell) {
    enter(shell, BUILDING_ASSEMBLY);
    drive(shell, "click Launch\n wait 5");
}
