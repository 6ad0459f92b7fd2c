// The company, which lives inside a World and is saved, hashed and reverted with it. It follows the
// world through hooks. The player's dealings are the functions here and in contracts.h, goods.h and
// flights.h, which are called between steps; one that refuses says why, in a sentence.
#pragma once

#include "career/colony.h"
#include "career/content.h"

typedef enum Dealing {
    DEALING_CONTRACT,
    DEALING_SALE,
    DEALING_DISCOVERY,
    DEALING_REFUND,
    DEALING_LAUNCH,
    DEALING_RESEARCH,
    DEALING_PICKUP,
    DEALING_CHEAT,
    DEALING_COUNT,
} Dealing;

typedef struct LedgerEntry {
    double time;
    Dealing kind;
    double amount; // whole dollars; negative when spent
    const char *text;
} LedgerEntry;

// The latest entries are kept, and totals of them all.
enum { LEDGER_KEPT = 200 };

typedef struct Ledger {
    LedgerEntry *entries; // stb_ds array, oldest first; it owns their text
    double opening, totals[DEALING_COUNT];
} Ledger;

typedef struct Signed {
    int contract; // in CareerContent.contracts, or -1
    int met;      // so many of its goals, which are met in order
    int vessel;   // the craft that met them
    bool posted;  // the next goal's quarry is out
} Signed;

typedef enum NewsKind { NEWS_GOAL, NEWS_PAID, NEWS_MINED, NEWS_NOTE } NewsKind;

typedef struct News {
    NewsKind kind;
    int material; // of NEWS_MINED
    char text[160];
} News;

typedef struct Career {
    World *world;
    const CareerContent *content;

    // Saved. Goods are counted in units, by material.
    Colony colony;
    Ledger ledger;
    int standing;
    Signed job;
    int *times_done; // by contract
    int *pack, *warehouse;
    bool *discovered; // by material
    bool *researched; // by part of the catalogue
    bool visited[SYSTEM_MAX_BODIES];
    double unit; // 0 to 1: toward the laser's next unit
    bool cheated, endless_funds;
    int hunting_ground; // the body that a contract's raiders or derelicts are round, or -1

    bool pack_full; // the laser has just cut a unit that did not fit
    News *news;     // stb_ds array. It is for the HUD to show, and to empty.
} Career;

// NULL in a sandbox.
Career *career_of(const World *world);

double career_balance(const Career *career);
// Puts a dealing in the ledger. Spending is not checked: ask career_can_pay first.
void career_book(Career *career, Dealing kind, double amount, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool career_can_pay(const Career *career, double amount, Error *error);
void career_add_standing(Career *career, int change);
const char *career_rank(const Career *career);
void career_tell(Career *career, NewsKind kind, const char *format, ...) PRINTF_LIKE(3, 4);
// "$4,500". It lives in `arena`.
const char *money_text(Arena *arena, double amount);

// Whether the company may build with a part.
bool research_is_known(const Career *career, const Part *part);
// Whether it could be bought now. If not, the error says all that it still needs.
bool research_is_open(const Career *career, const Part *part, Error *error);
// "Medium tank, Iron, standing 2": all that it still needs but money. It lives in `arena`.
const char *research_needs(Arena *arena, const Career *career, const Part *part);
bool research_buy(Career *career, const Part *part, Error *error);

typedef enum Cheat {
    CHEAT_MOVE_COLONY,
    CHEAT_TELEPORT,
    CHEAT_MONEY,
    CHEAT_ENDLESS_FUNDS,
    CHEAT_UNLOCK,
    CHEAT_COMPLETE,
    CHEAT_COUNT,
} Cheat;

// Marks the save, and tells what it did as news.
bool career_cheat(Career *career, Cheat cheat, Error *error);
