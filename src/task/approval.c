#include "task/approval.h"

#include "task/internal.h"

struct Approvals {
    Lane *lane;
    Grants *granted;
    bool loaded;
    GHashTable *sites;    /* that this call may use, whatever the grants say */
    GHashTable *subjects; /* that the user has allowed this step */
    GHashTable *likenesses;
    Likeness *last_likeness;
};

static bool is_relayed(const Lane *lane)
{
    return lane->browser && browser_is_users(lane->browser);
}

Approvals *approvals_new(Lane *lane)
{
    Approvals *approvals = g_new(Approvals, 1);
    *approvals = (Approvals){
        lane, grants_new(), .sites = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)likeness_unref)};
    return approvals;
}

void approvals_free(Approvals *approvals)
{
    grants_free(approvals->granted);
    g_hash_table_unref(approvals->sites);
    g_hash_table_unref(approvals->subjects);
    g_hash_table_unref(approvals->likenesses);
    g_free(approvals);
}

void approvals_next_step(Approvals *approvals)
{
    approvals->loaded = false;
    g_hash_table_remove_all(approvals->subjects);
}

bool approvals_load(Approvals *approvals, Deadline deadline, GError **error)
{
    Lane *lane = approvals->lane;
    if (approvals->loaded)
        return true;
    grants_clear(approvals->granted);
    grants_add(approvals->granted, lane->granted, GRANT_FULL);
    json_auto_t *kept = is_relayed(lane)
                            ? cdp_call(browser_session(lane->browser), "Client.getGrants",
                                       json_pack("{s:s}", "task", lane->name), deadline, error)
                            : json_object();
    const char *name;
    json_t *value;
    json_object_foreach (kept, name, value)
        grants_set(approvals->granted, name, json_is_true(value) ? GRANT_FULL : GRANT_LOOK);
    approvals->loaded = kept != NULL;
    return approvals->loaded;
}

const Grants *approvals_grants(const Approvals *approvals)
{
    return approvals->granted;
}

/* The extension keeps a yes, so that the user can revoke it there. */
void approvals_learn(Approvals *approvals, const Grants *learnt)
{
    grants_add(approvals->lane->granted, learnt,
               is_relayed(approvals->lane) ? GRANT_REFUSED : GRANT_FULL);
    grants_add(approvals->granted, learnt, GRANT_FULL);
}

Choices approvals_site_choices(const Approvals *approvals)
{
    return CHOICE(ANSWER_TASK) | CHOICE(ANSWER_LOOK) |
           (is_relayed(approvals->lane) ? CHOICE(ANSWER_ALWAYS) | CHOICE(ANSWER_LOOK_ALWAYS) : 0);
}

void approvals_allow_site(Approvals *approvals, const char *site, Answer answer)
{
    g_autoptr(Grants) learnt = grants_new();
    if (answer == ANSWER_ONCE)
        g_hash_table_add(approvals->sites, g_strdup(site));
    else
        grants_set(learnt, site,
                   answer == ANSWER_LOOK || answer == ANSWER_LOOK_ALWAYS ? GRANT_LOOK : GRANT_FULL);
    approvals_learn(approvals, learnt);
    approvals_enter_site(approvals, site);
}

static bool may_use(const Approvals *approvals, const char *site)
{
    return grants_get(approvals->granted, site) >= GRANT_LOOK ||
           g_hash_table_contains(approvals->sites, site);
}

bool approvals_enter_site(Approvals *approvals, const char *site)
{
    if (!may_use(approvals, site))
        return false;
    g_hash_table_add(approvals->lane->visited, g_strdup(site));
    return true;
}

bool approvals_check_changes(const Approvals *approvals, const char *site, GError **error)
{
    return grants_get(approvals->granted, site) != GRANT_LOOK ||
           error_set(error, E_READ_ONLY,
                     "the user lets you only look at %s; read it, or ask them to revoke that "
                     "choice in bh's settings",
                     site);
}

bool approvals_knows_site(const Approvals *approvals, const char *site)
{
    return may_use(approvals, site) && g_hash_table_contains(approvals->lane->visited, site);
}

GStrv approvals_known_sites(const Approvals *approvals)
{
    g_autoptr(GStrvBuilder) known = g_strv_builder_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, approvals->lane->visited);
    for (void *site; g_hash_table_iter_next(&each, &site, NULL);)
        if (may_use(approvals, site))
            g_strv_builder_add(known, site);
    return g_strv_builder_end(known);
}

void approvals_allow_subject(Approvals *approvals, const char *subject)
{
    g_hash_table_add(approvals->subjects, g_strdup(subject));
}

bool approvals_covers_subject(const Approvals *approvals, const char *subject)
{
    return g_hash_table_contains(approvals->subjects, subject);
}

Likeness *approvals_likeness(Approvals *approvals, const char *key)
{
    if (!g_hash_table_contains(approvals->likenesses, key))
        g_hash_table_insert(approvals->likenesses, g_strdup(key), likeness_new());
    return g_hash_table_lookup(approvals->likenesses, key);
}

Likeness *approvals_last_likeness(const Approvals *approvals)
{
    return approvals->last_likeness;
}

void approvals_note_likeness(Approvals *approvals, Likeness *likeness)
{
    approvals->last_likeness = likeness;
}

void approvals_forget_task(Lane *lane)
{
    g_hash_table_remove_all(lane->visited);
    grants_clear(lane->granted);
    if (is_relayed(lane))
        cdp_send(browser_session(lane->browser), "Client.endTask",
                 json_pack("{s:s}", "task", lane->name));
}
