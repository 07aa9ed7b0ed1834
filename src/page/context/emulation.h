/* emulation.h: what a tab is told about its device and surroundings. It reaches every frame, those
 * that come later too, and ends with page_free. */
#pragma once
#include "page/page.h"
#include "page/part.h"

/* Adds `changes` to the overrides: any of {width, height, dpr, mobile, userAgent, colorScheme,
 * locale, timezone, latitude, longitude, offline, network, cpuSlowdown, reducedMotion, media},
 * where null removes one. E_BAD_ARG when the browser refuses a value, and then nothing has changed.
 */
bool emulation_change(Page *page, json_t *changes, Deadline deadline, GError **error);

/* A copy of the overrides. */
json_t *emulation_current(Page *page);

extern const PagePart emulation_part;

/* Its state in a Page. */
typedef struct {
    json_t *values;   /* or NULL */
    bool lacks_rules; /* the browser is too old for network conditions by rule */
} Emulation;
