#include "career/glimpse.h"

static double number_of(const Value *value) {
    return value && value->kind == VALUE_NUMBER ? value->number : 0;
}

Glimpse career_glimpse(const Value *stored) {
    const Value *totals = value_get(stored, "totals"), *cheated = value_get(stored, "cheated");
    Glimpse glimpse = {number_of(value_get(stored, "opening")),
                       cheated && cheated->kind == VALUE_BOOL && cheated->boolean};
    for (int i = 0; totals && totals->kind == VALUE_ARRAY && i < totals->count; i++)
        glimpse.balance += number_of(totals->items[i].value);
    return glimpse;
}
