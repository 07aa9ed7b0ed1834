#include "page/input/intent.h"

void intent_set_gate(Page *page, IntentGate gate, void *data)
{
    page->gate = gate;
    page->gate_data = data;
}

bool intent_admit(Page *page, Intent intent, GError **error)
{
    return !page->gate || page->gate(&intent, page->gate_data, error);
}

Target *intent_focus(Page *page, Document *document, Deadline deadline, GError **error)
{
    json_auto_t *focus = document_call(page, document, "readFocus", NULL, deadline, error);
    const json_t *fact = json_object_get(focus, "fact");
    return json_is_object(fact) ? target_from_fact(page, document, fact) : NULL;
}

json_t *intent_read(Page *page, Document *document, const Target *target, Deadline deadline,
                    GError **error)
{
    return document_call(page, document, "readIntent",
                         json_pack("{s:i}", "id", target ? target->binding.id : 0), deadline,
                         error);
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
