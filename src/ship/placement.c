// Between a part's own cells and the ship's, as the part is turned and flipped.
#include "ship/blueprint.h"

Spot placement_size(const Placement *placement) {
    const Part *part = placement->part;
    return placement->turns & 1 ? (Spot){part->height, part->width}
                                : (Spot){part->width, part->height};
}

Spot placement_spot(const Placement *placement, Spot in_part) {
    int right = placement->part->width - 1, top = placement->part->height - 1;
    int x = placement->mirror ? right - in_part.x : in_part.x, y = in_part.y;
    Spot turned[] = {{x, y}, {top - y, x}, {right - x, top - y}, {y, right - x}};
    Spot offset = turned[placement->turns & 3];
    return (Spot){placement->x + offset.x, placement->y + offset.y};
}

Spot placement_spot_in_part(const Placement *placement, Spot on_grid) {
    int right = placement->part->width - 1, top = placement->part->height - 1;
    int x = on_grid.x - placement->x, y = on_grid.y - placement->y;
    Spot unturned[] = {{x, y}, {y, top - x}, {right - x, top - y}, {right - y, x}};
    Spot spot = unturned[placement->turns & 3];
    return (Spot){placement->mirror ? right - spot.x : spot.x, spot.y};
}

const PartCell *placement_cell(const Placement *placement, Spot on_grid) {
    const Part *part = placement->part;
    Spot spot = placement_spot_in_part(placement, on_grid);
    if (spot.x < 0 || spot.y < 0 || spot.x >= part->width || spot.y >= part->height)
        return NULL;
    const PartCell *cell = part_cell(part, spot);
    return cell->kind == CELL_NONE ? NULL : cell;
}

Side placement_side(const Placement *placement, Side in_part) {
    int side = placement->mirror ? SIDE_LEFT - (int)in_part : (int)in_part;
    return (Side)((side + placement->turns) & 3);
}

Vec3 placement_direction(const Placement *placement, Vec3 in_part) {
    Vec3 v = vec3(placement->mirror ? -in_part.x : in_part.x, in_part.y, in_part.z);
    for (int turn = 0; turn < (placement->turns & 3); turn++)
        v = vec3(-v.y, v.x, v.z);
    return v;
}

Vec3 placement_point(const Placement *placement, Vec3 in_part) {
    Spot size = placement_size(placement);
    Vec3 middle = vec3(placement->part->width / 2.0, placement->part->height / 2.0, 0);
    return vec3_add(vec3(placement->x + size.x / 2.0, placement->y + size.y / 2.0, 0),
                    placement_direction(placement, vec3_sub(in_part, middle)));
}

Placement placement_mirrored(Placement placement, int twice_axis) {
    placement.x = twice_axis - placement.x - placement_size(&placement).x;
    placement.mirror = !placement.mirror;
    placement.turns = -placement.turns & 3;
    return placement;
}

Placement placement_turned(Placement placement) {
    int x = -placement.y - placement_size(&placement).y;
    placement.y = placement.x;
    placement.x = x;
    placement.turns = (placement.turns + 1) & 3;
    return placement;
}
