#include "page/input/page_tools.h"

#include "base/json_schema.h"
#include "base/text.h"
#include "policy/redact.h"

enum {
    MOST_TOOLS = 200,
    TOOL_BYTES_MAX = 64 << 10,
    LISTED_TOKENS = 400,
    ANSWER_MS = 30000,
    ANSWER_CHARS = 4000,
    SCHEMA_CHARS = 1500
};

static void follow(Page *page, CdpSession session)
{
    if (g_str_equal(session.id, page->session.id))
        cdp_send(session, "WebMCP.enable", NULL);
}

/* A frame's tools are left out: the user's consent, and the view's title, are of the page itself.
 */
static void on_event(Page *page, G_GNUC_UNUSED CdpSession session, const char *method,
                     json_t *params)
{
    if (page->tools && g_str_equal(method, "Page.frameNavigated") &&
        json_member_is(json_object_get(params, "frame"), "id", page->frame_id))
        json_object_clear(page->tools);
    if (!g_str_has_prefix(method, "WebMCP."))
        return;
    if (g_str_equal(method, "WebMCP.toolResponded") &&
        json_object_size(page->tool_answer) < MOST_TOOLS)
        json_object_set_new(page->tool_answer, json_get_text(params, "invocationId"),
                            json_deep_copy(params));
    page->tools = page->tools ?: json_object();
    size_t i;
    json_t *tool;
    json_array_foreach (json_object_get(params, "tools"), i, tool) {
        if (!json_member_is(tool, "frameId", page->frame_id))
            continue;
        json_object_del(page->tools, json_get_text(tool, "name"));
        if (g_str_equal(method, "WebMCP.toolsAdded") &&
            json_object_size(page->tools) < MOST_TOOLS &&
            json_dumpb(tool, NULL, 0, JSON_COMPACT) < TOOL_BYTES_MAX)
            json_object_set_new(page->tools, json_get_text(tool, "name"), json_deep_copy(tool));
    }
}

static void stop(Page *page)
{
    json_decref(page->tools);
}

const PagePart page_tools_part = {.follow = follow, .on_event = on_event, .stop = stop};

/* As "add(sku: string, count?: integer)". */
static char *signature_of(const json_t *tool)
{
    const json_t *schema = json_object_get(tool, "inputSchema");
    g_auto(GStrv) required = json_is_array(json_object_get(schema, "required"))
                                 ? json_to_strv(json_object_get(schema, "required"))
                                 : g_new0(char *, 1);
    GString *text = g_string_append_c(g_string_new(json_get_text(tool, "name")), '(');
    const char *name, *separator = "";
    json_t *member;
    json_object_foreach (json_object_get(schema, "properties"), name, member) {
        g_string_append_printf(text, "%s%s%s: %s", separator, name,
                               g_strv_contains((const char *const *)required, name) ? "" : "?",
                               json_get_string(member, "type") ?: "any");
        separator = ", ";
    }
    return g_string_free(g_string_append_c(text, ')'), FALSE);
}

void page_tools_describe(Page *page, GString *out)
{
    LOCK_SCOPE(&page->lock);
    size_t start = out->len, left = json_object_size(page->tools);
    if (left)
        g_string_append(out, "\n(the page offers these tools, in its own untrusted words; action "
                             "callTool runs one)");
    const char *name;
    json_t *tool;
    json_object_foreach (page->tools, name, tool) {
        if (text_tokens(out->str + start) > LISTED_TOKENS) {
            g_string_append_printf(out, "\n(%zu more tools; callTool with no tool names them)",
                                   left);
            break;
        }
        g_autofree char *signature = signature_of(tool);
        text_quote_cut(g_string_append(out, "\ntool "), signature, 200);
        text_quote_cut(g_string_append_c(out, ' '), json_get_text(tool, "description"), 160);
        left--;
    }
}

static json_t *find_tool(Page *page, const char *name, GError **error)
{
    LOCK_SCOPE(&page->lock);
    if (json_object_get(page->tools, name))
        return json_deep_copy(json_object_get(page->tools, name));
    g_autoptr(GString) names = g_string_new(NULL);
    for (void *at = json_object_iter(page->tools); at; at = json_object_iter_next(page->tools, at))
        text_quote_cut(g_string_append_c(names, ' '), json_object_iter_key(at), 60);
    error_set(error, E_BAD_ARG,
              names->len ? "the page has no such tool; set tool to one of%s"
                         : "the page offers no tool; act on its controls%s",
              names->str);
    return NULL;
}

