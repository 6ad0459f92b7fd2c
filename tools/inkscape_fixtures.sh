#!/bin/sh
# Has Inkscape rewrite tests/data/inkscape/source.svg in several ways, and notes beside each result
# the box that Inkscape reports for every element. The tests read both, so they need no Inkscape.
set -eu
cd "$(dirname "$0")/../tests/data/inkscape"

shapes=lines,curves,arcs,rings,rounded,ball,egg,wedge,steps,wire,outer,clone
all="select-by-id:$shapes,blinker,Hero_01"
ground="select-by-id:$shapes"

# rewrite NAME ACTIONS
rewrite() {
    inkscape source.svg --actions="$2;export-filename:$1.svg;export-do" 2>/dev/null
    inkscape --query-all "$1.svg" 2>/dev/null >"$1.csv"
}

rewrite saved "select-clear"
rewrite plain "export-plain-svg"
rewrite moved "$all;transform-translate:130.5,-42"
rewrite rotated "$all;transform-rotate:30"
rewrite grouped "$ground;selection-group;transform-rotate:-70;transform-translate:15,25"
rewrite ungrouped "$ground;selection-group;transform-rotate:-70;transform-translate:15,25;selection-ungroup"
rewrite paths "$all;transform-rotate:30;select-clear;$ground;object-to-path;export-plain-svg"
