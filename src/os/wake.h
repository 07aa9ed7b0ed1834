/* wake.h: ending another thread's fd_poll. */
#pragma once
#include <stdbool.h>

typedef struct {
    int fd; /* readable from wake_raise until wake_lower */
    int write_end;
} Wake;

/* Whether it succeeds or not, it can be closed. */
bool wake_open(Wake *wake);
void wake_close(Wake *wake);

/* Neither blocks. Only one thread lowers. */
void wake_raise(const Wake *wake);
void wake_lower(const Wake *wake);
