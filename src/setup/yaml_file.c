#include "setup/yaml_file.h"

#include <string.h>

static bool load(yaml_parser_t *parser, yaml_document_t *document, const char *place,
                 GError **error)
{
    return yaml_parser_load(parser, document) ||
           error_set(error, E_BAD_ARG, "%s is not valid YAML at line %zu (%s); mend that first",
                     place, parser->problem_mark.line + 1, parser->problem);
}

static bool check_ended(yaml_parser_t *parser, const char *place, GError **error)
{
    yaml_document_t next;
    if (!load(parser, &next, place, error))
        return false;
    bool ended = !yaml_document_get_root_node(&next);
    yaml_document_delete(&next);
    return ended ||
           error_set(error, E_BAD_ARG,
                     "%s holds several YAML documents; remove the --- between them", place);
}

YamlFile *yaml_file_parse(const char *text, const char *place, GError **error)
{
    g_autoptr(YamlFile) file = g_new0(YamlFile, 1);
    file->text = text + (g_str_has_prefix(text, "\xef\xbb\xbf") ? 3 : 0);
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)file->text, strlen(file->text));
    bool parsed =
        load(&parser, &file->document, place, error) && check_ended(&parser, place, error);
    yaml_parser_delete(&parser);
    if (!parsed)
        return NULL;
    file->root = yaml_document_get_root_node(&file->document);
    return g_steal_pointer(&file);
}

void yaml_file_free(YamlFile *file)
{
    yaml_document_delete(&file->document);
    g_free(file);
}

const char *yaml_file_at(const YamlFile *file, yaml_mark_t mark)
{
    return g_utf8_offset_to_pointer(file->text, (glong)mark.index);
}

yaml_node_t *yaml_file_item(YamlFile *file, const yaml_node_t *sequence, int index)
{
    if (!sequence || sequence->type != YAML_SEQUENCE_NODE ||
        index >= sequence->data.sequence.items.top - sequence->data.sequence.items.start)
        return NULL;
    return yaml_document_get_node(&file->document, sequence->data.sequence.items.start[index]);
}

static const char *text_of(const yaml_node_t *node)
{
    return node && node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : NULL;
}

yaml_node_t *yaml_file_member(YamlFile *file, const yaml_node_t *mapping, const char *key)
{
    if (!mapping || mapping->type != YAML_MAPPING_NODE)
        return NULL;
    for (const yaml_node_pair_t *pair = mapping->data.mapping.pairs.start;
         pair < mapping->data.mapping.pairs.top; pair++)
        if (g_strcmp0(text_of(yaml_document_get_node(&file->document, pair->key)), key) == 0)
            return yaml_document_get_node(&file->document, pair->value);
    return NULL;
}

const char *yaml_file_text(YamlFile *file, const yaml_node_t *mapping, const char *key)
{
    return text_of(yaml_file_member(file, mapping, key));
}
