#include "setup/dsh_patch.h"

#include <string.h>

#include "base/text.h"
#include "setup/yaml_file.h"

#define BEGIN "# >>> bh setup dsh (put your settings below this block)"
#define END "# <<< bh setup dsh"
/* Flow style, which fits into a list of either style. The first is for plugin/cordis.patch.yml. */
#define SUPERSEDE "{id: " DSH_PLUGIN_ID "-package, config: []}"
#define MOUNT "{insert: [{id: " DSH_PLUGIN_ID ", name: "

/* A lone `---` is a document with one empty scalar. */
static bool is_blank(const YamlFile *file)
{
    return !file->root || file->root->start_mark.index == file->root->end_mark.index;
}

static YamlFile *parse_list(const char *text, const char *place, GError **error)
{
    g_autoptr(YamlFile) file = yaml_file_parse(text, place, error);
    if (!file || is_blank(file) || file->root->type == YAML_SEQUENCE_NODE)
        return g_steal_pointer(&file);
    error_set(error, E_BAD_ARG, "%s is not a list of patches; start each with \"- \"", place);
    return NULL;
}

bool dsh_patch_find(const char *text, const char *place, char **module, GError **error)
{
    *module = NULL;
    g_autoptr(YamlFile) file = parse_list(text, place, error);
    yaml_node_t *patch, *row;
    for (int i = 0; file && (patch = yaml_file_item(file, file->root, i)); i++) {
        const yaml_node_t *rows = yaml_file_member(file, patch, "insert");
        for (int j = 0; !*module && (row = yaml_file_item(file, rows, j)); j++)
            if (g_strcmp0(yaml_file_text(file, row, "id"), DSH_PLUGIN_ID) == 0)
                *module = g_strdup(yaml_file_text(file, row, "name") ?: "");
    }
    return file != NULL;
}

bool dsh_patch_has_block(const char *text)
{
    const char *begin = strstr(text, BEGIN);
    return begin && strstr(begin, END);
}

static const char *line_end(const char *text)
{
    return strstr(text, "\r\n") ? "\r\n" : "\n";
}

static const char *next_line(const char *at)
{
    at += strcspn(at, "\n");
    return at + (*at == '\n');
}

static bool is_our_line(const char *line)
{
    return g_regex_match_simple("^ *(- )?(\\Q" SUPERSEDE "\\E|\\Q" MOUNT "\\E\"[^\"]*\"}]}),?\\s*$",
                                line, 0, 0);
}

/* Also gives where the block was, or else the length. */
static GString *without_block(const char *text, gssize *where)
{
    GString *out = g_string_new(text);
    *where = (gssize)out->len;
    if (!dsh_patch_has_block(text))
        return out;
    const char *begin = strstr(text, BEGIN), *end = strstr(begin, END);
    g_string_truncate(out, begin - text);
    for (const char *at = next_line(begin); next_line(at) <= end; at = next_line(at)) {
        g_autofree char *line = g_strndup(at, next_line(at) - at);
        if (!is_our_line(line))
            g_string_append_printf(out, "%s%s", line[strspn(line, " ")] == '#' ? "" : "# ", line);
    }
    *where = (gssize)out->len;
    return g_string_append(out, next_line(end));
}

static char *block(const char *module, const char *before, const char *after, const char *eol)
{
    g_autofree char *quoted = text_quoted(module, G_MAXLONG);
    return g_strconcat(BEGIN, eol, before, SUPERSEDE, after, eol, before, MOUNT, quoted, "}]}",
                       after, eol, END, eol, NULL);
}

/* The start of the line of the list's first dash, or of the comments that lead up to it. */
static const char *top_of_list(const YamlFile *file)
{
    if (file->document.start_implicit)
        return file->text;
    const char *at = yaml_file_at(file, file->document.start_mark);
    while (*at && !g_str_has_prefix(at, "---"))
        at = next_line(at);
    return next_line(at);
}

static void insert_block(GString *out, const char *text, YamlFile *file, const char *module)
{
    const char *eol = line_end(text);
    const yaml_node_t *list = is_blank(file) ? NULL : file->root;
    bool flow = list && list->data.sequence.style == YAML_FLOW_SEQUENCE_STYLE;
    const char *start = list ? yaml_file_at(file, list->start_mark) : NULL;
    g_autofree char *ours = NULL;
    const char *at = top_of_list(file);

    if (flow && (yaml_file_item(file, list, 0) || !g_str_has_prefix(start, "[]"))) {
        at = strchr(start, '[') + 1;
        ours = block(module, "  ", ",", eol);
    } else if (flow) {
        /* The user could add no "- " line to an empty pair of brackets, so they go. */
        const char *rest = start + strlen("[]");
        rest += g_str_has_prefix(rest, eol) ? strlen(eol) : 0;
        g_string_erase(out, start - text, rest - start);
        at = start;
        ours = block(module, "- ", "", eol);
    } else {
        g_autofree char *dash =
            g_strdup_printf("%*s- ", list ? (int)list->start_mark.column : 0, "");
        ours = block(module, dash, "", eol);
    }
    g_string_insert(out, at - text, ours);
    if (at > file->text && at[-1] != '\n')
        g_string_insert(out, at - text, eol);
}

char *dsh_patch_add(const char *text, const char *place, const char *module, GError **error)
{
    gssize where;
    g_autoptr(GString) bare = without_block(text, &where);
    g_autoptr(YamlFile) file = parse_list(bare->str, place, error);
    if (!file)
        return NULL;
    g_autoptr(GString) out = g_string_new(bare->str);
    insert_block(out, bare->str, file, module);

    /* YAML has more shapes than are foreseen above, and none may be written back broken. */
    g_autofree char *found = NULL;
    if (dsh_patch_find(out->str, place, &found, NULL) && g_strcmp0(found, module) == 0)
        return g_strdup(out->str);
    error_set(error, E_BAD_ARG,
              "%s has a layout that bh cannot add to; write it as a plain list of \"- \" lines",
              place);
    return NULL;
}

char *dsh_patch_remove(const char *text, const char *place, GError **error)
{
    gssize where;
    g_autoptr(GString) out = without_block(text, &where);
    g_autoptr(YamlFile) file = parse_list(out->str, place, error);
    if (!file)
        return NULL;
    if (out->len && is_blank(file) && dsh_patch_has_block(text)) {
        g_autofree char *empty_list = g_strconcat("[]", line_end(text), NULL);
        g_string_insert(out, where, empty_list);
    }
    return g_strdup(out->str);
}
