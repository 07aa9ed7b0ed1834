#include "task/lane_turn.h"

#include "page/visit.h"
#include "task/internal.h"
#include "task/lease.h"

typedef enum { TURN_AWAITED, TURN_IN_HAND, TURN_LENT, TURN_WANTED_BACK } TurnState;

struct LaneTurn {
    TurnKind kind;
    TurnState state;  /* guarded by lanes.lock */
    GPtrArray *pages; /* the PageVisit of each page that it had entered when it lent the turn */
};

/* These five need lanes.lock. */
static LaneTurn *first_in(const Lane *lane, TurnState state)
{
    for (GList *link = lane->turns.head; link; link = link->next)
        if (((LaneTurn *)link->data)->state == state)
            return link->data;
    return NULL;
}

static bool is_lent(const Lane *lane)
{
    return first_in(lane, TURN_LENT) || first_in(lane, TURN_WANTED_BACK);
}

static LaneTurn *next_in_line(const Lane *lane)
{
    bool only_looks = is_lent(lane);
    for (GList *link = lane->turns.head; link; link = link->next) {
        LaneTurn *turn = link->data;
        if (turn->state == TURN_AWAITED && (!only_looks || turn->kind == TURN_TO_LOOK))
            return turn;
    }
    return NULL;
}

static void pass_on(Lane *lane)
{
    LaneTurn *next = first_in(lane, TURN_IN_HAND) ?: first_in(lane, TURN_WANTED_BACK) ?: next_in_line(lane);
    if (next)
        next->state = TURN_IN_HAND;
    pthread_cond_broadcast(&lanes.turn_passed);
}

static bool await_turn(Lane *lane, const LaneTurn *turn, Deadline deadline, GError **error)
{
    pass_on(lane);
    while (turn->state != TURN_IN_HAND)
        if (!deadline_wait(deadline, &lanes.turn_passed, &lanes.lock, "the lane's earlier calls",
                           error))
            return false;
    return true;
}

bool lane_enter(Lane *lane, TurnKind kind, Deadline deadline, GError **error)
{
    LaneTurn *turn = g_new(LaneTurn, 1);
    *turn = (LaneTurn){kind, TURN_AWAITED};
    LOCK_SCOPE(&lanes.lock);
    g_queue_push_tail(&lane->turns, turn);
    if (await_turn(lane, turn, deadline, error))
        return true;
    g_queue_remove(&lane->turns, turn);
    g_free(turn);
    return false;
}

bool lane_turn_is_borrowed(Lane *lane)
{
    LOCK_SCOPE(&lanes.lock);
    return is_lent(lane);
}

void lane_leave(Lane *lane)
{
    if (!lane_turn_is_borrowed(lane)) {
        g_ptr_array_set_size(lane->spent_pages, 0);
        lease_drop_all(lane->name);
    }
    LOCK_SCOPE(&lanes.lock);
    LaneTurn *turn = first_in(lane, TURN_IN_HAND);
    g_queue_remove(&lane->turns, turn);
    g_free(turn);
    pass_on(lane);
}

/* The pages are borrowed. */
static GPtrArray *pages_of(Lane *lane)
{
    GPtrArray *pages = g_ptr_array_new();
    LOCK_SCOPE(&lanes.lock);
    for (guint i = 0; i < lane->tabs->len; i++)
        if (((LaneTab *)lane->tabs->pdata[i])->page)
            g_ptr_array_add(pages, ((LaneTab *)lane->tabs->pdata[i])->page);
    return pages;
}

LaneTurn *lane_lend_turn(Lane *lane)
{
    g_autoptr(GPtrArray) pages = pages_of(lane);
    GPtrArray *visits = g_ptr_array_new_with_free_func((GDestroyNotify)page_visit_resume);
    for (guint i = 0; i < pages->len; i++) {
        PageVisit *visit = page_visit_suspend(pages->pdata[i]);
        if (visit)
            g_ptr_array_add(visits, visit);
    }
    LOCK_SCOPE(&lanes.lock);
    LaneTurn *turn = first_in(lane, TURN_IN_HAND);
    turn->pages = visits;
    turn->state = TURN_LENT;
    pass_on(lane);
    return turn;
}

bool lane_reclaim_turn(Lane *lane, LaneTurn *turn, Deadline deadline)
{
    lock_take(&lanes.lock);
    if (turn->state == TURN_LENT)
        turn->state = TURN_WANTED_BACK;
    bool is_back = await_turn(lane, turn, deadline, NULL);
    lock_release(&lanes.lock);
    if (is_back)
        g_clear_pointer(&turn->pages, g_ptr_array_unref);
    return is_back;
}
