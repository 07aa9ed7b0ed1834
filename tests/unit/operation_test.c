#include "policy/operation.h"

#define SITE "https://a.test"

static void expect(const char *method, const char *path, const char *body, Meaning wanted)
{
    g_autofree char *url = g_strconcat(SITE, path, NULL);
    bool is_page = g_str_equal(method, "OPEN");
    g_autoptr(Operation) operation = operation_read(is_page ? "GET" : method, url, body, is_page);
    if (operation->meaning != wanted)
        g_test_fail_printf("%s %s %s means %d", method, path, body ?: "?", operation->meaning);
}

static void test_graphql(void)
{
    expect("POST", "/graphql", "{\"query\":\"query Trash { trash { id } }\"}", MEANS_READ);
    expect("POST", "/graphql", "[{\"query\":\"{ a }\"},{\"query\":\"mutation { b }\"}]",
           MEANS_CHANGE);
    expect("POST", "/graphql",
           "{\"operationName\":\"GetIt\",\"query\":\"mutation GetIt { deleteItem(id: 1) }\"}",
           MEANS_DEED);
    expect("POST", "/graphql", "{\"operationName\":\"deleteItem\"}", MEANS_DEED);
    expect("POST", "/graphql", "{\"operationName\":\"SearchItems\"}", MEANS_LOOKUP);
    expect("POST", "/graphql", "{\"extensions\":{\"persistedQuery\":{\"sha256Hash\":\"ab12\"}}}",
           MEANS_UNKNOWN);
    expect("POST", "/graphql", "{\"query\":\"{ a }", MEANS_CHANGE);
    expect("GET", "/graphql?query=mutation%7Blike%7D", "", MEANS_CHANGE);
}

static void test_writes(void)
{
    expect("POST", "/ajax.php", "id=7&action=delete-post", MEANS_DEED);
    expect("POST", "/ajax.php", "action=search&action=delete", MEANS_DEED);
    expect("POST", "/ajax.php", "action=heartbeat&interval=60", MEANS_SIGNAL);
    expect("POST", "/ajax.php", "action=heartbeat&data%5Bautosave%5D=text", MEANS_UNKNOWN);
    expect("POST", "/api/items/search", "{\"q\":\"delete\"}", MEANS_LOOKUP);
    expect("POST", "/index.php?route=/table/search", "name=a&submit=Go&token=1", MEANS_LOOKUP);
    expect("POST", "/api/search/save", "{}", MEANS_UNKNOWN);
    expect("POST", "/list/7/items", "{}", MEANS_UNKNOWN);
    expect("POST", "/api/query", "{\"sql\":\"DELETE FROM t\"}", MEANS_CHANGE);
    expect("POST", "/analytics/send", "{\"event\":\"click\"}", MEANS_SIGNAL);
    expect("POST", "/analytics/reports", "{}", MEANS_UNKNOWN);
    expect("POST", "/sync", "{\"ops\":[{\"type\":\"remove\"}]}", MEANS_DEED);
    expect("POST", "/sync", NULL, MEANS_CHANGE);
    expect("POST", "/f", "--b\r\nContent-Disposition: form-data; name=\"do\"\r\n\r\npay\r\n--b--",
           MEANS_DEED);
    expect("PUT", "/view", "{}", MEANS_UNKNOWN);
    expect("DELETE", "/items/7", "", MEANS_DEED);
}

static void test_gets(void)
{
    expect("GET", "/items?q=delete", "", MEANS_READ);
    expect("GET", "/?_action=list&_mbox=Trash", "", MEANS_READ);
    expect("GET", "/js/delete.js?ver=2", "", MEANS_READ);
    expect("GET", "/h5?api=mtop.trade.order.create&callback=f", "", MEANS_DEED);
    expect("GET", "/h5?api=cart.add&callback=f", "", MEANS_CHANGE);
    expect("GET", "/h5?api=cart.list&callback=f", "", MEANS_READ);
    expect("OPEN", "/post.php?post=1&action=edit", "", MEANS_READ);
    expect("OPEN", "/plugins.php?action=activate&_wpnonce=a1", "", MEANS_CHANGE);
    expect("OPEN", "/blog/how-to-delete-an-account", "", MEANS_READ);
}

static void test_names(void)
{
    g_autoptr(Operation) one = operation_read(
        "POST", SITE "/notes/17?v=1", "{\"text\":\"a\",\"op\":\"set\",\"itemId\":3}", false);
    g_assert_cmpstr(one->name, ==, "POST " SITE "/notes/* op=set {itemId,op,text,v}");
    g_assert_cmpstr(one->record, ==, " 17 itemId=3");
}

static Operation *post(const char *body)
{
    return operation_read("POST", SITE "/index.php", body, false);
}

static void test_what_it_says_of_itself(void)
{
    g_autoptr(Operation) preview = post("text=a&wpPreview=1"), pager = post("page=2&token=a1");
    g_autoptr(Operation) update = post("action=update&id=3"),
                         mutation = post("{\"query\":\"mutation { a }\"}");
    g_assert_true(preview->names_showing && !preview->names_page && !preview->mutates);
    g_assert_true(pager->names_page && !pager->names_change);
    g_assert_true(update->names_change && !update->names_showing);
    g_assert_true(mutation->mutates);
    g_autoptr(Operation) search =
        operation_read("GET", SITE "/edit.php?s=a&nonce=1&action=-1", "", true);
    g_autoptr(Operation) bulk =
        operation_read("GET", SITE "/edit.php?s=a&nonce=1&action=spam", "", true);
    g_assert_true(!search->names_change && bulk->names_change);
}

static bool only_fetches(const char *method, const char *path, const char *body)
{
    g_autofree char *url = g_strconcat("https://shop.example", path, NULL);
    g_autoptr(Operation) operation = operation_read(method, url, body, false);
    return operation_only_fetches(operation);
}

static void test_only_fetches(void)
{
    g_assert_true(only_fetches("GET", "/orders?page=2", ""));
    g_assert_true(only_fetches("POST", "/orders?page=2", ""));
    g_assert_true(only_fetches("POST", "/order/list", "{}"));
    g_assert_true(only_fetches("POST", "/api/payments", "{\"pagenum\":2}"));
    g_assert_true(
        only_fetches("POST", "/Orders.aspx", "__EVENTTARGET=grid&__EVENTARGUMENT=Page%242"));
    g_assert_false(only_fetches("POST", "/wizard", "step=2"));
    g_assert_false(only_fetches("POST", "/batch/commit", "page=2"));
    g_assert_false(only_fetches("POST", "/pay", "page=2"));
    g_assert_false(only_fetches("PUT", "/orders", "page=2"));
}

static void test_messages(void)
{
    g_assert_cmpint(operation_meaning_of_message("2"), ==, MEANS_SIGNAL);
    g_assert_cmpint(operation_meaning_of_message("{\"type\":\"subscribe\"}"), ==, MEANS_SIGNAL);
    g_assert_cmpint(operation_meaning_of_message("{\"op\":\"delete\",\"id\":3}"), ==, MEANS_DEED);
    g_assert_cmpint(operation_meaning_of_message("{\"x\":17}"), ==, MEANS_UNKNOWN);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/operation/graphql", test_graphql);
    g_test_add_func("/operation/writes", test_writes);
    g_test_add_func("/operation/gets", test_gets);
    g_test_add_func("/operation/names", test_names);
    g_test_add_func("/operation/only-fetches", test_only_fetches);
    g_test_add_func("/operation/messages", test_messages);
    g_test_add_func("/operation/says-of-itself", test_what_it_says_of_itself);
    return g_test_run();
}
