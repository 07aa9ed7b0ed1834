#include "chat/chat_files.h"

#include <glib/gstdio.h>

#include "base/text_file.h"
#include "flow/flow_data.h"
#include "os/file.h"
#include "store/path.h"

enum {
    FILE_BYTES_MAX = 16 << 20,
    GLANCE_ROWS = 10,
    GLANCE_CHARS = 2000,
    TABLES_MAX = 10,
    CHATS_SEARCHED = 20,
    ATTACHMENT_DAYS = 30,
    CHAT_DAYS = 90,
};

#define ATTACHED "attached"

json_t *chat_files_attach(Broker *broker, const json_t *request, GError **error)
{
    g_autoptr(Settings) settings = broker_settings(broker, error);
    gsize size;
    g_autofree guchar *bytes = g_base64_decode(json_get_text(request, "data"), &size);
    if (!settings || (size > FILE_BYTES_MAX &&
                      !error_set(error, E_LIMIT, "a file has up to 16 MB; attach a smaller one")))
        return NULL;
    /* A folder each, so that the file keeps its name when it is uploaded. */
    g_autofree char *safe = path_safe_name(json_get_text(request, "name")),
                    *id = g_uuid_string_random();
    g_autofree char *name = g_strdup_printf(ATTACHED "/%.8s/%s", id, safe);
    g_autofree char *path = path_write_new(settings->upload_dir, name, bytes, size, error);
    return path ? json_text(name) : NULL;
}

/* Only the daemon names an item's file, but a model may name a screenshot. */
static char *path_of(const Transcript *chat, const json_t *item, GError **error)
{
    return json_member_is(item, "type", "file")
               ? g_strdup(json_get_text(item, "path"))
               : path_resolve_file(json_get_text(chat->facts, "workspace"),
                                   json_get_text(item, "image"), error);
}

json_t *chat_files_read(const Transcript *chat, const json_t *item, GError **error)
{
    g_autofree char *path = path_of(chat, item, error);
    g_autoptr(GMappedFile) file = path ? g_mapped_file_new(path, FALSE, error) : NULL;
    if (!file)
        return NULL;
    if (g_mapped_file_get_length(file) > FILE_BYTES_MAX) {
        error_set(error, E_LIMIT, "the file is too large for the panel; open %s", path);
        return NULL;
    }
    g_autofree char *data = g_base64_encode((const guchar *)g_mapped_file_get_contents(file),
                                            g_mapped_file_get_length(file));
    return json_string(data);
}

static bool is_table(const json_t *item)
{
    return json_member_is(item, "type", "file") &&
           g_regex_match_simple("\\.[ct]sv$", json_get_text(item, "path"), G_REGEX_CASELESS, 0);
}

json_t *chat_files_glance(const json_t *item, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autofree char *text = text_file_read(
        json_member_is(item, "type", "file") ? json_get_text(item, "path") : "", NULL, &failure);
    if (error_code(failure) == E_IO) {
        error_pass(error, g_steal_pointer(&failure));
        return NULL;
    }
    if (text && is_table(item))
        return json_pack("{s:o}", "rows", flow_data_glance(text, GLANCE_ROWS));
    g_autofree char *start =
        text ? g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), GLANCE_CHARS)) : NULL;
    return json_pack("{s:s*}", "text", start);
}

json_t *chat_files_tables(Broker *broker)
{
    json_t *tables = json_array();
    for (guint i = 0; i < MIN(broker->chats->len, CHATS_SEARCHED); i++) {
        Transcript *chat = broker->chats->pdata[i];
        for (int j = (int)json_array_size(transcript_items(chat));
             j-- > 0 && json_array_size(tables) < TABLES_MAX;) {
            const json_t *item = json_array_get(chat->items, j);
            if (is_table(item) && !json_object_get(item, "hidden") &&
                !json_object_get(item, "outcomes"))
                json_array_append_new(tables, json_pack("{s:s,s:i,s:s}", "chat", chat->id, "index",
                                                        j, "name", json_get_text(item, "name")));
        }
    }
    return tables;
}

char *chat_files_path(Broker *broker, const json_t *which, GError **error)
{
    Transcript *chat = broker_find(broker, json_get_text(which, "chat"));
    const json_t *item =
        chat ? json_array_get(transcript_items(chat), json_get_int(which, "index", 0)) : NULL;
    if (json_member_is(item, "type", "file"))
        return g_strdup(json_get_text(item, "path"));
    g_autoptr(Settings) settings = broker_settings(broker, error);
    return settings ? path_resolve_file(settings->upload_dir, json_get_text(which, "file"), error)
                    : NULL;
}

static bool is_older(double ms, int days)
{
    return ms * 1000 < (double)(g_get_real_time() - days * G_TIME_SPAN_DAY);
}

static void prune_attachments(const char *upload_dir)
{
    g_autofree char *root = g_build_filename(upload_dir, ATTACHED, NULL);
    g_autoptr(GDir) folders = g_dir_open(root, 0, NULL);
    for (const char *id; folders && (id = g_dir_read_name(folders));) {
        g_autofree char *folder = g_build_filename(root, id, NULL);
        FileInfo facts = file_own_info(folder);
        if (!g_regex_match_simple("^[0-9a-f]{8}$", id, 0, 0) || facts.kind != FILE_FOLDER ||
            !is_older((double)facts.modified_us / 1000, ATTACHMENT_DAYS))
            continue;
        g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
        g_autofree char *path =
            g_build_filename(folder, files ? g_dir_read_name(files) : NULL, NULL);
        g_unlink(path);
        g_rmdir(folder);
    }
}

void chat_files_prune(Broker *broker, guint listed)
{
    for (guint i = broker->chats->len; i-- > listed;) {
        Transcript *chat = broker->chats->pdata[i];
        if (!is_older(json_get_number(chat->facts, "updatedAt", 0), CHAT_DAYS))
            break;
        size_t j;
        json_t *item;
        json_array_foreach (transcript_items(chat), j, item) {
            g_autofree char *picture =
                json_get_string(item, "image") ? path_of(chat, item, NULL) : NULL;
            if (picture)
                g_unlink(picture);
        }
        transcript_delete(chat);
        g_ptr_array_remove_index(broker->chats, i);
    }
    g_autoptr(Settings) settings = broker_settings(broker, NULL);
    if (settings)
        prune_attachments(settings->upload_dir);
}
