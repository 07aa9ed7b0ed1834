#include "policy/risk.h"

#include <glib.h>

static void assert_rows(const char *(*judge)(const char *), const char *const (*rows)[2])
{
    for (; (*rows)[0]; rows++)
        if (g_strcmp0(judge((*rows)[0]), (*rows)[1]) != 0)
            g_test_fail_printf("%s gave %s", (*rows)[0], judge((*rows)[0]) ?: "nothing");
}

#define ASSERT_ROWS(judge, ...) assert_rows(judge, (const char *const[][2]){__VA_ARGS__, {0}})

static void test_words(void)
{
    ASSERT_ROWS(risk_of_words, {"Pay $12", "paying"}, {"BUY NOW", "paying"},
                {"Check-out", "paying"}, {"Place your order", "ordering"}, {"Send", "sending"},
                {"Post", "publishing"}, {"Close my account", "deleting"}, {"立即支付", "paying"},
                {"提交订单", "ordering"}, {"发送", "sending"}, {"發佈", "publishing"},
                {"删除所选", "deleting"});
}

static void test_disguises(void)
{
    ASSERT_ROWS(risk_of_words, {"Ｐａｙ", "paying"}, {"De\u200blete", "deleting"},
                {"删 除", "deleting"}, {"btn_sendMessage", "sending"}, {"确认Delete", "deleting"},
                {"\xff delete", "deleting"});
}

static void test_harmless_words(void)
{
    ASSERT_ROWS(risk_of_words, {""}, {"Save"}, {"Cancel"}, {"Order history"}, {"My orders"},
                {"Postcode"}, {"Payload"}, {"Sender"}, {"Bookmarks"}, {"我的订单"}, {"搜索"});
}

static void test_urls(void)
{
    ASSERT_ROWS(risk_of_url, {"https://a.test/item/7/delete", "deleting"},
                {"https://a.test/?do=%70ay", "paying"}, {"https://pay.test/post/7"},
                {"https://a.test"}, {""});
}

static void test_languages(void)
{
    ASSERT_ROWS(risk_of_words, {"Löschen", "deleting"}, {"Jetzt kaufen", "paying"},
                {"Envoyer", "sending"}, {"Realizar pedido", "ordering"}, {"Excluir", "deleting"},
                {"Pubblica", "publishing"}, {"Удалить", "deleting"}, {"注文を確定する", "ordering"},
                {"送信", "sending"}, {"삭제", "deleting"}, {"Bestellungen"}, {"注文履歴"});
}

static void test_nouns(void)
{
    ASSERT_ROWS(risk_of_words, {"Address book"}, {"Published (37)"}, {"Sort order"}, {"Next post"},
                {"Remove filter"}, {"Book a table", "ordering"},
                {"Remove filter and delete", "deleting"});
    ASSERT_ROWS(risk_of_url, {"https://a.test/edit.php?post_status=publish"},
                {"https://a.test/post.php?post_type=post&action=trash", "deleting"});
}

static void test_labels(void)
{
    ASSERT_ROWS(risk_of_label, {"Delete", "deleting"}, {"Move to Trash", "deleting"},
                {"Delete this post", "deleting"}, {"删除订单", "deleting"}, {"Trash (2)"},
                {"如何删除我的账户和全部数据"}, {"已发布"});
    ASSERT_ROWS(risk_of_icon, {"svg octicon-trash", "deleting"}, {"fa fa-paper-plane", "sending"},
                {"🗑", "deleting"}, {"icon-search"}, {"order-first"});
}

static void test_long_labels(void)
{
    ASSERT_ROWS(risk_of_label, {"Buy it now", "paying"}, {"Delete invoice 18", "deleting"},
                {"Remove the old login page from this site", "deleting"},
                {"Jetzt kostenpflichtig bestellen", "ordering"},
                {"Rechnung 18 löschen", "deleting"}, {"Supprimer la facture 18", "deleting"},
                {"この請求書を削除する", "deleting"}, {"How to delete your account"},
                {"Why we publish our prices"}, {"Wie Sie Ihr Konto löschen"}, {"Order history"},
                {"Deleted items"});
}

static void test_showing(void)
{
    static const char *const shows[] = {"Search",
                                        "Show preview",
                                        "Review changes",
                                        "Check for new messages",
                                        "Vorschau zeigen",
                                        "预览",
                                        NULL};
    static const char *const may_change[] = {
        "Save and preview", "Search and delete", "Check out", "Apply", "Submit review", NULL};
    for (const char *const *label = shows; *label; label++)
        if (!risk_only_shows(*label))
            g_test_fail_printf("%s was not taken to show", *label);
    for (const char *const *label = may_change; *label; label++)
        if (risk_only_shows(*label))
            g_test_fail_printf("%s was taken to show", *label);
}

static void test_assent(void)
{
    g_assert_true(risk_has_words("Yes, I am sure", WORDS_ASSENT));
    g_assert_true(risk_has_words("确 定", WORDS_ASSENT));
    g_assert_true(risk_has_words("Bestätigen", WORDS_ASSENT));
    g_assert_false(risk_has_words("Cancel", WORDS_ASSENT));
    g_assert_false(risk_has_words("Look", WORDS_ASSENT));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/risk/words", test_words);
    g_test_add_func("/risk/disguises", test_disguises);
    g_test_add_func("/risk/harmless-words", test_harmless_words);
    g_test_add_func("/risk/urls", test_urls);
    g_test_add_func("/risk/languages", test_languages);
    g_test_add_func("/risk/nouns", test_nouns);
    g_test_add_func("/risk/labels", test_labels);
    g_test_add_func("/risk/long-labels", test_long_labels);
    g_test_add_func("/risk/showing", test_showing);
    g_test_add_func("/risk/assent", test_assent);
    return g_test_run();
}
