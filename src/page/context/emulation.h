/* emulation.h: what a tab is told about its device and surroundings. It reaches every frame, those
 * that come later too, and ends with page_free. */
#pragma once
#include "page/page.h"

/* Adds `changes` to the overrides: any of {width, height, dpr, mobile, userAgent, colorScheme,
 * locale, timezone, latitude, longitude, offline}, where null removes one. E_BAD_ARG when the
 * browser refuses a value, and then nothing has changed. */
bool emulation_change(Page *page, json_t *changes, Deadline deadline, GError **error);

/* A copy of the overrides. */
json_t *emulation_current(Page *page);

/* For page.c, which holds the page's lock for the first two. */
typedef struct {
    json_t *values;   /* or NULL */
    char *context_id; /* of the tab's isolated context, once a position is set */
} Emulation;
void emulation_follow(Page *page, CdpSession session);
void emulation_on_event(Page *page, const char *method, json_t *params);
void emulation_stop(Page *page);
