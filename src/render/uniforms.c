// Fills the two uniform blocks of shaders/common.glsl, which says what each member means.
#include "render/painter.h"

#include "base/random.h"

#define NOISE_PERIOD 5120.0
#define TIME_PERIOD 3600.0 // every motion in the shaders repeats within this
#define SUN_STRENGTH 1.28

typedef struct Float4 {
    float x, y, z, w;
} Float4;

typedef struct FrameBlock {
    Matrix cascades[CASCADES];
    float cascade_texels[4];
    Float4 light_places[SCENE_MAX_LIGHTS], light_colors[SCENE_MAX_LIGHTS];
    Float4 light_cones[SCENE_MAX_LIGHTS];
    Float4 ring, ring_color, blob;
    float width, height, pixel, time, light_count, clear_sight, unused[2];
} FrameBlock;

typedef struct GlobeBlock {
    Matrix to_ground;
    Float4 centre_radius, sun_size, sunlight_altitude, noise_eye_relief, noise_seed_sea_level;
    Float4 air_scale, dusk_amount, sea_shore;
    float air_gain, haze, cloud_altitude, cloud_cover;
    Float4 fill_daylight, eclipser;
    Color ground, patches, lowland, peaks, cliffs, strata, lush, arid, snow;
    Float4 slot_colors[GLOBE_SLOTS];
    float slot_shines[GLOBE_SLOTS];
} GlobeBlock;

static Float4 pack(Vec3 v, double w) {
    return (Float4){(float)v.x, (float)v.y, (float)v.z, (float)w};
}

static Vec3 rgb(Color color) {
    return vec3(color.r, color.g, color.b);
}

static void upload(const Painter *painter, UniformBlock block, const void *data, size_t size) {
    glBindBufferBase(GL_UNIFORM_BUFFER, block, painter->blocks[block]);
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, data, GL_STREAM_DRAW);
}

static Float4 pack_mark(const Painter *painter, SceneMark mark) {
    return mark.radius > 0 ? pack(painter_offset(painter, mark.centre), mark.radius)
                           : pack(vec3(0, 0, 0), 1e-6);
}

// The other globe whose edge comes nearest to the sun, seen from the middle of this one.
static Float4 find_eclipser(const Painter *painter, const GlobeView *view) {
    Vec3 sun = view->globe->sun.direction;
    Float4 best = pack(vec3_along(view->centre, sun, -1e9), 0);
    double least = 2;
    EACH_OF (other, &painter->views[0], painter->view_count) {
        Vec3 toward = vec3_sub(other->centre, view->centre);
        double radius = other->globe->land.radius;
        double gap = vec3_distance(vec3_unit(toward), sun) - radius / vec3_length(toward);
        if (other != view && gap < least) {
            least = gap;
            best = pack(other->centre, radius);
        }
    }
    return best;
}

// As sun_uncovered in shaders/air.glsl has it for the camera. From above the air, only the ground
// shows the shadow.
double globe_daylight(const Painter *painter, const GlobeView *view) {
    Float4 eclipser = find_eclipser(painter, view);
    Vec3 toward = vec3(eclipser.x, eclipser.y, eclipser.z);
    double size = eclipser.w / vec3_length(toward), sun = maths_max(view->globe->sun.radius, 0.008);
    double apart = vec3_distance(vec3_unit(toward), view->globe->sun.direction);
    double covered = (1 - maths_smoothstep(fabs(size - sun), size + sun + 1e-4, apart)) *
                     maths_min(size * size / (sun * sun), 1);
    double inside = 1 - maths_smoothstep(0.5, 1, view->altitude / (view->globe->air.height + 1));
    return 1 - 0.96 * covered * inside;
}

void uniforms_set_frame(const Painter *painter) {
    const Scene *scene = painter->scene;
    FrameBlock block = {
        .ring = pack_mark(painter, scene->ring),
        .ring_color = pack(rgb(scene->ring_color), scene->ring_color.a),
        .blob = pack_mark(painter, scene->blob),
        .time = (float)fmod(scene->time, TIME_PERIOD),
        .width = (float)painter->width,
        .height = (float)painter->height,
        .pixel = (float)painter->lens.pixel,
        .light_count = (float)scene->light_count,
        .clear_sight = (float)scene->clear_sight,
    };
    for (int i = 0; i < CASCADES; i++) {
        block.cascades[i] = painter->cascades[i].matrix;
        block.cascade_texels[i] = (float)painter->cascades[i].texel;
    }
    for (int i = 0; i < scene->light_count; i++) {
        const SceneLight *light = &scene->lights[i];
        block.light_places[i] = pack(painter_offset(painter, light->position), light->reach);
        block.light_colors[i] = pack(rgb(light->color), 0);
        block.light_cones[i] =
            pack(light->direction, vec3_length(light->direction) > 0 ? cos(light->spread) : -1);
    }
    upload(painter, BLOCK_FRAME, &block, sizeof block);
}

