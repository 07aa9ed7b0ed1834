# Fails when a C file includes a header from a layer that is not its own or below it.
BEGIN {
    count = split("os base net policy store cdp browser page task dispatch consent trace harvest flow script tools " \
        "chat pairing daemon mcp setup cli", layers, " ")
    for (i = 1; i <= count; i++)
        rank[layers[i]] = i
}

/^#include "/ {
    split(FILENAME, from, "/")
    split($2, to, /["\/]/)
    if (!(from[2] in rank) || !(to[2] in rank) || rank[to[2]] > rank[from[2]]) {
        printf "%s:%d: %s may not include %s\n", FILENAME, FNR, from[2], $2
        failed = 1
    }
}

END { exit failed }
