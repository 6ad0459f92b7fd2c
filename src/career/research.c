#include "base/text.h"
#include "career/career.h"

// Its place in the ROM's catalogue, or -1 for a blueprint's own part.
static int catalogue_index(const Career *career, const Part *part) {
    const ShipCatalogue *catalogue = &career->world->content->ships;
    return ship_catalogue_part(catalogue, part->id) == part ? (int)(part - catalogue->parts.items)
                                                            : -1;
}

bool research_is_known(const Career *career, const Part *part) {
    int index = catalogue_index(career, part);
    return index >= 0 && (part->research.price == 0 || career->researched[index]);
}

static void list_needs(const Career *career, const PartResearch *research, bool as_steps,
                       Buffer *needs) {
    const WorldContent *content = career->world->content;
    list_each (id, research->needs) {
        const Part *other = ship_catalogue_part(&content->ships, *id);
        if (other && !research_is_known(career, other))
            buffer_print(needs, ", %s%s", as_steps ? "research " : "", other->name);
    }
    list_each (id, research->materials) {
        int material = material_find(content, *id);
        if (material >= 0 && !career->discovered[material])
            buffer_print(needs, ", %s%s", as_steps ? "sell some " : "",
                         content->system.materials.items[material].name);
    }
    if (career->standing < research->standing && research->standing > 0)
        buffer_print(needs, ", %sstanding %d", as_steps ? "reach " : "", research->standing);
}

const char *research_needs(Arena *arena, const Career *career, const Part *part) {
    Buffer needs = {0};
    list_needs(career, &part->research, false, &needs);
    const char *text = text_copy(arena, needs.size > 0 ? needs.data + 2 : "");
    buffer_free(&needs);
    return text;
}

bool research_is_open(const Career *career, const Part *part, Error *error) {
    if (catalogue_index(career, part) < 0)
        return error_set(error, ERROR_CONTENT, NULL, 0, "%s is not one of this game's parts.",
                         part->name);
    if (research_is_known(career, part))
        return error_set(error, ERROR_CONTENT, NULL, 0, "%s is already known.", part->name);
    Buffer needs = {0};
    list_needs(career, &part->research, true, &needs);
    bool open = needs.size == 0
                    ? career_can_pay(career, part->research.price, error)
                    : error_set(error, ERROR_CONTENT, NULL, 0, "First%s.", needs.data + 1);
    buffer_free(&needs);
    return open;
}

bool research_buy(Career *career, const Part *part, Error *error) {
    if (!research_is_open(career, part, error))
        return false;
    career->researched[catalogue_index(career, part)] = true;
    career_book(career, DEALING_RESEARCH, -part->research.price, "Research: %s", part->name);
    career_add_standing(career, 1);
    career_tell(career, NEWS_NOTE, "%s researched.", part->name);
    return true;
}
