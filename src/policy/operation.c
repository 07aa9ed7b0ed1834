#include "policy/operation.h"

#include "policy/request_fields.h"
#include "policy/risk.h"
#include "policy/words.h"

enum { DEEPEST = 4, LONGEST_NAMING = 80, LONGEST_NAME = 400, MOST_MEMBERS = 2000 };

static Pattern is_id = {"^(\\d+|(?=.*\\d)[\\w.=-]{8,})$"};
static Pattern names_record = {"^(.*[ ]|)(u?ids?|uuid|guid|sku|slug|post|item|path)( \\d*)?$"};
static Pattern names_operation = {
    "^(action2?|api|route|method|operation ?name|op|cmd|command|do|task|type|sha256 ?hash|doc "
    "id|query id)$"};
static Pattern names_proof = {"nonce|csrf|xsrf|sesskey|authenticity"};
static Pattern names_attempt = {
    "token|\\b(attempts?|retry|retries|idempotency|request id|ts|timestamp)\\b"};
static Pattern is_time = {"(?<!\\d)(1[6-9]|2\\d)\\d{8}(\\d{3})?(?!\\d)|\\d{4}-\\d\\d-\\d\\dT\\d\\d:"
                          "\\d\\d:\\d\\d\\.\\d+Z"};
static Pattern names_page = {
    "^(.* )?((cur|curr|current)?paged?|pg|pn|offset|pos|start|skip|current)( "
    "?(no|num|number|index|row))?$|^p$"};
/* A form that posts itself back names the control that was pressed in a value. */
static Pattern is_page_command = {"^page\\W(\\d+|next)$|^[\\w$:]*pager[\\w$:]*$"};
static Pattern shows = {"\\b(search|preview|diff|filter|sort|refresh|list|query|show)\\b"};
static Pattern changes = {
    "\\b(create|add|new|insert|update|edit|(auto "
    "?)?save|set|put|store|write|submit|commit|confirm|cancel|"
    "move|rename|upload|import|mark|toggle|approve|archive|like|follow|vote)\\b"};
static Pattern looks_up = {
    "\\b(search|list|suggest(ions?)?|preview|get|fetch|query|find|load|look ?up|filter|"
    "auto ?complete|typeahead|count|validate|lint|render|markup|view|show|browse)\\b"};
static Pattern signals = {
    "\\b(analytics|telemetry|metrics|collect|beacon|heartbeat|keep ?alive|ping|pong|poll|"
    "page ?views?|rum|track(ing)?)( (send|events?|batch|log))?$"};
static Pattern changes_by_sql = {
    "\\b(insert\\s+into|update\\s+\\S+\\s+set|delete\\s+from|(drop|alter|truncate)\\s+table)\\b"};
static Pattern is_word = {"\\pL"};
static Pattern is_graphql = {"^\\s*((query|mutation|subscription|fragment)\\b[^{]*)?\\{\\s*[\\w.]"};
static Pattern is_mutation = {"\\bmutation\\b"};

/* What the parts of one request have said so far. */
typedef struct {
    GString *naming; /* " action=like" for each field that names the operation */
    GString *verbs;  /* the values of those fields */
    GString *record;
    GTree *fields; /* the names of the other fields at the top */
    int members, queries;
    GHashTable *values; /* name -> GChecksum */
    bool mutates, has_proof, names_page;
} Reading;

static void reading_clear(Reading *reading)
{
    g_string_free(reading->naming, TRUE);
    g_string_free(reading->verbs, TRUE);
    g_string_free(reading->record, TRUE);
    g_tree_unref(reading->fields);
    g_hash_table_unref(reading->values);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

static int compare_names(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    return strcmp(a, b);
}

static Reading reading_new(void)
{
    return (Reading){g_string_new(NULL), g_string_new(NULL), g_string_new(NULL),
                     g_tree_new_full(compare_names, NULL, g_free, NULL),
                     .values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                     (GDestroyNotify)g_checksum_free)};
}

