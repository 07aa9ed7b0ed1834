#include "page/probe_protocol.h"

#include <pthread.h>

#include "base/assets.h"
#include "base/shape.h"

static Shapes *shapes;

static void read_declarations(void)
{
    shapes = shapes_parse(asset_text("src/page/probe/protocol.d.ts"));
}

/* `side` is "options" or "answer". */
static const Shape *shape_of(const char *method, const char *side)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_declarations);
    const Shape *declared = shape_member(shapes_find(shapes, "Protocol"), method);
    if (!declared)
        g_error("the probe's protocol has no method %s", method);
    return shape_member(declared, side);
}

bool probe_protocol_check_answer(const char *method, const json_t *answer, GError **error)
{
    g_autofree char *place = shape_mismatch(shape_of(method, "answer"), answer, SHAPE_OPEN);
    return !place || error_set(error, E_EVAL,
                               "the page could not be read (%s gave no valid answer%s); take a new "
                               "snapshot, or reload",
                               method, place);
}

void probe_protocol_assert_options(G_GNUC_UNUSED const char *method,
                                   G_GNUC_UNUSED const json_t *options)
{
#ifdef BH_TEST_BUILD
    g_autofree char *place =
        options ? shape_mismatch(shape_of(method, "options"), options, SHAPE_CLOSED) : NULL;
    if (place)
        g_critical("the probe's %s is given options%s that do not fit", method, place);
#endif
}
