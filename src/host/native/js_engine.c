#include "host/js_engine.h"

#ifdef APSIS_QUICKJS

#include "base/text.h"

#include <ctype.h>
#include <malloc.h>
#include <math.h>
#include <quickjs.h>
#include <stdlib.h>
#include <string.h>

enum {
    STACK_BYTES = 3 << 19,
    RESERVE_BYTES = 1 << 20, // beyond the cap: room to say where memory ran out
    LARGE_BYTES = 16 << 10,
    MOST_ARGUMENTS = 8,
    LONGEST_NAME = 256,
    JOBS_TO_A_POLL = 250, // as in web/realms.js
};

struct JsEngine {
    Js *js;
    JSRuntime *runtime;
    JSContext *context;
    Arena arguments; // of one answer
    bool busy, out_of_memory, stopping;
    bool spent_reserve;
};

// Large blocks are the mark of slow operations, so each is a chance to look at the clock.
static bool may_grow(JSMallocState *state, size_t more) {
    JsEngine *engine = state->opaque;
    size_t cap = ((size_t)JS_MAX_MEMORY_MB << 20) + (engine->spent_reserve ? RESERVE_BYTES : 0);
    if (more > cap || state->malloc_size + more > cap) {
        engine->out_of_memory = engine->spent_reserve = true;
        return false;
    }
    return more < LARGE_BYTES || !engine->busy || !js_poll(engine->js, 0);
}

static void release(JSMallocState *state, void *block) {
    state->malloc_size -= malloc_usable_size(block);
    free(block);
}

static void *resize(JSMallocState *state, void *block, size_t size) {
    size_t before = malloc_usable_size(block);
    if (size == 0) {
        release(state, block);
        return NULL;
    }
    if (size > before && !may_grow(state, size - before))
        return NULL;
    block = realloc(block, size);
    if (block)
        state->malloc_size += malloc_usable_size(block) - before;
    return block;
}

static void *allocate(JSMallocState *state, size_t size) {
    return resize(state, NULL, size ? size : 1);
}

static size_t block_size(const void *block) {
    return malloc_usable_size((void *)block);
}

// An async function turns even an interruption into a rejection, and its caller carries on. With
// no stack left, nothing more can be called.
static void forbid_calls(JsEngine *engine) {
    JS_SetMaxStackSize(engine->runtime, 1);
}

static int on_poll(JSRuntime *runtime, void *opaque) {
    (void)runtime;
    JsEngine *engine = opaque;
    if (engine->stopping)
        forbid_calls(engine);
    engine->stopping = js_poll(engine->js, 1) || engine->out_of_memory;
    return engine->stopping;
}

// Adding zero drops the sign of -0, as JSON does.
static JSValue from_value(JSContext *context, const Value *value) {
    if (value->kind == VALUE_BOOL)
        return JS_NewBool(context, value->boolean);
    if (value->kind == VALUE_NUMBER && isfinite(value->number))
        return JS_NewFloat64(context, value->number + 0.0);
    if (value->kind == VALUE_TEXT)
        return JS_NewString(context, value->text);
    if (value->kind != VALUE_ARRAY && value->kind != VALUE_OBJECT)
        return JS_NULL;
    JSValue parent = value->kind == VALUE_ARRAY ? JS_NewArray(context) : JS_NewObject(context);
    for (int i = 0; i < value->count && !JS_IsException(parent); i++) {
        const char *key = value->items[i].key;
        JSValue item = from_value(context, value->items[i].value);
        if (JS_IsException(item) ||
            (key ? JS_DefinePropertyValueStr(context, parent, key, item, JS_PROP_C_W_E)
                 : JS_DefinePropertyValueUint32(context, parent, i, item, JS_PROP_C_W_E)) < 0) {
            JS_FreeValue(context, parent);
            return JS_EXCEPTION;
        }
    }
    return parent;
}

// Takes the value. NULL if it is undefined, or if an exception is now pending.
static const char *take_text(JSContext *context, JSValue value, Arena *arena) {
    if (JS_IsException(value) || JS_IsUndefined(value))
        return NULL;
    const char *text = JS_ToCString(context, value);
    const char *copy = text ? text_copy(arena, text) : NULL;
    JS_FreeCString(context, text);
    JS_FreeValue(context, value);
    return copy;
}

static const char *to_json(JSContext *context, JSValue value, Arena *arena) {
    return take_text(context, JS_JSONStringify(context, value, JS_UNDEFINED, JS_UNDEFINED), arena);
}

