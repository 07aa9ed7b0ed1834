#include "page/locate/locator.h"

#include "page/input/target.h"
#include "page/locate/selector.h"

char *locator_pin(const Document *document, int id)
{
    return g_strdup_printf("node=%u.%d", document->serial, id);
}

/* Gives a stage that names an element the probe's number for it. */
static bool bind_element(Locator *locator, Page *page, json_t *stage, Deadline deadline,
                         GError **error)
{
    const char *source = json_get_text(stage, "source");
    g_autoptr(Target) target = NULL;
    if (json_member_is(stage, "engine", "ref") &&
        !(target = target_resolve(page, (TargetQuery){.ref = source}, deadline, deadline, error)))
        return false;
    char *dot = NULL;
    Document *document =
        target ? target->document : document_find(page, (guint)g_ascii_strtoull(source, &dot, 10));
    if (!document)
        return error_set(error, E_ELEMENT_NOT_FOUND,
                         "the element belongs to an earlier page; find it again");
    if (locator->document && locator->document != document)
        return error_set(error, E_BAD_ARG, "the selector joins elements of two frames; use one");
    locator->document = document;
    int id = target ? target->binding.id : (int)g_ascii_strtoll(dot + (*dot == '.'), NULL, 10);
    json_object_update_new(stage, json_pack("{s:s,s:i}", "engine", "node", "index", id));
    return true;
}

static bool bind_stage(Locator *locator, Page *page, json_t *stage, Deadline deadline,
                       GError **error)
{
    if (json_member_is(stage, "engine", "ref") || json_member_is(stage, "engine", "node"))
        return bind_element(locator, page, stage, deadline, error);
    size_t i;
    json_t *inner;
    json_array_foreach (json_object_get(stage, "inner"), i, inner)
        if (!bind_stage(locator, page, inner, deadline, error))
            return false;
    return true;
}

static bool enter_frame(Locator *locator, Page *page, Deadline deadline, GError **error)
{
    json_auto_t *found =
        locator_read(locator, page, json_pack("{s:s}", "read", "frame"), deadline, error);
    if (!found)
        return false;
    const json_t *values = json_object_get(found, "values");
    if (json_array_size(values) > 1)
        return error_set(error, E_BAD_ARG, "%zu frames match equally well; name one, or add nth",
                         json_array_size(values));
    g_autoptr(GError) cause = NULL;
    int owner = (int)json_integer_value(json_array_get(values, 0));
    locator->document =
        owner ? document_child(page, locator->document, owner, deadline, &cause) : NULL;
    locator_clear(locator);
    locator->stages = locator->document ? json_array() : NULL;
    ErrorCode code = error_code(cause);
    return !cause || code == E_STALE_TARGET || code == E_FRAME_NOT_FOUND ||
           error_pass(error, g_steal_pointer(&cause));
}

bool locator_open(Locator *locator, Page *page, const char *selector, Deadline deadline,
                  GError **error)
{
    json_auto_t *stages = selector_parse(selector, error);
    *locator = (Locator){.stages = json_array()};
    for (size_t i = 0; i < json_array_size(stages) && locator->stages; i++) {
        json_t *stage = json_array_get(stages, i);
        bool enters = json_member_is(stage, "engine", "control");
        if (!(enters ? enter_frame(locator, page, deadline, error)
                     : bind_stage(locator, page, stage, deadline, error)))
            return false;
        if (!enters)
            json_array_append(locator->stages, stage);
    }
    return stages != NULL;
}

json_t *locator_read(Locator *locator, Page *page, json_t *request, Deadline deadline,
                     GError **error)
{
    if (!locator->stages) {
        json_decref(request);
        return json_pack("{s:i,s:[]}", "total", 0, "values");
    }
    json_object_set(request, "selector", locator->stages);
    return locator->document
               ? document_call(page, locator->document, "locate", request, deadline, error)
               : document_call_main(page, &locator->document, "locate", request, deadline, error);
}
