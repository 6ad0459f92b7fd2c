#!/bin/sh
# Draws the pictures of docs/making/first-game.md again, from the tape that its test follows.
# Usage: tools/tutorial.sh [BUILD_FOLDER]
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
build=$(cd "${1:-$root/build}" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
cp "$root"/docs/making/tutorial/*.svg .
mkdir pictures
{ echo 'click New' && cat "$root/tests/data/tutorial.tape"; } >steps.tape
"$build/apsis" shot lander --view editor --input steps.tape -o pictures/end.png
for name in block creature map menu play; do
    cp "pictures/$name.png" "$root/docs/images/making-$name.png"
done
