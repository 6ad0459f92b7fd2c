#include "ship/hull/hull.h"

#include "ship/hull/cabin.h"
#include "ship/hull/core.h"
#include "ship/hull/fittings.h"
#include "ship/hull/livery.h"
#include "ship/hull/plates.h"

static const Finish BULKHEAD = {{0.09F, 0.1F, 0.125F, 1}, 0.3F, 0};

// Inside, a part that is its own hull still needs something behind its rooms.
static Column column_of(const Assembly *assembly, const ShipCell *cell, bool inside) {
    if (cell->part == SHIP_NONE)
        return (Column){0};
    const Look *look = &assembly->parts.items[cell->part].placement.part->look;
    Plating plating = inside && look->hollow ? PLATING_ALL : look->plating;
    if (plating == PLATING_NONE || (plating == PLATING_AROUND && cell->core))
        return (Column){0};
    bool drawn = plating != PLATING_CORE || (inside && cell->room != SHIP_NONE);
    return (Column){drawn ? cell->part : SHIP_NONE, (uint8_t)(depth_layers(cell->depth) + 1),
                    cell->core};
}

// The lattice gets the assembly's own grid, so one index serves for both.
static void begin(Hull *hull, const Assembly *assembly, bool inside) {
    Spot low = assembly->low;
    lattice_begin(&hull->lattice,
                  (IntBox){int3(low.x + 1, low.y + 1, 0),
                           int3(low.x + assembly->width - 2, low.y + assembly->height - 2, 0)});
    for (int i = 0; i < assembly->width * assembly->height; i++)
        hull->lattice.columns[i] = column_of(assembly, &assembly->cells[i], inside);
    lattice_shape(&hull->lattice);
    sheet_clear(&hull->sheet, assembly->rules.cell_size);
    array_clear(hull->parts);
}

// Fills an stb_ds array with the indices of a part's plated cells.
static void list_columns(const Hull *hull, const Assembly *assembly, int part, int **columns) {
    const Placement *placement = &assembly->parts.items[part].placement;
    array_clear(*columns);
    if (!assembly->parts.items[part].placed)
        return;
    Spot size = placement_size(placement);
    for (int y = placement->y; y < placement->y + size.y; y++) {
        for (int x = placement->x; x < placement->x + size.x; x++) {
            if (assembly_cell(assembly, (Spot){x, y})->part != part)
                continue;
            int index = assembly_index(assembly, (Spot){x, y});
            const Column *column = &hull->lattice.columns[index];
            if (column->top > 0 && column->owner == part)
                arrput(*columns, index);
        }
    }
}

static Finish finish_of(const Placement *placement) {
    return (Finish){placement->part->look.color, (float)placement->part->look.shine, 0};
}

static void add_hatch(Hull *hull, const Assembly *assembly, int part) {
    static const int FLANKS[SIDE_COUNT] = {1, 2, 3, 0};
    const OuterHatch *hatch = &assembly->hatch;
    if (!hatch->exists || assembly_cell(assembly, hatch->spot)->part != part)
        return;
    int index = assembly_index(assembly, hatch->spot);
    const Lattice *lattice = &hull->lattice;
    if (lattice->columns[index].top == 0)
        return;
    Facet facet = lattice_front(lattice, index);
    Vec3 normal = vec3(0, 0, 1), centre = {0};
    if (!hatch->front) {
        Flank flank = lattice_flank(lattice, FLANKS[hatch->side]);
        facet = lattice_side(lattice, index, flank, 0);
    }
    Vec3 at[4];
    for (int i = 0; i < 4; i++) {
        const float *corner = facet.corners[i]->at;
        at[i] = vec3(corner[0], corner[1], i < 2 && !hatch->front ? -corner[2] : corner[2]);
        centre = vec3_along(centre, at[i], assembly->rules.cell_size / 4);
    }
    normal = vec3_unit_or(vec3_cross(vec3_sub(at[2], at[0]), vec3_sub(at[3], at[1])), normal);
    fittings_add_hatch(&hull->sheet,
                       (Pose){centre, quat_looking(vec3_scale(normal, -1), vec3(0, 1, 0))});
}

