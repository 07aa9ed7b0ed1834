#include <semaphore.h>

#include "scripted.h"

static Deadline patient(void)
{
    return deadline_in(20000, NULL);
}

static void assert_result(CdpRequest *request, const char *expected)
{
    json_auto_t *result = cdp_finish(request, deadline_in(0, NULL), NULL);
    g_assert_cmpstr(json_get_string(result, "v"), ==, expected);
}

static void assert_fails(CdpRequest *request, Deadline deadline, ErrorCode code)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(cdp_finish(request, deadline, &error));
    g_assert_cmpstr(error_name(error_code(error)), ==, error_name(code));
}

static void note(CdpSession session, const char *method, json_t *params, void *log)
{
    g_string_append_printf(log, "%s/%s%s ", session.id, method, json_get_text(params, "tag"));
}

static void test_replies(void)
{
    g_autoptr(Scripted) s = scripted_new();
    CdpRequest *first = cdp_begin(cdp_session(s->cdp, NULL), "A.a", NULL);
    cdp_send(cdp_session(s->cdp, "S"), "B.b", json_pack("{s:i}", "n", 1));
    CdpRequest *third = cdp_begin(cdp_session(s->cdp, "S"), "C.c", NULL);
    scripted_assert_sent(s, "[{'id':1,'method':'A.a'},"
                            "{'id':2,'method':'B.b','params':{'n':1},'sessionId':'S'},"
                            "{'id':3,'method':'C.c','sessionId':'S'}]");
    scripted_say(s, "{'result':{'id':1,'v':'\\\\\\'id\\':1 \\ud800'}, 'id': 3}");
    scripted_say(s, "{'id':2,'result':{}}");
    scripted_say(s, "{'id':1,'result':{'v':'one'}}");
    assert_result(first, "one");
    assert_result(third, "\\\"id\":1 \xef\xbf\xbd");
}

static void test_refusals(void)
{
    g_autoptr(Scripted) s = scripted_new();
    CdpSession session = cdp_session(s->cdp, "S");
    CdpRequest *refused = cdp_begin(session, "A.a", NULL),
               *unknown = cdp_begin(session, "A.a", NULL);
    CdpRequest *garbled = cdp_begin(session, "A.a", NULL);
    scripted_say(s, "{'id':1,'error':{'code':-32000,'message':'No node'}}");
    scripted_say(s, "{'id':2,'error':{'code':-32001,'message':'Session not found'}}");
    scripted_say(s, "{'id':3,'result':{");
    g_autoptr(GError) error = NULL;
    g_assert_null(cdp_finish(refused, patient(), &error));
    g_assert_cmpstr(error->message, ==, "the browser refused A.a: No node");
    assert_fails(unknown, patient(), E_TARGET_CLOSED);
    assert_fails(garbled, patient(), E_CDP);
}

static void test_junk_and_late_replies(void)
{
    g_autoptr(Scripted) s = scripted_new();
    CdpSession session = cdp_session(s->cdp, NULL);
    assert_fails(cdp_begin(session, "A.a", NULL), deadline_in(0, NULL), E_TIMEOUT);
    CdpRequest *next = cdp_begin(session, "A.a", NULL);
    const char *junk[] = {"",
                          "'",
                          "]]}",
                          "{'id':",
                          "{'id':99999999999999999999}",
                          "{'method':7}",
                          "{'id':1,'result':{'v':'late'}}"};
    for (size_t i = 0; i < G_N_ELEMENTS(junk); i++)
        scripted_say(s, "%s", junk[i]);
    scripted_say(s, "{'id':2,'result':{'v':'mine'}}");
    assert_result(next, "mine");
}

static void test_cancel(void)
{
    g_autoptr(Scripted) s = scripted_new();
    Cancel cancel = {0};
    cancel_raise(&cancel, E_CANCELLED);
    assert_fails(cdp_begin(cdp_session(s->cdp, NULL), "A.a", NULL), deadline_in(20000, &cancel),
                 E_CANCELLED);
}

static void test_close(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(Scripted) s = scripted_new();
    CdpSession session = cdp_session(s->cdp, "S");
    cdp_listen(session, note, log);
    CdpRequest *waiting = cdp_begin(session, "A.a", NULL);
    cdp_send_tagged(session, "A.a", NULL, "never");
    scripted_say(s, "{'method':'E.e','params':{},'sessionId':'S'}");
    cdp_closed(s->cdp);
    assert_fails(waiting, patient(), E_NOT_CONNECTED);
    assert_fails(cdp_begin(session, "A.a", NULL), patient(), E_NOT_CONNECTED);
    cdp_listen(cdp_session(s->cdp, "LATE"), note, log);
    g_assert_true(cdp_sync(s->cdp, patient(), NULL));
    g_assert_cmpstr(log->str, ==, "S/E.e S/bh.closed LATE/bh.closed ");
}

static void test_detach(void)
{
    g_autoptr(Scripted) s = scripted_new();
    scripted_say(
        s, "{'method':'Target.attachedToTarget','params':{'sessionId':'FRAME'},'sessionId':'TAB'}");
    CdpRequest *tab = cdp_begin(cdp_session(s->cdp, "TAB"), "A.a", NULL);
    CdpRequest *frame = cdp_begin(cdp_session(s->cdp, "FRAME"), "A.a", NULL);
    CdpRequest *other = cdp_begin(cdp_session(s->cdp, "OTHER"), "A.a", NULL);
    scripted_say(s, "{'method':'Target.detachedFromTarget','params':{'sessionId':'TAB'}}");
    scripted_say(s, "{'id':3,'result':{'v':'alive'}}");
    assert_fails(tab, patient(), E_TARGET_CLOSED);
    assert_fails(frame, patient(), E_TARGET_CLOSED);
    assert_result(other, "alive");
}

