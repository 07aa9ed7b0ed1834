#include "page/view/capture.h"

#include <math.h>

#include "page/document.h"
#include "page/drawing.h"
#include "page/input/stored_secrets.h"
#include "page/view/view.h"

/* Model APIs refuse an image of over 5 MB once it is in base64. */
enum { MODEL_BYTES = 3500 * 1000 };

/* CSS pixels of the document. */
typedef struct {
    double x, y, width, height;
    bool beyond_viewport;
    double zoom, ratio; /* the page's zoom, and device pixels for one CSS pixel */
} Area;

void capture_clear(Capture *capture)
{
    g_clear_pointer(&capture->png, g_bytes_unref);
    g_clear_pointer(&capture->preview, g_bytes_unref);
}

static bool measure_target(Page *page, Target *target, Area *area, Deadline deadline,
                           GError **error)
{
    json_auto_t *boxes = document_call(
        page, target->document, "measure",
        json_pack("{s:[i],s:b}", "ids", target->binding.id, "reveal", true), deadline, error);
    Mapping mapping;
    if (!boxes || !document_mapping(page, target->document, &mapping, deadline, error))
        return false;
    Box box = mapping_box(mapping, json_array_get(boxes, 0));
    *area = (Area){box.corner.x, box.corner.y, box.size.x, box.size.y};
    return (area->width >= 1 && area->height >= 1) ||
           error_set(error, E_BAD_ARG,
                     "%s is not visible, so there is nothing to capture; look for what shows it",
                     target->label);
}

static bool find_area(Page *page, CaptureOptions options, Area *area, Deadline deadline,
                      GError **error)
{
    *area = (Area){0};
    if (options.target && !measure_target(page, options.target, area, deadline, error))
        return false;
    json_auto_t *summary = page_summary(page, deadline, error);
    json_auto_t *metrics =
        summary ? cdp_call(page->session, "Page.getLayoutMetrics", NULL, deadline, error) : NULL;
    if (!metrics)
        return false;
    const json_t *viewport = json_object_get(summary, "viewport"),
                 *visual = json_object_get(metrics, "cssVisualViewport");
    double width = json_get_number(viewport, "width", 1),
           height = json_get_number(viewport, "height", 1);
    if (options.target) {
        area->beyond_viewport = area->x < -1 || area->y < -1 || area->x + area->width > width + 1 ||
                                area->y + area->height > height + 1;
    } else if (options.full_page) {
        const json_t *size = json_object_get(metrics, "cssContentSize");
        *area = (Area){.width = json_get_number(size, "width", width),
                       .height = json_get_number(size, "height", height),
                       .beyond_viewport = true};
    } else {
        *area = (Area){.width = width, .height = height};
    }
    if (options.target || !options.full_page) {
        area->x += json_get_number(visual, "pageX", 0);
        area->y += json_get_number(visual, "pageY", 0);
    }
    area->zoom = json_get_number(visual, "zoom", 1);
    area->ratio = json_get_number(viewport, "dpr", 1);
    return true;
}

static int png_side(GBytes *png, size_t offset)
{
    gsize size;
    const guint8 *at = (const guint8 *)g_bytes_get_data(png, &size) + offset;
    return size < offset + 4 ? 0 : (at[1] << 16 | at[2] << 8 | at[3]);
}

static GBytes *shoot(Page *page, Area area, double scale, Deadline deadline, GError **error)
{
    /* The clip is in unzoomed pixels, and its scale applies on top of the screen's own. */
    json_auto_t *shot = drawing_call(
        page, "Page.captureScreenshot",
        json_pack("{s:s,s:b,s:{s:f,s:f,s:f,s:f,s:f}}", "format", "png", "captureBeyondViewport",
                  area.beyond_viewport, "clip", "x", area.x * area.zoom, "y", area.y * area.zoom,
                  "width", area.width * area.zoom, "height", area.height * area.zoom, "scale",
                  scale / area.ratio),
        deadline_within(deadline, 20000), error);
    if (!shot)
        return NULL;
    gsize size;
    guchar *bytes = g_base64_decode(json_get_text(shot, "data"), &size);
    return g_bytes_new_take(bytes, size);
}

