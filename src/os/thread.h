/* thread.h: what differs between the systems' pthreads. */
#pragma once
#include <glib.h>
#include <pthread.h>
#include <stdbool.h>

/* pthread_create, with a stack that holds the deepest page on every system. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *data);

/* The same for a thread that nobody joins. */
bool thread_start_detached(void *(*run)(void *), void *data);

/* A condition whose timed waits take no notice of a change of the date. */
void thread_cond_init(pthread_cond_t *cond);
void thread_cond_wait(pthread_cond_t *cond, pthread_mutex_t *held, gint64 timeout_us);
