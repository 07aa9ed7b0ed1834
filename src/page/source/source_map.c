#include "page/source/source_map.h"

enum { COLUMN, SOURCE, SOURCE_LINE, SOURCE_COLUMN, NAME, FIELDS };

static int digit_of(char c)
{
    return g_ascii_isupper(c)   ? c - 'A'
           : g_ascii_islower(c) ? c - 'a' + 26
           : g_ascii_isdigit(c) ? c - '0' + 52
           : c == '+'           ? 62
           : c == '/'           ? 63
                                : -1;
}

/* A number is five bits to a digit, lowest first, with a sixth for "more"; its lowest is the sign.
 */
static bool read_number(const char **at, gint64 *number)
{
    gint64 bits = 0;
    for (int shift = 0, digit = 32; digit & 32; shift += 5) {
        digit = digit_of(**at);
        if (digit < 0 || shift > 30)
            return false;
        bits |= (gint64)(digit & 31) << shift;
        (*at)++;
    }
    *number = bits & 1 ? -(bits >> 1) : bits >> 1;
    return true;
}

/* Adds a segment to `sums`, and returns how many fields it had; -1 if it is broken. */
static int read_segment(const char **at, gint64 sums[FIELDS])
{
    int count = 0;
    for (gint64 step; **at && **at != ',' && **at != ';'; count++) {
        if (count == FIELDS || !read_number(at, &step))
            return -1;
        sums[count] += step;
        if (sums[count] < 0 || sums[count] >= G_MAXINT)
            return -1;
    }
    return count;
}

static bool is_ignored(const json_t *map, gint64 source)
{
    const json_t *list =
        json_object_get(map, "ignoreList") ?: json_object_get(map, "x_google_ignoreList");
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_is_integer(json_array_get(list, i)) &&
            json_integer_value(json_array_get(list, i)) == source)
            return true;
    return false;
}

/* A place before its line's first segment, as a function's own start may be, takes that one. */
static bool find_in_plain(const json_t *map, int line, int column, Original *original)
{
    gint64 sums[FIELDS] = {0}, best[FIELDS] = {[SOURCE] = -1};
    bool any = false;
    int at_line = 0;
    for (const char *at = json_get_text(map, "mappings"); *at && at_line <= line;) {
        int fields = read_segment(&at, sums);
        if (fields < 0)
            return false;
        if (fields && at_line == line && any && sums[COLUMN] > column)
            break;
        if (fields && at_line == line) {
            memcpy(best, sums, sizeof best);
            best[SOURCE] = fields > SOURCE_COLUMN ? best[SOURCE] : -1;
            any = true;
        }
        if (*at && *at++ == ';') {
            at_line++;
            sums[COLUMN] = 0;
        }
    }
    const char *source =
        best[SOURCE] < 0
            ? NULL
            : json_string_value(json_array_get(json_object_get(map, "sources"), best[SOURCE]));
    *original = (Original){json_get_text(map, "sourceRoot"), source, (int)best[SOURCE_LINE],
                           (int)best[SOURCE_COLUMN], is_ignored(map, best[SOURCE])};
    return source;
}

bool source_map_find(const json_t *map, int line, int column, Original *original)
{
    const json_t *sections = json_object_get(map, "sections");
    for (size_t i = json_array_size(sections); i-- > 0;) {
        const json_t *section = json_array_get(sections, i),
                     *offset = json_object_get(section, "offset");
        int first_line = json_get_int(offset, "line", 0),
            first_column = first_line == line ? json_get_int(offset, "column", 0) : 0;
        if (first_line >= 0 && first_column >= 0 && first_line <= line && first_column <= column)
            return find_in_plain(json_object_get(section, "map"), line - first_line,
                                 column - first_column, original);
    }
    return find_in_plain(map, line, column, original);
}
