#include "page/visit.h"

#include "page/drawing.h"
#include "page/internal.h"
#include "page/view/view.h"

struct PageVisit {
    Page *page;
    CallHooks hooks;
    json_t *landmark;
    View *seen;
    Settings *settings;
};

PageVisit *page_visit_suspend(Page *page)
{
    LOCK_SCOPE(&page->lock);
    if (!page->in_call)
        return NULL;
    PageVisit *visit = g_new(PageVisit, 1);
    *visit = (PageVisit){page, page->hooks, g_steal_pointer(&page->landmark),
                         g_steal_pointer(&page->seen), settings_ref(page->settings)};
    page->hooks = (CallHooks){0};
    page->in_call = false;
    page->suspended++;
    return visit;
}

void page_visit_resume(PageVisit *visit)
{
    Page *page = visit->page;
    page->hooks = visit->hooks;
    json_decref(page->landmark);
    page->landmark = visit->landmark;
    view_remember(page, visit->seen);
    page->suspended--;

    lock_take(&page->lock);
    g_autoptr(Settings) old = page->settings;
    page->settings = visit->settings;
    page->in_call = true;
    lock_release(&page->lock);
    drawing_keep(page);
    g_free(visit);
}
