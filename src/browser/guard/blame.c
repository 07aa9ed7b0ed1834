#include "browser/guard/blame.h"

#include "base/clock.h"
#include "policy/operation.h"
#include "policy/redact.h"
#include "policy/url.h"

enum {
    /* Mail clients wait up to half a minute for an undo before they send. */
    STEP_LASTS_US = 35 * G_USEC_PER_SEC,
    AT_ONCE_US = 3 * G_USEC_PER_SEC,
    MOST_REMEMBERED = 500,
    SHORTEST_TYPED = 3,
};

void blame_init(Blame *blame)
{
    *blame = (Blame){.grants = json_object(),
                     .habits = json_object(),
                     .saves = json_object(),
                     .unanswered = json_object(),
                     .denials = json_object()};
}

void blame_clear(Blame *blame)
{
    json_t *all[] = {blame->commit, blame->typing, blame->load,       blame->grants,
                     blame->habits, blame->saves,  blame->unanswered, blame->denials};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        json_decref(all[i]);
    g_free(blame->person_mark);
}

/* `step` is borrowed, and may be NULL. */
static void replace(json_t **field, json_t *step)
{
    json_incref(step);
    json_decref(*field);
    *field = step;
}

/* Takes `value`. The oldest entry makes room. */
static void remember(json_t *table, const char *key, json_t *value)
{
    if (json_object_size(table) == MOST_REMEMBERED && !json_object_get(table, key))
        json_object_del(table, json_object_iter_key(json_object_iter(table)));
    json_object_set_new(table, key, value);
}

static bool is_within(const json_t *step, const char *since, gint64 span_us)
{
    const json_t *at_us = json_object_get(step, since);
    return at_us && clock_now_us() - json_integer_value(at_us) < span_us;
}

static bool is_recent(const json_t *step)
{
    return is_within(step, "atUs", STEP_LASTS_US);
}

static bool is_allowed(const json_t *step)
{
    return json_get_bool(step, "allowed", false);
}

void blame_inherit(Blame *blame, const Blame *opener)
{
    replace(&blame->commit, opener->commit);
    json_object_update(blame->grants, opener->grants);
}

void blame_note_step(Blame *blame, json_t *step)
{
    json_auto_t *taken = step;
    json_object_set_new(step, "atUs", json_integer(clock_now_us()));
    blame->person_until_us = 0;
    json_object_del(blame->commit, "deed");
    blame->typed_last = json_member_is(step, "kind", "typing");
    if (is_allowed(step))
        replace(&blame->typing, NULL);
    if (is_allowed(blame->commit))
        replace(&blame->commit, NULL);
    replace(blame->typed_last                        ? &blame->typing
            : json_member_is(step, "kind", "commit") ? &blame->commit
                                                     : &blame->load,
            step);
}

/* The page may still send what the agent's step has queued, so a recent one stays to blame. */
void blame_note_person(Blame *blame, const char *mark)
{
    json_object_set(blame->commit, "personCame", json_true());
    json_object_set(blame->typing, "personCame", json_true());
    if (!*mark)
        return;
    replace(&blame->typing, NULL);
    replace(&blame->load, NULL);
    blame->typed_last = false;
    g_free(blame->person_mark);
    blame->person_mark = g_strdup(mark);
    blame->person_until_us = clock_now_us() + AT_ONCE_US;
}

void blame_note_document(Blame *blame)
{
    replace(&blame->typing, NULL);
    blame->typed_last = false;
    /* A yes also covers the pages that its step goes through, as on the way to a bank. */
    if (is_allowed(blame->commit)) {
        json_object_set(blame->commit, "loaded", json_true());
    } else if (blame->commit) {
        if (!is_recent(blame->load) || is_recent(blame->commit))
            replace(&blame->load, blame->commit);
        replace(&blame->commit, NULL);
    }
}

bool blame_is_persons(const Blame *blame)
{
    return clock_now_us() < blame->person_until_us;
}

bool blame_follows_deed(const Blame *blame)
{
    return json_get_string(blame->commit, "deed") && is_within(blame->commit, "atUs", AT_ONCE_US);
}

