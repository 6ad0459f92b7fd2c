#!/bin/sh
# tools/quickjs.sh find: prints QuickJS's header folder and then its library, or fails.
# tools/quickjs.sh install: fetches conda-forge's into the user's cache, if there is none and a
# conda client is at hand.
set -eu

version=2025.09.13
cache=${XDG_CACHE_HOME:-${HOME:-}/.cache}/apsis/quickjs-$version

# The function that it looks for marks a release that is recent enough.
find_quickjs() {
    for prefix in /usr/local /usr "$cache"; do
        grep -qs JS_SetUncatchableException "$prefix/include/quickjs/quickjs.h" || continue
        for library in "$prefix"/lib*/quickjs/libquickjs.a "$prefix"/lib/*/quickjs/libquickjs.a; do
            [ -f "$library" ] || continue
            printf '%s\n' "$prefix/include/quickjs" "$library"
            return
        done
    done
    return 1
}

case ${1:-} in
find) find_quickjs ;;
install)
    find_quickjs >/dev/null && exit
    for client in micromamba mamba conda; do
        command -v "$client" >/dev/null || continue
        echo "Fetching QuickJS with $client..." >&2
        "$client" create -q -y -p "$cache" --override-channels -c conda-forge "quickjs=$version" \
            >/dev/null && exit
        echo "That failed, so ROMs that have scripts will not play." >&2
    done
    ;;
*)
    echo "usage: tools/quickjs.sh find|install" >&2
    exit 2
    ;;
esac
