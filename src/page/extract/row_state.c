#include "page/extract/row_state.h"

#include "page/network/network.h"

enum {
    GLANCE_MS = 200,
    UNASKED_MS = 5000, /* how long a set may load with no request open */
};

void row_state_clear(RowState *state)
{
    g_clear_pointer(&state->notice, g_free);
}

bool row_state_read(Page *page, Document *document, RowState *state, Deadline deadline,
                    GError **error)
{
    json_auto_t *answer = document_call(page, document, "readRowState", NULL, deadline, error);
    row_state_clear(state);
    *state = (RowState){
        .change = json_member_is(answer, "change", "same")   ? ROWS_SAME
                  : json_member_is(answer, "change", "grew") ? ROWS_GREW
                                                             : ROWS_REPLACED,
        .has_rows = json_get_bool(answer, "hasRows", false),
        .loading = json_get_bool(answer, "loading", false),
        .cut_off = json_get_bool(answer, "cutOff", false),
        .notice = g_strdup(json_get_string(answer, "notice")),
        .empty = json_get_bool(answer, "empty", false),
    };
    return answer != NULL;
}

void row_state_glance(Page *page, Document *document, Deadline deadline)
{
    json_decref(document_call(page, document, "nextChange", json_pack("{s:i}", "waitMs", GLANCE_MS),
                              deadline, NULL));
}

bool row_state_await(Page *page, Document *document, RowState *state, Deadline deadline,
                     GError **error)
{
    Deadline slow = deadline_within(deadline, SLOW_ROWS_MS),
             patience = deadline_within(slow, UNASKED_MS);
    for (bool was_asking = false; row_state_read(page, document, state, deadline, error);
         row_state_glance(page, document, deadline)) {
        if (state->has_rows && !state->loading)
            return true;
        bool is_asking = !network_await_calls(page, 0, deadline_in(0, NULL));
        if (is_asking)
            patience = deadline_within(slow, UNASKED_MS);
        if (!deadline_left_ms(patience) || !(state->loading || is_asking || was_asking))
            return true;
        was_asking = is_asking;
    }
    return false;
}
