#include "pilot/scenario.h"

#include "base/text.h"

static void report(Playthrough *run, const char *name, const Value *fact) {
    run->report = value_with(&run->arena, run->report, name, fact);
}

void playthrough_count(Playthrough *run, const char *name, double count) {
    report(run, name, value_number(&run->arena, round(count)));
}

void playthrough_flag(Playthrough *run, const char *name, bool flag) {
    report(run, name, value_bool(&run->arena, flag));
}

void playthrough_text(Playthrough *run, const char *name, const char *text) {
    report(run, name, value_text(&run->arena, text_copy(&run->arena, text)));
}
