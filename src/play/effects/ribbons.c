// The layers that lie along an effect's line. Nothing here keeps state: where each pulse is follows
// from its number and the clock.
#include "base/color.h"
#include "play/effects/layer.h"

enum { MOST_PULSES = 64, MOST_LINKS = 96, LINKS_PER_WAVE = 9 };

const Effect *layer_effect_of(const EffectBook *book, const EffectCue *cue) {
    const Effect *effect = cue->fade < 0.99 ? effect_book_find(book, cue->name, cue->detail) : NULL;
    return effect && fabs(cue->amount) >= effect->least_amount ? effect : NULL;
}

PlacedLayer layer_place(const Effect *effect, const EffectLayer *layer, const EffectCue *cue) {
    double size = maths_clamp(effect->size + effect->size_per_amount * fabs(cue->amount), 1e-3,
                              effect->largest);
    Color color = color_lerp(layer->color, cue->tint, cue->tint.a > 0 ? layer->tinted : 0);
    color.a = (float)layer->cover;
    return (PlacedLayer){layer,
                         cue->position,
                         vec3_unit_or(cue->direction, vec3(0, 1, 0)),
                         cue->length > 0 ? cue->length : effect->reach * size,
                         size,
                         color_scaled(color, layer->brightness),
                         cue->seed,
                         cue->image};
}

// The part of the line that a layer lies on, as it is at this moment.
typedef struct Stretch {
    const PlacedLayer *placed;
    const EffectOutput *output;
    Vec3 from;
    double length;
    Color color;
} Stretch;

static double radius_at(const Stretch *stretch, double share) {
    const EffectLayer *layer = stretch->placed->layer;
    return layer->radius * stretch->placed->size * maths_lerp(1, layer->growth, share);
}

static Vec3 point_at(const Stretch *stretch, double share) {
    return vec3_along(stretch->from, stretch->placed->direction, stretch->length * share);
}

// Pulses that stray fade as they go, as tongues of flame do.
static void draw_pulses(const Stretch *stretch) {
    const PlacedLayer *placed = stretch->placed;
    const EffectLayer *layer = placed->layer;
    double spacing = layer->spacing * placed->size / stretch->length;
    double passed = stretch->output->time * layer->speed / layer->spacing;
    for (int i = 0; i < MOST_PULSES; i++) {
        double share = (i + passed - floor(passed)) * spacing;
        if (share > 1)
            break;
        double end = maths_min(share + layer->length * placed->size / stretch->length, 1);
        Random random = {hash_word((uint64_t)placed->seed, (uint64_t)(int64_t)(i - floor(passed)))};
        Vec3 stray = vec3_scale(vec3_flatten(random_direction(&random), placed->direction),
                                layer->spread * placed->size);
        arrput(*stretch->output->glows,
               ((SceneGlow){vec3_along(point_at(stretch, share), stray, sqrt(share)),
                            vec3_along(point_at(stretch, end), stray, sqrt(end)),
                            radius_at(stretch, share), radius_at(stretch, end),
                            color_scaled(stretch->color, layer->spread > 0 ? 1 - share : 1)}));
    }
}

static void draw_arc(const Stretch *stretch) {
    const PlacedLayer *placed = stretch->placed;
    const EffectLayer *layer = placed->layer;
    double waves = stretch->length / (layer->spacing * placed->size);
    double passed = stretch->output->time * layer->speed / layer->spacing;
    int links = (int)maths_clamp(waves * LINKS_PER_WAVE, LINKS_PER_WAVE, MOST_LINKS);
    Vec3 across = vec3_tangent(vec3(0.36, 0.8, 0.48), placed->direction);
    Vec3 aside = vec3_cross(placed->direction, across), last = stretch->from;
    for (int i = 1; i <= links; i++) {
        double share = (double)i / links, turn = (share * waves - passed) * TAU;
        double swing = sqrt(maths_max(sin(share * PI), 0)) * layer->spread * placed->size;
        Vec3 next = vec3_along(point_at(stretch, share), across, sin(turn) * swing);
        next = vec3_along(next, aside, cos(turn * 0.8) * swing);
        double radius = radius_at(stretch, share);
        arrput(*stretch->output->glows, ((SceneGlow){last, next, radius, radius, stretch->color}));
        last = next;
    }
}

void layer_draw(const PlacedLayer *placed, const EffectOutput *output) {
    const EffectLayer *layer = placed->layer;
    double waver = 1 + layer->flicker * (0.6 * sin(output->time * 67 + placed->seed) +
                                         0.4 * sin(output->time * 41 + 2 * placed->seed));
    Stretch stretch = {
        placed, output,
        vec3_along(placed->position, placed->direction, placed->length * layer->along.low),
        placed->length * (layer->along.high - layer->along.low) * waver,
        color_scaled(placed->color, waver)};
    if (layer->shape == EFFECT_LIGHT)
        arrput(*output->lights,
               ((SceneLight){point_at(&stretch, 0.5), radius_at(&stretch, 0), stretch.color}));
    else if (layer->shape == EFFECT_RIBBON)
        arrput(*output->glows,
               ((SceneGlow){stretch.from, point_at(&stretch, 1), radius_at(&stretch, 0),
                            radius_at(&stretch, 1), stretch.color}));
    else if (stretch.length > 0)
        (layer->shape == EFFECT_PULSES ? draw_pulses : draw_arc)(&stretch);
}

void ribbons_draw(const EffectBook *book, EffectCue cue, const EffectOutput *output) {
    const Effect *effect = layer_effect_of(book, &cue);
    for (int i = 0; effect && i < effect->layers.count; i++) {
        PlacedLayer placed = layer_place(effect, &effect->layers.items[i], &cue);
        placed.color = color_scaled(placed.color, 1 - cue.fade);
        if (!layer_flies(placed.layer))
            layer_draw(&placed, output);
    }
}
