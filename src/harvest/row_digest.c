#include "harvest/row_digest.h"

#include "policy/words.h"

#define AMOUNT "(\\d+|an?|one|a few|several|eine[mr]?|une?|un[ao]?|uma?)"
#define SPAN "(\\d+ ?\\pL+,? )*" AMOUNT " ?\\pL+\\.?"

static Pattern is_age = {
    "\\b((about|over|almost|less than) )?" SPAN " (ago|fa|назад)\\b|"
    "\\b(vor|il y a|hace|há) " SPAN "|"
    "\\bin " AMOUNT " (sec|min|hour|day|week|month|year)\\pL*|"
    "[\\d几半一数]+ ?(个|個|ヶ|か)?(秒钟?|分[钟鐘]?|小[时時]|時間|天|日|周|週間?|月|年)[前后後]|"
    "\\d+ ?(초|분|시간|일|주|개월|년) ?전|"
    "\\b(just now|moments ago|yesterday|today|last "
    "(week|month|year))\\b|^now$|刚刚|剛剛|[今昨前]天|"
    "たった今|방금"};

guint64 row_digest(const json_t *values)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (size_t i = 0; i < json_array_size(values); i++) {
        g_autofree char *text =
            pattern_remove(&is_age, json_string_value(json_array_get(values, i)) ?: "");
        if (!*text)
            continue;
        g_checksum_update(sum, (const guchar *)&i, sizeof i);
        g_checksum_update(sum, (const guchar *)text, -1);
    }
    guint64 digest[4];
    gsize size = sizeof digest;
    g_checksum_get_digest(sum, (guint8 *)digest, &size);
    return digest[0];
}
