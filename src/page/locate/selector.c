#include "base/text.h"
#include "page/locate/scanner.h"

static json_t *stages_of(Scanner *scanner);

/* The end of the regular expression that starts at `at`, past its last slash; or NULL. */
static const char *pattern_end(const char *at)
{
    bool in_class = false;
    for (at++; *at; at += 1 + (*at == '\\' && at[1])) {
        if (*at == '/' && !in_class)
            return at + 1;
        in_class = *at == '[' || (in_class && *at != ']');
    }
    return NULL;
}

static json_t *pattern(Scanner *scanner)
{
    const char *start = scanner->at + 1, *end = pattern_end(scanner->at);
    if (!end)
        return scanner_fail(scanner, "a regular expression is not closed");
    scanner->at = end;
    g_autofree char *source = g_strndup(start, end - 1 - start), *flags = scanner_word(scanner);
    return json_pack("{s:o,s:s,s:s}", "text", json_text(source), "mode", "pattern", "flags", flags);
}

/* After its quotes, `i` asks for a part in any case and `s` for the whole as written. With neither
 * it is `usual`, as written. */
static json_t *quoted_text(Scanner *scanner, const char *usual)
{
    json_t *text = scanner_string(scanner, false);
    scanner_skip_blanks(scanner);
    bool caseless = scanner_take(scanner, "i") || scanner_take(scanner, "I");
    bool is_whole = scanner_take(scanner, "s") || scanner_take(scanner, "S");
    return json_pack("{s:o,s:s,s:b}", "text", text, "mode",
                     caseless   ? "part"
                     : is_whole ? "whole"
                                : usual,
                     "caseless", caseless);
}

/* All up to the next stage. */
static char *rest_of_stage(Scanner *scanner, bool has_strings)
{
    const char *start = scanner->at, *at = start;
    while (*at && !(at[0] == '>' && at[1] == '>'))
        at = has_strings && strchr("\"'", *at) ? scanner_string_end(at) ?: at + 1
                                               : at + 1 + (*at == '\\' && at[1]);
    scanner->at = at;
    return g_strstrip(g_strndup(start, at - start));
}

static bool is_stage_end(Scanner *scanner)
{
    scanner_skip_blanks(scanner);
    return !*scanner->at || (scanner->at[0] == '>' && scanner->at[1] == '>');
}

/* What is neither quoted nor a regular expression from end to end is plain words. */
static json_t *text_body(Scanner *scanner)
{
    Scanner trial = *scanner;
    json_auto_t *text = *trial.at == '/' ? pattern(&trial) : quoted_text(&trial, "node");
    if (text && is_stage_end(&trial)) {
        *scanner = trial;
        return json_incref(text);
    }
    g_autofree char *words = rest_of_stage(scanner, false);
    return json_pack("{s:o,s:s,s:b}", "text", json_text(words), "mode", "part", "caseless", true);
}

/* What follows a name in square brackets. A name alone is "true". */
static json_t *attribute_value(Scanner *scanner)
{
    const char *mode = scanner_take(scanner, "*=")   ? "part"
                       : scanner_take(scanner, "^=") ? "start"
                       : scanner_take(scanner, "$=") ? "end"
                                                     : NULL;
    if (!mode && !scanner_take(scanner, "="))
        return json_pack("{s:s,s:s}", "text", "true", "mode", "whole");
    scanner_skip_blanks(scanner);
    if (*scanner->at == '/')
        return pattern(scanner);
    g_autofree char *word = scanner_word(scanner);
    json_t *text = *word ? json_pack("{s:s,s:s}", "text", word, "mode", "whole")
                         : quoted_text(scanner, "whole");
    if (mode || !scanner->is_internal)
        json_object_set_new(text, "mode", json_string(mode ?: "whole"));
    return text;
}

/* Any number of [name=value], of the `known` names; or of any, for NULL. */
static json_t *attributes(Scanner *scanner, const char *known)
{
    json_auto_t *all = json_object();
    for (scanner_skip_blanks(scanner); scanner_take(scanner, "["); scanner_skip_blanks(scanner)) {
        scanner_skip_blanks(scanner);
        g_autofree char *name = scanner_word(scanner);
        if (!*name || (known && !text_has_word(known, name)))
            return scanner_fail(scanner, "a name in square brackets is not known");
        scanner_skip_blanks(scanner);
        json_object_set_new(all, name, attribute_value(scanner));
        scanner_skip_blanks(scanner);
        if (scanner->problem || !scanner_take(scanner, "]"))
            return scanner_fail(scanner, "its brackets do not match");
    }
    return json_incref(all);
}

static json_t *role_stage(Scanner *scanner)
{
    g_autofree char *spelt = scanner_word(scanner), *role = g_ascii_strdown(spelt, -1);
    return json_pack("{s:s,s:o}", "source", role, "attributes",
                     attributes(scanner, "name description checked disabled expanded level "
                                         "pressed selected include-hidden"));
}

static json_t *attribute_stage(Scanner *scanner)
{
    json_auto_t *all = attributes(scanner, NULL);
    return json_object_size(all) ? json_pack("{s:O}", "attributes", all) : NULL;
}

static json_t *text_stage(Scanner *scanner)
{
    return json_pack("{s:o}", "text", text_body(scanner));
}

static json_t *source_stage(Scanner *scanner)
{
    g_autofree char *source = rest_of_stage(scanner, true);
    return *source ? json_pack("{s:o}", "source", json_text(source)) : NULL;
}

