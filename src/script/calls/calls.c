#include "script/calls/calls.h"

#include "career/career.h"

#include <string.h>

enum { LONGEST_TEXT = 2000, MOST_KEPT_A_STEP = 5000, MOST_WAITING_BYTES = 1 << 16 };

const ScriptGroup *const SCRIPT_GROUPS[] = {
    &EVENT_CALLS,  &TIMER_CALLS, &SAVED_CALLS,  &GAME_CALLS,      &ACTION_CALLS, &CAMERA_CALLS,
    &HUD_CALLS,    &SOUND_CALLS, &ENTITY_CALLS, &INVENTORY_CALLS, &BLOCK_CALLS,  &HERO_CALLS,
    &DOODAD_CALLS, &SPACE_CALLS, &GROUND_CALLS, &VESSEL_CALLS,    &MONEY_CALLS,  &CONTRACT_CALLS,
    &GOODS_CALLS,  &ORBIT_CALLS, &ENGINE_CALLS, &WORLD_CALLS,     &MENU_CALLS,   NULL,
};

const char *const NEEDS_NAMES[] = {"anywhere",         "in any game", "on a block map",
                                   "in a star system", "in a career", "on a drawn map"};

#define FAR WITHIN(-1e9, 1e9)
#define ON_SCREEN WITHIN(-1e5, 1e5)
#define GIVEN(member, kind) FIELD(Given, member, kind)

// A default serves only the rows that mark the parameter with "?".
static const SchemaField PARAMETERS[] = {
    {GIVEN(name, TEXT)},
    {GIVEN(position, VEC3), FAR, DEFAULT([ 0, 0, 0 ])},
    {GIVEN(id, INT), WITHIN(0, INT32_MAX)},
    {GIVEN(x, NUMBER), ON_SCREEN},
    {GIVEN(y, NUMBER), ON_SCREEN},
    {GIVEN(toX, NUMBER), ON_SCREEN},
    {GIVEN(toY, NUMBER), ON_SCREEN},
    {GIVEN(width, NUMBER), ON_SCREEN},
    {GIVEN(height, NUMBER), ON_SCREEN},
    {GIVEN(look, RECORD), .record = &MARK_LOOK_SCHEMA, DEFAULT({})},
    {GIVEN(words, TEXT), DEFAULT("")},
    {GIVEN(value, VALUE), DEFAULT(null)},
    {GIVEN(detail, TEXT), DEFAULT("")},
    {GIVEN(label, TEXT), DEFAULT("")},
    {GIVEN(map, TEXT)},
    {GIVEN(entry, TEXT), DEFAULT("")},
    {GIVEN(file, TEXT)},
    {GIVEN(type, TEXT)},
    {GIVEN(thing, TEXT)},
    {GIVEN(faction, TEXT)},
    {GIVEN(material, TEXT)},
    {GIVEN(contract, TEXT)},
    {GIVEN(ship, TEXT)},
    {GIVEN(body, TEXT), DEFAULT("")},
    {GIVEN(keys, TEXT), .shape = SCHEMA_LIST},
    {GIVEN(on, BOOL)},
    {GIVEN(by, INT), WITHIN(0, INT32_MAX), DEFAULT(0)},
    {GIVEN(count, INT), WITHIN(0, 1e9), DEFAULT(1)},
    {GIVEN(seconds, NUMBER), WITHIN(0, 1e9)},
    {GIVEN(amount, NUMBER), FAR, DEFAULT(1)},
    {GIVEN(radius, NUMBER), WITHIN(0, 1e5)},
    {GIVEN(reach, NUMBER), WITHIN(0, 1000)},
    {GIVEN(yaw, NUMBER), FAR, DEFAULT(0)},
    {GIVEN(angle, NUMBER), WITHIN(-1e6, 1e6), DEFAULT(0)},
    {GIVEN(xy, NUMBER), .shape = SCHEMA_LIST, FAR},
    {GIVEN(opacity, NUMBER), WITHIN(0, 1)},
    {GIVEN(throttle, NUMBER), WITHIN(0, 1)},
    {GIVEN(target, VEC3), FAR, DEFAULT([ 0, 0, 0 ])},
    {GIVEN(direction, VEC3), FAR},
    {GIVEN(velocity, VEC3), WITHIN(-1e5, 1e5)},
    {GIVEN(up, VEC3), FAR, DEFAULT([ 0, 1, 0 ])},
    {GIVEN(color, COLOR)},
    {GIVEN(mu, NUMBER), WITHIN(1e-30, 1e30)},
    {GIVEN(r, VEC3), WITHIN(-1e30, 1e30)},
    {GIVEN(v, VEC3), WITHIN(-1e30, 1e30)},
    {GIVEN(dt, NUMBER), WITHIN(-1e30, 1e30)},
};

