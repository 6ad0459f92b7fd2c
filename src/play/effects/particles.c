#include "play/effects/layer.h"

#include "base/color.h"

static const double BOUNCE = 0.35, SLIDE = 0.7; // the shares of its speed that a bounce leaves
static const double ROLL = 3;                   // radians for each unit that a chip travels

// A spark, a puff of smoke, a chip, or a ribbon or light that a burst has left to fade.
typedef struct Particle {
    PlacedLayer placed;
    Vec3 velocity, fall; // the second is its acceleration
    Vec3 carried;        // its source's part of the velocity, which it is not stretched along
    double drag, age, life, travelled;
} Particle;

void particles_clear(Particles *particles) {
    arrfree(particles->all);
}

int particles_count(const Particles *particles) {
    return array_count(particles->all);
}

static void launch(Particle *particle, Random *random, Medium medium) {
    PlacedLayer *placed = &particle->placed;
    const EffectLayer *layer = placed->layer;
    Vec3 way = random_direction(random), own = vec3_scale(way, layer->spread);
    own = vec3_along(own, vec3_tangent(way, placed->direction), layer->outward);
    own = vec3_along(own, placed->direction, layer->speed);
    double pace = random_between(random, 0.4, 1);
    own = vec3_scale(own, placed->size * pace);
    double share = random_in(random, layer->along), bulk = random_between(random, 0.7, 1.2);
    placed->position = vec3_along(placed->position, placed->direction, placed->length * share);
    placed->position = vec3_along(placed->position, way, layer->scatter * placed->size * pace);
    placed->size *= bulk;
    placed->seed = random_int(random, 1, 1000);
    particle->life *= bulk;
    particle->velocity = vec3_add(particle->velocity, own);
    particle->fall = vec3_scale(medium.gravity, maths_lerp(1, layer->weight, medium.air));
    particle->drag = layer->drag * medium.air;
}

// A burst if `seconds` is 0.
static void emit(Particles *particles, EffectCue cue, Medium medium, double seconds) {
    const Effect *effect = layer_effect_of(particles->book, &cue);
    cue.direction = vec3_unit_or(cue.direction, vec3_scale(medium.gravity, -1));
    for (int i = 0; effect && i < effect->layers.count; i++) {
        const EffectLayer *layer = &effect->layers.items[i];
        Vec3 carried = vec3_scale(cue.velocity, layer->inherit);
        Particle model = {layer_place(effect, layer, &cue), carried, .carried = carried,
                          .life = layer->life};
        Color *color = &model.placed.color;
        if (layer->lit)
            *color = (Color){color->r * medium.light.r, color->g * medium.light.g,
                             color->b * medium.light.b, color->a};
        double due = seconds > 0 ? layer->rate * maths_min(seconds, 0.1) : layer->count;
        int count = layer_flies(layer)
                        ? (int)(due * (1 - cue.fade) + random_unit(&particles->random))
                        : seconds == 0;
        // Twice the limit leaves room for the newest, until the next step drops the oldest.
        for (; count > 0 && particles_count(particles) < 2 * MOST_PARTICLES; count--) {
            arrput(particles->all, model);
            if (layer_flies(layer))
                launch(&arrlast(particles->all), &particles->random, medium);
        }
    }
}

void particles_burst(Particles *particles, EffectCue cue, Medium medium) {
    emit(particles, cue, medium, 0);
}

void particles_tell(Particles *particles, const Happening *happening, Color tint, Medium medium) {
    if (happening->placed)
        particles_burst(particles,
                        (EffectCue){happening->name, happening->detail, happening->position,
                                    happening->direction, .amount = happening->amount,
                                    .tint = tint},
                        medium);
}

void particles_stream(Particles *particles, EffectCue cue, Medium medium, double seconds) {
    if (seconds > 0)
        emit(particles, cue, medium, seconds);
}

