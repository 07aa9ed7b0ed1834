#include "page/view/picture.h"

#include "page/drawing.h"
#include "page/input/stored_secrets.h"

enum { PATIENCE_MS = 2000, QUALITY = 45 };

/* Not scaled, since that would have the page laid out anew. */
json_t *picture_take(Page *page, Deadline deadline)
{
    deadline = deadline_within(deadline, PATIENCE_MS);
    GPtrArray *masked =
        page_check_usable(page, NULL) ? stored_secrets_mask(page, deadline, NULL) : NULL;
    if (!masked)
        return NULL;
    drawing_keep(page);
    json_auto_t *shot = drawing_call(
        page, "Page.captureScreenshot",
        json_pack("{s:s,s:i,s:b}", "format", "jpeg", "quality", QUALITY, "optimizeForSpeed", true),
        deadline, NULL);
    stored_secrets_unmask(masked);
    return json_get_string(shot, "data") ? json_string(json_get_text(shot, "data")) : NULL;
}

json_t *picture_place_of(Page *page, const Target *target, Deadline deadline)
{
    json_auto_t *boxes =
        document_call(page, target->document, "measure",
                      json_pack("{s:[i]}", "ids", target->binding.id), deadline, NULL);
    json_auto_t *summary = json_get_bool(json_array_get(boxes, 0), "seen", false)
                               ? page_summary(page, deadline, NULL)
                               : NULL;
    Mapping mapping;
    if (!summary || !document_mapping(page, target->document, &mapping, deadline, NULL))
        return NULL;
    Box box = mapping_box(mapping, json_array_get(boxes, 0));
    const json_t *viewport = json_object_get(summary, "viewport");
    double across = 100 / MAX(json_get_number(viewport, "width", 1), 1),
           down = 100 / MAX(json_get_number(viewport, "height", 1), 1);
    return json_pack("[o,o,o,o]", json_rounded(box.corner.x * across),
                     json_rounded(box.corner.y * down), json_rounded(box.size.x * across),
                     json_rounded(box.size.y * down));
}

void picture_set_witness(Page *page, InputWitness witness, void *data)
{
    page->hooks.witness = witness;
    page->hooks.witness_data = data;
}
