// What the company's screens share, for this folder.
#pragma once

#include "career/contracts.h"
#include "play/screens/screens.h"

enum { OFFICE_WIDTH = 680, OFFICE_RECOVER_STEPS = TICKS_PER_SECOND };
enum { STATUS_WIDTH = 216, SMALL_STATUS_WIDTH = 180 };
enum { OBJECTIVE_WIDTH = 280, SMALL_OBJECTIVE_WIDTH = 196 };

#define OFFICE_BURST_SECONDS 1.2

const char *office_money(Ui *ui, double amount);
// "1 unit", "12 units".
const char *office_units(Ui *ui, int units);
const char *office_building_name(const Career *career, Building building);
// The point that its marker is on, and that its distance is measured to.
Vec3 office_door(const Career *career, Building building);
// The screen has room for only what matters most.
bool office_is_cramped(const Ui *ui);

// Opens a modal panel, with the balance and a way out. `tabs`, if there are any, choose `*tab`.
void office_open_panel(Shell *shell, const char *title, const char *const *tabs, int *tab);
#define office_panel(shell, ...) UI_WITHIN ((shell)->ui, office_open_panel(shell, __VA_ARGS__))
// What a list says when it has no rows.
void office_describe_empty(Ui *ui, const char *text);
// The objective, as one line at the foot of a panel.
void office_describe_next(const Shell *shell);
// Opens a row tinted by the material's tier, with its swatch and name.
void office_open_stack(Ui *ui, const Material *material);
void office_describe_figure(Ui *ui, const char *figure, UiInk ink);
// The cards of the parts that could be researched `after` a dealing, and not before. It shows
// nothing if there are none, or no room.
void office_describe_opened(Ui *ui, const Career *before, const Career *after);
// The first `met` are ticked off.
void office_describe_goals(Ui *ui, const Offer *offer, int met);
// Those of the contract that the latest flight has finished, all ticked off; or nothing.
void office_describe_finished_job(Ui *ui, const Career *career);
// Those of the signed contract, under its name and pay. Nothing, if none is signed.
void office_describe_job(Ui *ui, const Career *career);
