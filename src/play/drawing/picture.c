// One picture of a drawn map, from the back to the front.
#include "play/drawing/view.h"

enum { STARS = 170, MOST_COPIES = 8, EDGE_DASH = 24, FLASH_TICKS = 8, MELTDOWN_TICKS = 90 };

static const SrgbColor EDGE_COLOR = {0.5F, 0.7F, 1, 0.35F}, SHIELD_COLOR = {0.5F, 0.85F, 1, 1},
                       SHOT_COLOR = {1, 1, 1, 1};
static const double HAIRLINE_POINTS = 1.1;

typedef struct Picture {
    DrawingView *view;
    const DrawingWorld *world;
    Affine to_pixels;
    double blend;
} Picture;

// They drift by more slowly than the map, and repeat over a square that covers the picture.
static void add_stars(DrawingView *view, double scale) {
    Vec2 size = view->inks.size;
    double side = vec2_length(size), wrap = drawing_wrap(view->world->map);
    Random random = {1};
    vector_clear(&view->stars);
    for (int i = 0; i < 2 * STARS; i++) {
        double near = random_unit(&random), x = random_unit(&random), y = random_unit(&random);
        double drift = (0.03 + 0.2 * near * near * near) / 1500;
        double across = wrap > 0 ? round(drift * wrap) / wrap : drift;
        x -= view->drawn.centre.x * across;
        y -= view->drawn.centre.y * drift;
        Vec2 at = vec2_scale(vec2(x - floor(x) - 0.5, y - floor(y) - 0.5), side);
        float warm = (float)random_unit(&random);
        vector_add_line(&view->stars, at, at, (1 + near * near) * scale,
                        (SrgbColor){0.7F + 0.3F * warm, 0.85F, 1 - 0.2F * warm,
                                    (float)(0.2 + 0.7 * near * near)});
    }
    inks_add_mesh(&view->inks, &view->stars,
                  affine_of(vec2_scale(size, 0.5), -view->drawn.angle, 1));
}

static void add_doodad(const Picture *picture, const Doodad *doodad, const Art *art, Affine place,
                       InkLook look) {
    place = affine_multiply(place, affine_shift(vec2_scale(doodad->origin, -1)));
    inks_add_art(&picture->view->inks, art, affine_multiply(picture->to_pixels, place), look);
}

static void add_thing(const Picture *picture, const Thing *thing, double shift) {
    const DrawingWorld *world = picture->world;
    const Doodad *doodad = thing->doodad;
    Affine place = thing_place(thing, pose_blend(thing->before, thing->body.pose, picture->blend));
    place.origin.x += shift;
    Box2 seen = box2_around(affine_point(picture->to_pixels, place.origin),
                            4 * doodad->radius * affine_stretch(picture->to_pixels));
    if (thing->gone || !box2_overlaps(seen, (Box2){.high = picture->view->inks.size}))
        return;
    double since_struck = world->ticks - picture->view->struck[thing - world->things];
    InkLook look = {.flash = (float)maths_max(1 - since_struck / FLASH_TICKS, 0)};
    if (thing == drawing_ship(world) && world->thrusting)
        add_doodad(picture, doodad, &doodad->exhaust, place, look);
    add_doodad(picture, doodad, &doodad->barrel,
               affine_multiply(place, affine_of(vec2(0, 0), thing->aim, 1)), look);
    look.no_fills = world->map->ground.depth > 0 && thing->traits->depth > 0 && doodad->shown;
    if (look.no_fills)
        relief_add_prop(&picture->view->relief, thing, place);
    add_doodad(picture, doodad, &doodad->visual, place, look);
}

static void add_shots(const Picture *picture) {
    const DrawingWorld *world = picture->world;
    array_each (shot, world->shots) {
        Vec2 velocity = vec2_of_vec3(shot->velocity), back = vec2_unit(vec2_scale(velocity, -1));
        Vec2 at =
            vec2_along(vec2_of_vec3(shot->position), velocity, (picture->blend - 1) * TICK_SECONDS);
        const Doodad *bullet = thing_bullet(world, &world->things[shot->shooter]);
        if (bullet)
            add_doodad(picture, bullet, &bullet->visual, (Affine){vec2(back.y, -back.x), back, at},
                       (InkLook){0});
        else
            vector_add_line(&picture->view->marks, at, vec2_along(at, back, 4), 2, SHOT_COLOR);
    }
}

