// Calls on the company: its money, contracts and goods.
#include "script/calls/calls.h"

#include "career/contracts.h"
#include "career/goods.h"

enum { MOST_UNITS = 1000000 };

static Career *career_in(const Call *call) {
    return career_of(world_of(call->realm));
}

static Value *balance(Call *call) {
    return value_number(call->arena, career_balance(career_in(call)));
}

static Value *add(Call *call) {
    Career *career = career_in(call);
    Error too_poor;
    bool paid = career_can_pay(career, -call->given.amount, &too_poor);
    if (paid)
        career_book(career, DEALING_SALE, call->given.amount, "%s", call->given.words);
    return value_bool(call->arena, paid);
}

static const ScriptCall MONEY[] = {
    {"balance", "", "number", balance, "In dollars."},
    {"add", "amount words", "boolean", add,
     "Pays the company, or charges it a negative amount, with a line for the ledger. False, with "
     "nothing changed, if it cannot pay."},
};
const ScriptGroup MONEY_CALLS = {"money", NEEDS_CAREER, CALLS_OF(MONEY), "The company's funds."};

static Value *all(Call *call) {
    const Career *career = career_in(call);
    Arena *arena = call->arena;
    Value *list = value_new(arena, VALUE_ARRAY);
    for (int i = 0; i < career->content->contracts.count; i++) {
        Offer offer = contract_offer(NULL, career, i);
        Value *record = value_add(arena, list, NULL, value_new(arena, VALUE_OBJECT));
        value_add_text(arena, record, "id", offer.rule->id);
        value_add_text(arena, record, "name", offer.rule->name);
        value_add_number(arena, record, "pay", offer.pay);
        value_add_bool(arena, record, "open", contract_is_open(career, i));
        value_add_bool(arena, record, "signed", career->job.contract == i);
        value_add_number(arena, record, "timesDone", career->times_done[i]);
    }
    return list;
}

static Value *sign(Call *call) {
    Career *career = career_in(call);
    NearMatch near = {.typed = call->given.contract};
    for (int i = 0; i < career->content->contracts.count; i++) {
        const char *id = career->content->contracts.items[i].id;
        if (text_equal(id, near.typed)) {
            contract_sign(career, i, call->error);
            return NULL;
        }
        near_match_offer(&near, id);
    }
    return call_refuse_name(call, "contract", &near);
}

static Value *complete(Call *call) {
    if (career_in(call)->job.contract < 0)
        return call_refuse(call, "no contract is signed");
    contract_complete(career_in(call));
    return NULL;
}

static Value *abandon(Call *call) {
    contract_abandon(career_in(call));
    return NULL;
}

static const ScriptCall CONTRACTS[] = {
    {"all", "", "Contract[]", all, "All of the ROM's, on offer or not."},
    {"sign", "contract", NULL, sign, "Signs one that is on offer, by its id."},
    {"complete", "", NULL, complete, "Pays the signed one, as if its goals were met."},
    {"abandon", "", NULL, abandon, "Gives it up, which costs standing."},
};
const ScriptGroup CONTRACT_CALLS = {"contracts", NEEDS_CAREER, CALLS_OF(CONTRACTS),
                                    "The company's work."};

static const char *material_id(const Call *call, int index) {
    return call->journey->content->system.materials.items[index].id;
}

static Value *list_goods(Call *call, const int *goods) {
    Value *counts = value_new(call->arena, VALUE_OBJECT);
    for (int i = 0; i < goods_kinds(career_in(call)); i++)
        if (goods[i] > 0)
            value_add_number(call->arena, counts, material_id(call, i), goods[i]);
    return counts;
}

static Value *change_goods(Call *call, int *goods) {
    int material = material_find(call->journey->content, call->given.material);
    if (material >= 0) {
        goods[material] = (int)maths_clamp(goods[material] + call->given.amount, 0, MOST_UNITS);
        return value_number(call->arena, goods[material]);
    }
    NearMatch near = {.typed = call->given.material};
    for (int i = 0; i < goods_kinds(career_in(call)); i++)
        near_match_offer(&near, material_id(call, i));
    return call_refuse_name(call, "material", &near);
}

static Value *pack(Call *call) {
    return list_goods(call, career_in(call)->pack);
}

static Value *warehouse(Call *call) {
    return list_goods(call, career_in(call)->warehouse);
}

static Value *add_to_pack(Call *call) {
    return change_goods(call, career_in(call)->pack);
}

static Value *add_to_warehouse(Call *call) {
    return change_goods(call, career_in(call)->warehouse);
}

static const ScriptCall GOODS[] = {
    {"pack", "", "Record<string, number>", pack, "What the astronaut carries."},
    {"warehouse", "", "Record<string, number>", warehouse, "What the colony holds."},
    {"addToPack", "material amount", "number", add_to_pack,
     "A negative amount takes away. Gives how many there are now."},
    {"addToWarehouse", "material amount", "number", add_to_warehouse, "The same."},
};
const ScriptGroup GOODS_CALLS = {"goods", NEEDS_CAREER, CALLS_OF(GOODS),
                                 "Units of materials, by their ids."};