static bool has_mark(const json_t *marks, const char *mark)
{
    for (size_t i = 0; *mark && i < json_array_size(marks); i++)
        if (g_strcmp0(json_string_value(json_array_get(marks, i)), mark) == 0)
            return true;
    return false;
}

static bool share_mark(const json_t *denial, const json_t *step)
{
    const json_t *marks = json_object_get(step, "marks");
    for (size_t i = 0; i < json_array_size(marks); i++)
        if (has_mark(json_object_get(denial, "marks"),
                     json_string_value(json_array_get(marks, i)) ?: ""))
            return true;
    return false;
}

char *blame_grant_for(const json_t *write)
{
    const json_t *card = json_object_get(json_object_get(write, "step"), "card");
    return json_get_bool(write, "typing", false)
               ? g_strdup_printf("typing %s/", json_get_text(card, "site"))
               : redact_text(json_get_text(write, "operation"));
}

static Verdict ask_about(Blame *blame, json_t *write, json_t *step, bool typing)
{
    json_object_set(write, "step", step);
    json_object_set_new(write, "typing", json_boolean(typing));
    if (!typing)
        return BLAME_STEP;
    remember(blame->saves, json_get_text(write, "operation"), json_true());
    g_autofree char *name = blame_grant_for(write);
    const json_t *grant = json_object_get(blame->grants, name);
    if (json_is_false(grant))
        blame_deny(blame, write);
    return !grant ? BLAME_TYPING : json_is_false(grant) ? BLAME_STOP : BLAME_PASS;
}

/* Pages queue and retry, so only the same control, worked anew, can undo a no. */
static Verdict judge_denied(Blame *blame, json_t *write, const json_t *denial)
{
    json_t *step = blame->typed_last ? blame->typing : blame->commit;
    bool is_new = is_recent(step) &&
                  !json_equal(json_object_get(step, "atUs"), json_object_get(denial, "atUs"));
    bool by_person = blame_is_persons(blame);
    bool same_control = by_person ? has_mark(json_object_get(denial, "marks"), blame->person_mark)
                                  : is_new && share_mark(denial, step);
    if (same_control && (by_person || is_allowed(step))) {
        json_object_del(blame->denials, json_get_text(write, "key"));
        return BLAME_PASS;
    }
    bool is_retry = json_equal(json_object_get(write, "digest"), json_object_get(denial, "digest"));
    if (by_person || !is_new ||
        (!same_control && (is_retry || !is_within(step, "atUs", AT_ONCE_US))))
        return BLAME_STOP;
    return ask_about(blame, write, step,
                     blame->typed_last && json_get_bool(denial, "typing", false));
}

/* A stored grant may name a whole endpoint. That covers a deed only if the endpoint is named for
 * it. */
static bool is_granted(const Blame *blame, const json_t *write, Meaning meaning)
{
    g_autofree char *bare = url_bare(json_get_text(write, "url")), *place = redact_text(bare);
    g_autofree char *endpoint = g_strconcat(json_get_text(write, "method"), " ", place, NULL);
    g_autofree char *operation = redact_text(json_get_text(write, "operation"));
    return json_is_true(json_object_get(blame->grants, operation)) ||
           (json_is_true(json_object_get(blame->grants, endpoint)) &&
            (meaning < MEANS_CHANGE || json_get_bool(write, "namedByPath", false)));
}

static bool is_expected(const json_t *step, const json_t *write)
{
    const json_t *patterns = json_object_get(step, "expected");
    g_autofree char *place = url_place(json_get_text(write, "url"));
    g_autofree char *line = g_strconcat(json_get_text(write, "method"), " ", place, NULL);
    for (size_t i = 0; i < json_array_size(patterns); i++)
        if (g_pattern_match_simple(json_string_value(json_array_get(patterns, i)) ?: "", line))
            return true;
    return false;
}

static bool carries_typed_text(const Blame *blame, const json_t *write)
{
    const char *text = json_get_text(blame->typing, "text");
    return g_utf8_strlen(text, -1) >= SHORTEST_TYPED &&
           strstr(json_get_text(write, "content"), text);
}

/* What is surely a change is put down to the agent's step for as long as nobody else has come. */
static bool could_cause(const json_t *step, Meaning meaning)
{
    return step &&
           (is_recent(step) || (meaning >= MEANS_CHANGE && !json_object_get(step, "personCame")));
}