static json_t *nth_stage(Scanner *scanner)
{
    g_autofree char *word = scanner_word(scanner);
    gint64 index = g_str_equal(word, "last") ? -1 : 0;
    if (text_has_word("first last", word))
        return json_pack("{s:I,s:s}", "index", (json_int_t)index, "source", word);
    return g_ascii_string_to_signed(word, 10, -G_MAXINT, G_MAXINT, &index, NULL)
               ? json_pack("{s:I}", "index", (json_int_t)index)
               : scanner_fail(scanner, "nth takes a number, first or last");
}

static json_t *visible_stage(Scanner *scanner)
{
    g_autofree char *word = scanner_word(scanner);
    return text_has_word("true false", word) ? json_pack("{s:s}", "source", word)
                                             : scanner_fail(scanner, "visible takes true or false");
}

/* A part of it is parsed by a scanner of its own, and must be used up. */
static json_t *parse_part(Scanner *scanner, const char *part, json_t *(*parse)(Scanner *))
{
    Scanner inner = {part, scanner->depth};
    json_auto_t *parsed = parse(&inner);
    return parsed && !*inner.at
               ? json_incref(parsed)
               : scanner_fail(scanner, inner.problem ?: "its brackets do not match");
}

static json_t *css_stage(Scanner *scanner)
{
    g_autofree char *source = rest_of_stage(scanner, true);
    return json_pack("{s:o,s:o}", "source", json_text(source), "list",
                     parse_part(scanner, source, scanner_css));
}

static json_t *nested_stage(Scanner *scanner)
{
    json_auto_t *inner = scanner_string(scanner, false);
    return inner ? json_pack("{s:o}", "inner",
                             parse_part(scanner, json_string_value(inner), stages_of))
                 : NULL;
}

static json_t *frame_stage(Scanner *scanner)
{
    return scanner_take(scanner, "enter-frame") ? json_object() : NULL;
}

static const struct {
    const char *spellings; /* with blanks between; the probe knows the first */
    json_t *(*parse)(Scanner *scanner);
} engines[] = {
    {"css", css_stage},           {"xpath", source_stage},
    {"text", text_stage},         {"has-text", text_stage},
    {"has-not-text", text_stage}, {"label", text_stage},
    {"role", role_stage},         {"attr testid", attribute_stage},
    {"nth", nth_stage},           {"visible", visible_stage},
    {"has", nested_stage},        {"has-not", nested_stage},
    {"and", nested_stage},        {"or", nested_stage},
    {"chain", nested_stage},      {"ref aria-ref", source_stage},
    {"node", source_stage},       {"point", source_stage},
    {"control", frame_stage},
};

/* id=save, and its kin. */
static json_t *named_attribute(Scanner *scanner, const char *name)
{
    g_autofree char *value = rest_of_stage(scanner, true);
    return json_pack("{s:s,s:{s:{s:o,s:s}}}", "engine", "attr", "attributes", name, "text",
                     json_text(value), "mode", "whole");
}

static const char *implied_engine(const char *at)
{
    at += strspn(at, "(");
    return strncmp(at, "//", 2) == 0 || strncmp(at, "..", 2) == 0 || strncmp(at, "./", 2) == 0
               ? "xpath"
           : *at == '"' || *at == '\'' ? "text"
                                       : "css";
}

static json_t *stage(Scanner *scanner)
{
    scanner_skip_blanks(scanner);
    const char *start = scanner->at;
    scanner->is_internal = scanner_take(scanner, "internal:");
    g_autofree char *name = scanner_word(scanner);
    scanner_skip_blanks(scanner);
    if (!*name || !scanner_take(scanner, "=")) {
        scanner->at = start;
        replace_string(&name, g_strdup(implied_engine(start)));
    }
    scanner_skip_blanks(scanner);
    if (text_has_word("id data-testid data-test-id data-test", name))
        return named_attribute(scanner, name);
    for (size_t i = 0; i < G_N_ELEMENTS(engines); i++) {
        const char *spellings = engines[i].spellings;
        if (!text_has_word(spellings, name))
            continue;
        json_t *parsed = engines[i].parse(scanner);
        json_object_set_new(parsed, "engine", json_stringn(spellings, strcspn(spellings, " ")));
        return parsed ?: scanner_fail(scanner, "a part of it is empty");
    }
    return scanner_fail(scanner, "the word before = is not known");
}

static json_t *stages_of(Scanner *scanner)
{
    if (++scanner->depth > SELECTOR_DEPTH_MAX)
        return scanner_fail(scanner, "it is nested too deeply");
    json_auto_t *stages = json_array();
    do {
        if (json_array_append_new(stages, stage(scanner)) < 0)
            return NULL;
        if (!is_stage_end(scanner))
            return scanner_fail(scanner, "a part of it has more after its end");
    } while (scanner_take(scanner, ">>"));
    return scanner->problem ? NULL : json_incref(stages);
}

json_t *selector_parse(const char *selector, GError **error)
{
    if (strlen(selector) > SELECTOR_BYTES_MAX) {
        error_set(error, E_LIMIT, "the selector is over %d bytes; use a shorter one",
                  SELECTOR_BYTES_MAX);
        return NULL;
    }
    Scanner scanner = {selector};
    json_t *stages = stages_of(&scanner);
    if (!stages)
        error_set(error, E_ELEMENT_NOT_FOUND,
                  "the selector is not valid: %s; use CSS, text=, role= or xpath=, with >> between",
                  scanner.problem);
    return stages;
}
