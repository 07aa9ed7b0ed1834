#include "script/account.h"

#include "base/text.h"
#include "page/network/request_lines.h"
#include "policy/words.h"
#include "script/limits.h"

/* The first and the last lines are shown, and those between are counted. */
enum { LINES_AT_EACH_END = 20, NAMES_SHOWN = 8 };

/* In a step's line, this comes before the words of its target's row. */
#define NEAR " near \""

/* What lines were about, and how many. */
typedef struct {
    char *words;
    guint count;
} Subject;

/* A run of like lines. */
typedef struct {
    char *first;
    guint count;
    GArray *subjects; /* of Subject, the first line's first; one more than is shown at most */
} Run;

struct Account {
    GPtrArray *runs;
    GHashTable *by_key;
    GString *output;
};

static void run_free(void *data)
{
    Run *run = data;
    g_free(run->first);
    for (guint i = 0; i < run->subjects->len; i++)
        g_free(g_array_index(run->subjects, Subject, i).words);
    g_array_unref(run->subjects);
    g_free(run);
}

Account *account_new(void)
{
    Account *account = g_new(Account, 1);
    *account =
        (Account){g_ptr_array_new_with_free_func(run_free),
                  g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), g_string_new(NULL)};
    return account;
}

void account_free(Account *account)
{
    g_ptr_array_unref(account->runs);
    g_hash_table_unref(account->by_key);
    g_string_free(account->output, TRUE);
    g_free(account);
}

/* The line without its numbers, but for a last one, which is a request's status. */
static char *without_numbers(const char *line)
{
    GString *key = g_string_new(NULL);
    const char *last_word = strrchr(line, ' ') ?: line;
    bool keeps_last = !last_word[strspn(last_word, " " G_CSET_DIGITS)];
    for (const char *at = line; *at; at++)
        if (!g_ascii_isdigit(*at) || (keeps_last && at > last_word))
            g_string_append_c(key, *at);
    return g_string_free(key, FALSE);
}

/* From the first quote on and without refs, which leaves out what only a redraw has changed. */
static char *subject_of(const char *line)
{
    static Pattern ref = {" e\\d+ (?=[a-z])"};
    return strchr(line, '"') ? pattern_remove(&ref, strchr(line, '"')) : g_strdup(line);
}

/* Takes `key`. */
static void add_line(Account *account, char *key, const char *line, guint count)
{
    Run *run = g_hash_table_lookup(account->by_key, key);
    if (!run) {
        run = g_new(Run, 1);
        *run = (Run){g_strdup(line), .subjects = g_array_new(FALSE, FALSE, sizeof(Subject))};
        g_ptr_array_add(account->runs, run);
    }
    g_hash_table_insert(account->by_key, key, run);
    run->count += count;
    g_autofree char *words = subject_of(line);
    for (guint i = 0; i < run->subjects->len; i++) {
        Subject *known = &g_array_index(run->subjects, Subject, i);
        if (g_str_equal(known->words, words)) {
            known->count += count;
            return;
        }
    }
    if (run->subjects->len <= NAMES_SHOWN + 1)
        g_array_append_val(run->subjects, ((Subject){g_steal_pointer(&words), count}));
}

void account_add_step(Account *account, const char *site, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (!**line)
            continue;
        guint count = request_line_take_count(*line);
        /* "checked" and "was already checked" come from one site, and are not alike. */
        g_autofree char *verb = g_strndup(*line, strcspn(*line, " " G_CSET_DIGITS));
        add_line(account,
                 site && line == lines ? g_strconcat(site, " ", verb, NULL)
                                       : without_numbers(*line),
                 *line, count);
    }
}

/* A name that the first line has given is not said again before another row. */
static const char *news_in(const char *words, const char *first)
{
    const char *row = strstr(first, NEAR);
    size_t same = row ? (size_t)(row - first) + strlen(NEAR) : 0;
    return row && !strncmp(words, first, same) ? words + (row - first) + 1 : words;
}

static void append_run(const Run *run, GString *out)
{
    const Subject *subjects = &g_array_index(run->subjects, Subject, 0);
    g_string_append(out, run->first);
    /* Requests that differ only in their numbers are only counted. */
    guint alike = *subjects[0].words == '"' || run->subjects->len == 1 ? subjects[0].count : 1;
    if (alike > 1)
        g_string_append_printf(out, " (%u times)", alike);
    if (run->count > alike)
        g_string_append_printf(out, " (and %u more like it", run->count - alike);
    for (guint i = 1; i < run->subjects->len && *subjects[i].words == '"'; i++) {
        g_string_append_printf(out, "%s %s", i > 1 ? "," : ":",
                               i > NAMES_SHOWN ? "…"
                                               : news_in(subjects[i].words, subjects[0].words));
        if (i <= NAMES_SHOWN && subjects[i].count > 1)
            g_string_append_printf(out, " %u times", subjects[i].count);
    }
    g_string_append(out, run->count > alike ? ")\n" : "\n");
}

/* Whether the line tells of something that went wrong, and so is never left out. */
static bool is_warning(const char *line)
{
    static Pattern pattern = {
        "^(line \\d|held, |download |sent unasked|incomplete)|^[A-Z]+ \\S+ ([45]\\d\\d$|failed)"};
    return pattern_finds(&pattern, line);
}

void account_append_steps(const Account *account, GString *out)
{
    guint left_out = 0, warnings = 0;
    for (guint i = 0, count = account->runs->len; i < count; i++) {
        const Run *run = account->runs->pdata[i];
        if (i >= LINES_AT_EACH_END && i + LINES_AT_EACH_END < count &&
            !(is_warning(run->first) && warnings++ < LINES_AT_EACH_END)) {
            left_out += run->count;
            continue;
        }
        if (left_out)
            g_string_append_printf(out, "(%u more lines)\n", left_out);
        left_out = 0;
        append_run(run, out);
    }
}

bool account_add_output(Account *account, const char *text, GError **error)
{
    if (account->output->len + strlen(text) > SCRIPT_OUTPUT_BYTES)
        return error_set(error, E_LIMIT,
                         "the script's output passed %d bytes; log and return less, or save a "
                         "table with browser_extract",
                         SCRIPT_OUTPUT_BYTES);
    g_string_append_c(g_string_append(account->output, text), '\n');
    return true;
}

const char *account_output(const Account *account)
{
    return account->output->str;
}
