/* yaml_file.h: a YAML text, parsed, with the place of each node in it. */
#pragma once
#include <yaml.h>

#include "base/error.h"

typedef struct {
    const char *text; /* borrowed; past the byte order mark */
    yaml_document_t document;
    yaml_node_t *root; /* NULL when it holds only comments and space */
} YamlFile;

/* `text` must outlive the result. E_BAD_ARG names `place` and the line of a mistake. */
YamlFile *yaml_file_parse(const char *text, const char *place, GError **error);

void yaml_file_free(YamlFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YamlFile, yaml_file_free)

/* Where `mark` is in the text. */
const char *yaml_file_at(const YamlFile *file, yaml_mark_t mark);

/* These take any node or NULL, and give NULL when there is no such thing. Results are borrowed. */
yaml_node_t *yaml_file_item(YamlFile *file, const yaml_node_t *sequence, int index);
yaml_node_t *yaml_file_member(YamlFile *file, const yaml_node_t *mapping, const char *key);
const char *yaml_file_text(YamlFile *file, const yaml_node_t *mapping, const char *key);
