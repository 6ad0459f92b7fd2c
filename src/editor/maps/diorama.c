// The live 3D view, which is the game's own scenery over a copy of the map with its top cut off.
#include "editor/maps/easel.h"

#include "base/color.h"
#include "play/blocks/looks.h"
#include "render/renderer.h"

#define FIELD_OF_VIEW (40 * DEGREE)

static const double USUAL_YAW = 0.35, USUAL_PITCH = 0.85;
static const double NEAREST = 4, FARTHEST = 110, SECONDS_A_FRAME = 0.004, ITEM_HEIGHT = 0.5;
static const Color WHITE = {1, 1, 1, 1}, BACKDROP = {0.012F, 0.02F, 0.034F, 1};

void diorama_clear(Diorama *diorama) {
    scenery_destroy(diorama->scenery);
    blocks_free(&diorama->grid);
    arrfree(diorama->sprites);
    diorama->scenery = NULL;
    diorama->sheet = NULL;
}

// Chunk by chunk, since a map's box may be mostly empty.
static void copy_chunks(Diorama *diorama, const BlockGrid *having, IntBox cells) {
    for (int i = 0; i < array_count(having->chunks); i++) {
        Int3 at = having->chunks[i]->at;
        IntBox part =
            box_intersect(cells, (IntBox){int3_scale(at, BLOCK_CHUNK_SIDE, 0),
                                          int3_scale(at, BLOCK_CHUNK_SIDE, BLOCK_CHUNK_SIDE - 1)});
        box_each (cell, part)
            blocks_set(&diorama->grid, cell,
                       cell.y <= diorama->top ? blocks_get(&diorama->sheet->grid, cell)
                                              : (Block){0});
    }
}

static void follow_sheet(Easel *easel) {
    Diorama *diorama = &easel->diorama;
    Sheet *sheet = easel->sheet;
    int top = diorama->is_whole ? BLOCKS_MOST_HEIGHT : easel->layer;
    IntBox moved = sheet->grid.bounds;
    if (diorama->sheet == sheet) {
        moved.low.y = int_min(top, diorama->top) + 1;
        moved.high.y = int_max(top, diorama->top);
    } else {
        diorama_clear(diorama);
        diorama->sheet = sheet;
        diorama->scenery = scenery_create(&diorama->grid);
        diorama->style =
            looks_style(project_block_preview(easel->editor->project).content->block_looks,
                        &easel->content->rules, true);
        diorama->style.looks = easel->looks;
        scenery_set_style(diorama->scenery, diorama->style);
        sheet->touched = BOX_EMPTY;
    }
    diorama->top = top;
    if (!box_is_empty(moved))
        copy_chunks(diorama, &sheet->grid, moved);
    if (!box_is_empty(sheet->touched)) {
        copy_chunks(diorama, &diorama->grid, sheet->touched);
        copy_chunks(diorama, &sheet->grid, sheet->touched);
    }
    sheet->touched = BOX_EMPTY;
}

static Vec3 focus_of(const Easel *easel) {
    return vec3(easel->plan.centre.x, easel->layer, easel->plan.centre.y);
}

// It takes in about as much as the plan does.
static double distance_of(const Easel *easel) {
    double across =
        maths_max(easel->plan.place.height, easel->diorama.place.height) / easel->plan.zoom;
    return maths_clamp(across * 1.15 * exp(-easel->diorama.nearness), NEAREST, FARTHEST);
}

void diorama_load(Easel *easel, bool waits) {
    follow_sheet(easel);
    scenery_update(easel->diorama.scenery, focus_of(easel),
                   distance_of(easel) + 2 * BLOCK_CHUNK_SIDE, waits ? INFINITY : SECONDS_A_FRAME);
}

