#include "script/engine.h"

#include <quickjs/quickjs.h>
#include <stdlib.h>

#include "base/assets.h"
#include "base/json.h"
#include "os/fd.h"
#include "os/self.h"
#include "script/limits.h"

typedef struct {
    GString *input;       /* read, and not yet handed over */
    gint64 busy_since_us; /* moves on by each wait, so that only computing counts */
} Engine;

static Engine engine;

/* Tells the daemon which limit has ended the script. Nothing is freed: the process goes. */
static _Noreturn void end_at(const char *limit)
{
    g_autofree char *line = g_strdup_printf("[{\"end\":true,\"limit\":\"%s\"}]\n", limit);
    fd_write_all(FD_STDOUT, line, strlen(line));
    _Exit(0);
}

static int check_time(G_GNUC_UNUSED JSRuntime *runtime, G_GNUC_UNUSED void *data)
{
    if (g_get_monotonic_time() - engine.busy_since_us > (gint64)SCRIPT_COMPUTING_MS * 1000)
        end_at("computing");
    return 0;
}

/* send(line) */
static JSValue send_line(JSContext *context, G_GNUC_UNUSED JSValueConst self,
                         G_GNUC_UNUSED int count, JSValueConst *args)
{
    size_t size;
    const char *line = JS_ToCStringLen(context, &size, args[0]);
    if (!line)
        return JS_EXCEPTION;
    gint64 began_us = g_get_monotonic_time();
    if (!fd_write_all(FD_STDOUT, line, size))
        _Exit(0);
    engine.busy_since_us += g_get_monotonic_time() - began_us;
    JS_FreeCString(context, line);
    return JS_UNDEFINED;
}

/* receive(timeoutMs) gives the next line, or undefined if none has begun by then. */
static JSValue receive_line(JSContext *context, G_GNUC_UNUSED JSValueConst self,
                            G_GNUC_UNUSED int count, JSValueConst *args)
{
    int timeout_ms;
    if (JS_ToInt32(context, &timeout_ms, args[0]) < 0)
        return JS_EXCEPTION;
    gint64 began_us = g_get_monotonic_time();
    GString *input = engine.input;
    const char *end = memchr(input->str, '\n', input->len);
    while (!end && (input->len || fd_wait(fd_stdin(), timeout_ms))) {
        char bytes[65536];
        gssize size = fd_read(fd_stdin(), bytes, sizeof bytes);
        if (size <= 0)
            _Exit(0);
        g_string_append_len(input, bytes, size);
        end = memchr(input->str + input->len - size, '\n', size);
    }
    engine.busy_since_us += g_get_monotonic_time() - began_us;
    if (!end)
        return JS_UNDEFINED;
    JSValue line = JS_NewStringLen(context, input->str, end - input->str);
    g_string_erase(input, 0, end + 1 - input->str);
    return line;
}

/* compile(source) evaluates it under the file name by which its lines are known in a stack. */
static JSValue compile(JSContext *context, G_GNUC_UNUSED JSValueConst self, G_GNUC_UNUSED int count,
                       JSValueConst *args)
{
    size_t size;
    const char *source = JS_ToCStringLen(context, &size, args[0]);
    if (!source)
        return JS_EXCEPTION;
    JSValue value = JS_Eval(context, source, size, "script", JS_EVAL_TYPE_GLOBAL);
    JS_FreeCString(context, source);
    return value;
}

/* splitUrl(url, base) gives [scheme, host, port, path, query, fragment], or undefined. */
static JSValue split_url(JSContext *context, G_GNUC_UNUSED JSValueConst self,
                         G_GNUC_UNUSED int count, JSValueConst *args)
{
    const char *url = JS_ToCString(context, args[0]), *base = JS_ToCString(context, args[1]);
    GUriFlags flags =
        G_URI_FLAGS_ENCODED | G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_SCHEME_NORMALIZE;
    g_autoptr(GUri) outer = base ? g_uri_parse(base, flags, NULL) : NULL;
    g_autoptr(GUri) uri = url ? g_uri_parse_relative(outer, url, flags, NULL) : NULL;
    JS_FreeCString(context, url);
    JS_FreeCString(context, base);
    if (!uri)
        return JS_UNDEFINED;
    json_auto_t *parts = json_pack("[s,s?,i,s,s?,s?]", g_uri_get_scheme(uri), g_uri_get_host(uri),
                                   g_uri_get_port(uri), g_uri_get_path(uri), g_uri_get_query(uri),
                                   g_uri_get_fragment(uri));
    g_autofree char *text = json_to_text(parts);
    return JS_ParseJSON(context, text, strlen(text), "url");
}

static JSValue make_host(JSContext *context)
{
    static const struct {
        const char *name;
        JSCFunction *function;
    } functions[] = {{"send", send_line},
                     {"receive", receive_line},
                     {"compile", compile},
                     {"splitUrl", split_url}};
    JSValue host = JS_NewObject(context);
    /* Each is given two arguments, which are undefined where the caller gave fewer. */
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++)
        JS_SetPropertyStr(context, host, functions[i].name,
                          JS_NewCFunction(context, functions[i].function, functions[i].name, 2));
    return host;
}

void engine_main(void)
{
    self_confine();
    engine = (Engine){g_string_new(NULL), g_get_monotonic_time()};
    JSRuntime *runtime = JS_NewRuntime();
    JS_SetMemoryLimit(runtime, (size_t)SCRIPT_MEMORY_MB << 20);
    JS_SetMaxStackSize(runtime, (size_t)SCRIPT_STACK_MB << 20);
    JS_SetInterruptHandler(runtime, check_time, NULL);
    JSContext *context = JS_NewContext(runtime);
    const char *api = asset_text("src/script/api.js");
    JSValue host = make_host(context);
    JSValue turn = JS_Call(context, JS_Eval(context, api, strlen(api), "api", JS_EVAL_TYPE_GLOBAL),
                           JS_UNDEFINED, 1, &host);
    /* The API catches all that a script throws, and so itself fails only for want of memory. */
    for (JSContext *failed; !JS_IsException(turn);) {
        int ran = JS_ExecutePendingJob(runtime, &failed);
        check_time(runtime, NULL);
        if (ran < 0 || (!ran && JS_IsException(JS_Call(context, turn, JS_UNDEFINED, 0, NULL))))
            break;
    }
    end_at("memory");
}
