#include "harvest/resume.h"

#include <csv.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "harvest/row_digest.h"
#include "harvest/row_file.h"

typedef struct {
    Resume *resume;
    json_t *columns, *record;
} Reading;

static void on_field(void *bytes, G_GNUC_UNUSED size_t size, void *data)
{
    json_array_append_new(((Reading *)data)->record, json_text(row_file_unguarded(bytes)));
}

static void on_record(G_GNUC_UNUSED int end, void *data)
{
    Reading *reading = data;
    guint64 digest = row_digest(reading->record);
    if (json_array_size(reading->columns))
        g_array_append_val(reading->resume->digests, digest);
    else
        json_array_extend(reading->columns, reading->record);
    json_array_clear(reading->record);
}

bool resume_begin(Resume *resume, const char *path, json_t *columns, GError **error)
{
    FILE *file = g_fopen(path, "rb");
    json_auto_t *record = json_array();
    Reading reading = {resume, columns, record};
    *resume = (Resume){g_array_new(FALSE, FALSE, sizeof(guint64))};
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL);
    char chunk[1 << 14];
    bool sound = file && fread(chunk, 1, 4, file) == 4 &&
                 memcmp(chunk, BYTE_ORDER_MARK "\"", 4) == 0 && fseek(file, 3, SEEK_SET) == 0;
    for (size_t size; sound && (size = fread(chunk, 1, sizeof chunk, file));)
        sound = csv_parse(&parser, chunk, size, on_field, on_record, &reading) == size;
    sound = sound && csv_fini(&parser, on_field, on_record, &reading) == 0;
    csv_free(&parser);
    if (file)
        fclose(file);
    resume->caught_up = !resume->digests->len;
    return sound || error_set(error, E_BAD_ARG,
                              "%s is not a CSV as a harvest left it, so it cannot be resumed; "
                              "harvest into a new file",
                              path);
}

void resume_clear(Resume *resume)
{
    g_clear_pointer(&resume->digests, g_array_unref);
    g_clear_pointer(&resume->places, g_array_unref);
}

RowStanding resume_place(Resume *resume, const json_t *values)
{
    if (!resume->digests || resume->caught_up)
        return ROW_IS_NEW;
    guint64 digest = row_digest(values);
    g_autoptr(GArray) before = g_steal_pointer(&resume->places);
    resume->places = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < (before ? before->len : resume->digests->len); i++) {
        guint next = (before ? g_array_index(before, guint, i) : i) + 1;
        if (next <= resume->digests->len &&
            g_array_index(resume->digests, guint64, next - 1) == digest)
            g_array_append_val(resume->places, next);
    }
    if (!resume->places->len) {
        resume->caught_up = !before && resume->may_be_past;
        return resume->caught_up ? ROW_IS_NEW : ROW_DIVERGES;
    }
    /* Of several places that fit, the earliest is taken: it is never a reason to write a row twice.
     */
    resume->caught_up = g_array_index(resume->places, guint, 0) == resume->digests->len;
    resume->overlapped = true;
    return ROW_IS_KEPT;
}

int resume_rows_ahead(const Resume *resume)
{
    if (!resume->digests || resume->caught_up)
        return 0;
    bool is_placed = resume->places && resume->places->len;
    return (int)(resume->digests->len - (is_placed ? g_array_index(resume->places, guint, 0) : 0));
}
