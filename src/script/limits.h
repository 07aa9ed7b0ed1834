/* limits.h: what one script may use. docs/guide/scripts.md states them. */
#pragma once

enum {
    SCRIPT_CODE_BYTES = 100000,
    SCRIPT_MEMORY_MB = 256,
    SCRIPT_STACK_MB = 2,
    SCRIPT_COMPUTING_MS = 5000, /* its own code, not its steps and waits */
    SCRIPT_USUAL_MS = 5 * 60000,
    SCRIPT_LONGEST_MS = 30 * 60000,
    SCRIPT_ACTIONS = 2000,
    SCRIPT_READS = 100000,
    SCRIPT_TABS = 40, /* that it has opened, at one time */
    SCRIPT_OUTPUT_BYTES = 1000000,
    SCRIPT_SHOWN_TOKENS = 6000,
};
