// Drawings as solids, for props and for the shapes of models.
#pragma once

#include "rom/mesh.h"
#include "rom/svg/svg.h"

// False if it is too tangled.
bool svg_can_extrude(const Svg *svg, const SvgNode *node, Error *error);
// What a node paints, taken to x and y by `view`, from z = -0.5 to 0.5 times `depth`. Each fill and
// stroke stands a little prouder than those below it. The mesh lives in `arena`.
Mesh svg_extrude(Arena *arena, const SvgNode *node, Affine view, double depth);