double globe_cloud_altitude(const SceneGlobe *globe) {
    double over_peaks = (globe->radii.high - globe->land.radius) * 1.2;
    double wanted = maths_min(globe->air.height * 0.5, 8 + globe->land.radius * 0.14);
    return maths_max(over_peaks, maths_min(wanted, 4000));
}

// A low sun has lost the colours that the sky took from it. A little warmth is kept in any air.
static Vec3 dusk_color(Vec3 sky) {
    double least = maths_min(sky.x, maths_min(sky.y, sky.z));
    double most = maths_max(sky.x, maths_max(sky.y, sky.z));
    Vec3 left;
    for (int i = 0; i < 3; i++)
        left.at[i] = exp(-2.6 * (sky.at[i] - least) / (most - least + 0.02));
    // Where that is blue, the two would mix to grey, so the warmth wins.
    return vec3_lerp(left, vec3(1, 0.34, 0.1), 0.55 + 0.38 * left.z);
}

static void describe_air(GlobeBlock *block, const GlobeView *view) {
    const SceneGlobe *globe = view->globe;
    double radius = globe->land.radius, height = maths_max(globe->air.height, radius * 1e-3);
    double thinning = height / 4;
    // The air scatters just enough to give the palette's colour overhead.
    Vec3 sky = rgb(globe->palette.sky), scatter;
    for (int i = 0; i < 3; i++)
        scatter.at[i] = -log(1 - 0.72 * pow(sky.at[i], 1.5));
    double amount = globe->air.height > 0 ? maths_clamp(0.55 + globe->air.density, 0, 1) : 0;
    block->air_scale = pack(scatter, sqrt(2 * radius * thinning));
    block->dusk_amount = pack(dusk_color(sky), amount);

    // A hilltop on a small world is far up its air, yet should have the same sky as the valley.
    // From outside, the same air would be a ball of fog, so it is thinned to a halo.
    double climbed = maths_clamp(view->altitude, -thinning, height * 0.4);
    double outside = maths_smoothstep(0.3, 1.3, view->altitude / height);
    double small = 1 - maths_smoothstep(2, 5, log10(radius) - 0.5);
    block->air_gain =
        (float)maths_lerp(exp(0.85 * climbed / thinning), maths_lerp(0.7, 0.3, small), outside);
    block->haze =
        (float)maths_lerp(maths_lerp(0.2, 0.07, small), maths_lerp(0.14, 0.05, small), outside) /
        block->air_gain;
    block->cloud_altitude = (float)maths_max(globe_cloud_altitude(globe), 1);
    block->cloud_cover = globe->air.height > 0 ? (float)globe->air.cloud : 0;
}

void uniforms_set_globe(const Painter *painter, const GlobeView *view) {
    const SceneGlobe *globe = view->globe;
    const Landform *land = &globe->land;
    const Palette *palette = &globe->palette;
    Vec3 noise_eye, noise_seed;
    Random random = {(uint64_t)land->seed};
    for (int i = 0; i < 3; i++) {
        noise_eye.at[i] = fmod(view->eye.at[i], NOISE_PERIOD);
        noise_seed.at[i] = random_unit(&random);
    }
    // Starlight is made bright enough to play by, but another world's night side should be dark.
    double fill = view->features & WITH_NEAREST ? 1 : 0.12;
    GlobeBlock block = {
        .to_ground = matrix_of_pose((Pose){.rotation = quat_inverse(globe->pose.rotation)}, 1),
        .centre_radius = pack(view->centre, land->radius),
        .sun_size = pack(globe->sun.direction, globe->sun.radius),
        .sunlight_altitude = pack(vec3_scale(rgb(globe->sun.light), SUN_STRENGTH), view->altitude),
        .noise_eye_relief = pack(noise_eye, maths_max(land->relief, 0.1)),
        .noise_seed_sea_level = pack(noise_seed, land->sea_level),
        .sea_shore =
            pack(vec3_add(rgb(palette->sea), vec3(1e-3, 1e-3, 1e-3)), globe->climate.shore),
        .fill_daylight = pack(vec3_scale(rgb(painter->scene->fill), fill), 0),
        .ground = palette->ground,
        .patches = palette->patches,
        .lowland = palette->lowland,
        .peaks = palette->peaks,
        .cliffs = palette->cliffs,
        .strata = palette->strata,
        .lush = palette->lush,
        .arid = palette->arid,
        .snow = palette->snow,
    };
    block.lowland.a = (float)maths_max(globe->climate.beach, 0.1);
    block.peaks.a = land->dunes > 0;
    block.eclipser = find_eclipser(painter, view);
    block.fill_daylight.w = (float)globe_daylight(painter, view);
    describe_air(&block, view);
    for (int i = 0; i < GLOBE_SLOTS; i++) {
        block.slot_colors[i] = pack(rgb(globe->slots[i].color), globe->slots[i].glow);
        block.slot_shines[i] = (float)globe->slots[i].shine;
    }
    upload(painter, BLOCK_GLOBE, &block, sizeof block);
}
