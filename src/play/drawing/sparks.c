#include "play/drawing/sparks.h"

#include "base/text.h"
#include "rom/svg/stroke.h"

enum { MOST_SPARKS = 3000, MOST_SHARDS = 60 };

static const double DRAG = 1.6, STREAK_SECONDS = 0.035;
static const SrgbColor WHITE = {1, 1, 1, 1}, FIRE = {1, 0.62F, 0.22F, 1},
                       SMOKE = {0.55F, 0.6F, 0.72F, 0.5F}, GRIT = {0.85F, 0.75F, 0.62F, 1};

static void add(Sparks *sparks, Spark spark) {
    if (array_count(sparks->all) < MOST_SPARKS)
        arrput(sparks->all, spark);
}

static Vec2 scatter(Sparks *sparks, double most) {
    double angle = random_between(&sparks->random, 0, TAU);
    return vec2_scale(vec2_of_angle(angle), most * random_between(&sparks->random, 0.15, 1));
}

static void burst(Sparks *sparks, Spark like, int count, double speed) {
    for (int i = 0; i < count; i++) {
        Spark spark = like;
        spark.velocity = vec2_add(like.velocity, scatter(sparks, speed));
        spark.seconds *= random_between(&sparks->random, 0.5, 1.2);
        add(sparks, spark);
    }
}

static SrgbColor color_of(const Doodad *doodad) {
    list_each (part, doodad->visual)
        if (svg_has_stroke(part->geo->style))
            return part->geo->style->stroke.color;
    return doodad->visual.count > 0 ? doodad->visual.items->geo->style->fill.color : WHITE;
}

// Its own lines fly apart.
static void shatter(Sparks *sparks, const Thing *thing) {
    const Doodad *doodad = thing->doodad;
    Affine place = affine_multiply(thing_place(thing, thing->body.pose),
                                   affine_shift(vec2_scale(doodad->origin, -1)));
    Contours lines = {0};
    int most = array_count(sparks->all) + MOST_SHARDS;
    list_each (part, doodad->visual) {
        const SvgStyle *style = part->geo->style;
        svg_fill_contours(part->geo, place, doodad->radius / 8 + 0.01, &lines);
        array_each (run, lines.runs) {
            for (int i = 0; i < run->count - !run->closed && array_count(sparks->all) < most; i++) {
                Vec2 from = contour_point(&lines, run, i);
                Vec2 half = vec2_scale(vec2_sub(contour_point(&lines, run, i + 1), from), 0.5);
                Vec2 at = vec2_add(from, half);
                burst(sparks,
                      (Spark){SPARK_SHARD, at, vec2_scale(vec2_sub(at, thing_position(thing)), 3),
                              0, 2.2, vec2_length(half), maths_atan2(half.y, half.x),
                              random_between(&sparks->random, -7, 7),
                              svg_has_stroke(style) ? style->stroke.color : style->fill.color},
                      1, 90 + 3 * doodad->radius);
            }
        }
    }
    contours_free(&lines);
}

static void explode(Sparks *sparks, const Thing *thing, Vec2 at) {
    double size = thing->doodad->radius * (thing->doodad->kind == DOODAD_REACTOR ? 2.5 : 1);
    shatter(sparks, thing);
    burst(sparks, (Spark){SPARK_STREAK, at, .seconds = 1, .color = FIRE},
          (int)maths_min(2 * size, 200), 220 + 5 * size);
    add(sparks, (Spark){SPARK_RING, at, .seconds = 0.45, 3.5 * size, .color = WHITE});
    add(sparks, (Spark){SPARK_RING, at, .seconds = 0.6 + size / 100, 6 * size,
                        .color = color_of(thing->doodad)});
}

static void smoke(Sparks *sparks, const DrawingWorld *world, const Thing *ship, Vec2 nose) {
    if (!ship->doodad->smokes)
        return;
    Vec2 at = affine_point(thing_place(ship, ship->body.pose), ship->doodad->smoke);
    Vec2 velocity = vec2_along(vec2_of_vec3(ship->body.velocity), nose, -150);
    if (fmod(world->ticks, 3) == 0)
        burst(
            sparks,
            (Spark){SPARK_PUFF, at, velocity, 0, 0.9, ship->doodad->radius * 0.45, .color = SMOKE},
            1, 40);
    burst(sparks,
          (Spark){SPARK_STREAK, at, vec2_along(velocity, nose, -110), 0, 0.3, .color = FIRE}, 1,
          60);
}