static void test_detach_is_heard_first(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(Scripted) s = scripted_new();
    cdp_listen(cdp_session(s->cdp, NULL), note, log);
    CdpRequest *request = cdp_begin(cdp_session(s->cdp, "TAB"), "A.a", NULL);
    g_autofree char *filler = g_strnfill(1 << 22, 'x');
    char *slow_to_parse =
        g_strconcat("{\"method\":\"E.e\",\"params\":{\"x\":\"", filler, "\"}}", NULL);
    cdp_received(s->cdp, slow_to_parse, strlen(slow_to_parse));
    scripted_say(s, "{'method':'Target.detachedFromTarget','params':{'sessionId':'TAB'}}");
    assert_fails(request, patient(), E_TARGET_CLOSED);
    g_assert_cmpstr(log->str, ==, "/E.e /Target.detachedFromTarget ");
}

static void test_events(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(Scripted) s = scripted_new();
    CdpSession session = cdp_session(s->cdp, "S");
    cdp_listen(session, note, log);
    cdp_listen(cdp_session(s->cdp, NULL), note, log);
    cdp_send_tagged(session, "A.a", NULL, ":mine");
    scripted_say(s, "{'method':'E.one','params':{'sessionId':'S','id':1}}");
    scripted_say(s, "{'id':1,'result':{}}");
    scripted_say(s, "{'method':'E.unheard','params':{},'sessionId':'T'}");
    scripted_say(s, "{'sessionId':'S','method':'E.two','params':{}}");
    g_assert_true(cdp_sync(s->cdp, patient(), NULL));
    cdp_unlisten_all(s->cdp, log);
    scripted_say(s, "{'method':'E.after','params':{},'sessionId':'S'}");
    g_assert_true(cdp_sync(s->cdp, patient(), NULL));
    g_assert_cmpstr(log->str, ==, "/E.one S/bh.reply:mine S/E.two ");
}

typedef struct {
    sem_t go;
    int chatter, vital, last_chatter;
} Slow;

static void count_slowly(CdpSession session G_GNUC_UNUSED, const char *method, json_t *params,
                         void *data)
{
    Slow *slow = data;
    if (g_str_equal(method, "Test.stall"))
        sem_wait(&slow->go);
    slow->chatter += g_str_equal(method, "Runtime.consoleAPICalled");
    slow->last_chatter = json_get_int(params, "n", slow->last_chatter);
    slow->vital += g_str_equal(method, "Page.frameNavigated");
}

static void flood(Scripted *s, Slow *slow, const char *method, int megabytes)
{
    sem_init(&slow->go, 0, 0);
    cdp_listen(cdp_session(s->cdp, NULL), count_slowly, slow);
    scripted_say(s, "{'method':'Test.stall','params':{}}");
    g_autofree char *filler = g_strnfill(1 << 20, 'x');
    for (int i = 0; i < megabytes; i++) {
        char *text = g_strdup_printf("{\"method\":\"%s\",\"params\":{\"n\":%d},\"x\":\"%s\"}",
                                     method, i, filler);
        cdp_received(s->cdp, text, strlen(text));
    }
}

static void test_flood_of_chatter(void)
{
    Slow slow = {0};
    g_autoptr(Scripted) s = scripted_new();
    flood(s, &slow, "Runtime.consoleAPICalled", 20);
    scripted_say(s, "{'method':'Page.frameNavigated','params':{}}");
    CdpRequest *request = cdp_begin(cdp_session(s->cdp, NULL), "A.a", NULL);
    scripted_say(s, "{'id':1,'result':{'v':'not stalled'}}");
    assert_result(request, "not stalled");
    sem_post(&slow.go);
    g_assert_true(cdp_sync(s->cdp, patient(), NULL));
    g_assert_cmpint(slow.chatter, ==, 3);
    g_assert_cmpint(slow.last_chatter, ==, 19);
    g_assert_cmpint(slow.vital, ==, 1);
}

static void test_flood_past_the_bound(void)
{
    Slow slow = {0};
    g_autoptr(Scripted) s = scripted_new();
    flood(s, &slow, "Page.frameNavigated", 130);
    g_assert_true(cdp_is_closed(s->cdp));
    cdp_send(cdp_session(s->cdp, NULL), "A.a", NULL);
    scripted_assert_sent(s, "[]");
    sem_post(&slow.go);
    cdp_unlisten_all(s->cdp, &slow);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    error_init();
    g_test_add_func("/cdp/replies-find-their-calls", test_replies);
    g_test_add_func("/cdp/refusals", test_refusals);
    g_test_add_func("/cdp/junk-and-late-replies", test_junk_and_late_replies);
    g_test_add_func("/cdp/cancel", test_cancel);
    g_test_add_func("/cdp/close-fails-every-call", test_close);
    g_test_add_func("/cdp/detach-fails-that-tab-alone", test_detach);
    g_test_add_func("/cdp/detach-is-heard-before-a-call-fails", test_detach_is_heard_first);
    g_test_add_func("/cdp/events-in-order", test_events);
    g_test_add_func("/cdp/flood-drops-chatter", test_flood_of_chatter);
    g_test_add_func("/cdp/flood-past-the-bound-closes", test_flood_past_the_bound);
    return g_test_run();
}