/* The agent's step that may be behind the write, or NULL. */
static json_t *find_cause(const Blame *blame, const json_t *write, Meaning meaning, bool *typing)
{
    bool is_page = json_get_bool(write, "page", false),
         is_get = json_get_bool(write, "reads", false);
    if (is_get)
        return is_recent(blame->commit) ? blame->commit : NULL;
    bool has_text = carries_typed_text(blame, write);
    bool is_save = json_object_get(blame->saves, json_get_text(write, "operation"));
    bool by_commit = could_cause(blame->commit, meaning);
    bool by_typing = has_text || could_cause(blame->typing, is_save ? MEANS_CHANGE : meaning);
    *typing = by_typing && meaning != MEANS_DEED && !is_page &&
              (is_save || !is_recent(blame->commit) ||
               (blame->typed_last && (has_text || is_within(blame->typing, "atUs", AT_ONCE_US))));
    if (*typing || (by_typing && !by_commit))
        return blame->typing;
    if (by_commit)
        return blame->commit;
    return is_recent(blame->load) && (meaning == MEANS_DEED || is_page) ? blame->load : NULL;
}

Verdict blame_judge(Blame *blame, json_t *write)
{
    Meaning meaning = json_get_int(write, "meaning", MEANS_DEED);
    const char *operation = json_get_text(write, "operation"), *key = json_get_text(write, "key");
    if (json_object_get(blame->denials, key))
        return judge_denied(blame, write, json_object_get(blame->denials, key));
    json_t *open = json_object_get(blame->unanswered, key);
    bool is_habit = json_object_get(blame->habits, operation) && !carries_typed_text(blame, write);
    bool is_harmless =
        meaning < MEANS_UNKNOWN ||
        (meaning == MEANS_UNKNOWN && (is_habit || json_get_bool(write, "beacon", false)));
    if (blame_is_persons(blame) || (is_harmless && !open) || is_granted(blame, write, meaning))
        return BLAME_PASS;

    bool typing = false;
    json_t *step = find_cause(blame, write, meaning, &typing) ?: open;
    bool by_itself = !step || json_object_get(step, "loaded");
    if (by_itself && meaning == MEANS_UNKNOWN && !json_get_bool(write, "page", false))
        remember(blame->habits, operation, json_true());
    if (!step)
        return BLAME_PASS;
    if (is_allowed(step) || is_expected(step, write)) {
        json_object_set(step, "sent", json_true());
        json_object_del(blame->unanswered, key);
        return BLAME_PASS;
    }
    /* A step raises one card, so what follows its no at once, such as an error report, is stopped.
     */
    if (!typing && is_within(step, "deniedUs", AT_ONCE_US)) {
        remember(blame->unanswered, key, json_incref(step));
        return BLAME_STOP;
    }
    return ask_about(blame, write, step, typing);
}

void blame_allow(Blame *blame, const json_t *write)
{
    json_t *step = json_object_get(write, "step");
    if (!json_get_bool(write, "typing", false))
        json_object_update_new(step, json_pack("{s:b,s:b}", "allowed", true, "sent", true));
    json_object_del(blame->denials, json_get_text(write, "key"));
    json_object_del(blame->unanswered, json_get_text(write, "key"));
}

void blame_deny(Blame *blame, const json_t *write)
{
    json_t *step = json_object_get(write, "step");
    const char *key = json_get_text(write, "key");
    const json_t *first = json_object_get(blame->denials, key) ?: step;
    json_object_set_new(step, "deniedUs", json_integer(clock_now_us()));
    json_object_del(blame->unanswered, key);
    remember(blame->denials, key,
             json_pack("{s:O*,s:O,s:O,s:O}", "marks", json_object_get(first, "marks"), "digest",
                       json_object_get(write, "digest"), "atUs", json_object_get(step, "atUs"),
                       "typing", json_object_get(write, "typing")));
}

void blame_leave_open(Blame *blame, const json_t *write)
{
    remember(blame->unanswered, json_get_text(write, "key"),
             json_incref(json_object_get(write, "step")));
}