void sparks_notice(Sparks *sparks, const DrawingWorld *world, const Happening *happening) {
    if (happening->subject < 1 || happening->subject > array_count(world->things))
        return;
    const Thing *thing = &world->things[happening->subject - 1];
    const char *name = happening->name;
    Vec2 at = vec2_of_vec3(happening->position), way = vec2_of_vec3(happening->direction);
    bool explodes = text_equal(name, "explosion"), collects = text_equal(name, "pickup");
    if (text_equal(name, "thrust")) {
        smoke(sparks, world, thing, way);
    } else if (explodes) {
        explode(sparks, thing, at);
    } else if (text_equal(name, "hit")) {
        burst(sparks,
              (Spark){SPARK_STREAK, at, vec2_scale(way, 90), 0, 0.35,
                      .color = happening->other ? WHITE : FIRE},
              8, 130);
    } else if (text_equal(name, "bump")) {
        burst(sparks, (Spark){SPARK_STREAK, at, .seconds = 0.5, .color = FIRE},
              (int)maths_clamp(2 + happening->amount, 0, 30), 160);
    } else if (text_equal(name, "dig")) {
        burst(sparks, (Spark){SPARK_SHARD, at, .seconds = 1, 1.5, 0, 9, GRIT}, 9, 150);
    } else if (collects || text_equal(name, "spawn")) {
        SrgbColor color = color_of(thing->doodad);
        add(sparks,
            (Spark){SPARK_RING, at, .seconds = 0.5, 4 * thing->doodad->radius, .color = color});
        burst(sparks, (Spark){SPARK_STREAK, at, .seconds = 0.6, .color = color}, 16, 170);
    }
    if ((explodes || collects) && happening->amount > 0)
        add(sparks, (Spark){SPARK_POINTS, at, .seconds = 1.6, happening->amount});
}

// Exhaust spreads along the ground, and wreckage bounces on it.
static void move(Spark *spark, const DrawingWorld *world) {
    spark->velocity = vec2_scale(spark->velocity, 1 - DRAG * TICK_SECONDS);
    if (spark->kind == SPARK_SHARD)
        spark->velocity =
            vec2_along(spark->velocity, drawing_gravity(world->map, spark->at), TICK_SECONDS);
    FieldHit hit;
    Vec3 velocity = vec3_of_vec2(spark->velocity);
    if (field_raycast(&world->field, STOPS_BODIES, vec3_of_vec2(spark->at), vec3_unit(velocity),
                      vec3_length(velocity) * TICK_SECONDS, &hit) &&
        hit.distance > 0)
        spark->velocity =
            vec2_of_vec3(vec3_along(velocity, hit.normal, -1.3 * vec3_dot(velocity, hit.normal)));
    spark->at = vec2_along(spark->at, spark->velocity, TICK_SECONDS);
}

void sparks_step(Sparks *sparks, const DrawingWorld *world) {
    Vec2 ship = thing_position(drawing_ship(world));
    int kept = 0;
    array_each (spark, sparks->all) {
        spark->at = drawing_nearest_copy(world->map, spark->at, ship);
        if (spark->kind != SPARK_RING && spark->kind != SPARK_POINTS)
            move(spark, world);
        if ((spark->age += TICK_SECONDS) < spark->seconds)
            sparks->all[kept++] = *spark;
    }
    arrsetlen(sparks->all, (size_t)kept);
}

void sparks_draw_ring(VectorMesh *mesh, Vec2 centre, double radius, int dashes, double width,
                      SrgbColor color) {
    int corners = dashes ? 2 * dashes : (int)maths_clamp(6 * sqrt(radius), 7, 128);
    Vec2 turn = vec2_of_angle(TAU / corners), out = vec2(radius, 0);
    Contours ring = {0};
    for (int i = 0; i < corners; i++, out = vec2_turn(out, turn)) {
        if (dashes ? i % 2 == 0 : i == 0)
            contours_start(&ring);
        contours_add(&ring, vec2_add(centre, out));
    }
    if (!dashes)
        contours_close(&ring);
    vector_add_lines(mesh, &ring, width, color);
    contours_free(&ring);
}

void sparks_draw(const Sparks *sparks, double ago, VectorMesh *mesh) {
    array_each (spark, sparks->all) {
        double age = maths_max(spark->age - ago, 0), left = 1 - age / spark->seconds;
        Vec2 at = vec2_along(spark->at, spark->velocity, -ago);
        SrgbColor color = spark->color;
        color.a *= (float)(spark->kind == SPARK_SHARD ? maths_min(2 * left, 1) : left);
        Vec2 half = vec2_scale(vec2_of_angle(spark->angle + spark->spin * age), spark->size);
        if (spark->kind == SPARK_STREAK)
            vector_add_line(mesh, at, vec2_along(at, spark->velocity, -STREAK_SECONDS * left), 1.3,
                            color);
        else if (spark->kind == SPARK_SHARD)
            vector_add_line(mesh, vec2_sub(at, half), vec2_add(at, half), 1.5, color);
        else if (spark->kind != SPARK_POINTS)
            sparks_draw_ring(mesh, at, spark->size * (1.05 - left * left), 0,
                             spark->kind == SPARK_RING ? 3 * left : 0, color);
    }
}

void sparks_free(Sparks *sparks) {
    arrfree(sparks->all);
}
