# Prints modules as one function, which calls their `start`: the module `main`, after all that it
# imports, in the order in which a browser would run them. The modules share one scope, so their
# imports and exports are dropped; comments go too, since the result is parsed at each start.
# With `depfile`, lists the modules there as what `target` is made from.
function resolve(from, path) {
    sub(/[^\/]*$/, "", from)
    sub(/^\.\//, "", path)
    while (sub(/^\.\.\//, "", path))
        sub(/[^\/]*\/$/, "", from)
    return from path
}

# JavaScript would let the second of two functions of one name replace the first, and refuse any
# other such pair only when a page runs the probe.
function note_declaration(file, line) {
    if (!sub(/^(export )?((async )?function\*?|const|let) /, "", line) || line ~ /^[[{]/)
        return
    sub(/[^A-Za-z0-9_].*/, "", line)
    if (line in declared) {
        print file ": " declared[line] " declares " line " too; rename one" > "/dev/stderr"
        exit 1
    }
    declared[line] = file
}

function join(file,    line, status, body, quoted, importing, commenting) {
    if (file in joined)
        return
    joined[file]
    modules = modules " " file
    while ((status = getline line < file) > 0) {
        importing = importing || line ~ /^import /
        note_declaration(file, line)
        sub(/^ +/, "", line)
        commenting = commenting || (line ~ /^\/\*/ && line !~ /\*\/./)
        if (importing && line ~ /;$/) {
            split(line, quoted, "'")
            join(resolve(file, quoted[2]))
            importing = 0
        } else if (commenting) {
            commenting = line !~ /\*\/$/
        } else if (!importing && line != "" && line !~ /^\/\//) {
            sub(/^export /, "", line)
            body = body line "\n"
        }
    }
    if (status < 0) {
        print "cannot read " file > "/dev/stderr"
        exit 1
    }
    printf "%s", body
}

BEGIN {
    # V8 parses a function in brackets once, and any other twice.
    print "(function (givenToStart) {\n'use strict';"
    join(main)
    print "return start(givenToStart);\n})"
    if (depfile)
        print target ":" modules > depfile
}
