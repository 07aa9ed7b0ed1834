#include "base/lock.h"

static void test_order(void)
{
    Lock outer = LOCK_INIT(LOCK_LANES), inner = LOCK_INIT(LOCK_BROWSER);
    {
        LOCK_SCOPE(&outer);
        LOCK_SCOPE(&inner);
    }
    g_test_expect_message(NULL, G_LOG_LEVEL_CRITICAL, "a lock of rank * is taken under *");
    LOCK_SCOPE(&inner);
    LOCK_SCOPE(&outer);
    g_test_assert_expected_messages();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lock/order", test_order);
    return g_test_run();
}
