/* man.h: the page bh(1), made from the rows. */
#pragma once

char *man_page(void);
