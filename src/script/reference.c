#include "script/reference.h"

#include "script/calls/calls.h"

extern const Span records_d_ts;

static void write_type(Buffer *out, const SchemaField *field) {
    static const char *const NAMES[] = {
        [SCHEMA_BOOL] = "boolean", [SCHEMA_INT] = "number",   [SCHEMA_NUMBER] = "number",
        [SCHEMA_VEC3] = "Vec",     [SCHEMA_TEXT] = "string",  [SCHEMA_COLOR] = "string",
        [SCHEMA_RECORD] = "Look",  [SCHEMA_VALUE] = "unknown"};
    if (field->type != SCHEMA_CHOICE)
        buffer_print(out, "%s%s", NAMES[field->type], field->shape == SCHEMA_LIST ? "[]" : "");
    for (const char *const *choice = field->choices; choice && *choice; choice++)
        buffer_print(out, "%s'%s'", choice == field->choices ? "" : " | ", *choice);
}

static void write_signature(Buffer *out, const ScriptCall *row) {
    buffer_print(out, "%s(%s", row->name, row->answer ? "" : row->parameters);
    const char *rest = row->answer ? row->parameters : "", *comma = "";
    bool optional;
    for (const SchemaField *field; (field = calls_next_parameter(&rest, &optional)); comma = ", ") {
        buffer_print(out, "%s%s%s: ", comma, field->name, optional ? "?" : "");
        write_type(out, field);
    }
    buffer_print(out, "): %s", row->returns ? row->returns : "void");
}

static void write_records(Buffer *out) {
    buffer_print(out, "%s\ninterface Look {\n", records_d_ts.data);
    EACH_OF (field, MARK_LOOK_SCHEMA.fields, MARK_LOOK_SCHEMA.count) {
        buffer_print(out, "    /** %s Usually %s. */\n    %s?: ", field->help, field->fallback,
                     field->name);
        write_type(out, field);
        buffer_print(out, ";\n");
    }
    buffer_print(out, "}\n");
}

// The engine's own groups come last.
static bool is_public(const ScriptGroup *const *group) {
    return (*group)->name[0] != '$';
}

void script_write_types(Buffer *out) {
    buffer_print(out, "// The script API of Apsis. Made from the tables in src/script/calls.\n\n");
    write_records(out);
    for (const ScriptGroup *const *group = SCRIPT_GROUPS; is_public(group); group++) {
        buffer_print(out, "\n/** %s Works %s. */\ndeclare const %s: {\n", (*group)->help,
                     NEEDS_NAMES[(*group)->needs], (*group)->name);
        EACH_OF (row, (*group)->calls, (*group)->count) {
            buffer_print(out, "    /** %s */\n    ", row->help);
            write_signature(out, row);
            buffer_print(out, ";\n");
        }
        buffer_print(out, "};\n");
    }
}

void script_write_reference(Buffer *out) {
    buffer_print(out,
                 "<!-- Made from the tables in src/script/calls. -->\n# Script calls\n\n"
                 "Each heading is a global object. [Scripting](../making/scripting.md) says how "
                 "scripts run and lists the events, and [apsis.d.ts](apsis.d.ts) gives all "
                 "this to your text editor. A call that cannot be obeyed throws, and says "
                 "why.\n");
    for (const ScriptGroup *const *group = SCRIPT_GROUPS; is_public(group); group++) {
        buffer_print(out, "\n## %s\n\n%s Works %s.\n\n", (*group)->name, (*group)->help,
                     NEEDS_NAMES[(*group)->needs]);
        EACH_OF (row, (*group)->calls, (*group)->count) {
            buffer_print(out, "- `%s.", (*group)->name);
            write_signature(out, row);
            buffer_print(out, "`<br>%s\n", row->help);
        }
    }
    buffer_print(out, "\n## Records\n\n```ts\n");
    write_records(out);
    buffer_print(out, "```\n");
}
