#include "page/input/intent.h"

#include "browser/guard/tab_writes.h"

void intent_set_gate(Page *page, IntentGate gate, void *data)
{
    page->hooks.gate = gate;
    page->hooks.gate_data = data;
}

bool intent_admit(Page *page, Intent intent, GError **error)
{
    return !page->hooks.gate || page->hooks.gate(&intent, page->hooks.gate_data, error);
}

Target *intent_focus(Page *page, Document *document, Deadline deadline, GError **error)
{
    json_auto_t *focus = document_call(page, document, "readFocus", NULL, deadline, error);
    const json_t *fact = json_object_get(focus, "fact");
    return json_is_object(fact) ? target_from_fact(page, document, fact) : NULL;
}

void intent_facts_free(IntentFacts *facts)
{
    json_decref(facts->answer);
    g_strfreev(facts->marks);
    g_free(facts);
}

IntentFacts *intent_read(Page *page, Document *document, const Target *target, Deadline deadline,
                         GError **error)
{
    /* A script may have filled a frame whose address is still that of a blank one. */
    tab_writes_note_frame(page->browser, page->target_id, document->frame_id, false);
    g_autoptr(IntentFacts) facts = g_new0(IntentFacts, 1);
    facts->answer =
        document_call(page, document, "readIntent",
                      json_pack("{s:i}", "id", target ? target->binding.id : 0), deadline, error);
    static const char *const kinds[] = {"none", "field", "opener", "choice", "link", "button"};
    int opaque, multiline, is_secret, in_form, searches, is_search, is_tab, service_worker;
    json_t *marks;
    const char *kind;
    if (!facts->answer)
        return NULL;
    if (json_unpack(facts->answer,
                    "{s:s,s:s,s:s,s:s,s:s,s:s,s:s,s:s,s:o,s:i,s:b,s:b,s:b,s:b,s:b,s:b,s:b,s:b}",
                    "kind", &kind, "site", &facts->site, "label", &facts->label, "words",
                    &facts->words, "icon", &facts->icon, "around", &facts->around, "link",
                    &facts->link, "submit", &facts->submit, "marks", &marks, "dialog",
                    &facts->dialog, "opaque", &opaque, "multiline", &multiline, "secret",
                    &is_secret, "inForm", &in_form, "searches", &searches, "isSearch", &is_search,
                    "isTab", &is_tab, "serviceWorker", &service_worker) < 0) {
        error_set(error, E_EVAL, "what this would set off could not be read; take a new snapshot");
        return NULL;
    }
    while (facts->kind < CONTROL_BUTTON && !g_str_equal(kinds[facts->kind], kind))
        facts->kind++;
    facts->opaque = opaque;
    facts->multiline = multiline;
    facts->is_secret = is_secret;
    facts->in_form = in_form;
    facts->searches = searches;
    facts->is_search = is_search;
    facts->is_tab = is_tab;
    facts->marks = json_to_strv(marks);
    facts->has_service_worker = service_worker;
    return g_steal_pointer(&facts);
}

static json_t *amber(double alpha)
{
    return json_pack("{s:i,s:i,s:i,s:f}", "r", 255, "g", 140, "b", 0, "a", alpha);
}

void intent_highlight(Page *page, const Target *target, Deadline deadline)
{
    Document *document = target->document;
    json_auto_t *boxes = document_call(
        page, document, "measure", json_pack("{s:[i]}", "ids", target->binding.id), deadline, NULL);
    if (!json_get_bool(json_array_get(boxes, 0), "seen", true))
        json_decref(document_call(
            page, document, "measure",
            json_pack("{s:[i],s:b}", "ids", target->binding.id, "reveal", true), deadline, NULL));
    g_autofree char *object = document_object(page, document, target->binding.id, deadline, NULL);
    if (!object)
        return;
    cdp_send(document->session, "DOM.enable", NULL);
    cdp_send(document->session, "Overlay.enable", NULL);
    cdp_send(document->session, "Overlay.highlightNode",
             json_pack("{s:s,s:{s:o,s:o,s:o}}", "objectId", object, "highlightConfig",
                       "contentColor", amber(0.45), "paddingColor", amber(0.45), "borderColor",
                       amber(1)));
}

void intent_unhighlight(const Target *target)
{
    cdp_send(target->document->session, "Overlay.hideHighlight", NULL);
}