static void add_naming(Reading *reading, const char *name, const char *value)
{
    g_autofree char *start = g_strndup(value, LONGEST_NAMING),
                    *valid = g_utf8_make_valid(start, -1);
    g_autofree char *pair = g_strdup_printf(" %s=%s", name, valid);
    if (!strstr(reading->naming->str, pair)) {
        g_string_append(reading->naming, pair);
        g_string_append_printf(reading->verbs, " %s", valid);
    }
}

/* Its first field names it, whatever the client has called it. */
static void read_graphql(Reading *reading, const char *document)
{
    bool mutates = pattern_finds(&is_mutation, document);
    const char *open = strchr(document, '{') + 1;
    g_autofree char *first = g_strndup(open, strcspn(open, "({}"));
    add_naming(reading, mutates ? "mutation" : "query", g_strstrip(first));
    reading->mutates |= mutates;
    reading->queries += !mutates;
}

static void add_value(Reading *reading, const char *name, const char *text)
{
    GChecksum *digest = g_hash_table_lookup(reading->values, name);
    if (!digest) {
        digest = g_checksum_new(G_CHECKSUM_SHA256);
        g_hash_table_insert(reading->values, g_strdup(name), digest);
    }
    g_autofree char *timeless = pattern_remove(&is_time, text);
    g_checksum_update(digest, (const guchar *)timeless, (gssize)strlen(timeless) + 1);
}

static GHashTable *digests_of(const Reading *reading)
{
    GHashTable *digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    GHashTableIter each;
    g_hash_table_iter_init(&each, reading->values);
    for (void *name, *digest; g_hash_table_iter_next(&each, &name, &digest);)
        g_hash_table_insert(digests, g_strdup(name), g_strdup(g_checksum_get_string(digest)));
    return digests;
}

static void read_value(Reading *reading, const char *name, json_t *value, int depth);

static void read_scalar(Reading *reading, const char *name, json_t *value, int depth)
{
    g_autofree char *words = words_plain(name, " ");
    g_autofree char *number = json_is_number(value) ? json_to_text(value) : NULL;
    const char *text = json_string_value(value) ?: number ?: "";
    bool is_proof = pattern_finds(&names_proof, words);
    reading->has_proof |= is_proof;
    reading->names_page |=
        g_str_has_suffix(words, "cursor") ||
        (strlen(text) <= LONGEST_NAMING && pattern_finds(&is_page_command, text)) ||
        (pattern_finds(&names_page, words) && g_ascii_isdigit(*text));
    reading->mutates |= pattern_finds(&changes_by_sql, text);
    json_auto_t *inner = strchr("{[", *text) && *text ? json_loads(text, 0, NULL) : NULL;
    if (!inner && !is_proof && !pattern_finds(&names_attempt, words))
        add_value(reading, name, json_is_true(value) ? "true" : text);
    if (inner)
        read_value(reading, name, inner, depth + 1);
    else if (g_str_equal(name, "query") && pattern_finds(&is_graphql, text))
        read_graphql(reading, text);
    else if (pattern_finds(&names_operation, words) && *text)
        add_naming(reading, name, text);
    else if (pattern_finds(&names_record, words) && *text && strlen(text) <= LONGEST_NAMING &&
             !strstr(words, "request") && !strstr(words, "client"))
        g_string_append_printf(reading->record, " %s=%s", name, text);
}

static void read_value(Reading *reading, const char *name, json_t *value, int depth)
{
    static Pattern digits = {"\\d+"};
    const char *key;
    size_t i;
    json_t *member;
    /* What is not read might say anything. */
    reading->mutates |= ++reading->members > MOST_MEMBERS;
    if (depth > DEEPEST || reading->members > MOST_MEMBERS)
        return;
    json_array_foreach (value, i, member)
        read_value(reading, name, member, depth);
    json_object_foreach (value, key, member) {
        if (!depth && g_tree_nnodes(reading->fields) < MOST_MEMBERS)
            g_tree_insert(reading->fields,
                          g_regex_replace_literal(pattern_regex(&digits), key, -1, 0, "*", 0, NULL),
                          NULL);
        read_value(reading, key, member, depth + 1);
    }
    if (!json_is_array(value) && !json_is_object(value))
        read_scalar(reading, name, value, depth);
}