// `plates` is room to work in.
static void add_plating(Hull *hull, const Placement *placement, const int *columns, Sheet *plates) {
    bool striped = placement->part->look.stripes.count > 0;
    Sheet *sheet = striped ? plates : &hull->sheet;
    sheet_clear(plates, hull->sheet.cell_metres);
    array_each (column, columns)
        plates_add_skin(sheet, &hull->lattice, *column, finish_of(placement));
    int caps = array_count(sheet->indices);
    array_each (column, columns)
        plates_add_caps(sheet, &hull->lattice, *column, BULKHEAD);
    if (striped)
        livery_paint(&hull->sheet, placement, plates, caps);
}

// Out to the far corner of the grid, whose border leaves room for fillets and the hatch.
static double radius_of(const Assembly *assembly) {
    Spot low = assembly->low;
    Vec3 far = vec3(int_max(-low.x, low.x + assembly->width),
                    int_max(-low.y, low.y + assembly->height), depth_layers(PART_MAX_DEPTH) + 1);
    return vec3_length(far) * assembly->rules.cell_size;
}

void hull_build(Hull *hull, const Assembly *assembly) {
    begin(hull, assembly, false);
    Sheet *sheet = &hull->sheet, plates = {0};
    int *columns = NULL;
    for (int part = 0; part < assembly->parts.count; part++) {
        const Placement *placement = &assembly->parts.items[part].placement;
        HullRange range = {.first = array_count(sheet->indices)};
        list_columns(hull, assembly, part, &columns);
        add_plating(hull, placement, columns, &plates);
        range.closed = array_count(sheet->indices) - range.first;
        add_hatch(hull, assembly, part);
        range.count = array_count(sheet->indices) - range.first;
        arrput(hull->parts, range);
    }
    arrfree(columns);
    sheet_free(&plates);
    hull->mesh = sheet_mesh(sheet, radius_of(assembly));
}

void hull_build_inside(Hull *hull, const Assembly *assembly) {
    begin(hull, assembly, true);
    Sheet *sheet = &hull->sheet;
    Arena scratch = {0};
    Manikin manikin = manikin_make(&scratch, false);
    int *columns = NULL;
    for (int part = 0; part < assembly->parts.count; part++) {
        const Placement *placement = &assembly->parts.items[part].placement;
        HullRange range = {.first = array_count(sheet->indices)};
        list_columns(hull, assembly, part, &columns);
        array_each (column, columns) {
            plates_add_back(sheet, &hull->lattice, *column, finish_of(placement), BULKHEAD);
            cabin_add_cell(sheet, assembly, *column);
        }
        int bare = array_count(sheet->indices);
        cabin_add_crew(sheet, assembly, part, &manikin);
        range.count = array_count(sheet->indices) - range.first;
        range.crew = array_count(sheet->indices) - bare;
        arrput(hull->parts, range);
    }
    arrfree(columns);
    arena_free(&scratch);
    hull->mesh = sheet_mesh(sheet, radius_of(assembly));
}

void hull_free(Hull *hull) {
    sheet_free(&hull->sheet);
    lattice_free(&hull->lattice);
    arrfree(hull->parts);
    *hull = (Hull){0};
}

Mesh hull_whole_mesh(Arena *arena, const Assembly *assembly) {
    Hull hull = {0};
    hull_build(&hull, assembly);
    double radius = hull.mesh.radius;
    list_each (part, assembly->parts) {
        CorePiece pieces[CORE_MAX_PIECES];
        int count = part->placed ? core_pieces(&part->placement, assembly->rules.cell_size, NULL,
                                               false, pieces)
                                 : 0;
        EACH_OF (piece, pieces, count) {
            sheet_add_mesh(&hull.sheet, piece->mesh, piece->pose, piece->scale);
            radius = maths_max(radius, vec3_length(piece->pose.position) + piece->mesh->radius);
        }
    }
    Mesh mesh = sheet_mesh(&hull.sheet, radius);
    if (mesh.index_count > 0) {
        mesh.vertices =
            arena_copy(arena, mesh.vertices, (size_t)mesh.vertex_count * sizeof(MeshVertex));
        mesh.indices = arena_copy(arena, mesh.indices, (size_t)mesh.index_count * sizeof(uint32_t));
    } else {
        mesh = (Mesh){0};
    }
    hull_free(&hull);
    return mesh;
}