static void fly(Particle *particle, const Field *walls, double seconds) {
    Vec3 *position = &particle->placed.position;
    double length = vec3_length(particle->velocity) * seconds;
    FieldHit hit;
    if (walls && length > 0 &&
        field_raycast(walls, STOPS_BODIES, *position, vec3_unit(particle->velocity), length,
                      &hit) &&
        hit.distance > 0) {
        particle->velocity =
            vec3_along(vec3_scale(vec3_flatten(particle->velocity, hit.normal), SLIDE), hit.normal,
                       -BOUNCE * vec3_dot(particle->velocity, hit.normal));
        return;
    }
    *position = vec3_along(*position, particle->velocity, seconds);
    particle->travelled += length;
}

void particles_step(Particles *particles, double seconds) {
    int kept = 0, count = particles_count(particles);
    for (int i = int_max(count - MOST_PARTICLES, 0); i < count; i++) {
        Particle *particle = &particles->all[i];
        double left = exp(-particle->drag * seconds);
        particle->velocity =
            vec3_scale(vec3_along(particle->velocity, particle->fall, seconds), left);
        particle->carried = vec3_scale(particle->carried, left);
        fly(particle, particles->walls, seconds);
        particle->age += seconds;
        if (particle->age < particle->life)
            particles->all[kept++] = *particle;
    }
    if (count > 0)
        arrsetlen(particles->all, (size_t)kept);
}

static double radius_of(const Particle *particle) {
    const EffectLayer *layer = particle->placed.layer;
    return layer->radius * particle->placed.size *
           maths_lerp(1, layer->growth, sqrt(particle->age / particle->life));
}

// One that is lit shrinks away at the end, and one that is its own light fades.
static SceneSprite chip_of(const Particle *particle, const PlacedLayer *placed) {
    const EffectLayer *layer = placed->layer;
    double left = 1 - particle->age / particle->life;
    double size = 2 * radius_of(particle) * (layer->lit ? maths_min(4 * left, 1) : 1);
    int column = placed->seed % layer->pieces, row = placed->seed / layer->pieces % layer->pieces;
    float piece = 1 / (float)layer->pieces, x = (float)column * piece, y = (float)row * piece;
    return (SceneSprite){placed->image,
                         SPRITE_FLOATING,
                         vec3_add(placed->position, vec3(0, layer->lit ? size / 3 : 0, 0)),
                         .height = size,
                         .width = size,
                         .angle = placed->seed + ROLL * particle->travelled,
                         .crop = {x, y, x + piece, y + piece},
                         .tint = {1, 1, 1, (float)(layer->lit ? 1 : maths_min(2 * left, 1))},
                         .light = placed->color,
                         .blended = !layer->lit,
                         .unlit = true};
}

static SceneGlow glow_of(const Particle *particle, const PlacedLayer *placed, Vec3 camera) {
    const EffectLayer *layer = placed->layer;
    double age = particle->age / particle->life, radius = radius_of(particle);
    // It thins as the camera enters it, so that it never blinds the player.
    double clear = maths_smoothstep(0.6, 2.5, vec3_distance(placed->position, camera) / radius);
    Vec3 tail = vec3_along(placed->position, vec3_sub(particle->velocity, particle->carried),
                           -layer->length);
    if (layer->shape != EFFECT_SMOKE)
        return (SceneGlow){placed->position, tail, radius, radius,
                           color_scaled(placed->color, (1 - age) * (1 - age) * clear)};
    // Smoke that is its own light is fire, which cools.
    Color color = color_scaled(placed->color, layer->lit ? 1 : pow(1 - age, 4));
    color.a *= (float)(clear * maths_min(3 * (1 - age), 1));
    return (SceneGlow){placed->position,       placed->position, radius, radius, color,
                       .billow = placed->seed, .worn = age};
}

void particles_draw(const Particles *particles, const EffectOutput *output, double lag) {
    array_each (particle, particles->all) {
        PlacedLayer placed = particle->placed;
        placed.position = vec3_along(placed.position, particle->velocity, -lag);
        if (placed.layer->shape == EFFECT_CHIPS && output->sprites) {
            arrput(*output->sprites, chip_of(particle, &placed));
        } else if (layer_flies(placed.layer)) {
            arrput(*output->glows, glow_of(particle, &placed, output->camera));
        } else {
            placed.color = color_scaled(placed.color, pow(1 - particle->age / particle->life, 2));
            layer_draw(&placed, output);
        }
    }
}