/* The address with a star for each id, which goes to the record. `last` gets its last two names. */
static char *blank_ids(const char *url, Reading *reading, GString *last)
{
    enum { PARTS_OF_ORIGIN = 3 };
    g_autofree char *bare = g_strndup(url, strcspn(url, "?#;"));
    g_auto(GStrv) parts = g_strsplit(bare, "/", -1);
    const char *names[2] = {"", ""};
    for (guint i = MIN(PARTS_OF_ORIGIN, g_strv_length(parts)); parts[i]; i++) {
        if (pattern_finds(&is_id, parts[i])) {
            g_string_append_printf(reading->record, " %s", parts[i]);
            g_strlcpy(parts[i], "*", sizeof "*");
        } else if (*parts[i]) {
            names[0] = names[1];
            names[1] = parts[i];
        }
    }
    g_string_printf(last, "%s/%.*s", names[0],
                    (int)(g_str_has_suffix(names[1], ".json") ? strlen(names[1]) - strlen(".json")
                                                              : strlen(names[1])),
                    names[1]);
    return g_strjoinv("/", parts);
}

static gboolean append_field(void *name, G_GNUC_UNUSED void *value, void *out)
{
    g_string_append_printf(out, "%s%s", ((GString *)out)->len ? "," : "", (char *)name);
    return FALSE;
}

static Meaning meaning_of_get(const Reading *reading, const char *url, const char *verbs,
                              bool is_page)
{
    static Pattern shows_form = {"\\b(edit|new|add|create|upload|import)\\b"};
    if (reading->mutates && !is_page)
        return MEANS_CHANGE;
    if (reading->queries)
        return MEANS_READ;
    if (risk_of_url(url))
        return MEANS_DEED;
    /* A link carries a token against forgery only if following it changes something. */
    bool is_signed = reading->has_proof && *verbs && !pattern_finds(&looks_up, verbs) &&
                     !pattern_finds(&signals, verbs) &&
                     !(is_page && pattern_finds(&shows_form, verbs));
    bool acts = !is_page && pattern_finds(&changes, verbs) && !pattern_finds(&looks_up, verbs);
    return is_signed || acts ? MEANS_CHANGE : MEANS_READ;
}

/* `end` is the end of the path, which counts where no field names the operation; `last` is the
 * words of its last part. */
static Meaning meaning_of_write(const Reading *reading, const char *verbs, const char *end,
                                const char *last, const char *fields)
{
    g_autofree char *two = words_plain(end, " ");
    /* Any form may have a button of that name. */
    static Pattern is_submit = {"(^|(?<=,))submit(?=,|$)"};
    g_autofree char *named = pattern_remove(&is_submit, fields), *others = words_plain(named, " ");
    if (!reading->mutates && pattern_finds(&signals, two))
        return MEANS_SIGNAL;
    if (reading->queries && !reading->mutates && !strstr(reading->naming->str, " action="))
        return MEANS_READ;
    if (risk_of_name(verbs) || risk_of_name(two))
        return MEANS_DEED;
    if (reading->mutates)
        return MEANS_CHANGE;
    if (pattern_finds(&changes, verbs) || pattern_finds(&changes, last) ||
        pattern_finds(&changes, others))
        return MEANS_UNKNOWN;
    if (pattern_finds(&signals, verbs))
        return MEANS_SIGNAL;
    return pattern_finds(&looks_up, verbs) || pattern_finds(&looks_up, last) ? MEANS_LOOKUP
                                                                             : MEANS_UNKNOWN;
}

/* A long name ends with a digest of the whole, so that it still tells operations apart. */
static char *shorten(const char *name)
{
    if (g_utf8_strlen(name, -1) <= LONGEST_NAME)
        return g_strdup(name);
    g_autofree char *start = g_utf8_substring(name, 0, LONGEST_NAME);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);
    return g_strdup_printf("%s…%.16s", start, digest);
}

