/* engine.h: the process that runs a script's code, in QuickJS. It has no way to the world but its
 * standard streams, on which it speaks with worker.h as api/channel.js describes. */
#pragma once

/* The whole life of `bh script-engine`. */
_Noreturn void engine_main(void);
