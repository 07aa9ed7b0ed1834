/* capture.h: screenshots. None brings a tab forward. */
#pragma once
#include "page/input/target.h"

enum {
    CAPTURE_DEFAULT_WIDTH = 1280,
    CAPTURE_MODEL_SIDE = 2000, /* the most that a model is sent, a side */
    CAPTURE_TALLEST = 16000,
};

typedef struct {
    Target *target; /* one element, or NULL */
    bool full_page;
    bool annotate; /* draw each element's ref on it */
    int max_width;
} CaptureOptions;

typedef struct {
    GBytes *png;
    int width, height;
    double scale; /* pixels of the image for one CSS pixel */
    bool cut;     /* the page goes on below CAPTURE_TALLEST */
    /* What a model may be sent: `png`, or its top if that is too big. */
    GBytes *preview;
    int preview_height;
} Capture;

bool capture_take(Page *page, CaptureOptions options, Capture *capture, Deadline deadline,
                  GError **error);
void capture_clear(Capture *capture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Capture, capture_clear)
