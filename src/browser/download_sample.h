/* download_sample.h: whether a browser really saves its downloads in a folder of this machine. Its
 * address cannot tell, since a tunnel brings a remote one to loopback, and its word is no proof. */
#pragma once
#include "browser/browser.h"

/* Has it download a file with a name that no file has, in a tab that lasts a moment, and
 * looks for that in `folder`. The file is removed. It takes a few seconds of its own at most. */
bool download_sample_lands_in(Browser *browser, const char *folder);