// The way out of the map, and the shield of a new ship.
static void add_marks(const Picture *picture) {
    const DrawingWorld *world = picture->world;
    VectorMesh *marks = &picture->view->marks;
    Box2 bounds = world->map->bounds, seen = affine_box(affine_inverse(picture->to_pixels),
                                                        (Box2){.high = picture->view->inks.size});
    if (world->map->shape == MAP_ROUND)
        sparks_draw_ring(marks, box2_centre(bounds), box2_size(bounds).x / 2,
                         (int)maths_clamp(PI * box2_size(bounds).x / EDGE_DASH / 2, 16, 512), 0,
                         EDGE_COLOR);
    int dashes = (int)maths_min(box2_size(seen).x / EDGE_DASH / 2 + 2, 512);
    for (int i = 0; world->map->shape == MAP_FLAT && seen.low.y < bounds.low.y && i < dashes; i++) {
        Vec2 from = vec2((floor(seen.low.x / EDGE_DASH / 2) + i) * EDGE_DASH * 2, bounds.low.y);
        vector_add_line(marks, from, vec2(from.x + EDGE_DASH, from.y), 0, EDGE_COLOR);
    }
    const Thing *ship = drawing_ship(world);
    SrgbColor color = SHIELD_COLOR;
    color.a = (float)maths_min(world->shield / 2, 0.7);
    if (!ship->gone && world->shield > 0 && world->map->shape != MAP_OVERWORLD)
        sparks_draw_ring(
            marks,
            thing_place(ship, pose_blend(ship->before, ship->body.pose, picture->blend)).origin,
            ship->doodad->radius * 1.5, 12, 0, color);
}

// A map that wraps is drawn as many times as it takes to fill the picture.
static void add_map(const Picture *picture) {
    DrawingView *view = picture->view;
    const DrawingWorld *world = picture->world;
    double wrap = drawing_wrap(world->map);
    double half_width = view->inks.size.x / 2 / affine_stretch(picture->to_pixels);
    int copies = wrap > 0 ? (int)maths_min(half_width / wrap + 1.5, MOST_COPIES) : 0;
    for (int layer = 0; layer < 3; layer++) {
        for (int copy = -copies; copy <= copies; copy++) {
            Affine place = affine_multiply(picture->to_pixels, affine_shift(vec2(copy * wrap, 0)));
            if (layer == 0 && world->map->ground.depth > 0)
                relief_add_ground(&view->relief, world, picture->to_pixels, copy * wrap,
                                  &view->inks);
            if (layer != 1)
                inks_add_art(&view->inks, layer ? &world->map->holo : &world->map->visual, place,
                             (InkLook){0});
            for (int i = array_count(world->things) - 1; layer == 1 && i >= 0; i--)
                add_thing(picture, &world->things[i], copy * wrap);
        }
    }
}

// A countdown reddens the sky in pulses, and its end whitens it.
static Color backdrop_of(const DrawingView *view) {
    const DrawingWorld *world = view->world;
    double pulse = world->countdown > 0 ? fmod(world->countdown, 1) : 0;
    double flash = maths_max(1 - (world->ticks - view->meltdown) / MELTDOWN_TICKS, 0);
    Color color = color_lerp(world->content->drawings->rules.backdrop,
                             (Color){0.02F, 0.001F, 0.003F, 1}, pulse * pulse);
    return color_lerp(color, (Color){0.8F, 0.5F, 0.3F, 1}, flash * flash * flash);
}

void drawing_view_draw(DrawingView *view, Renderer *renderer, Quality quality, double blend,
                       double scale) {
    const DrawingWorld *world = view->world;
    const DrawingRules *rules = &world->content->drawings->rules;
    bool has_depth = world->map->ground.depth > 0;
    Inks *inks = &view->inks;
    array_clear(inks->draws);
    inks->size = renderer_size(renderer);
    inks->seconds = world->ticks * TICK_SECONDS;
    Picture picture = {view, world, drawing_camera_view(view->drawn, inks->size), blend};
    if (rules->stars && !has_depth)
        add_stars(view, scale);
    add_map(&picture);
    vector_clear(&view->marks);
    add_shots(&picture);
    add_marks(&picture);
    sparks_draw(&view->sparks, (1 - blend) * TICK_SECONDS, &view->marks);
    inks_add_mesh(inks, &view->marks, picture.to_pixels);
    if (has_depth)
        relief_draw(&view->relief, world, &view->sparks, view->drawn,
                    (Scene){.quality = quality, .backdrop = backdrop_of(view)}, renderer);
    renderer_draw_vectors(renderer, &(VectorScene){inks->draws, array_count(inks->draws),
                                                   has_depth ? (Color){0} : backdrop_of(view),
                                                   HAIRLINE_POINTS * scale, rules->glow});
}