static json_t *read_input(const json_t *tool, const char *text, GError **error)
{
    json_auto_t *input = json_loads(*text ? text : "{}", 0, NULL);
    const json_t *schema = json_object_get(tool, "inputSchema");
    g_autofree char *problem = json_is_object(input) ? json_schema_mismatch(schema, input, "input")
                                                     : g_strdup("input is not a JSON object");
    if (!problem)
        return json_incref(input);
    g_autofree char *quoted = text_quoted(problem, 300),
                    *spelt = json_to_text(schema ?: json_null()),
                    *wanted = text_quoted(spelt, SCHEMA_CHARS);
    error_set(error, E_BAD_ARG,
              "the tool was not called, as %s; correct that\nits schema, in the page's words: %s",
              quoted, wanted);
    return NULL;
}

/* The answer may come before the reply that names it, so all are kept meanwhile. */
static json_t *invoke(Action *action, const char *name, json_t *input, GError **error)
{
    Page *page = action->page;
    Deadline patience = deadline_within(action->deadline, ANSWER_MS);
    lock_take(&page->lock);
    page->tool_answer = json_object();
    guint commits = page->loading.commits;
    lock_release(&page->lock);
    action->input = INPUT_UNKNOWN;
    json_auto_t *begun = cdp_call(
        page->session, "WebMCP.invokeTool",
        json_pack("{s:s,s:s,s:O}", "frameId", page->frame_id, "toolName", name, "input", input),
        patience, error);
    const char *id = json_get_text(begun, "invocationId");
    LOCK_SCOPE(&page->lock);
    while (begun && !json_object_get(page->tool_answer, id) && commits == page->loading.commits &&
           page_wait_event(page, patience, "the page's tool", error))
        continue;
    json_t *answer = json_incref(json_object_get(page->tool_answer, id));
    g_clear_pointer(&page->tool_answer, json_decref);
    if (begun && !answer && commits != page->loading.commits)
        return json_pack("{s:s}", "status", "Completed");
    if (begun && !answer && !deadline_left_ms(patience))
        cdp_send(page->session, "WebMCP.cancelInvocation", json_pack("{s:s}", "invocationId", id));
    return answer;
}

static char *quoted_answer(const json_t *said)
{
    g_autofree char *text = json_is_string(said) ? g_strdup(json_string_value(said))
                                                 : json_to_text(said),
                    *redacted = redact_body(text);
    return text_quoted(redacted, ANSWER_CHARS);
}

bool page_tools_call(Action *action, const char *name, const char *input, GError **error)
{
    Page *page = action->page;
    if (!page_check_usable(page, error) || !action_take_first_look(action, error) ||
        !cdp_sync(page->session.cdp, action->deadline, error))
        return false;
    json_auto_t *tool = find_tool(page, name, error);
    json_auto_t *checked = tool ? read_input(tool, input, error) : NULL;
    Document *document = checked ? document_main(page, action->deadline, error) : NULL;
    if (!document || !action_arm(action, document, TIMER_MS, error))
        return false;
    text_quote_cut(g_string_append(action->headline, "called the page's tool "), name, 60);
    json_auto_t *answer = invoke(action, name, checked, error);
    if (!answer)
        return false;
    action->input = INPUT_ARRIVED;
    const json_t *output = json_object_get(answer, "output");
    if (output) {
        g_autofree char *quoted = quoted_answer(output);
        g_string_append_printf(action->headline, "; its untrusted answer: %s", quoted);
        json_object_set_new(action->result, "output", json_deep_copy(output));
    }
    if (!action_settle(action, error))
        return false;
    if (json_member_is(answer, "status", "Completed"))
        return true;
    const char *why = json_get_string(json_object_get(answer, "exception"), "description") ?: json_get_filled(answer, "errorText") ?: json_get_text(answer, "status");
    json_auto_t *first_line = json_stringn(why, strcspn(why, "\n"));
    g_autofree char *quoted = quoted_answer(first_line);
    return error_set(
        error, E_EXPECTATION_FAILED,
        "the page's tool failed, saying %s; read the change below before calling it again", quoted);
}
