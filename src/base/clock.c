#include "base/clock.h"

#ifdef BH_TEST_BUILD
enum { MOVABLE_WAIT_MS = 50 };

/* The test writes to the file, and the mapping shows that at once. */
static GMappedFile *offset_file;

void clock_init(void)
{
    const char *path = g_getenv("BH_TEST_CLOCK");
    offset_file = path ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    g_assert(!offset_file || g_mapped_file_get_length(offset_file) >= sizeof(gint64));
}

gint64 clock_now_us(void)
{
    const gint64 *offset_us = offset_file ? (void *)g_mapped_file_get_contents(offset_file) : NULL;
    return g_get_monotonic_time() + (offset_us ? __atomic_load_n(offset_us, __ATOMIC_RELAXED) : 0);
}

int clock_wait_ms(gint64 ms)
{
    return (int)MIN(ms, offset_file ? MOVABLE_WAIT_MS : G_MAXINT);
}
#else
void clock_init(void)
{
}

gint64 clock_now_us(void)
{
    return g_get_monotonic_time();
}

int clock_wait_ms(gint64 ms)
{
    return (int)MIN(ms, G_MAXINT);
}
#endif