/* Labels every element that the view shows. Returns the documents that were drawn on. */
static GPtrArray *draw_labels(Page *page, bool whole, Deadline deadline, GError **error)
{
    g_autoptr(View) view = view_take(page, (LookOptions){.whole = whole}, deadline, error);
    if (!view)
        return NULL;
    GPtrArray *documents = g_ptr_array_new();
    g_autoptr(GPtrArray) lists = g_ptr_array_new();
    for (guint i = 0; i < MIN(view->lines->len, 2000); i++) {
        const Line *line = view->lines->pdata[i];
        Document *document = document_find(page, line->document);
        guint index;
        if (!document || line->flags & (LINE_COVERED | LINE_CLIPPED))
            continue;
        if (!g_ptr_array_find(documents, document, &index)) {
            index = documents->len;
            g_ptr_array_add(documents, document);
            g_ptr_array_add(lists, json_array());
        }
        for (guint j = 0; j < line->bindings->len; j++) {
            Binding *binding = &g_array_index(line->bindings, Binding, j);
            ref_assign(page->refs, binding);
            json_array_append_new(lists->pdata[index],
                                  json_pack("{s:i,s:o}", "id", binding->id, "text",
                                            json_format("e%u", binding->ref)));
        }
    }
    for (guint i = 0; i < documents->len; i++)
        json_decref(document_call(page, documents->pdata[i], "drawLabels",
                                  json_pack("{s:o}", "labels", lists->pdata[i]), deadline, NULL));
    return documents;
}

static bool shoot_both(Page *page, Area area, int max_width, Capture *capture, Deadline deadline,
                       GError **error)
{
    double scale = MIN(1, max_width / area.width);
    capture->cut = area.height * scale > CAPTURE_TALLEST;
    area.height = MIN(area.height, CAPTURE_TALLEST / scale);
    capture->png = shoot(page, area, scale, deadline, error);
    if (!capture->png)
        return false;
    capture->width = png_side(capture->png, 16);
    capture->preview_height = capture->height = png_side(capture->png, 20);
    capture->scale = round(100 * capture->width / area.width) / 100;
    capture->preview = g_bytes_ref(capture->png);
    /* The limits are on the encoded image, so each try is measured. */
    for (int tries = 0; tries < 4 && (png_side(capture->preview, 16) > CAPTURE_MODEL_SIDE ||
                                      capture->preview_height > CAPTURE_MODEL_SIDE ||
                                      g_bytes_get_size(capture->preview) > MODEL_BYTES);
         tries++) {
        scale = MIN(scale, (CAPTURE_MODEL_SIDE - 1) / area.width);
        area.height = MIN(tries ? area.height / 2 : area.height, (CAPTURE_MODEL_SIDE - 1) / scale);
        g_bytes_unref(capture->preview);
        capture->preview = shoot(page, area, scale, deadline, error);
        if (!capture->preview)
            return false;
        capture->preview_height = png_side(capture->preview, 20);
    }
    return true;
}

bool capture_take(Page *page, CaptureOptions options, Capture *capture, Deadline deadline,
                  GError **error)
{
    Area area;
    drawing_keep(page);
    if (!find_area(page, options, &area, deadline, error))
        return false;
    g_autoptr(GPtrArray) labelled = options.annotate
                                        ? draw_labels(page, options.full_page, deadline, error)
                                        : g_ptr_array_new();
    GPtrArray *masked = labelled ? stored_secrets_mask(page, deadline, error) : NULL;
    bool taken = masked && shoot_both(page, area, options.max_width, capture, deadline, error);
    g_clear_pointer(&masked, stored_secrets_unmask);
    for (guint i = 0; labelled && i < labelled->len; i++)
        document_send(labelled->pdata[i], "removeLabels", NULL);
    return taken;
}
