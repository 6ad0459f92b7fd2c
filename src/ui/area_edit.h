// What keys and clicks do in a text area. Only ui/area.c includes this.
#pragma once

#include "ui/tree.h"

extern const UiText AREA_LOOK;

// Before its CR, if it has one.
size_t area_line_end(const char *text, size_t at);
// Lines count from 0. One past the last gives the last.
size_t area_find_line(const char *text, int line);
int area_line_of(const char *text, size_t at);
double area_x_of(Ui *ui, const char *text, size_t at);
size_t area_place_at(Ui *ui, const char *text, int line, double x);

// Takes up text that may have been changed from outside, and puts the cursor at the change.
void area_follow(UiArea *area, const char *text);
void area_select_word(UiArea *area);
// Each says whether it changed the area's text. `page` is the count of lines in sight. A closing
// bracket that starts a line takes back one indent.
bool area_type(UiArea *area, const char *typed);
bool area_press(Ui *ui, Key key, int page);
