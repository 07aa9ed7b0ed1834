#include "net/lookup.h"

#include <netdb.h>
#include <semaphore.h>

static sem_t may_answer;

/* In place of the system's: a name server that says nothing until the test lets it. */
int getaddrinfo(G_GNUC_UNUSED const char *host, G_GNUC_UNUSED const char *service,
                G_GNUC_UNUSED const struct addrinfo *hints, G_GNUC_UNUSED struct addrinfo **found)
{
    sem_wait(&may_answer);
    return EAI_NONAME;
}

static void test_deadline(void)
{
    g_autoptr(GError) late = NULL, absent = NULL;
    g_assert_null(lookup_host("silent.test", deadline_in(20, NULL), &late));
    g_assert_cmpint(error_code(late), ==, E_TIMEOUT);
    sem_post(&may_answer);
    sem_post(&may_answer);
    g_assert_null(lookup_host("absent.test", deadline_in(20000, NULL), &absent));
    g_assert_cmpint(error_code(absent), ==, E_NOT_CONNECTED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    error_init();
    sem_init(&may_answer, 0, 0);
    g_test_add_func("/lookup/deadline", test_deadline);
    return g_test_run();
}