// Most strings are short names in ASCII, which JSON would carry unchanged. NULL for any other.
static Value *plain_text(JSContext *context, JSValue string, Arena *arena) {
    size_t size = 0, plain = 0;
    const char *text = JS_ToCStringLen(context, &size, string);
    while (plain < size && plain < LONGEST_NAME && text[plain] && isascii(text[plain]))
        plain++;
    Value *value = text && plain == size ? value_text(arena, text) : NULL;
    JS_FreeCString(context, text);
    return value;
}

// NULL if an exception is now pending.
static Value *to_value(JSContext *context, JSValue value, Arena *arena) {
    double number;
    if (JS_IsNumber(value) && JS_ToFloat64(context, &number, value) == 0 && isfinite(number))
        return value_number(arena, number + 0.0);
    if (JS_IsBool(value))
        return value_bool(arena, JS_ToBool(context, value));
    if (JS_IsString(value)) {
        Value *text = plain_text(context, value, arena);
        if (text)
            return text;
    }
    const char *json = to_json(context, value, arena);
    if (!json)
        return JS_HasException(context) ? NULL : value_new(arena, VALUE_NULL);
    Error error;
    Value *parsed = js_parse(arena, json, &error);
    if (!parsed)
        JS_ThrowTypeError(context, "%s", error.message);
    return parsed;
}

static JSValue throw_refusal(JSContext *context, const char *refusal) {
    return JS_ThrowTypeError(context, "%s", refusal);
}

static JSValue on_host(JSContext *context, JSValue self, int count, JSValue *given) {
    (void)self;
    JsEngine *engine = JS_GetContextOpaque(context);
    // Converting can run a getter that calls `host` again, which must not share this arena.
    Arena arena = engine->arguments;
    engine->arguments = (Arena){0};
    const char *name = take_text(context, JS_ToString(context, given[0]), &arena), *refusal;
    Value *arguments = name ? value_new(&arena, VALUE_ARRAY) : NULL;
    for (int i = 1; i < count && arguments; i++)
        if (!value_add(&arena, arguments, NULL, to_value(context, given[i], &arena)))
            arguments = NULL;
    JSValue result = JS_EXCEPTION;
    if (arguments) {
        const Value *answer = js_answer(engine->js, name, arguments, &refusal);
        result = answer ? from_value(context, answer) : throw_refusal(context, refusal);
    }
    arena_free(&engine->arguments);
    arena_reset(&arena);
    engine->arguments = arena;
    return result;
}

static JSModuleDef *on_import(JSContext *context, const char *file, void *opaque) {
    const JsEngine *engine = opaque;
    const char *refusal, *source = js_import(engine->js, file, &refusal);
    JSValue module = source ? JS_Eval(context, source, strlen(source), file,
                                      JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY)
                            : throw_refusal(context, refusal);
    if (JS_IsException(module))
        return NULL;
    JS_FreeValue(context, module); // the context keeps it
    return JS_VALUE_GET_PTR(module);
}

JsEngine *js_engine_create(Js *js) {
    static const JSMallocFunctions COUNTED = {allocate, release, resize, block_size};
    JsEngine *engine = MEMORY_NEW(JsEngine, 1);
    engine->js = js;
    engine->runtime = JS_NewRuntime2(&COUNTED, engine);
    JSContext *context = engine->context = JS_NewContext(engine->runtime);
    JS_SetContextOpaque(context, engine);
    JS_SetInterruptHandler(engine->runtime, on_poll, engine);
    JS_SetModuleLoaderFunc(engine->runtime, NULL, on_import, engine);
    JSValue global = JS_GetGlobalObject(context);
    JS_SetPropertyStr(context, global, "host", JS_NewCFunction(context, on_host, "host", 1));
    JS_FreeValue(context, global);
    return engine;
}

void js_engine_destroy(JsEngine *engine) {
    JS_FreeContext(engine->context);
    JS_FreeRuntime(engine->runtime);
    arena_free(&engine->arguments);
    memory_free(engine);
}

