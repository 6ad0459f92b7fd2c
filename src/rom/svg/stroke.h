// What a geo covers, as contours in the space that `view` takes the file's units to. `tolerance`
// is in that space too. Each call replaces what `out` held.
#pragma once

#include "rom/svg/svg.h"

void svg_fill_contours(const SvgNode *geo, Affine view, double tolerance, Contours *out);
// The line that its stroke follows, cut into dashes.
void svg_stroke_line(const SvgNode *geo, Affine view, double tolerance, Contours *out);
// The edge of its stroke, with joins and caps, to be filled by the non-zero rule.
void svg_stroke_contours(const SvgNode *geo, Affine view, double tolerance, Contours *out);
// About how many ends its dashes have, without cutting them.
int svg_dash_ends(const SvgNode *geo);
