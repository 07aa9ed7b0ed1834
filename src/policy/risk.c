#include "policy/risk.h"

#include <glib.h>
#include <string.h>

static const struct {
    const char *name, *english, *chinese, *in_url;
} risks[] = {
    {"paying",
     "pay|(make|confirm|complete|authori[sz]e) (a |the )?payment|purchase|buy|check ?out|donate|"
     "transfer|withdraw|subscribe|top up|refund|charge|bid",
     "支付|付款|付费|付費|购买|購買|买入|买单|结算|結算|结账|結帳|充值|转账|轉帳|汇款|匯款|提现|"
     "捐赠|"
     "捐款|订阅|訂閱|退款|缴费",
     "pay|purchase|buy|transfer|withdraw"},
    {"ordering", "(re)?order(?! (history|details?|status|number|summary|by|\\d))|book|reserve",
     "下单|下單|订购|訂購|预订|預訂|预约|抢购|(提交|确认|確認)(订单|訂單)", "place order"},
    {"deleting",
     "delete|remove|erase|discard|trash|destroy|wipe|purge|revoke|deactivate|terminate|unsubscribe|"
     "clear all|(cancel|close) (my |your |this |the )?(account|subscription|booking|plan)",
     "删除|刪除|删掉|移除|清空|清除|注销|註銷|销毁|撤销|作废|解绑|退订|取消(订单|訂單)",
     "delete|remove|destroy|unsubscribe"},
    {"publishing", "publish|post|tweet|retweet|repost|deploy|go live|merge|make public",
     "发布|發布|發佈|发表|發表|发帖|上线|上架|公开|投稿", "publish"},
    {"sending", "send|resend|submit|reply|forward|share|invite|comment|approve",
     "发送|發送|傳送|送出|发出|提交|回复|回覆|转发|轉發|分享|邀请|评论|批准", "send"},
};

/* Lower-case words with one blank between them. A page may use full-width letters, invisible
 * characters, camelCase, or a blank between two Chinese characters. */
static char *plain_words(const char *text, const char *gap)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *normal = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    GString *out = g_string_new(NULL);
    gunichar last = ' ';
    for (const char *at = normal; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_unichar_iszerowidth(c) || c == 0xAD)
            continue;
        bool begins_word = !g_unichar_isalnum(last) || (c < 0x80) != (last < 0x80) ||
                           (g_unichar_islower(last) && g_unichar_isupper(c));
        if (g_unichar_isalnum(c))
            g_string_append_unichar(g_string_append(out, begins_word && out->len ? gap : ""),
                                    g_unichar_tolower(c));
        last = c;
    }
    return g_string_free(out, FALSE);
}

static bool has_word(const char *choices, const char *words)
{
    g_autofree char *pattern = g_strdup_printf("\\b(%s)\\b", choices);
    return g_regex_match_simple(pattern, words, 0, 0);
}

const char *risk_of_words(const char *words)
{
    g_autofree char *spaced = plain_words(words, " ");
    g_autofree char *joined = plain_words(words, "");
    for (size_t i = 0; *spaced && i < G_N_ELEMENTS(risks); i++)
        if (has_word(risks[i].english, spaced) ||
            g_regex_match_simple(risks[i].chinese, joined, 0, 0))
            return risks[i].name;
    return NULL;
}

const char *risk_of_url(const char *url)
{
    const char *slashes = strstr(url, "//");
    const char *path = slashes ? strpbrk(slashes + 2, "/?#") : url;
    g_autofree char *decoded = g_uri_unescape_string(path, NULL);
    g_autofree char *words = plain_words(decoded ?: path ?: "", " ");
    for (size_t i = 0; *words && i < G_N_ELEMENTS(risks); i++)
        if (has_word(risks[i].in_url, words))
            return risks[i].name;
    return NULL;
}

bool risk_is_assent(const char *label)
{
    g_autofree char *spaced = plain_words(label, " ");
    g_autofree char *joined = plain_words(label, "");
    return has_word("ok|okay|yes|confirm|continue|proceed|accept|agree|sure|done", spaced) ||
           g_regex_match_simple("确定|確定|确认|確認|继续|繼續|同意|^是|^好", joined, 0, 0);
}
