/* departure.h: documents that the guard has kept a tab from loading. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* One of a new site, which the user can be asked about (fence.h). */
typedef struct {
    char *url;
    bool is_get;
    char *popup; /* the id of a new tab that now shows an error in its place; or NULL */
} Departure;

static inline void departure_free(Departure *departure)
{
    g_free(departure->url);
    g_free(departure->popup);
    g_free(departure);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Departure, departure_free)

/* One that is only told of. */
typedef struct {
    char *reason;
    bool is_frame;
    gint64 at_us;
} Refusal;

static inline void refusal_free(void *refusal)
{
    g_free(((Refusal *)refusal)->reason);
    g_free(refusal);
}
