#!/bin/sh
# tools/check_floors.sh [ROOT]: checks that each floor includes only itself and those below it, in
# the order of CMakeLists.txt, and that the floors below `render` need no display or sound.
set -eu
cd "${1:-$(dirname "$0")/..}"

floors=$(sed -n 's/^add_floor(\([a-z]*\).*/\1/p' CMakeLists.txt | tr '\n' ' ')
# shellcheck disable=SC2016 # the dollars are awk's
find src -name '*.[ch]' -exec awk -v floors="$floors" '
    function complain(what) {
        print FILENAME ":" FNR ": " what
        failed = 1
    }
    BEGIN { for (i = split(floors, names); i > 0; i--) level[names[i]] = i }
    FNR == 1 {
        split(FILENAME, parts, "/")
        own = parts[2]
        if (!(own in level)) complain("is in no floor; add one to CMakeLists.txt")
        headless = level[own] < level["render"] && FILENAME !~ /^src\/host\/([a-z]*\/)?(window|gamepad|headless)\./
    }
    /^ *# *include/ {
        match($0, /["<][^">]*/)
        path = substr($0, RSTART + 1, RLENGTH - 1)
        split(path, parts, "/")
        if (path ~ /\.\.\// || (substr($0, RSTART, 1) == "\"" && !(parts[1] in level)))
            complain("write " path " from its floor down, like base/text.h")
        else if ((parts[1] in level) && level[parts[1]] > level[own])
            complain(own " may not include " path ", which is on a higher floor")
        else if (headless && path ~ /^(SDL|E?GL|AL\/|X11|host\/(window|gamepad|headless)\.h)/)
            complain(own " must work with no display or sound, so it may not include " path)
    }
    END { exit failed }
' {} +
