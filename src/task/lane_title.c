#include "task/lane_title.h"

#include "task/internal.h"

/* These two need lanes.lock. */
static bool is_taken(const char *title)
{
    for (guint i = 0; i < lanes.all->len; i++)
        if (g_strcmp0(((Lane *)lanes.all->pdata[i])->title, title) == 0)
            return true;
    return false;
}

/* Two connections of one client are told apart by a number. */
static char *unused_title(const char *client)
{
    char *title = g_strdup(client);
    for (int number = 2; is_taken(title); number++)
        replace_string(&title, g_strdup_printf("%s (%d)", client, number));
    return title;
}

void lane_set_title(Lane *lane, TitleClues clues)
{
    LOCK_SCOPE(&lanes.lock);
    if (clues.title)
        replace_string(&lane->title, g_strdup(clues.title));
    else if (clues.client && !g_str_has_prefix(lane->name, LANE_OF_MCP_PREFIX))
        replace_string(&lane->title, g_strdup_printf("%s · %s", clues.client, lane->name));
    else if (clues.client && !lane->title)
        lane->title = unused_title(clues.client);
}

char *lane_title(Lane *lane)
{
    LOCK_SCOPE(&lanes.lock);
    return g_strdup(lane->title
                        ?: g_str_equal(lane->name, LANE_OF_CLI) ? "Command line"
                                                                : lane->name);
}