const SchemaField *calls_next_parameter(const char **rest, bool *optional) {
    const char *name = *rest;
    size_t length = strcspn(name, "? ");
    *optional = name[length] == '?';
    *rest += length + strspn(name + length, "? ");
    EACH_OF (field, PARAMETERS, COUNT_OF(PARAMETERS))
        if (field->name[0] == name[0] && strncmp(field->name, name, length) == 0 &&
            !field->name[length])
            return field;
    return NULL;
}

Value *call_refuse(Call *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_set(call->error, ERROR_CONTENT, NULL, 0, "%s",
              text_vformat(call->arena, format, arguments));
    va_end(arguments);
    return NULL;
}

Value *call_refuse_name(Call *call, const char *kind, const NearMatch *near) {
    return call_refuse(call, "there is no %s \"%s\"%s", kind, near->typed,
                       near_match_hint(call->arena, near));
}

bool call_may_keep(Call *call) {
    if (call->scripts->requests++ < MOST_KEPT_A_STEP)
        return true;
    call_refuse(call, "a tick has a limit of %d marks, sounds, shots and events", MOST_KEPT_A_STEP);
    return false;
}

Value *call_add_line(const Call *call, Buffer *lines) {
    if (lines->size < MOST_WAITING_BYTES)
        buffer_print(lines, "%s\n", call->given.words);
    return NULL;
}

Value *call_report(const Call *call, const char *key) {
    Value *report = value_new(call->arena, VALUE_OBJECT);
    call->realm->map->kind->report(call->realm, call->arena, report);
    return value_get(report, key);
}

static bool read_argument(Call *call, const SchemaField *field, bool optional, const Value *value) {
    if (value && value->kind == VALUE_NULL && field->type != SCHEMA_VALUE)
        value = NULL;
    if (!value && !optional)
        return call_refuse(call, "%s is missing, or is NaN", field->name);
    if (value && field->type == SCHEMA_TEXT && value->kind == VALUE_TEXT &&
        strlen(value->text) > LONGEST_TEXT)
        return call_refuse(call, "%s is past the limit of %d bytes", field->name, LONGEST_TEXT);
    Problems problems = {0};
    schema_read_field(&(SchemaContext){call->arena, NULL, &problems, ""}, field, value, field->name,
                      (char *)&call->given + field->offset);
    // Even an unknown key is refused, since no one would see a warning.
    if (problems.items)
        call_refuse(call, "%s", problems.items[0].message);
    problems_free(&problems);
    return call->error->code == ERROR_NONE;
}

static bool read_arguments(Call *call, const ScriptCall *row, const Value *arguments) {
    const char *rest = row->parameters;
    bool optional;
    const SchemaField *field;
    for (int i = 0; (field = calls_next_parameter(&rest, &optional)); i++) {
        const Value *value = i < arguments->count ? arguments->items[i].value : NULL;
        if (!read_argument(call, field, optional, value))
            return false;
        call->count += value && value->kind != VALUE_NULL;
    }
    return true;
}

static bool has(Realm *realm, Needs needs) {
    if (!realm)
        return needs == NEEDS_NOTHING;
    if (needs == NEEDS_BLOCKS || needs == NEEDS_DRAWING)
        return realm->map->kind == (needs == NEEDS_BLOCKS ? &BLOCKS_KIND : &DRAWING_KIND);
    if (needs == NEEDS_SYSTEM || needs == NEEDS_CAREER)
        return world_of(realm) && (needs == NEEDS_SYSTEM || career_of(world_of(realm)));
    return true;
}

static const ScriptCall *find(const char *name, Needs *needs) {
    size_t length = strcspn(name, ".");
    for (const ScriptGroup *const *group = SCRIPT_GROUPS; *group && name[length]; group++) {
        if (strncmp((*group)->name, name, length) != 0 || (*group)->name[length])
            continue;
        *needs = (*group)->needs;
        EACH_OF (row, (*group)->calls, (*group)->count)
            if (row->answer && text_equal(row->name, name + length + 1))
                return row;
    }
    return NULL;
}

Value *calls_answer(void *context, const char *name, const Value *arguments, Arena *arena,
                    Error *error) {
    Scripts *scripts = context;
    Journey *journey = scripts->journey;
    Call call = {scripts, journey, journey ? journey_realm(journey) : NULL, arena, error};
    error->code = ERROR_NONE;
    Needs needs;
    const ScriptCall *row = find(name, &needs);
    Value *answer = NULL;
    if (!row)
        call_refuse(&call, "there is no such call");
    else if (!has(call.realm, needs))
        call_refuse(&call, "this works only %s", NEEDS_NAMES[needs]);
    else if (read_arguments(&call, row, arguments))
        answer = row->answer(&call);
    if (error->code == ERROR_NONE)
        return answer ? answer : value_new(arena, VALUE_NULL);
    error_set(error, error->code, NULL, 0, "%s: %s", name, error->message);
    return NULL;
}