static void add_sprites(Easel *easel) {
    Diorama *diorama = &easel->diorama;
    array_clear(diorama->sprites);
    array_each (mark, easel->marks) {
        MarkKind kind = mark->id.kind;
        if (kind < MARK_ITEM || mark->cells.low.y > diorama->top + 1 ||
            vec3_distance(mark->at, focus_of(easel)) > distance_of(easel))
            continue;
        double height = kind == MARK_CREATURE && mark->type != NONE
                            ? easel->content->npcs.items[mark->type].height
                        : kind == MARK_ITEM ? ITEM_HEIGHT
                                            : 2 * ITEM_HEIGHT;
        RomImage *image = easel_picture_of(easel, mark);
        Color plain =
            kind == MARK_PLAYER ? (Color){0.12F, 0.8F, 0.3F, 1} : (Color){0.4F, 0.4F, 0.4F, 1};
        arrput(diorama->sprites,
               ((SceneSprite){image, SPRITE_FLOATING, vec3_add(mark->at, vec3(0, height / 2, 0)),
                              .height = height, .width = height / 2, .tint = image ? WHITE : plain,
                              .light = WHITE, .unlit = true}));
    }
}

// Even light suits painting. The map's own shows while its form does.
static Ambience light_of(Easel *easel) {
    const MapList *maps = &project_block_preview(easel->editor->project).content->world.maps;
    list_each (map, *maps)
        if (easel->tab == TAB_MAP && map->kind == &BLOCKS_KIND &&
            text_equal(map->name, map_list_name(easel->editor, easel->file)))
            return ((const Level *)map->checked)->ambience;
    return (Ambience){BACKDROP, .ambient = WHITE, WHITE, 0.55, 0.5, {{0.5, 0.9, 0.3}}};
}

static int add_cursor(const Easel *easel, SceneGlow *glows) {
    if (!easel->is_pointing && easel->drag != DRAG_TOOL)
        return 0;
    IntBox span = tools_span(easel);
    double y = tools_layer(easel) + 1.02, radius = distance_of(easel) / 260;
    Vec3 corners[] = {vec3(span.low.x - 0.5, y, span.low.z - 0.5),
                      vec3(span.high.x + 0.5, y, span.low.z - 0.5),
                      vec3(span.high.x + 0.5, y, span.high.z + 0.5),
                      vec3(span.low.x - 0.5, y, span.high.z + 0.5)};
    for (int i = 0; i < 4; i++)
        glows[i] = (SceneGlow){corners[i], corners[(i + 1) % 4], radius, radius, {2, 2, 2, 1}};
    return 4;
}

void diorama_draw(Easel *easel, Renderer *renderer, double scale) {
    Diorama *diorama = &easel->diorama;
    if (!diorama->scenery || diorama->sheet != easel->sheet)
        return;
    add_sprites(easel);
    Ambience light = light_of(easel);
    double distance = distance_of(easel);
    SceneBlocks blocks = {
        .sprites = diorama->sprites,
        .sprite_count = array_count(diorama->sprites),
        .ambient = color_scaled(light.ambient, light.ambient_intensity),
        .direct = color_scaled(light.sun, light.sun_intensity),
        .toward_sun = vec3_unit(light.sun_direction),
        .fog = light.fog,
        // The fog is as it would be for somebody who stood in the middle.
        .fog_range = {light.fog_near + distance, light.fog_far > 0 ? light.fog_far + distance : 0},
    };
    blocks.chunks = scenery_chunks(diorama->scenery, &blocks.chunk_count);
    Quat turn = quat_multiply(quat_around(vec3(0, 1, 0), USUAL_YAW + diorama->yaw),
                              quat_around(vec3(1, 0, 0), -USUAL_PITCH - diorama->pitch));
    SceneGlow cursor[4];
    Scene scene = {
        .quality = shell_quality(easel->editor->shell),
        .camera = {vec3_add(focus_of(easel), quat_rotate(turn, vec3(0, 0, distance))), turn},
        .field_of_view = FIELD_OF_VIEW,
        .backdrop = light.sky,
        .sun.direction = blocks.toward_sun,
        .shadowless = true,
        .blocks = &blocks,
        .glows = cursor,
        .glow_count = add_cursor(easel, cursor),
    };
    UiPlace place = diorama->place;
    Vec2 corner = vec2(place.x, place.y);
    renderer_draw_inset(
        renderer, &scene,
        (Box2){vec2_scale(corner, scale),
               vec2_scale(vec2_add(corner, vec2(place.width, place.height)), scale)});
}
