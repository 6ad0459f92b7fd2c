// Money, standing and news.
#include "career/career.h"

#include "base/text.h"

#include <stdio.h>

// With nobody to read it, as under `apsis run`, old news is dropped.
enum { MOST_NEWS = 32 };

Career *career_of(const World *world) {
    return career_content(world->content) ? world->hooked : NULL;
}

double career_balance(const Career *career) {
    double balance = career->ledger.opening;
    EACH_OF (total, &career->ledger.totals[0], DEALING_COUNT)
        balance += *total;
    return balance;
}

void career_book(Career *career, Dealing kind, double amount, const char *format, ...) {
    Ledger *ledger = &career->ledger;
    Arena scratch = {0};
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_print(&text, "%s", text_vformat(&scratch, format, arguments));
    va_end(arguments);
    arena_free(&scratch);
    amount = floor(amount + 0.5);
    ledger->totals[kind] += amount;
    // The cheat pays each bill back, so that the totals still show what was bought.
    if (career->endless_funds && amount < 0)
        ledger->totals[DEALING_CHEAT] -= amount;
    if (array_count(ledger->entries) >= LEDGER_KEPT) {
        memory_free((char *)ledger->entries[0].text);
        arrdel(ledger->entries, 0);
    }
    arrput(ledger->entries, ((LedgerEntry){career->world->time, kind, amount, text.data}));
}

const char *money_text(Arena *arena, double amount) {
    const char *groups = "";
    double left = floor(fabs(amount) + 0.5);
    for (; left >= 1000; left = floor(left / 1000))
        groups = text_format(arena, ",%03.0f%s", fmod(left, 1000), groups);
    return text_format(arena, "%s$%.0f%s", amount <= -0.5 ? "-" : "", left, groups);
}

bool career_can_pay(const Career *career, double amount, Error *error) {
    double balance = career_balance(career);
    if (career->endless_funds || floor(amount + 0.5) <= balance)
        return true;
    Arena scratch = {0};
    error_set(error, ERROR_CONTENT, NULL, 0, "That costs %s, and the company has %s.",
              money_text(&scratch, amount), money_text(&scratch, balance));
    arena_free(&scratch);
    return false;
}

void career_add_standing(Career *career, int change) {
    Range range = career->content->company.standing;
    career->standing = (int)maths_clamp(career->standing + change, range.low, range.high);
}

const char *career_rank(const Career *career) {
    const char *name = "";
    list_each (rank, career->content->company.ranks)
        name = !name[0] || career->standing >= rank->standing ? rank->name : name;
    return name;
}

void career_tell(Career *career, NewsKind kind, const char *format, ...) {
    News news = {kind};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(news.text, sizeof news.text, format, arguments);
    va_end(arguments);
    if (array_count(career->news) == MOST_NEWS)
        arrdel(career->news, 0);
    arrput(career->news, news);
}
