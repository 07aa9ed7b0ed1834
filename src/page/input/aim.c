#include "page/input/aim.h"

#include <math.h>

#include "base/text.h"
#include "page/input/ref_target.h"
#include "page/input/strip.h"
#include "page/loading.h"
#include "page/view/describe.h"

static bool is_ready(const json_t *answer)
{
    return json_member_is(answer, "state", "ready");
}

typedef struct {
    bool center;  /* scroll although the element seems in view */
    bool hovered; /* the pointer has been where the probe asked for it */
    bool moved;   /* its strip has been moved, as far as it goes */
    bool reveals; /* the answer is that place, and not the target's */
} Attempt;

/* One try. `stopped` is the document whose answer is returned. */
static json_t *try_aim(Action *action, Target *target, AimFlags flags, Attempt *attempt,
                       Document **stopped, GError **error)
{
    bool force = flags & AIM_FORCE;
    const Point *at = target == action->target && action->has_position ? &action->position : NULL;
    Document *document = *stopped = target->document;
    json_t *answer = document_call(
        action->page, document, "aim",
        json_pack("{s:i,s:b,s:b,s:b,s:b,s:b,s:b,s:o*}", "id", target->binding.id, "moved",
                  attempt->moved, "hovered", attempt->hovered, "force", force, "anyState",
                  (flags & AIM_ANY_STATE) != 0, "center", attempt->center, "impatient",
                  !deadline_left_ms(action->grace), "position",
                  at ? json_pack("{s:f,s:f}", "x", at->x, "y", at->y) : NULL),
        action->deadline, error);
    attempt->reveals = json_get_bool(answer, "reveals", false);
    bool scrolled = json_get_bool(answer, "scrolled", false);
    for (; is_ready(answer) && document->parent; document = document->parent) {
        json_t *request = json_pack(
            "{s:i,s:f,s:f,s:b,s:b}", "id", document->owner, "x", json_get_number(answer, "x", 0),
            "y", json_get_number(answer, "y", 0), "force", force, "scrolled", scrolled);
        json_decref(answer);
        *stopped = document->parent;
        answer = document_call(action->page, document->parent, "aimThrough", request,
                               action->deadline, error);
    }
    return answer;
}

static bool refuse(Action *action, const Target *target, const json_t *answer,
                   const Document *document, GError **error)
{
    const json_t *cover = json_object_get(answer, "cover");
    const char *why =
        json_member_is(answer, "state", "disabled") ? "is disabled; do what enables it first"
        : json_member_is(answer, "state", "hidden")
            ? "is not visible; open or hover over what holds it first"
        : json_member_is(answer, "state", "moving") ? "keeps moving; try again, or pass force"
        : json_member_is(answer, "state", "clipped")
            ? "lies outside the strip that holds it, which no wheel, arrow or swipe has moved that "
              "far; use that strip's own controls"
        : !cover ? "cannot be scrolled into view, being clipped or fixed outside the window; open "
                   "what holds it, or if that is open, find another way"
        : json_get_bool(cover, "around", false)
            ? "takes no pointer input there; it may be disabled, clipped or behind a modal dialog"
            : NULL;
    if (why)
        return error_set(error, E_CLICK_INTERCEPTED, "%s %s", target->label, why);
    g_autoptr(GString) name = g_string_new(NULL);
    if (json_get_string(cover, "role") || json_get_string(cover, "click")) {
        describe_with_ref(cover, document->serial, action->page->refs, name);
    } else {
        g_string_append(name, *json_get_text(cover, "text") ? "" : "an empty ");
        text_quote(name, json_get_filled(cover, "text") ?: json_get_text(cover, "tag"));
    }
    return error_set(error, E_CLICK_INTERCEPTED,
                     "%s is covered by %s; close that or wait for it to go", target->label,
                     name->str);
}

bool aim_at_target(Action *action, Target *target, AimFlags flags, Point *point, GError **error)
{
    Attempt attempt = {0};
    bool centered = false;
    for (;;) {
        Document *stopped;
        bool last = !deadline_left_ms(action->patience),
             has_grace = deadline_left_ms(action->grace) > 0;
        json_auto_t *answer = try_aim(action, target, flags, &attempt, &stopped, error);
        if (!answer)
            return false;
        if (flags & AIM_MAY_ACTIVATE && json_member_is(answer, "state", "unaimable")) {
            *point = (Point){NAN, NAN};
            return true;
        }
        *point = (Point){json_get_number(answer, "x", 0), json_get_number(answer, "y", 0)};
        if (is_ready(answer) && attempt.reveals) {
            attempt.hovered = true;
            if (!cdp_do(
                    action->page->session, "Input.dispatchMouseEvent",
                    json_pack("{s:s,s:f,s:f}", "type", "mouseMoved", "x", point->x, "y", point->y),
                    action->deadline, error))
                return false;
            continue;
        }
        if (json_member_is(answer, "state", "clipped") && !attempt.moved) {
            attempt.moved = true;
            if (!strip_move_to(action, target, error) ||
                !ref_target_check(action->page, target, action->deadline, error))
                return false;
            continue;
        }
        if (is_ready(answer) && !json_get_bool(answer, "scrolled", false))
            return true;
        if (is_ready(answer)) {
            if (target == action->target)
                action_pass_over_scroll(action);
            /* Scrolling may have given the node to another row. */
            return ref_target_check(action->page, target, action->deadline, error);
        }
        /* A frame cannot tell that it is itself out of view, or under a header of its parent's. */
        attempt.center = stopped != target->document && !centered;
        centered |= attempt.center;
        if (last && !attempt.center &&
            !(has_grace &&
              (json_member_is(answer, "state", "moving") || loading_is_at_work(action->page))))
            return refuse(action, target, answer, stopped, error);
        json_decref(document_call(action->page, stopped, "nextChange",
                                  json_pack("{s:i}", "waitMs", 30), action->deadline, NULL));
        if (!ref_target_check(action->page, target, action->deadline, error))
            return false;
    }
}

bool aim_at_point(Action *action, Point point, GError **error)
{
    Document *document = document_main(action->page, action->deadline, error);
    while (document) {
        json_auto_t *answer = document_call(action->page, document, "aimAt",
                                            json_pack("{s:f,s:f}", "x", point.x, "y", point.y),
                                            action->deadline, error);
        const json_t *fact = json_object_get(answer, "fact"),
                     *origin = json_object_get(answer, "origin");
        if (!answer)
            return false;
        if (!json_is_object(fact))
            return action->target ||
                   error_set(error, E_BAD_ARG,
                             "that point is outside the viewport of %dx%d CSS pixels; scroll first",
                             json_get_int(answer, "width", 0), json_get_int(answer, "height", 0));
        target_free(action->target);
        action->target = target_from_fact(action->page, document, fact);
        if (!origin)
            return true;
        point = mapping_undo(mapping_of_frame(origin), point);
        document = document_child(action->page, document, action->target->binding.id,
                                  action->deadline, error);
    }
    return false;
}
