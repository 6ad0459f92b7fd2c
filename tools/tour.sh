#!/bin/sh
# Plays a short tour of Solar with no display, and prints where its pictures are.
# Usage: tools/tour.sh [BUILD_FOLDER]
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
build=$(cd "${1:-$root/build}" && pwd)
out=$build/tour
mkdir -p "$out"

shot() {
    name=$1
    shift
    "$build/apsis" shot solar -o "$out/$name.png" "$@"
}

shot 1-launcher --view launcher
shot 5-tunnel --input "$root/tools/tour.tape"
shot 6-cave --view cave --no-hud
shot 7-orbit --view orbit

echo "The tour's pictures are in $out:"
for picture in "$out"/*.png; do
    echo "  $picture"
done