bool operation_method_reads(const char *method)
{
    return g_strv_contains((const char *const[]){"GET", "HEAD", "OPTIONS", NULL}, method);
}

Operation *operation_read(const char *method, const char *url, const char *body, bool is_page)
{
    g_auto(Reading) reading = reading_new();
    g_autofree char *address = g_utf8_make_valid(url, (gssize)strcspn(url, "#"));
    g_autofree char *content = body ? g_utf8_make_valid(body, -1) : NULL;
    g_autoptr(GString) end = g_string_new(NULL), fields = g_string_new(NULL);
    g_autofree char *place = blank_ids(address, &reading, end);
    json_auto_t *query = json_object(), *sent = content ? request_fields_of_body(content) : NULL;
    request_fields_of_form(strchr(address, '?') ? strchr(address, '?') + 1 : "", query);
    read_value(&reading, "", query, 0);
    read_value(&reading, "", sent, 0);
    if (content && !sent)
        add_value(&reading, "", content);
    g_tree_foreach(reading.fields, append_field, fields);

    g_autofree char *verbs = words_plain(reading.verbs->str, " ");
    g_autofree char *last = words_plain(strchr(end->str, '/') ?: "", " ");
    bool is_get = operation_method_reads(method);
    Meaning meaning = is_get ? meaning_of_get(&reading, address, verbs, is_page)
                      : g_str_equal(method, "DELETE")
                          ? MEANS_DEED
                          : meaning_of_write(&reading, verbs, end->str, last, fields->str);
    bool replaces = g_str_equal(method, "PUT") || g_str_equal(method, "PATCH");
    if (meaning < MEANS_UNKNOWN && replaces)
        meaning = MEANS_UNKNOWN;
    if (!sent && (meaning == MEANS_UNKNOWN || meaning == MEANS_READ))
        meaning = MEANS_CHANGE;
    g_autofree char *name = g_strdup_printf("%s %s%s {%s}", method, place, reading.naming->str,
                                            sent ? fields->str : "?");
    Operation *operation = g_new(Operation, 1);
    g_autofree char *others = words_plain(fields->str, " ");
    g_autofree char *naming = g_strconcat(verbs, " ", last, NULL);
    *operation = (Operation){
        .name = shorten(name),
        .record = shorten(reading.record->str),
        .meaning = meaning,
        .mutates = reading.mutates || replaces || !sent,
        /* A GET's path names a page, and a form with no action chosen gives a number for it. */
        .names_change = is_get ? meaning >= MEANS_CHANGE && pattern_finds(&is_word, verbs)
                               : pattern_finds(&changes, naming),
        .names_showing = pattern_finds(&shows, others) ||
                         (pattern_finds(&shows, naming) && !pattern_finds(&changes, naming)),
        .names_page = reading.names_page,
        .values = digests_of(&reading),
    };
    return operation;
}

void operation_free(Operation *operation)
{
    g_free(operation->name);
    g_free(operation->record);
    g_hash_table_unref(operation->values);
    g_free(operation);
}

bool operation_only_fetches(const Operation *operation)
{
    return operation->meaning < MEANS_UNKNOWN ||
           (operation->names_page && operation->meaning != MEANS_DEED && !operation->mutates &&
            !operation->names_change);
}

Meaning operation_meaning_of_message(const char *message)
{
    enum { LONGEST_PULSE = 4 };
    static Pattern connects = {
        "\\b(ping|pong|heartbeat|(un)?subscribe|hello|auth|init|ack|presence|typing)\\b"};
    g_auto(Reading) reading = reading_new();
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    json_auto_t *sent = json_loads(valid, 0, NULL);
    read_value(&reading, "", sent, 0);
    g_autofree char *start = g_strndup(valid, LONGEST_NAMING);
    g_autofree char *verbs = words_plain(reading.verbs->len ? reading.verbs->str : start, " ");
    if (!reading.mutates && (strlen(message) <= LONGEST_PULSE || pattern_finds(&connects, verbs)))
        return MEANS_SIGNAL;
    return meaning_of_write(&reading, verbs, "", "", "");
}
