#!/bin/sh
# Times Apsis beside its peers and compares each row with bench/targets.txt. `make bench` runs it.
set -eu
cd "$(dirname "$0")/.."
build=${BUILD:-build}

if [ ! -e "$build/peers" ] || [ -n "$(find bench/peers.cpp -newer "$build/peers")" ]; then
    echo "Building the peers, which takes a minute or two..." >&2
    g++ -std=c++17 -O2 bench/peers.cpp -o "$build/peers" -lopenvdb -ltbb -lImath -lode
fi

# A row that this machine cannot time says so, and prints nothing.
time_row() {
    [ "$1" != frame.software ] || export LIBGL_ALWAYS_SOFTWARE=1
    "$build/apsis" bench "$1" || echo "$1 failed"
}

{
    "$build/peers" | sed 's/^/peer /'
    # Each row has a process of its own, so that its peak memory is its own.
    grep -v '^#' bench/targets.txt | while read -r row target of megabytes; do
        echo "row $target $of ${megabytes:-0} $(time_row "$row")"
    done
} | awk '
    $1 == "peer" { peer[$2] = $3; printf "%-22s %9.4g ms %18d made\n", $2, $3, $4; next }
    NF == 4 { next }
    {
        ms = $6; megabytes = $9
        allowed = $3 == "ms" ? $2 : $3 == "par" ? $2 * peer["openvdb.sphere"] / 70 : peer[$3] / $2
        met = NF > 9 && ms <= allowed && ($4 == 0 || megabytes <= $4)
        missed += !met
        printf "%-22s %9.4g ms %-4s %4d MB %8d made   target %8.4g ms  %-6s", \
            $5, ms, $8, megabytes, $11, allowed, met ? "met" : "MISSED"
        if ($3 in peer) printf " %.1f times %s", peer[$3] / ms, $3
        if ($4 > 0) printf " and %d MB", $4
        printf "\n"
    }
    END { exit missed > 0 }'