static JSValue call(JSContext *context, const JsTask *task) {
    JSValue global = JS_GetGlobalObject(context), arguments[MOST_ARGUMENTS];
    JSValue function = JS_GetPropertyStr(context, global, task->function), result = JS_EXCEPTION;
    int wanted = task->arguments ? task->arguments->count : 0, count = 0;
    bool whole = !JS_IsException(function);
    for (; count < wanted && count < MOST_ARGUMENTS && whole; count++) {
        arguments[count] = from_value(context, task->arguments->items[count].value);
        whole = !JS_IsException(arguments[count]);
    }
    if (whole)
        result = JS_Call(context, function, JS_UNDEFINED, count, arguments);
    while (count > 0)
        JS_FreeValue(context, arguments[--count]);
    JS_FreeValue(context, function);
    JS_FreeValue(context, global);
    return result;
}

static JSValue run(JSContext *context, const JsTask *task) {
    bool module = task->mode == JS_MODULE || task->mode == JS_CHECK_MODULE;
    bool checks = task->mode == JS_CHECK_SCRIPT || task->mode == JS_CHECK_MODULE;
    JSValue result =
        JS_Eval(context, task->source, strlen(task->source), task->file,
                (module ? JS_EVAL_TYPE_MODULE : 0) | (checks ? JS_EVAL_FLAG_COMPILE_ONLY : 0));
    if (!checks || JS_IsException(result))
        return result;
    JS_FreeValue(context, result);
    return JS_UNDEFINED;
}

// Describes the pending exception, unless an earlier one has been.
static void note_thrown(JSContext *context, JsOutcome *outcome, Arena *arena) {
    JSValue thrown = JS_GetException(context);
    if (!outcome->thrown) {
        if (JS_IsError(context, thrown))
            outcome->stack = take_text(context, JS_GetPropertyStr(context, thrown, "stack"), arena);
        const char *text = take_text(context, JS_ToString(context, thrown), arena);
        outcome->thrown = text ? text : "threw something that has no description";
    }
    JS_FreeValue(context, thrown);
    JS_FreeValue(context, JS_GetException(context));
}

// Jobs left by a task that was stopped are run with no stack, so each fails without adding more.
static void run_jobs(JsEngine *engine, JsOutcome *outcome, Arena *arena) {
    for (int jobs = 1; JS_IsJobPending(engine->runtime); jobs++) {
        if (jobs % JOBS_TO_A_POLL == 0)
            engine->stopping |= js_poll(engine->js, 1);
        if (engine->stopping)
            forbid_calls(engine);
        JSContext *context;
        if (JS_ExecutePendingJob(engine->runtime, &context) < 0)
            note_thrown(context, outcome, arena);
    }
}

// Takes a promise, and gives what it came to. Anything else comes back as it is.
static JSValue settled(JSContext *context, JSValue value) {
    int state = (int)JS_PromiseState(context, value);
    if (state < 0)
        return value;
    JSValue result = JS_PromiseResult(context, value);
    JS_FreeValue(context, value);
    return state == JS_PROMISE_REJECTED ? JS_Throw(context, result) : result;
}

JsOutcome js_engine_perform(JsEngine *engine, const JsTask *task, Arena *arena) {
    JSContext *context = engine->context;
    JS_UpdateStackTop(engine->runtime);
    JS_SetMaxStackSize(engine->runtime, STACK_BYTES);
    engine->out_of_memory = engine->stopping = false;
    engine->busy = true;

    JsOutcome outcome = {0};
    JSValue result = task->function ? call(context, task) : run(context, task);
    if (JS_IsException(result))
        note_thrown(context, &outcome, arena);
    run_jobs(engine, &outcome, arena);
    result = settled(context, result);
    if (!JS_IsException(result) && !JS_IsUndefined(result) && task->mode != JS_MODULE)
        outcome.json = to_json(context, result, arena);
    JS_FreeValue(context, result);
    if (JS_HasException(context))
        note_thrown(context, &outcome, arena);

    engine->busy = false;
    outcome.out_of_memory = engine->out_of_memory;
    if (engine->out_of_memory) {
        JS_RunGC(engine->runtime);
        JSMemoryUsage usage;
        JS_ComputeMemoryUsage(engine->runtime, &usage);
        engine->spent_reserve = usage.malloc_size + RESERVE_BYTES > (int64_t)JS_MAX_MEMORY_MB << 20;
    }
    return outcome;
}

#else

JsEngine *js_engine_create(Js *js) {
    (void)js;
    return NULL;
}

void js_engine_destroy(JsEngine *engine) {
    (void)engine;
}

JsOutcome js_engine_perform(JsEngine *engine, const JsTask *task, Arena *arena) {
    (void)engine, (void)task, (void)arena;
    return (JsOutcome){0};
}

#endif
