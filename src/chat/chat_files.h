/* chat_files.h: the files that go into a chat and come out of it, and how long they are kept. Each
 * function that takes a `request` answers one of the extension's. For the broker's thread. */
#pragma once
#include "chat/broker.h"

/* {name, data} in base64 -> its name in the upload directory. */
json_t *chat_files_attach(Broker *broker, const json_t *request, GError **error);

/* The file of `item`, or its screenshot, in base64. */
json_t *chat_files_read(const Transcript *chat, const json_t *item, GError **error);

/* The start of the file of `item`: {rows} for a table, {text}, or {} for neither. */
json_t *chat_files_glance(const json_t *item, GError **error);

/* [{chat, index, name}]: the newest tables that chats have made. */
json_t *chat_files_tables(Broker *broker);

/* The path of {file}, which was attached, or of {chat, index}, which a chat made. */
char *chat_files_path(Broker *broker, const json_t *which, GError **error);

/* Removes old attachments, and the chats that are both old and too far down to be listed, with
 * their screenshots. The chats are newest first, and `listed` of them stay. */
void chat_files_prune(Broker *broker, guint listed);
